column = { $size }
why-remainders = الحد الأقصى في الحركة { $limit }، لذلك يُحسب كل صف بباقي قسمته على { $divisor }، فنحصل على { $values }.
# "The digit 1" and not الآحاد, which a pupil would read as the units column.
why-balanced = يظهر الرقم 1 في كل عمود عددًا زوجيًا من المرات، فمجموع نيم 0. الصفوف متوازنة، وأي حركة تفسد توازنها.
why-unbalanced = يظهر الرقم 1 عددًا فرديًا من المرات في { $count ->
    [1] عمود الـ{ $columns }
    [2] كل من العمودين { $columns }
   *[other] كل من الأعمدة { $columns }
}، فمجموع نيم { $sum }: الصفوف غير متوازنة.
why-unbalanced-many = يظهر الرقم 1 عددًا فرديًا من المرات في { $count ->
    [zero] { NUMBER($count) } من الأعمدة
    [one] عمود واحد
    [two] عمودين
    [few] { NUMBER($count) } أعمدة
    [many] { NUMBER($count) } عمودًا
   *[other] { NUMBER($count) } عمود
}، ومجموع نيم { $sum }: الصفوف غير متوازنة.
why-last-long-row = { $limited ->
    [yes] لكن صفًا واحدًا فقط يُحسب بعودين أو أكثر، فلم تعد قاعدة XOR تصلح لاختيار الحركة في اللعبة العكسية. اترك بدلًا من ذلك عددًا فرديًا من الأعواد المنفردة الباقية.
   *[no] لكن صفًا واحدًا فقط فيه عودان أو أكثر، فلم تعد قاعدة XOR تصلح لاختيار الحركة في اللعبة العكسية. اترك بدلًا من ذلك عددًا فرديًا من الأعواد المنفردة.
}
why-last-long-row-partly = لكن صفًا واحدًا فقط يُحسب بعودين أو أكثر. وفي اللعبة العكسية لا تنطبق قاعدة XOR على حركة لا تترك صفًا كهذا: يجب أن تترك تلك الحركة عددًا فرديًا من الأعواد المنفردة الباقية.
why-singles = { $limited ->
    [yes] لا يوجد صف يُحسب بعودين أو أكثر، فلم تعد قاعدة XOR تنطبق في اللعبة العكسية، مع أن مجموع نيم { $sum }.
   *[no] لا يوجد صف فيه عودان أو أكثر، فلم تعد قاعدة XOR تنطبق في اللعبة العكسية، مع أن مجموع نيم { $sum }.
}
why-singles-even = { $limited ->
    [yes] يكفي العدّ هنا: إذا كان عدد الأعواد المنفردة الباقية زوجيًا، يفوز صاحب الدور بأن يترك عددًا فرديًا.
   *[no] يكفي العدّ هنا: إذا كان عدد الأعواد المنفردة زوجيًا، يفوز صاحب الدور بأن يترك عددًا فرديًا.
}
why-singles-odd = { $limited ->
    [yes] يكفي العدّ هنا: إذا كان عدد الأعواد المنفردة الباقية فرديًا، يأخذ صاحب الدور آخرها فيخسر.
   *[no] يكفي العدّ هنا: إذا كان عدد الأعواد المنفردة فرديًا، يأخذ صاحب الدور آخرها فيخسر.
}
why-singles-count = { $limited ->
    [yes] في هذه اللوحة { $singles ->
        [zero] { NUMBER($singles) } من الأعواد المنفردة الباقية
        [one] عود منفرد واحد باقٍ
        [two] عودان منفردان باقيان
        [few] { NUMBER($singles) } أعواد منفردة باقية
        [many] { NUMBER($singles) } عودًا منفردًا باقيًا
       *[other] { NUMBER($singles) } عود منفرد باقٍ
    }.
   *[no] في هذه اللوحة { $singles ->
        [zero] { NUMBER($singles) } من الأعواد المنفردة
        [one] عود منفرد واحد
        [two] عودان منفردان
        [few] { NUMBER($singles) } أعواد منفردة
        [many] { NUMBER($singles) } عودًا منفردًا
       *[other] { NUMBER($singles) } عود منفرد
    }.
}

