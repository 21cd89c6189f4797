teach-heading = للمعلمين
teach-preview = نيم للمعلمين
teach-description = روابط للفصل وأوراق عمل وخطط لتدريس لعبة نيم، بلا حسابات.
teach-sheets-note = للطباعة، مع الإجابات
teach-lost-note = للبحث عن النمط
teach-table-note = يملؤه التلاميذ، ومعه الإجابات
teach-plans-note = لأعمار 8 و11 و14 سنة تقريبًا
teach-cannot-win = لا يستطيع التلاميذ الفوز في هذه اللعبة. فالحاسوب يستطيع الفوز دائمًا من هذه البداية، و«المثالي» لا يخطئ. لتتيح لهم الفوز، غيّر من يبدأ.
teach-needs-a-slip = لن يفوز التلاميذ في هذه اللعبة إلا إذا أخطأ الحاسوب. لكي يفوز دائمًا من يحسن اللعب، غيّر من يبدأ.
teach-starter = { $pupil ->
    [yes] يلعب التلميذ أولًا.
   *[no] يلعب التلميذ ثانيًا.
}
teach-hints = { $on ->
    [yes] التلميح والتراجع متاحان.
   *[no] التلميح والتراجع غير متاحين.
}
teach-random = سيحصل كل تلميذ على لوحة مختلفة.
link-is-moved = فتحت الموقع بالعنوان «localhost»، وهو لا يعمل إلا على هذا الحاسوب. لذلك يستخدم الرابط عنوان هذا الحاسوب على شبكتك.
link-is-virtual = قد لا يستطيع الآخرون فتح هذا العنوان، لأنه على شبكة افتراضية. إذا لم يستطيعوا، فافتح الموقع بالعنوان الحقيقي للحاسوب، ثم عد إلى هذه الصفحة.
link-others = إذا لم يعمل الرابط، فجرّب هذه العناوين
teach-submit = إنشاء الرابط
teach-link = إنشاء رابط فقط
teach-link-note = لعبة واحدة، بلا نتائج
teach-game = أو استخدم لعبة جاهزة
class-link-title = رابط فصلك
class-link-ready = رابط فصلك جاهز
qr-name = الرابط نفسه في رمز QR
link-is-local = هذا العنوان لا يعمل إلا على هذا الحاسوب، فلن يستطيع الآخرون فتحه. اطلب من مدير الموقع عنوان الموقع العام.
teach-embed-heading = ضع اللعبة في صفحتك
teach-embed = ألصق هذا في مدونة أو صفحة مقرر، ليلعب التلاميذ هناك. لا حاجة إلى ملفات تعريف الارتباط.

sheet-title = ورقة عمل
sheet-preview = ورقة عمل عن لعبة نيم
sheet-heading = ورقة عمل: لعبة نيم
sheet-submit = إنشاء الورقة
sheet-help = حتى { $most ->
    [zero] { NUMBER($most) } من الألغاز
    [one] لغز واحد
    [two] لغزين
    [few] { NUMBER($most) } ألغاز
    [many] { NUMBER($most) } لغزًا
   *[other] { NUMBER($most) } لغز
}. إذا لم تغيّر الرقم والإعدادات، تحصل دائمًا على الورقة نفسها. اطبعها من متصفحك. تأتي الإجابات في صفحة وحدها.
sheet-number = الورقة { $seed }
sheet-page = الصفحة { $page } من { $pages }
sheet-task = الدور لك. خذ ما تشاء من الأعواد من صف واحد. اشطب الأعواد التي تأخذها لتضمن الفوز. إن لم توجد حركة رابحة، فاكتب «لا توجد».
sheet-task-bounded = الدور لك. خذ من صف واحد، حسب القاعدة أعلاه. اشطب الأعواد التي تأخذها لتضمن الفوز. إن لم توجد حركة رابحة، فاكتب «لا توجد».
sheet-task-count = الدور لك في العدّ. حسب القاعدة أعلاه، اكتب العدد الذي تعدّ إليه لتضمن الفوز. إن لم يوجد عدد رابح، فاكتب «لا يوجد».
field-goal = أو العدّ إلى
sheet-name = الاسم
sheet-answer = الإجابة
sheet-key = إجابات الورقة { $seed }
sheet-key-note = تُعدّ الصفوف من الأعلى.

lost-heading = الوضعيات الخاسرة
lost-preview = الوضعيات الخاسرة في لعبة نيم
lost-lead = إذا جاء دورك في إحدى هذه الوضعيات، فستخسر، إلا إذا أخطأ خصمك. ما المشترك بينها؟
lost-predict = إذا عرفت الصفوف كلها إلا واحدًا، فهل يمكنك أن تستنتجه؟
lost-submit = عرض القائمة
lost-help = حتى { $rows ->
    [zero] { NUMBER($rows) } من الصفوف
    [one] صف واحد
    [two] صفين
    [few] { NUMBER($rows) } صفوف
    [many] { NUMBER($rows) } صفًا
   *[other] { NUMBER($rows) } صف
} و{ $sticks ->
    [zero] { NUMBER($sticks) } من الأعواد
    [one] عود واحد
    [two] عودين
    [few] { NUMBER($sticks) } أعواد
    [many] { NUMBER($sticks) } عودًا
   *[other] { NUMBER($sticks) } عود
}، على ألا يزيد البحث على { $positions ->
    [zero] { NUMBER($positions) } من الوضعيات
    [one] وضعية واحدة
    [two] وضعيتين
    [few] { NUMBER($positions) } وضعيات
    [many] { NUMBER($positions) } وضعية
   *[other] { NUMBER($positions) } وضعية
}.
lost-range = { $rule }، { $range }
lost-none = ليس بين هذه الوضعيات وضعية خاسرة.
lost-totals = إذا جاء دورك عند أحد هذه المجاميع، فستخسر
lost-group = { $rows ->
    [zero] { NUMBER($rows) } من الصفوف
    [one] صف واحد
    [two] صفان
    [few] { NUMBER($rows) } صفوف
    [many] { NUMBER($rows) } صفًا
   *[other] { NUMBER($rows) } صف
}: { $positions ->
    [zero] لا وضعيات خاسرة
    [one] وضعية خاسرة واحدة
    [two] وضعيتان خاسرتان
    [few] { NUMBER($positions) } وضعيات خاسرة
    [many] { NUMBER($positions) } وضعية خاسرة
   *[other] { NUMBER($positions) } وضعية خاسرة
}

table-title = جدول الفوز والخسارة
table-submit = إنشاء الجدول
table-task = كل خانة تمثل صفًا فيه هذا العدد من الأعواد، والدور لك. اكتب «فوز» إذا كنت تضمن الفوز، و«خسارة» إذا لم تضمنه. ابدأ بأصغر عدد. ما النمط الذي تلاحظه؟
table-task-count = كل خانة تمثل المجموع حتى الآن، والدور لك في العدّ. اكتب «فوز» إذا كنت تضمن الفوز، و«خسارة» إذا لم تضمنه. ابدأ بأكبر عدد. ما النمط الذي تلاحظه؟
table-key = الإجابات
table-win = { $take ->
    [0] فوز: لا حركة لديك
   *[other] فوز: خذ { $take }
}
table-win-count = فوز: عُدّ إلى { $total }
table-lose = خسارة
