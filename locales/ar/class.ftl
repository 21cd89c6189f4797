class-name = الفصل { "\u2066" }{ $code }{ "\u2069" }
class-and-number = الفصل { "\u2066" }{ $code }{ "\u2069" } · الرقم { $number }
class-back = العودة إلى الفصل
class-banner-name = فصلك
class-now = النشاط: { $activity }
field-activity = النشاط
activity-game = اللعب ضد الحاسوب
activity-game-note = كل تلميذ وحده
activity-pairs = اللعب في ثنائيات
activity-pairs-note = الموقع يكوّن الثنائيات
activity-lessons = الدروس
activity-lessons-note = درس واحد أو مسار كامل
activity-challenge = التحدي
activity-challenge-note = لوحات تزداد صعوبة
activity-together = اللعب على شاشة العرض
activity-together-note = الفصل يصوّت
field-lesson = الدروس المطلوبة
lessons-whole-track = المسار كاملًا: { $track }
track-several-rows = عدة صفوف
track-one-row = اكتشف الفخاخ
challenge-rows-one = صف واحد
class-sticks = { $sticks ->
    [zero] { $sticks } من الأعواد
    [one] عود واحد
    [two] عودان
    [few] { $sticks } أعواد
    [many] { $sticks } عودًا
   *[other] { $sticks } عود
}
class-round-name = الدورة { $round }

waiting-updates = تتغير هذه الصفحة تلقائيًا.
waiting-pause = تثبيت الصفحة.
waiting-resume = السماح للصفحة بأن تتغير من جديد.

class-join-heading = الانضمام إلى فصل
class-join-lead = اكتب الرمز الذي يعرضه معلمك.
class-find = البحث عن الفصل
class-type-again = كتابة الرمز من جديد
class-enter-lead = ما رقمك في قائمة الفصل؟ إذا كنت لا تعرفه، فاسأل معلمك.
field-seat = رقمك
class-enter = الانضمام إلى الفصل
class-you-are = رقمك { $number }.
class-start = ابدأ
class-start-new = ابدأ النشاط الجديد
class-your-game = أكمل لعبتك ضد الحاسوب
class-your-match = أكمل لعبتك مع زميلك
class-cancelled = أُلغيت لعبتك مع زميلك. لم يخسر أحد.
class-something-new = حدّد معلمك نشاطًا جديدًا.
class-not-you = ليس رقمك؟
class-leave-note = هل كان هنا أحد غيرك، أو هل انتهيت؟ يبقى العمل محفوظًا مع الرقم { $number }. وبعدها يمكنك كتابة رقمك.
class-leave = ترك هذا الرقم
class-correct-note = هل كتبت { $number } بالخطأ؟ اكتب رقمك الصحيح.
class-correct-question = هل أنت من فعل هذا بالرقم { $number }؟
class-correct-earlier = يبقى العمل السابق مع الرقم { $number }. إذا كان بعضه لك، فأخبر معلمك.
class-correct-yes = نعم، انقله إلى الرقم { $number }
sitting-summary = البداية: { $ago }. مرات الفوز: { $wins }. مرات الخسارة: { $losses }. لوحات الدروس المربوحة: { $boards }.
sitting-puzzles = الألغاز المُجاب عنها: { $puzzles }.
sitting-challenge = لوحات التحدي المربوحة: { $boards }.
class-returned = تركت رقمك. يبقى عملك محفوظًا معه.
class-correct = تغيير رقمي
class-confirm = هل رقمك { $number }؟
class-confirm-why = آخر من استخدم هذا المتصفح هو صاحب الرقم { $number } في الفصل { "\u2066" }{ $code }{ "\u2069" }.
class-confirm-lost = كان هذا المتصفح يستخدم الرقم { $number }. وقد صار هذا الرقم شاغرًا، أو هو مستخدم في مكان آخر.
class-confirm-yes = نعم، رقمي { $number }
class-confirm-no = لا، أنا شخص آخر
class-waiting = في انتظار زميل.
class-waiting-how = ستلعب مع تلميذ آخر يضغط «ابدأ». ابقَ في هذه الصفحة.
class-play-computer = اللعب ضد الحاسوب
class-partner = تلعب مع زميلك رقم { $number }.
class-next-game = اللعبة التالية
class-partner-gone-note = هل غادر زميلك؟ يمكنك اللعب مع زميل آخر، ولن تُحسب هذه اللعبة خسارة.
class-another-partner = البحث عن زميل آخر
class-watching = اللاعب 1 هو صاحب الرقم { $first }، واللاعب 2 هو صاحب الرقم { $second }.