sum-balancing = { $limited ->
    [yes] { $xor }، ثم { $subtraction }، والناتج يُحسب { $value }. فيصبح مجموع نيم 0.
   *[no] { $xor }، ثم { $subtraction }. فيصبح مجموع نيم 0.
}
sum-singles = { $limited ->
    [yes] { $subtraction }، والناتج يُحسب { $value }. فيكون في اللوحة { $singles ->
        [zero] { NUMBER($singles) } من الأعواد المنفردة الباقية
        [one] عود منفرد واحد باقٍ
        [two] عودان منفردان باقيان
        [few] { NUMBER($singles) } أعواد منفردة باقية
        [many] { NUMBER($singles) } عودًا منفردًا باقيًا
       *[other] { NUMBER($singles) } عود منفرد باقٍ
    }، وهذا عدد فردي.
   *[no] { $subtraction }. فيبقى { $singles ->
        [zero] { NUMBER($singles) } من الأعواد المنفردة
        [one] عود منفرد واحد
        [two] عودان منفردان
        [few] { NUMBER($singles) } أعواد منفردة
        [many] { NUMBER($singles) } عودًا منفردًا
       *[other] { NUMBER($singles) } عود منفرد
    }، وهذا عدد فردي.
}
no-winning-move = لا توجد حركة رابحة.
move-item = { $take } من الصف { $row }
taking-wins = يتحقق الفوز بأخذ { $moves }.

binary-name = الصفوف بالنظام الثنائي
binary-scroll = في الجدول { $columns ->
    [zero] { NUMBER($columns) } من الأعمدة
    [one] عمود واحد
    [two] عمودان
    [few] { NUMBER($columns) } أعمدة
    [many] { NUMBER($columns) } عمودًا
   *[other] { NUMBER($columns) } عمود
} من الأرقام. مرّره أفقيًا لتراها كلها.
binary-row = الصف
binary-sticks = الأعواد
binary-value = يُحسب
binary-ones = تكرار الرقم 1
binary-odd = فردي
binary-even = زوجي
binary-sum = مجموع نيم
why-heading = السبب

why-values = مع هذه الحركات يُحسب الصف بقيمته، لا بطوله. القيم هي { $values }، وناتج XOR لها { $sum }.

advice-multiples = { $misere ->
    [yes] اترك دائمًا عددًا يزيد 1 على أحد مضاعفات { $step }.
   *[no] اترك دائمًا عددًا من مضاعفات { $step }.
}
advice-all = { $misere ->
    [yes] خذ الأعواد كلها إلا واحدًا، فيضطر خصمك إلى أخذ الأخير.
   *[no] يمكنك أخذ الصف كله، فخذه.
}
advice-last-stick = الحركة الوحيدة هي أخذ العود الأخير، وهي حركة خاسرة.
advice-last-number = الحركة الوحيدة هي قول { $goal }، وهي حركة خاسرة.
advice-safe = { $count ->
    [1] العدد الآمن الذي تتركه هو { $numbers }.
    [2] العددان الآمنان التاليان اللذان تتركهما: { $numbers }.
   *[other] الأعداد الآمنة التالية التي تتركها هي { $numbers }.
}
advice-totals = { $count ->
    [1] المجموع الآمن الذي تصل إليه هو { $numbers }.
    [2] المجموعان الآمنان التاليان هما { $numbers }.
   *[other] المجاميع الآمنة التالية هي { $numbers }.
}
advice-trapped = الصف الآن عند { $sticks }، فكل حركة تترك عددًا غير آمن.
advice-trapped-total = المجموع الآن { $total }، فلا حركة تصل إلى مجموع آمن آخر.
advice-answer = { $counting ->
    [yes] بعد أن تقول مجموعًا آمنًا، انظر كم يضيف خصمك، وأضف ما يكمله إلى { $step }.
   *[no] بعد أن تترك عددًا آمنًا، انظر كم يأخذ خصمك، وخذ ما يكمله إلى { $step }.
}
take-to-leave = خذ { $take } ليبقى { $left }.
counting-wins = يتحقق الفوز بالعدّ إلى { $totals }.
sum-safe = { $subtraction }، وهذا عدد آمن تتركه.
sum-safe-total = { $addition }، وهذا مجموع آمن.
