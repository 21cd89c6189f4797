against-level = { $practice ->
    [yes] تدريب ضد «{ $level }»
   *[no] ضد «{ $level }»
}
against-friend = { $practice ->
    [yes] تدريب ضد صديق
   *[no] ضد صديق
}
news-new-game = لعبة جديدة.
news-reset = عادت النتيجة إلى الصفر.
news-undone = تراجعت عن حركتك.
news-undone-between-friends = تم التراجع عن الحركة الأخيرة.
news-put-aside = لعبتك السابقة محفوظة.
news-practice = تدريب: حاول من هنا مرة أخرى.
news-beat-perfect = لقد هزمت «المثالي»!
news-lost-start = لا يمكن هزيمة «المثالي» من هذه البداية. يمكنك تبديل من يبدأ.
how-short = اختر عودًا لتأخذه مع كل ما على يمينه.
how-long = اختر عودًا. العدد المكتوب تحته هو عدد ما ستأخذه.
how-takes = اختر عودًا تحته عدد. ستأخذ هذا العدد من الأعواد.
how-count = اختر العدد الذي تريد أن تعدّ إليه.

play-swap = تبديل من يبدأ
play-again = اللعب من جديد
play-review = مراجعة اللعبة
play-hint = تلميح
play-undo = تراجع
play-resume = اللعبة السابقة
play-new = لعبة جديدة
play-restart = البدء من جديد
play-invite = دعوة صديق
play-cookieless = اللعب بلا ملفات تعريف الارتباط
offer-level = المستوى التالي: { $level }
offer-board = لوحة جديدة
offer-challenge = جرّب التحدي
offer-learn = تعلّم الحيلة

switch-heading = تغيير اللعبة
switch-level = المستوى
switch-rule = صاحب آخر حركة
switch-normal = يفوز
switch-misere = يخسر
hint-move = تلميح: { $offered }.
hint-none = تلميح: لا توجد حركة تضمن الفوز.
hint-more = أرني طريقة الحل

hint-paired = ترى الآن كل صف مقسّمًا إلى مجموعات. الأزواج كلها مكتملة، وأي حركة تفسد زوجًا. لهذا لا توجد حركة تضمن الفوز.
hint-unpaired = ترى الآن كل صف مقسّمًا إلى مجموعات. كل مجموعتين من الحجم نفسه زوج. لكن مجموعات الـ{ $sizes } لا تكتمل أزواجها، ولذلك ميّزناها بخط متقطع. الحركة الرابحة تجعل لكل مجموعة توأمًا.
hint-binary = المجموعات نفسها في جدول، بالنظام الثنائي
score-heading = النتيجة
score-against = الخصم
score-wins = فوز
score-losses = خسارة
score-total = المجموع
tally-players = اللاعب 1: { $first } · اللاعب 2: { $second }
score-friend = تتناوبان على البدء. هذه الألعاب لا تغيّر نتيجتك ضد الحاسوب.
score-practice = ألعاب التدريب لا تُحسب.
score-counted = حُسبت هذه اللعبة حين انتهت أول مرة. لن تُحسب مرة ثانية.
score-no-move = لا تُحسب هذه اللعبة، لأنها انتهت قبل أن يأتي دورك.
score-reset = تصفير النتيجة
score-reset-confirm = نعم، أعدها إلى 0
moves-heading = الحركات
play-learn = أول مرة مع نيم؟ <learn>تعلّم كيف تفوز</learn>.
play-carry-on = تابع من حيث توقفت
play-review-last = مراجعة لعبتك السابقة
analyse-this = تحليل هذه الوضعية
analyse-start = تحليل وضعية البداية

embed-more = المزيد من نيم
embed-no-match = لا يمكنك دعوة صديق من هذه اللوحة الصغيرة. افتح الموقع الكامل لتدعوه.

start-ready = هل نبدأ؟
start-first = { $you ->
    [yes] الحركة الأولى لك.
   *[no] الحركة الأولى لخصمك.
}