teach-class-lead = أنشئ فصلًا، واعرض رمزه. ينضم التلاميذ بأرقامهم في قائمة الفصل، وترى أنت من يحتاج إلى مساعدة. لا حسابات ولا أسماء.
teach-your-classes = فصولك
teach-choose-plan = اختر خطة
teach-no-plan = من دون خطة، يلعب التلاميذ ضد الحاسوب.
teach-choose-activity = أو اختر نشاطًا واحدًا
teach-choose-again = اختيار شيء آخر
teach-own-game = إعداد لعبة أخرى
field-name = اسم الفصل
field-name-help = يمكنك ترك الخانة فارغة. لا يرى التلاميذ هذا الاسم.
class-unnamed = فصلك رقم { $place }
teach-make-class = إنشاء فصل
teach-class-instead = لترى نتائج التلاميذ، أنشئ فصلًا بهذه اللعبة
teach-materials = رابط لعبة، والخطط، ومواد للطباعة
class-is-open = فصلك جاهز. اعرض الرمز لينضم التلاميذ.
class-is-closed = فصلك مغلق أمام التلاميذ الجدد. من انضم من قبل يستطيع المتابعة.
class-projector = عرض الرمز
class-projector-heading = انضم إلى الفصل
class-projector-how = امسح رمز QR، أو افتح هذا العنوان:
class-change = تغيير النشاط
class-settings = الإعدادات: الأرقام والاسم والرمز والمفتاح
class-change-submit = حفظ النشاط
class-changed = حُفظ النشاط. سيظهر للتلاميذ عندما يضغطون «ابدأ» في صفحة الفصل في المرة القادمة.
class-round = الدورة { $round }. تتكوّن الثنائيات بترتيب ضغط التلاميذ على «ابدأ». ومن يبقى بلا زميل يستطيع اللعب ضد الحاسوب.
class-new-round = بدء دورة جديدة
class-new-round-done = بدأت دورة جديدة. تتكوّن الثنائيات من جديد عندما يضغط التلاميذ «ابدأ» في صفحة الفصل في المرة القادمة.
class-numbers = إخلاء الأرقام أو إغلاق الفصل
class-free-note = يصير الرقم شاغرًا تلقائيًا بعد عشر دقائق دون استخدام. أخلِه قبل ذلك إذا انتقل صاحبه إلى حاسوب آخر. يبقى عمله، وتُلغى لعبته غير المنتهية مع زميله. وإخلاء رقم واحد يسجّل أيضًا خروج أجهزة ذلك التلميذ.
class-free = إخلاء هذا الرقم
class-clear = إخلاء الرقم وحذف نتائجه…
class-free-all = إخلاء كل الأرقام
class-freed = تم الإخلاء. يستطيع التلاميذ اختيار الأرقام الشاغرة من جديد، وتبقى نتائجها محفوظة.
class-cleared = صار الرقم شاغرًا، وحُذفت نتائجه.
class-close = إغلاق الفصل أمام الجدد
class-open = إعادة فتح الفصل
class-name-and-code = تغيير اسم الفصل أو رمزه
class-rename = حفظ الاسم
class-renamed = حُفظ الاسم.
class-new-code-note = هل انتشر الرمز أكثر مما ينبغي، أو تكوّنت من حروفه كلمة؟ مع الرمز الجديد لا يستطيع أحد الانضمام بالقديم. يبقى تلاميذك ونتائجهم.
class-new-code = الحصول على رمز جديد
class-recoded = صار للفصل رمز جديد.
class-delete = حذف الفصل
class-delete-note = هذا يحذف الفصل وكل نتائجه. لا يمكن التراجع عنه.
class-delete-confirm = نعم، احذف هذا الفصل
class-deleted = حُذف الفصل.
class-materials = مواد للطباعة عن هذا النشاط

