review-heading = المراجعة
review-none-heading = لا شيء للمراجعة بعد
review-none = لم تنته لك أي لعبة بعد. أكمل لعبة، وستعرضها هذه الصفحة حركة حركة، وتبيّن أين حُسم الفوز أو الخسارة.
review-none-go = الذهاب إلى اللوحة
review-replaced = أنهيت لعبة أخرى بعد تلك، وهذه مراجعتها.
review-unfinished = ليس في هذا الرابط لعبة كاملة. ربما ضاع جزء منه عند نسخه.
review-share = رابط هذه المراجعة، يفتحه أي شخص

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
    [you] كانت وضعيتك خاسرة منذ البداية، فلا لوم على أي حركة.
    [computer] كانت وضعية الحاسوب خاسرة منذ البداية، فلا لوم على أي حركة.
    [friend] كانت وضعية صديقك خاسرة منذ البداية، فلا لوم على أي حركة.
    [first] كانت وضعية اللاعب 1 خاسرة منذ البداية، فلا لوم على أي حركة.
   *[second] كانت وضعية اللاعب 2 خاسرة منذ البداية، فلا لوم على أي حركة.
}
review-decisive = الحركة { $number } هي الخطأ الذي حسم اللعبة.
review-show = <move>عرض الحركة { $number }</move>.

review-place = الحركة { $number } من { $moves }.
review-end = النهاية.
review-winning = حركة رابحة.
review-hopeless = لم تكن هناك حركة أفضل.
review-unpunished = خطأ لم يستغله الخصم.
review-slip = خطأ.
review-gave-away = هذه الحركة ضيّعت الفوز.
review-would-have-won = كان الفوز ممكنًا بأخذ { $moves }.
review-would-have-counted = كان الفوز ممكنًا بالعدّ إلى { $totals }.
review-next = الحركة التالية
review-previous = الحركة السابقة
review-retry = إعادة المحاولة من هنا
review-retry-note = إعادة المحاولة تدريب، ولا تُحسب في النتيجة.
review-retry-replaces = وهي تحل محل لعبتك الجارية.
review-mistake-heading = ما كان سيحقق الفوز
review-stood-heading = كيف كانت الوضعية

chart-heading = لمن كانت الغلبة
chart-side = { $who ->
    [you] أنت
    [computer] الحاسوب
    [friend] صديقك
    [first] اللاعب 1
   *[second] اللاعب 2
}
chart-steady = { $who ->
    [you] كانت الغلبة لك من البداية إلى النهاية.
    [computer] كانت الغلبة للحاسوب من البداية إلى النهاية.
    [friend] كانت الغلبة لصديقك من البداية إلى النهاية.
    [first] كانت الغلبة للاعب 1 من البداية إلى النهاية.
   *[second] كانت الغلبة للاعب 2 من البداية إلى النهاية.
}
chart-changing = { $who ->
    [you] كانت الغلبة لك في البداية. ثم انتقلت { $changes }.
    [computer] كانت الغلبة للحاسوب في البداية. ثم انتقلت { $changes }.
    [friend] كانت الغلبة لصديقك في البداية. ثم انتقلت { $changes }.
    [first] كانت الغلبة للاعب 1 في البداية. ثم انتقلت { $changes }.
   *[second] كانت الغلبة للاعب 2 في البداية. ثم انتقلت { $changes }.
}
chart-change = { $who ->
    [you] إليك بعد الحركة { $number }
    [computer] إلى الحاسوب بعد الحركة { $number }
    [friend] إلى صديقك بعد الحركة { $number }
    [first] إلى اللاعب 1 بعد الحركة { $number }
   *[second] إلى اللاعب 2 بعد الحركة { $number }
}
