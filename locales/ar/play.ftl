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
news-undone = أُلغيت الحركة.
news-practice = تدريب: حاول من هنا مرة أخرى.
news-beat-perfect = لقد هزمت «المثالي»!
news-lost-start = لا يمكن هزيمة «المثالي» من هذه البداية، لكن يمكنك تبديل من يبدأ.
how-short = اختر عودًا لتأخذه مع كل ما على يمينه.
how-long = اختر عودًا لتأخذه مع كل ما يليه في صفه، من اليسار إلى اليمين: العدد المكتوب تحته يبيّن كم تأخذ.
how-takes = اختر عودًا مرقّمًا لتأخذ ذلك العدد من صفه. لا يمكن اختيار الأعواد الباهتة.
how-count = اختر العدد الذي ستعدّ إليه.

play-swap = تبديل من يبدأ
play-again = اللعب من جديد
play-review = مراجعة اللعبة
play-hint = تلميح
play-undo = تراجع
play-new = لعبة جديدة
play-invite = اللعب مع صديق عن بُعد
play-cookieless = اللعب بلا ملفات تعريف الارتباط
offer-level = المستوى التالي: { $level }
offer-board = لوحة جديدة
offer-challenge = خوض التحدي

switch-heading = تغيير اللعبة
switch-level = المستوى
switch-rule = صاحب آخر حركة
switch-normal = يفوز
switch-misere = يخسر
switch-note = أي تغيير يبدأ لعبة جديدة.

hint-paired = تعرض اللوحة كل صف في مجموعات. أزواجها كلها مكتملة، وأي حركة تفسد ذلك. خذ عودًا واحدًا فقط، لعل خصمك يخطئ.
hint-unpaired = تعرض اللوحة كل صف في مجموعات. لا تكتمل الأزواج في مجموعات الحجم { $sizes }، ولذلك يميّزها خط متقطع. العب حركة تكمل الأزواج كلها.
hint-binary = الشيء نفسه بالنظام الثنائي
score-heading = النتيجة
score-against = الخصم
score-wins = فوز
score-losses = خسارة
score-total = المجموع
tally-players = اللاعب 1: { $first } · اللاعب 2: { $second }
score-friend = تتناوبان على البدء. نتيجتك ضد الحاسوب محفوظة على حدة.
score-practice = ألعاب التدريب لا تُحسب.
score-counted = حُسبت هذه اللعبة حين انتهت أول مرة.
score-no-move = لا تُحسب هذه اللعبة، لأنها انتهت قبل أن يأتي دورك.
score-reset = تصفير النتيجة
score-reset-confirm = نعم، أعدها إلى 0
moves-heading = الحركات
play-learn = أول مرة مع نيم؟ <learn>تعلّم كيف تفوز</learn>.
play-review-last = مراجعة لعبتك السابقة
analyse-this = تحليل هذه الوضعية
analyse-start = تحليل وضعية البداية

embed-more = المزيد من نيم
embed-no-match = لا يمكن لعب مباراة مع صديق عن بُعد على هذه اللوحة الصغيرة. استخدم الموقع الكامل.

start-ready = هل نبدأ؟
start-first = { $you ->
    [yes] الحركة الأولى لك.
   *[no] الحركة الأولى لخصمك.
}
