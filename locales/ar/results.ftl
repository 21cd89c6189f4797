roster-heading = النتائج
roster-stuck = { $count ->
    [0] لا أحد متعثر.
    [1] صاحب الرقم { $numbers } متعثر.
    [2] صاحبا الرقمين { $numbers } متعثران.
   *[other] أصحاب الأرقام { $numbers } متعثرون.
}
stuck-same-board = يتكرر الخطأ على اللوحة نفسها.
stuck-misses = كثير من الإجابات الأخيرة خاطئ.
stuck-hints = احتاج كثير من الحركات الأخيرة إلى تلميح.
roster-not-started = { $count ->
    [1] لم يبدأ صاحب الرقم { $numbers }.
    [2] لم يبدأ صاحبا الرقمين { $numbers }.
   *[other] لم يبدأ أصحاب الأرقام { $numbers }.
}
roster-quiet = { $count ->
    [1] لم يفعل صاحب الرقم { $numbers } شيئًا منذ أكثر من { $minutes } دقائق.
    [2] لم يفعل صاحبا الرقمين { $numbers } شيئًا منذ أكثر من { $minutes } دقائق.
   *[other] لم يفعل أصحاب الأرقام { $numbers } شيئًا منذ أكثر من { $minutes } دقائق.
}
roster-too-early = { $count ->
    [1] لم يتضح بعد هل صاحب الرقم { $numbers } متعثر.
    [2] لم يتضح بعد هل صاحبا الرقمين { $numbers } متعثران.
   *[other] لم يتضح بعد هل أصحاب الأرقام { $numbers } متعثرون.
}
roster-damaged = { $count ->
    [1] تعذرت قراءة بعض نتائج الرقم { $numbers }.
    [2] تعذرت قراءة بعض نتائج الرقمين { $numbers }.
   *[other] تعذرت قراءة بعض نتائج الأرقام { $numbers }.
}
roster-number = الرقم
roster-state = الحالة
roster-found = الحركات الرابحة التي وجدها
roster-found-of = { $found } من { $chances }
roster-doing = الآن
roster-outcome = حتى الآن
roster-lessons = الدروس
roster-free = (شاغر)
roster-empty = لم ينضم أحد بعد.
roster-counts = لا يُحسب إلا هذا النشاط. الفرصة دور أو سؤال يمكن الخطأ فيه. كل إجابة خاطئة أو تلميح فرصة ضائعة. ولا تُحسب الإجابة الصحيحة إلا من المحاولة الأولى، وإذا كان السؤال جديدًا. «متمكن» أصاب في { $latest } أسئلة مختلفة منذ آخر فرصة ضائعة، و«متعثر» أضاع كثيرًا من الفرص الأخيرة. اختر رقمًا لترى أخطاءه.
roster-too-small = أسئلة هذا النشاط المختلفة أقل من أن تبيّن من فهم. فقد لا يصل من فهم إلى «متمكن» هنا.
roster-live = مشاهدة مباشرة
roster-download = تنزيل ملف CSV
roster-download-other = هل فُتح في عمود واحد؟ جرّب هذا الملف.
roster-stop = إيقاف المشاهدة

state-idle = لم يتضح بعد
state-working = يتدرب
state-stuck = متعثر
state-secure = متمكن
state-absent = غائب
state-unused = لم يشارك أحد
state-damaged = تعذرت قراءة بعضه

doing-away = ليس هنا
doing-not-started = لم يضغط «ابدأ»
doing-else = يفعل شيئًا آخر
doing-quiet = لا شيء منذ أكثر من { $minutes ->
    [zero] { $minutes } من الدقائق
    [one] دقيقة
    [two] دقيقتين
    [few] { $minutes } دقائق
    [many] { $minutes } دقيقة
   *[other] { $minutes } دقيقة
}
doing-computer = يلعب ضد الحاسوب
doing-waiting = ينتظر زميلًا
doing-no-partner = بلا زميل
doing-partner = { $over ->
    [yes] لعب مع الرقم { $number }
   *[no] يلعب مع الرقم { $number }
}
doing-lesson = الدرس: { $title }
doing-voting = { $voted ->
    [yes] صوّت
   *[no] لم يصوّت
}
doing-finished = انتهى
outcome-games = الفوز: { $wins }، الخسارة: { $losses }
outcome-lessons = أنهى { $done }، منها { $flawless } بلا خطأ
outcome-run = أفضل جولة: { $boards }

