analysis-heading = التحليل
analysis-description = من يفوز في هذه الوضعية من لعبة نيم، ولماذا، وبأي حركات.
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
    [yes] خسر من أخذ العود الأخير.
   *[no] فاز من أخذ العود الأخير.
}
analysis-thousands = { $count ->
    [1] هل هذه فواصل آلاف؟ <other>اقرأها صفًا واحدًا طوله { $rows }</other>.
    [2] هل هذه فواصل آلاف؟ <other>اقرأها صفين طولاهما { $rows }</other>.
   *[other] هل هذه فواصل آلاف؟ <other>اقرأها صفوفًا أطوالها { $rows }</other>.
}
analysis-how = اختر حركة لترى الوضعية التي تليها.
analysis-too-big = هذه الوضعية أكبر من أن تُرسم: تتسع اللوحة لـ10 صفوف في كل منها 31 عودًا، أو لصف واحد فيه 100 عود. اختر حركة مما يأتي لترى الوضعية التي تليها.
analysis-play = اللعب من هنا
analysis-back = العودة إلى البداية
analysis-best = أفضل لعب
analysis-wait = لتصمد مدة أطول، العب أصغر حركة. <move>{ $offered }</move>.
analysis-length = إذا أسرع الفائز وماطل الخاسر، تنتهي اللعبة بعد { $moves ->
    [zero] { NUMBER($moves) } من الحركات
    [one] حركة واحدة
    [two] حركتين
    [few] { NUMBER($moves) } حركات
    [many] { NUMBER($moves) } حركة
   *[other] { NUMBER($moves) } حركة
}.
analysis-if-normal = { $wins ->
    [yes] أما إذا كانت الحركة الأخيرة تفوز، فصاحب الدور يفوز.
   *[no] أما إذا كانت الحركة الأخيرة تفوز، فصاحب الدور يخسر.
}
analysis-if-misere = { $wins ->
    [yes] أما إذا كانت الحركة الأخيرة تخسر (اللعبة العكسية)، فصاحب الدور يفوز.
   *[no] أما إذا كانت الحركة الأخيرة تخسر (اللعبة العكسية)، فصاحب الدور يخسر.
}
analysis-switch = تبديل القاعدة
analysis-json = بصيغة JSON
analysis-another = وضعية أخرى
analysis-rows-help = حتى 64 صفًا، في كل منها حتى مليون مليون عود. اكتب كل عدد بلا فواصل آلاف.
analysis-submit = تحليل
