class-name = الفصل { "\u2066" }{ $code }{ "\u2069" }
class-and-number = الفصل { "\u2066" }{ $code }{ "\u2069" } · الرقم { $number }
class-back = العودة إلى الفصل
class-now = النشاط: { $activity }
field-activity = النشاط
activity-game = اللعب ضد الحاسوب
activity-game-note = اللعبة المحددة أدناه
activity-pairs = اللعب في ثنائيات
activity-pairs-note = الموقع يكوّن الثنائيات
activity-lessons = الدروس
activity-lessons-note = الدروس السهلة، إذا اخترت صفًا واحدًا أدناه
activity-challenge = التحدي
activity-challenge-note = التحدي السهل، إذا اخترت صفًا واحدًا أدناه

class-join-heading = الانضمام إلى فصل
class-join-lead = اكتب الرمز الذي يعرضه معلمك.
class-find = البحث عن الفصل
class-type-again = كتابة الرمز من جديد
class-enter-lead = ما رقمك في قائمة الفصل؟ إذا كنت لا تعرفه، فاسأل معلمك.
field-seat = رقمك
class-enter = الانضمام إلى الفصل
class-you-are = رقمك { $number }.
class-start = ابدأ
class-your-game = أكمل لعبتك ضد الحاسوب
class-your-match = أكمل لعبتك مع زميلك
class-cancelled = أُلغيت لعبتك مع زميلك. لم يخسر أحد.
class-something-new = حدّد معلمك نشاطًا جديدًا.
class-not-you = ليس رقمك؟
class-leave-note = اترك هذا الرقم، ثم اكتب رقمك أنت. تبقى النتائج مع الرقم الذي تركته.
class-leave = ترك هذا الرقم
class-waiting = في انتظار زميل.
class-waiting-how = سيلعب معك أول تلميذ يضغط «ابدأ» بعدك.
class-play-computer = اللعب ضد الحاسوب
class-partner = تلعب مع زميلك رقم { $number }.

teach-class-lead = أنشئ فصلًا، واعرض رمزه. ينضم التلاميذ بأرقامهم في قائمة الفصل، وترى أنت نتائجهم. لا حسابات ولا أسماء.
teach-your-classes = فصولك
teach-make-class = إنشاء فصل
teach-class-or-link = للفصل رمز قصير، وفيه ترى نتائج كل تلميذ. أما الرابط فيفتح اللعبة فقط.
teach-class-instead = لترى نتائج التلاميذ، أنشئ فصلًا بهذه اللعبة
teach-materials = دروس ومواد للطباعة
class-is-open = فصلك جاهز. اعرض الرمز لينضم التلاميذ.
class-is-closed = فصلك مغلق أمام التلاميذ الجدد. من انضم من قبل يستطيع المتابعة.
class-projector = عرض الرمز
class-projector-heading = انضم إلى الفصل
class-projector-how = امسح رمز QR، أو افتح هذا العنوان:
class-change = تغيير النشاط
class-change-submit = حفظ النشاط
class-changed = حُفظ النشاط. سيظهر للتلاميذ عندما يضغطون «ابدأ» في صفحة الفصل في المرة القادمة. أما الألعاب الجارية فتستمر.
class-round = الدورة { $round }. تتكوّن الثنائيات بترتيب ضغط التلاميذ على «ابدأ». ومن يبقى بلا زميل يستطيع اللعب ضد الحاسوب.
class-new-round = بدء دورة جديدة
class-new-round-done = بدأت دورة جديدة. تتكوّن الثنائيات من جديد عندما يضغط التلاميذ «ابدأ» في صفحة الفصل في المرة القادمة.
roster-heading = النتائج
roster-number = الرقم
roster-lessons = الدروس
roster-free = (شاغر)
roster-empty = لم ينضم أحد بعد.
roster-counts = يُحسب هنا كل ما فعله صاحب كل رقم منذ انضمامه، حتى خارج النشاط.
roster-live = مشاهدة مباشرة
roster-download = تنزيل ملف CSV
roster-updates = تتجدد هذه الصفحة تلقائيًا عندما تتغير النتائج.
roster-stop = إيقاف المشاهدة
class-numbers = إخلاء الأرقام أو إغلاق الفصل
class-free-note = أخلِ الرقم ليستطيع صاحبه أن يختاره من جديد على حاسوب آخر. تبقى نتائجه محفوظة، وتُلغى لعبته مع زميله إن لم تكن قد انتهت. وإذا كان التلاميذ يبدّلون الحواسيب من حصة إلى أخرى، فأخلِ الأرقام كلها.
class-free = إخلاء هذا الرقم
class-clear = إخلاء الرقم وحذف نتائجه
class-free-all = إخلاء كل الأرقام
class-freed = تم الإخلاء. يستطيع التلاميذ اختيار الأرقام الشاغرة من جديد، وتبقى نتائجها محفوظة.
class-cleared = صار الرقم شاغرًا، وحُذفت نتائجه.
class-close = إغلاق الفصل أمام الجدد
class-open = إعادة فتح الفصل
class-delete = حذف الفصل
class-delete-note = هذا يحذف الفصل وكل نتائجه. لا يمكن التراجع عنه.
class-delete-confirm = نعم، احذف هذا الفصل
class-deleted = حُذف الفصل.
class-materials = مواد للطباعة عن هذه اللعبة

class-bad-code = هذا ليس رمز فصل. في الرمز 5 خانات. انظر إليه مرة أخرى، وتأكد من كل خانة.
class-missing-heading = لم نجد الفصل
class-missing = لا يوجد فصل بهذا الرمز. تأكد من كل حرف، أو اسأل معلمك. يُحذف الفصل بعد { $days ->
    [zero] { NUMBER($days) } من الأيام
    [one] يوم واحد
    [two] يومين
    [few] { NUMBER($days) } أيام
    [many] { NUMBER($days) } يومًا
   *[other] { NUMBER($days) } يوم
} من آخر استخدام له.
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
class-has-number = لديك رقم بالفعل. لتغييره، افتح «ليس رقمك؟» واترك الرقم.
class-closed = هذا الفصل مغلق أمام التلاميذ الجدد. اطلب من معلمك أن يفتحه.
class-not-a-pupil = صار رقمك شاغرًا. اكتبه من جديد لتتابع.
class-teacher-only-heading = للمعلم فقط
class-teacher-only = لا يستطيع ذلك إلا معلم هذا الفصل. إذا كنت المعلم، فاستخدم المتصفح الذي أنشأت فيه الفصل، أو اختر فيه «المتابعة على جهاز آخر».
class-too-many-heading = الفصول كثيرة جدًا
class-too-many = لديك { $most ->
    [zero] { NUMBER($most) } من الفصول
    [one] فصل واحد
    [two] فصلان
    [few] { NUMBER($most) } فصول
    [many] { NUMBER($most) } فصلًا
   *[other] { NUMBER($most) } فصل
}، ولا يمكنك إضافة المزيد. احذف فصلًا أو غادره أولًا.
class-no-room = لا مكان في الموقع الآن لفصول جديدة. حاول لاحقًا، أو أنشئ رابطًا بدلًا من الفصل.
