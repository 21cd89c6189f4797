review-heading = المراجعة
review-none-heading = لا شيء للمراجعة بعد
review-none = لم تُنهِ أي لعبة بعد. عندما تنهي لعبة، سترى هنا أين فزت أو خسرت.
review-none-go = الذهاب إلى اللوحة
review-replaced = أنهيت لعبة أخرى بعد تلك اللعبة. هذه مراجعة اللعبة الأحدث.
review-unfinished = ليس في هذا الرابط لعبة كاملة. ربما ضاع جزء منه عند نسخه.
review-share = رابط لمشاركة هذه المراجعة

review-won = { $who ->
    [you] أنت فزت
    [computer] فاز الحاسوب
    [friend] فاز صديقك
    [first] فاز اللاعب 1
   *[second] فاز اللاعب 2
} بعد { $moves ->
    [zero] { NUMBER($moves) } من الحركات
    [one] حركة واحدة
    [two] حركتين
    [few] { NUMBER($moves) } حركات
    [many] { NUMBER($moves) } حركة
   *[other] { NUMBER($moves) } حركة
}.
review-blameless = { $loser ->
    [you] لم يكن بإمكانك الفوز من هذه البداية إلا بخطأ من الخصم. فالسبب ليس في حركاتك.
    [computer] لم يكن بإمكان الحاسوب الفوز من هذه البداية إلا بخطأ من الخصم. فالسبب ليس في حركاته.
    [friend] لم يكن بإمكان صديقك الفوز من هذه البداية إلا بخطأ من الخصم. فالسبب ليس في حركاته.
    [first] لم يكن بإمكان اللاعب 1 الفوز من هذه البداية إلا بخطأ من الخصم. فالسبب ليس في حركاته.
   *[second] لم يكن بإمكان اللاعب 2 الفوز من هذه البداية إلا بخطأ من الخصم. فالسبب ليس في حركاته.
}
review-decisive = الحركة { $number } هي الخطأ الذي حسم اللعبة.
review-show = <move>عرض الحركة { $number }</move>.

review-place = الحركة { $number } من { $moves }.
review-end = النهاية.
review-winning = حركة رابحة.
review-hopeless = لم تكن هناك حركة أفضل.
review-unpunished = خطأ، لكن الحركة التالية لم تستفد منه.
review-slip = خطأ.
review-gave-away = هذا الخطأ حسم اللعبة.
review-would-have-won = كان الفوز ممكنًا بأخذ { $moves }.
review-would-have-counted = كان الفوز ممكنًا بالعدّ إلى { $totals }.
review-next = الحركة التالية
review-previous = الحركة السابقة
review-retry = إعادة المحاولة من هنا
review-retry-note = هذه المحاولة تدريب، ولا تغيّر نتيجتك.
review-mistake-heading = ما كان سيحقق الفوز

chart-heading = من كان متقدمًا
chart-side = { $who ->
    [you] أنت
    [computer] الحاسوب
    [friend] صديقك
    [first] اللاعب 1
   *[second] اللاعب 2
}
chart-steady = { $who ->
    [you] كنت متقدمًا من البداية إلى النهاية.
    [computer] كان الحاسوب متقدمًا من البداية إلى النهاية.
    [friend] كان صديقك متقدمًا من البداية إلى النهاية.
    [first] كان اللاعب 1 متقدمًا من البداية إلى النهاية.
   *[second] كان اللاعب 2 متقدمًا من البداية إلى النهاية.
}
chart-changing = { $who ->
    [you] في البداية كان بإمكانك أن تضمن الفوز. ثم انتقل التقدم { $changes }.
    [computer] في البداية كان بإمكان الحاسوب أن يضمن الفوز. ثم انتقل التقدم { $changes }.
    [friend] في البداية كان بإمكان صديقك أن يضمن الفوز. ثم انتقل التقدم { $changes }.
    [first] في البداية كان بإمكان اللاعب 1 أن يضمن الفوز. ثم انتقل التقدم { $changes }.
   *[second] في البداية كان بإمكان اللاعب 2 أن يضمن الفوز. ثم انتقل التقدم { $changes }.
}
chart-change = { $who ->
    [you] إليك بعد الحركة { $number }
    [computer] إلى الحاسوب بعد الحركة { $number }
    [friend] إلى صديقك بعد الحركة { $number }
    [first] إلى اللاعب 1 بعد الحركة { $number }
   *[second] إلى اللاعب 2 بعد الحركة { $number }
}