key-lead = لا يمكن إدارة الفصل إلا من هذا المتصفح. أنشئ مفتاحًا واطبعه واحتفظ به، لتفتح الفصل من أي مكان.
key-make = إنشاء مفتاح المعلم
key-heading = مفتاح المعلم والمعلمون الآخرون
key-replace-note = هل ضاع منك المفتاح، أو رآه أحد التلاميذ؟ المفتاح الجديد يلغي القديم.
key-replace = إنشاء مفتاح جديد
key-others = تستطيع هذه المتصفحات الأخرى إدارة الفصل أيضًا. المفتاح الجديد لا يزيلها. والمتصفح الذي تزيله يستطيع العودة بالمفتاح حتى تنشئ مفتاحًا جديدًا.
key-other = متصفح، آخر استخدام: { $ago }
key-remove = إزالته
key-removed = لم يعد ذلك المتصفح يستطيع إدارة هذا الفصل. وإذا كان معه المفتاح، فأنشئ مفتاحًا جديدًا أيضًا.
key-out-of-date = كانت تلك الصفحة أقدم من آخر مفتاح، فلم يتغير شيء. وما زال آخر مفتاح يعمل.
key-title = مفتاح المعلم للفصل { "\u2066" }{ $code }{ "\u2069" }
key-keep = اطبع هذه الصفحة أو انسخ الرابط الآن، فالمفتاح لا يظهر إلا مرة واحدة. لا تدع التلاميذ يرونه.
key-how = على جهازك الخاص، امسح رمز QR أو افتح الرابط. وعلى حاسوب مشترك، اختر «المتابعة على جهاز آخر»، واكتب المفتاح. يصلح المفتاح لمعلم آخر أيضًا، ويعمل ما دام الفصل موجودًا.
key-here = بهذا المفتاح تستطيع إدارة الفصل { "\u2066" }{ $code }{ "\u2069" } والاطلاع على نتائجه من هذا المتصفح.
key-here-warning = إذا كان الحاسوب مشتركًا، فسجّل خروجك عندما تنتهي. اختر «المتابعة على جهاز آخر»، ثم «تسجيل الخروج هنا».

class-bad-code = هذا ليس رمز فصل. يتكوّن الرمز من 5 أحرف أو أرقام. انظر إليه مرة أخرى، وتأكد من كل واحد منها.
class-missing-heading = لم نجد الفصل
class-missing = لا يوجد فصل بهذا الرمز. تأكد من كل حرف ورقم، أو اسأل معلمك. يُحذف الفصل بعد { $days ->
    [zero] { NUMBER($days) } من الأيام
    [one] يوم واحد
    [two] يومين
    [few] { NUMBER($days) } أيام
    [many] { NUMBER($days) } يومًا
   *[other] { NUMBER($days) } يوم
} من آخر استخدام له.
class-was-deleted = لم يعد هناك فصل بهذا الرمز، لأنه حُذف. اسأل معلمك ماذا تفعل الآن.
class-damaged = البيانات المحفوظة لهذا الفصل تالفة. اطلب من مسؤول الموقع أن يستعيدها من نسخة احتياطية.
class-partly-damaged = تعذرت قراءة جزء من البيانات المحفوظة لهذا الفصل. تحقق من نشاطه وإعداداته.
class-guesses = وصلت من شبكتك رموز خاطئة كثيرة جدًا. حاول مرة أخرى بعد { $seconds ->
    [zero] { NUMBER($seconds) } من الثواني
    [one] ثانية واحدة
    [two] ثانيتين
    [few] { NUMBER($seconds) } ثوانٍ
    [many] { NUMBER($seconds) } ثانية
   *[other] { NUMBER($seconds) } ثانية
}.
class-taken = الرقم { $number } محجوز.
class-taken-next = تأكد من أنه رقمك. إذا كان رقمك، فاطلب من معلمك إخلاءه، ثم حاول مرة أخرى.
class-unused = لم يستخدم أحد الرقم { $number }.
class-has-number = لديك رقم بالفعل. لتغييره، افتح «ليس رقمك؟».
class-closed = هذا الفصل مغلق أمام التلاميذ الجدد. اطلب من معلمك أن يفتحه.
class-not-a-pupil = صار رقمك شاغرًا. اكتبه من جديد لتتابع.
class-teacher-only-heading = للمعلم فقط
class-teacher-only = لا يستطيع ذلك إلا معلم هذا الفصل. إذا كنت المعلم، فاستخدم المتصفح الذي أنشأت فيه الفصل، أو استخدم مفتاح المعلم. وإذا كان هذا المتصفح يستخدم رقم تلميذ، فاترك الرقم أولًا.
class-too-many-heading = الفصول كثيرة جدًا
class-too-many = أنت تدرّس { $most ->
    [zero] { NUMBER($most) } من الفصول
    [one] فصلًا واحدًا
    [two] فصلين
    [few] { NUMBER($most) } فصول
    [many] { NUMBER($most) } فصلًا
   *[other] { NUMBER($most) } فصل
}، ولا يمكنك إضافة المزيد. احذف فصلًا أولًا.
class-no-room = لا مكان في الموقع الآن لفصول جديدة. حاول لاحقًا، أو أنشئ رابطًا بدلًا من الفصل.