mistake-heading = الخطأ الأكثر شيوعًا: { $pupils ->
    [zero] لم يخطئ هنا أحد
    [one] أخطأ هنا تلميذ واحد
    [two] أخطأ هنا تلميذان
    [few] أخطأ هنا { $pupils } تلاميذ
    [many] أخطأ هنا { $pupils } تلميذًا
   *[other] أخطأ هنا { $pupils } تلميذ
}
mistake-project = إظهاره على شاشة العرض
mistake-note = يستطيع الفصل التصويت على الحركة. يستمر النشاط، ولا تُحسب هذه الأصوات في النتائج.
mistake-which-move = أي حركة تربح؟
mistake-said = أجاب: { $replies }.
mistake-hint = نظر إلى التلميح
mistake-right = إجابة صحيحة: { $reply }.

earlier-heading = الأنشطة السابقة
earlier-absent = { $count ->
    [0] شارك الجميع.
    [1] غاب صاحب الرقم { $numbers } أو لم يشارك في هذا النشاط.
    [2] غاب صاحبا الرقمين { $numbers } أو لم يشاركا في هذا النشاط.
   *[other] غاب أصحاب الأرقام { $numbers } أو لم يشاركوا في هذا النشاط.
}
earlier-unused = لم يؤدِّ أي تلميذ هذا النشاط على جهاز، لذلك لا يُعدّ أحد غائبًا.
class-set = حُدّد { $ago }
ago-minutes = { $minutes ->
    [zero] قبل لحظات
    [one] قبل دقيقة
    [two] قبل دقيقتين
    [few] قبل { $minutes } دقائق
    [many] قبل { $minutes } دقيقة
   *[other] قبل { $minutes } دقيقة
}
ago-hours = { $hours ->
    [zero] قبل أقل من ساعة
    [one] قبل ساعة
    [two] قبل ساعتين
    [few] قبل { $hours } ساعات
    [many] قبل { $hours } ساعة
   *[other] قبل { $hours } ساعة
}
ago-days = { $days ->
    [zero] اليوم
    [one] قبل يوم
    [two] قبل يومين
    [few] قبل { $days } أيام
    [many] قبل { $days } يومًا
   *[other] قبل { $days } يوم
}

csv-set-at = وقت تحديد النشاط (UTC)
csv-chances = الفرص
csv-wins = مرات الفوز في هذا النشاط
csv-losses = مرات الخسارة في هذا النشاط
csv-lessons = الدروس في هذا النشاط
csv-flawless = الدروس بلا خطأ
csv-best = أفضل جولة في هذا النشاط
csv-note = الأعمدة من 2 إلى 5 مجاميع منذ الانضمام وتشمل ألعابًا اختارها التلميذ

number-mistakes = آخر الأخطاء
number-lesson-done = { $mistake ->
    [yes] أنهاه، مع خطأ
   *[no] أنهاه بلا خطأ
}
number-games = الألعاب الأخيرة
number-no-games = لم يُنهِ صاحب هذا الرقم أي لعبة بعد.
number-games-note = تُفتح كل لعبة في المراجعة، واللاعب 1 فيها هو صاحب الرقم { $number }.
number-result = { $won ->
    [yes] فوز
   *[no] خسارة
}
rival-computer = ضد الحاسوب
rival-own = لعبة من اختياره
rival-number = ضد الرقم { $number }
number-totals = الإجمالي، داخل أنشطتك وخارجها: مرات الفوز { $wins }، مرات الخسارة { $losses }، الدروس { $lessons }، أفضل جولة { $best }.
number-clear-question = هل تريد حذف كل نتائج الرقم { $number }؟
number-clear-note = هذا يُخلي الرقم، ويحذف ألعابه ودروسه ونتائجه في كل الأنشطة. لا يمكن التراجع عنه.
number-clear = نعم، احذف نتائج الرقم { $number }
number-devices = أجهزة التلميذ الخاصة
number-device = جهاز، آخر استخدام: { $ago }
number-unlink = تسجيل خروج هذه الأجهزة
number-mix-up = هل استخدم شخص آخر هذا الرقم؟
number-sittings = اختر عمله، واكتب رقمه الصحيح
number-move = نقله إلى ذلك الرقم
number-swap = تبديله بعمل ذلك الرقم من الفترة نفسها
number-moved = أصبح العمل على هذا الرقم. وينتقل حاسوب التلميذ إلى هذا الرقم أيضًا، إلا إذا كان الرقم مستخدمًا على حاسوب آخر، فيُسأل التلميذ عندئذٍ من هو. وللتراجع، انقل العمل أو بدّله مرة أخرى من هنا.
