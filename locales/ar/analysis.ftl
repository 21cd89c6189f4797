analysis-heading = التحليل
analysis-description = اعرف من يفوز في هذه الوضعية من لعبة نيم، وكيف يفوز.
analysis-preview = تحليل لعبة نيم
analysis-of = تحليل { $rows }
analysis-of-preview = تحليل { $rows } في لعبة نيم
analysis-many-rows = { $count ->
    [zero] { NUMBER($count) } من الصفوف
    [one] صف واحد
    [two] صفين
    [few] { NUMBER($count) } صفوف
    [many] { NUMBER($count) } صفًا
   *[other] { NUMBER($count) } صف
}
analysis-verdict = { $wins ->
    [yes] صاحب الدور يفوز.
   *[no] صاحب الدور يخسر.
}
analysis-ended = { $misere ->
    [yes] من أخذ آخر عود خسر.
   *[no] من أخذ آخر عود فاز.
}
analysis-thousands = { $count ->
    [1] هل تقصد عددًا واحدًا كبيرًا؟ <other>حلّل صفًا واحدًا فيه { $rows }</other>.
    [2] هل تقصد عددين فقط؟ <other>حلّل صفين فيهما { $rows }</other>.
   *[other] هل تقصد أعدادًا كبيرة؟ <other>حلّل صفوفًا فيها { $rows }</other>.
}
analysis-how = اختر حركة لترى ما يحدث بعدها.
analysis-too-big = هذه الوضعية أكبر من أن نرسمها. اختر حركة في الأسفل لترى ما يحدث بعدها.
analysis-play = اللعب من هنا
analysis-back = العودة إلى البداية
analysis-best = أفضل الحركات
analysis-wait = لتطول اللعبة، العب أصغر حركة. <move>{ $offered }</move>.
analysis-length = إذا سعى الفائز إلى تقصير اللعبة والخاسر إلى إطالتها، فإنها تنتهي بعد { $moves ->
    [zero] { NUMBER($moves) } من الحركات
    [one] حركة واحدة
    [two] حركتين
    [few] { NUMBER($moves) } حركات
    [many] { NUMBER($moves) } حركة
   *[other] { NUMBER($moves) } حركة
}.
analysis-if-normal = { $wins ->
    [yes] إذا كانت القاعدة «آخر حركة تفوز»، فصاحب الدور يفوز.
   *[no] إذا كانت القاعدة «آخر حركة تفوز»، فصاحب الدور يخسر.
}
analysis-if-misere = { $wins ->
    [yes] إذا كانت القاعدة «آخر حركة تخسر» (اللعبة العكسية)، فصاحب الدور يفوز.
   *[no] إذا كانت القاعدة «آخر حركة تخسر» (اللعبة العكسية)، فصاحب الدور يخسر.
}
analysis-switch = جرّب القاعدة الأخرى
analysis-json = بصيغة JSON
analysis-another = وضعية أخرى
analysis-rows-help = حتى 64 صفًا، مثل 3، 5، 7. يتسع الصف لمليون مليون عود. اكتب العدد الكبير بلا فواصل ولا مسافات.
analysis-submit = تحليل
