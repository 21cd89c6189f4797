match-preview = هيا نلعب نيم
match-description = لعبة لاثنين بأعواد الثقاب. لا تحتاج إلى حساب.
match-against = ضد صديق عن بُعد
match-watching = أنت في وضع المشاهدة

match-send = أرسل هذا الرابط إلى صديقك، أو دعه يمسح الرمز.
match-unjoined = في انتظار صديقك.
match-call-off = إلغاء المباراة
match-called-off = أُلغيت هذه المباراة.
match-invited = لديك دعوة إلى اللعب.
match-starter = { $you ->
    [yes] الحركة الأولى لك.
   *[no] الحركة الأولى لصديقك.
}
match-how = { $counting ->
    [yes] تتناوبان على العدّ، حسب القاعدة المكتوبة فوق اللوحة. <rules>اقرأ القواعد</rules>.
   *[no] تتناوبان على أخذ الأعواد من صف واحد، حسب القاعدة المكتوبة فوق اللوحة. <rules>اقرأ القواعد</rules>.
}
match-join = الانضمام إلى المباراة
match-begins = حضر اللاعبان.

match-live = تعرض هذه الصفحة كل جديد تلقائيًا.
match-wait = إذا لم يحدث ذلك، فانتظر هنا.
match-given-up = لم يحدث شيء منذ نصف ساعة، فتوقفت الصفحة عن الانتظار.
match-go-on = مواصلة الانتظار
match-resign = انسحاب
match-resign-confirm = نعم، أنسحب من هذه اللعبة
match-deserted = غادر أحد اللاعبَين، فانتهت المباراة.
match-rematch = لعبة أخرى
match-rematch-news = { $who ->
    [you] لعبة أخرى. كان الفوز لك في اللعبة السابقة.
    [friend] لعبة أخرى. فاز صديقك في اللعبة السابقة.
    [first] لعبة أخرى. فاز اللاعب 1 في اللعبة السابقة.
   *[second] لعبة أخرى. فاز اللاعب 2 في اللعبة السابقة.
}
match-review-last = مراجعة اللعبة السابقة
tally-you = أنت: { $you } · صديقك: { $friend }

matches-heading = مبارياتك
matches-your-move = دورك
matches-their-move = دور صديقك
matches-unjoined = لم ينضم أحد بعد

seat-taken = أخذ شخص آخر المقعد، لكن يمكنك المشاهدة.
not-seated = ليس لك مقعد في هذه المباراة، فلم يتغير شيء.
not-your-turn = ليس هذا دورك، فلم تُلعب الحركة.
no-rematch = لا تبدأ لعبة أخرى إلا بعد انتهاء اللعبة وبوجود اللاعبَين.
no-match-heading = المباراة غير موجودة
no-match = لا توجد مباراة على هذا العنوان. تأكد من أن الرابط كامل. تُحذف المباراة بعد { $days ->
    [zero] { NUMBER($days) } من الأيام
    [one] يوم واحد
    [two] يومين
    [few] { NUMBER($days) } أيام
    [many] { NUMBER($days) } يومًا
   *[other] { NUMBER($days) } يوم
} من آخر حركة فيها.
too-many-matches-heading = المباريات أكثر من المسموح
too-many-matches = لديك { $most ->
    [zero] { NUMBER($most) } من المباريات المفتوحة
    [one] مباراة واحدة مفتوحة
    [two] مباراتان مفتوحتان
    [few] { NUMBER($most) } مباريات مفتوحة
    [many] { NUMBER($most) } مباراة مفتوحة
   *[other] { NUMBER($most) } مباراة مفتوحة
}، وهذا هو الحد الأقصى. أكمل مباراة، أو انسحب منها، أو ألغها. تجد قائمة مبارياتك في الصفحة الرئيسية.
no-room-for-matches = بلغ هذا الموقع أكبر عدد من المباريات يسمح به مضيفه ({ "\u2066" }--max-matches{ "\u2069" }). حاول لاحقًا، أو العبا على شاشة واحدة.
