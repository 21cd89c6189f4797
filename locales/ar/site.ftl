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
### twin / pair up = توأم / تكتمل الأزواج
### trap = فخ
### hint = تلميح
### board = لوحة
### position = وضعية
### run = جولة
### challenge = التحدي
### puzzle = لغز
### review = مراجعة
### match = مباراة
### Easy, Medium, Perfect = السهل، المتوسط، المثالي
###
### Buttons are mostly verbal nouns, which have no gender. Instructions use the masculine singular,
### as schoolbooks do. Sticks and binary digits run from left to right, so يمين and يسار are physical.

language-name = العربية
language-direction = rtl
thousands-mark = ,
thousands-from = 4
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

site-name = نيم
site-title = نيم، لعبة أعواد الثقاب
site-description = العب نيم ضد الحاسوب أو ضد صديق، وتعلّم كيف تفوز كل مرة.
menu-skip = تخطي القائمة
menu-name = القائمة الرئيسية
menu-play = اللعب
menu-learn = الدروس
menu-challenge = التحدي
menu-puzzle = اللغز
menu-rules = القواعد
footer-theory = النظرية
footer-analyse = تحليل وضعية
footer-privacy = الخصوصية
languages-name = اللغة
languages-note = كتب الترجمات نموذج ذكاء اصطناعي، ولم يراجعها أهل اللغة بعد. لتصحيح ترجمة، أخبر مدير هذا الموقع، أو اتبع ما في { "\u2066" }<code>docs/translating.md</code>{ "\u2069" } ضمن ملفاته المصدرية.
back-to-board = العودة إلى اللوحة
