### Model-written, and not yet reviewed by a native speaker.
###
### game = لعبة (Nim = نيم)
### row = صف
### stick = عود (أعواد)
### take = أخذ
### move = حركة
### nim-sum = مجموع نيم
### misère = اللعبة العكسية
### balanced = متوازنة
### group = مجموعة
### twin / pair up = توأم / لكل مجموعة توأم، تكتمل الأزواج
### trap = فخ (never عدد آمن); the theory's "losing position" = وضعية خاسرة
### trick = حيلة (never سر)
### mistake = خطأ
### counts as = نحسبه
### amounts = الأعداد المسموح بها
### value = قيمة
### binary = النظام الثنائي
### hint = تلميح
### board = لوحة (in games, lessons and the challenge)
### position = وضعية (in the analysis, the theory and the teacher's lists)
### run = جولة
### streak = سلسلة
### challenge = التحدي
### puzzle = لغز
### review = مراجعة
### match, seat = مباراة، مقعد
### online = عبر الإنترنت
### give up, cancel = استسلام، إلغاء
### pupil, class = تلميذ، فصل
### register, number = قائمة الفصل، رقم (to free one = إخلاء; free = شاغر)
### code = رمز
### teacher's key = مفتاح المعلم; a number's work = العمل
### activity, round = نشاط، دورة (جولة is a run)
### leave this browser = تسجيل الخروج (الخروج alone would mean closing it)
### chance = فرصة; to find one = يصيب
### secure = متمكن
### stuck = متعثر
### track = مسار
### plan = خطة
### vote = صوت، تصويت; projector = شاشة العرض
### pin = قارورة (قوارير); run (of pins) = كتلة; knock down = إسقاط; Kayles = كايلز
### queen = الملكة; square = مربع (خانة is a box of a form); safe = آمن (only of a square)
### part = جزء; sum = مجموع (مجاميع)
### level, difficulty = المستوى، الصعوبة
### Easy, Medium, Perfect = السهل، المتوسط، المثالي
###
### Buttons are mostly verbal nouns, which have no gender. Instructions use the masculine singular,
### as schoolbooks do. Sticks and binary digits run from left to right, so يمين and يسار are physical.

language-name = العربية
language-direction = rtl
thousands-mark = ,
thousands-from = 4
csv-separator = ;
# Arabic repeats the conjunction between all the items.
list-comma = { " و" }
list-comma-or = { " أو " }
list-and = { $first } و{ $last }
list-or = { $first } أو { $last }
list-words = و أو او
rows-random = عشوائي
day-and-month = { $month ->
    [1] { $day } يناير
    [2] { $day } فبراير
    [3] { $day } مارس
    [4] { $day } أبريل
    [5] { $day } مايو
    [6] { $day } يونيو
    [7] { $day } يوليو
    [8] { $day } أغسطس
    [9] { $day } سبتمبر
    [10] { $day } أكتوبر
    [11] { $day } نوفمبر
   *[12] { $day } ديسمبر
}
date-in-year = { $date } { $year }

site-name = نيم
site-title = نيم: العب لعبة أعواد الثقاب وتعلّمها
site-description = العب نيم ضد الحاسوب أو ضد صديق، وتعلّم كيف تفوز كل مرة.
menu-skip = تخطي القائمة
menu-name = القائمة الرئيسية
menu-play = اللعب
menu-learn = الدروس
menu-challenge = اليومي
menu-teach = للمعلم
menu-rules = القواعد
footer-analyse = تحليل وضعية
languages-name = اللغة
languages-offer = اقرأ هذه الصفحة بالعربية
languages-note = كتب هذه الترجمة نموذج ذكاء اصطناعي، ولم يراجعها أحد من أهل اللغة بعد. إذا وجدت خطأ، فأخبر مدير الموقع.
back-to-board = العودة إلى اللوحة
