challenge-of-day = تحدي يوم { $date }
challenge-numbered = التحدي { $seed }
challenge-on-one-row = { $name } (صف واحد، والحد الأقصى { $limit })
challenge-description = في كم لوحة متتالية يمكنك أن تفوز على حاسوب لا يخطئ؟
challenge-place = اللوحة { $number }
challenge-board = اللوحة { $number }. { $rules }.
challenge-cleared = { $boards ->
    [0] لم تفز في أي لوحة بعد.
   *[other] فزت في { $boards ->
        [zero] { NUMBER($boards) } من اللوحات
        [one] لوحة واحدة
        [two] لوحتين
        [few] { NUMBER($boards) } لوحات
        [many] { NUMBER($boards) } لوحة
       *[other] { NUMBER($boards) } لوحة
    }.
}
challenge-ended = { $boards ->
    [0] انتهت جولتك.
   *[other] انتهت جولتك. فزت في { $boards ->
        [zero] { NUMBER($boards) } من اللوحات
        [one] لوحة واحدة
        [two] لوحتين
        [few] { NUMBER($boards) } لوحات
        [many] { NUMBER($boards) } لوحة
       *[other] { NUMBER($boards) } لوحة
    }!
}
challenge-score = فزت في { $boards ->
    [zero] { NUMBER($boards) } من اللوحات
    [one] لوحة واحدة
    [two] لوحتين
    [few] { NUMBER($boards) } لوحات
    [many] { NUMBER($boards) } لوحة
   *[other] { NUMBER($boards) } لوحة
}!
challenge-wrong-starter = { $first ->
    [yes] كان عليك أن تترك البداية للحاسوب.
   *[no] كان عليك أن تبدأ أنت.
}
challenge-passed = صار بإمكانك أن تهزم «المثالي»!
challenge-next = اللوحة التالية
challenge-fresh = بدء جولة أخرى

challenge-heading = جولتك
challenge-how = اختر من يبدأ، ثم اهزم الحاسوب. هو لا يخطئ، وأنت تلعب بلا تلميح. كل لوحة أصعب من التي قبلها. إذا خسرت لوحة، انتهت جولتك.
challenge-aim = هل يمكنك الفوز في { $boards ->
    [zero] { NUMBER($boards) } من اللوحات
    [one] لوحة واحدة
    [two] لوحتين
    [few] { NUMBER($boards) } لوحات
    [many] { NUMBER($boards) } لوحة
   *[other] { NUMBER($boards) } لوحة
}؟
challenge-so-far = مرات الفوز
challenge-best = أفضل جولة
challenge-days = السلسلة
challenge-days-note = تُحسب في سلسلتك التحديات اليومية التي تبدؤها. وتنقطع السلسلة إذا مرت 48 ساعة دون أن تبدأ واحدًا منها.
challenge-today = تحدي اليوم
challenge-one-row = تحدٍّ بصف واحد فقط
challenge-opens-in = { $hours ->
    [zero] يبدأ التحدي التالي بعد نحو { NUMBER($hours) } من الساعات.
    [one] يبدأ التحدي التالي خلال ساعة واحدة.
    [two] يبدأ التحدي التالي بعد نحو ساعتين.
    [few] يبدأ التحدي التالي بعد نحو { NUMBER($hours) } ساعات.
    [many] يبدأ التحدي التالي بعد نحو { NUMBER($hours) } ساعة.
   *[other] يبدأ التحدي التالي بعد نحو { NUMBER($hours) } ساعة.
}
challenge-carry-on = متابعة جولتك الأخرى
challenge-share = مشاركة نتيجتك
challenge-share-note = انسخ هذا وأرسله إلى صديقك. سيلعب اللوحات نفسها، ولن يرى حركاتك.
challenge-result = { $boards ->
    [0] نيم · { $name }: لم أفز في أي لوحة. هل يمكنك التفوق عليّ؟
   *[other] نيم · { $name }: فزتُ في { $boards ->
        [zero] { NUMBER($boards) } من اللوحات
        [one] لوحة واحدة
        [two] لوحتين
        [few] { NUMBER($boards) } لوحات
        [many] { NUMBER($boards) } لوحة
       *[other] { NUMBER($boards) } لوحة
    }. هل يمكنك التفوق عليّ؟
}
