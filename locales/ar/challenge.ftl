challenge-of-day = تحدي يوم { $date }
challenge-numbered = التحدي { $seed }
challenge-description = كم لوحة متتالية تستطيع أن تربح ضد حاسوب لا يخطئ أبدًا؟
challenge-place = اللوحة { $number }
challenge-board = اللوحة { $number }. { $rules }.
challenge-cleared = { $boards ->
    [0] لم تجتز أي لوحة بعد.
   *[other] نجحت في اجتياز { $boards ->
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
   *[other] انتهت جولتك بعد اجتياز { $boards ->
        [zero] { NUMBER($boards) } من اللوحات
        [one] لوحة واحدة
        [two] لوحتين
        [few] { NUMBER($boards) } لوحات
        [many] { NUMBER($boards) } لوحة
       *[other] { NUMBER($boards) } لوحة
    }.
}
challenge-wrong-starter = { $first ->
    [yes] كان عليك أن تترك البداية للحاسوب.
   *[no] كان عليك أن تبدأ أنت.
}
challenge-passed = صار بإمكانك أن تهزم «المثالي»!
challenge-next = اللوحة التالية
challenge-fresh = بدء جولة أخرى

challenge-heading = جولتك
challenge-how = اختر من يبدأ، ثم اهزم «المثالي» بلا تلميح ولا تراجع. كل لوحة أصعب مما قبلها، وخسارة واحدة تنهي الجولة.
challenge-aim = هل يمكنك اجتياز { $boards ->
    [zero] { NUMBER($boards) } من اللوحات
    [one] لوحة واحدة
    [two] لوحتين
    [few] { NUMBER($boards) } لوحات
    [many] { NUMBER($boards) } لوحة
   *[other] { NUMBER($boards) } لوحة
}؟
challenge-so-far = لوحات اجتزتها
challenge-best = أفضل جولة
challenge-days = أيام متتالية
challenge-today = تحدي اليوم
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
challenge-share-note = انسخ هذا وأرسله إلى صديق. سيلعب اللوحات نفسها، ولن ينكشف له أي حل.
challenge-result = { $boards ->
    [0] نيم · { $name }: لم أجتز أي لوحة. هل يمكنك التفوق عليّ؟
   *[other] نيم · { $name }: نجحتُ في اجتياز { $boards ->
        [zero] { NUMBER($boards) } من اللوحات
        [one] لوحة واحدة
        [two] لوحتين
        [few] { NUMBER($boards) } لوحات
        [many] { NUMBER($boards) } لوحة
       *[other] { NUMBER($boards) } لوحة
    }. هل يمكنك التفوق عليّ؟
}
