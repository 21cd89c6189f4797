board-heading = اللوحة
# Labels that must show digits leave the noun out, and so need no agreement.
take = خذ { $take } من الصف { $row }
take-from-the-row = خذ { $take }
take-group = خذ مجموعة الـ{ $take } من الصف { $row }
move-judged = { $wins ->
    [yes] { $move }: حركة رابحة
   *[no] { $move }: حركة خاسرة
}
row-name = الصف { $row }
row-left = الصف { $row } · بقي { $sticks }
row-size = الصف { $row }: { $sticks ->
    [zero] فارغ
    [one] عود واحد
    [two] عودان
    [few] { $sticks } أعواد
    [many] { $sticks } عودًا
   *[other] { $sticks } عود
}
row-one-group = الصف { $row }: { $sticks ->
    [zero] { NUMBER($sticks) } من الأعواد
    [one] عود واحد
    [two] عودان
    [few] { NUMBER($sticks) } أعواد
    [many] { NUMBER($sticks) } عودًا
   *[other] { NUMBER($sticks) } عود
}، في مجموعة واحدة حجمها { $sticks }
row-groups = الصف { $row }: { $sticks ->
    [zero] { NUMBER($sticks) } من الأعواد
    [one] عود واحد
    [two] عودان
    [few] { NUMBER($sticks) } أعواد
    [many] { NUMBER($sticks) } عودًا
   *[other] { NUMBER($sticks) } عود
}، في مجموعات من { $groups }
row-covered = الصف { $row }: مغطى
key-took = { $who ->
    [you] ما أخذته أنت
    [computer] ما أخذه الحاسوب
    [friend] ما أخذه صديقك
    [class] ما أخذه الفصل
    [teacher] ما أخذه المعلم
    [first] ما أخذه اللاعب 1
   *[second] ما أخذه اللاعب 2
}
key-taken = مأخوذ
key-counted = معدود
key-winning = حركة رابحة
key-losing = حركة خاسرة
short-take = خذ
short-count = عُدّ
field-total = عُدّ إلى
short-skip = الانتقال إلى الأزرار

took = { $who ->
    [you] أنت أخذت { $take } من الصف { $row }.
    [computer] أخذ الحاسوب { $take } من الصف { $row }.
    [friend] أخذ صديقك { $take } من الصف { $row }.
    [class] أخذ الفصل { $take } من الصف { $row }.
    [teacher] أخذ المعلم { $take } من الصف { $row }.
    [first] اللاعب 1 أخذ { $take } من الصف { $row }.
   *[second] اللاعب 2 أخذ { $take } من الصف { $row }.
}
took-from-the-row = { $who ->
    [you] أنت أخذت { $take }.
    [computer] أخذ الحاسوب { $take }.
    [friend] أخذ صديقك { $take }.
    [class] أخذ الفصل { $take }.
    [teacher] أخذ المعلم { $take }.
    [first] اللاعب 1 أخذ { $take }.
   *[second] اللاعب 2 أخذ { $take }.
}
rows-empty = لم يبق أي عود.
row-holds = الصف فيه { $sticks ->
    [zero] { NUMBER($sticks) } من الأعواد
    [one] عود واحد
    [two] عودان
    [few] { NUMBER($sticks) } أعواد
    [many] { NUMBER($sticks) } عودًا
   *[other] { NUMBER($sticks) } عود
}.
rows-hold = عدد الأعواد في الصفوف: { $rows }.
turn = { $who ->
    [you] دورك.
    [computer] دور الحاسوب.
    [friend] دور صديقك.
    [class] دور الفصل.
    [teacher] دور المعلم.
    [first] دور اللاعب 1.
   *[second] دور اللاعب 2.
}
wins = { $who ->
    [you] الفوز لك!
    [computer] فاز الحاسوب.
    [friend] فاز صديقك.
    [class] فاز الفصل!
    [teacher] فاز المعلم.
    [first] فاز اللاعب 1!
   *[second] فاز اللاعب 2!
}
resigned = { $who ->
    [you] أنت استسلمت.
    [friend] استسلم صديقك.
    [first] استسلم اللاعب 1.
   *[second] استسلم اللاعب 2.
}
last-stick = { $misere ->
    [yes] كان هذا آخر عود، ومن يأخذ آخر عود يخسر.
   *[no] كان هذا آخر عود.
}

rule-normal = آخر عود يفوز
rule-misere = آخر عود يخسر (اللعبة العكسية)
rule-limited = { $misere ->
    [yes] آخر عود يخسر (اللعبة العكسية)، خذ { $limit } على الأكثر
   *[no] آخر عود يفوز، خذ { $limit } على الأكثر
}
rule-takes = { $misere ->
    [yes] آخر حركة تخسر (اللعبة العكسية)، خذ { $amounts }
   *[no] آخر حركة تفوز، خذ { $amounts }
}

stuck = لا بد في كل حركة من أخذ { $least ->
    [zero] { NUMBER($least) } من الأعواد
    [one] عود واحد
    [two] عودين
    [few] { NUMBER($least) } أعواد
    [many] { NUMBER($least) } عودًا
   *[other] { NUMBER($least) } عود
} على الأقل، وليس في أي صف هذا العدد. { $misere ->
    [yes] من يلعب الحركة الأخيرة يخسر.
   *[no] من يلعب الحركة الأخيرة يفوز.
}
key-safe = فخ
traps-marked = { $count ->
    [1] الفخ هو { $numbers }.
    [2] الفخان هما { $numbers }.
   *[other] الفخاخ هي { $numbers }.
}

count-to = عُدّ إلى { $total }
counted = { $who ->
    [you] أنت عددت إلى { $total }.
    [computer] عدّ الحاسوب إلى { $total }.
    [friend] عدّ صديقك إلى { $total }.
    [class] عدّ الفصل إلى { $total }.
    [teacher] عدّ المعلم إلى { $total }.
    [first] عدّ اللاعب 1 إلى { $total }.
   *[second] عدّ اللاعب 2 إلى { $total }.
}
key-said = { $who ->
    [you] ما قلته أنت
    [computer] ما قاله الحاسوب
    [friend] ما قاله صديقك
    [class] ما قاله الفصل
    [teacher] ما قاله المعلم
    [first] ما قاله اللاعب 1
   *[second] ما قاله اللاعب 2
}
total-is = المجموع الآن { $total }. ينتهي العدّ عند { $goal }.
last-number = { $misere ->
    [yes] من يقول { $goal } يخسر.
   *[no] من يقول { $goal } يفوز.
}
stuck-counting = { $misere ->
    [yes] أي حركة ستتجاوز { $goal }. آخر من يعدّ يخسر.
   *[no] أي حركة ستتجاوز { $goal }. آخر من يعدّ يفوز.
}
rule-count = { $misere ->
    [yes] من يقول { $goal } يخسر، أضف { $limit } على الأكثر
   *[no] من يقول { $goal } يفوز، أضف { $limit } على الأكثر
}
rule-count-takes = { $misere ->
    [yes] آخر حركة تخسر (اللعبة العكسية)، أضف { $amounts } ولا تتجاوز { $goal }
   *[no] آخر حركة تفوز، أضف { $amounts } ولا تتجاوز { $goal }
}
