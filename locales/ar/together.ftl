together-teacher = ضد المعلم
together-starter = { $class ->
    [yes] يلعب الفصل أولًا.
   *[no] يلعب الفصل ثانيًا.
}

together-open = فتح اللوحة
together-votes = الأصوات: { $votes } من { $pupils }
together-no-pupils = اسأل التلاميذ، واختر حركتهم على اللوحة.
together-reveal = كشف الأصوات
together-winner = الأكثر أصواتًا: { $move }.
together-tie = تعادلت الأصوات. اختر حركة على اللوحة.
together-no-votes = لم يصوّت أحد. اختر حركة على اللوحة.
together-count = { $move }: { $votes ->
    [zero] لا أصوات
    [one] صوت واحد
    [two] صوتان
    [few] { $votes } أصوات
    [many] { $votes } صوتًا
   *[other] { $votes } صوت
}
together-play = تنفيذ الحركة: { $move }
together-next = التالي: { $step }
discussion-end = إنهاء المناقشة

vote-now = اختر حركة لتصوّت لها.
discussion-vote = صوّت على لوحة شاشة العرض
vote-yours = صوتك: { $move }.
vote-change = ما زال بإمكانك تغيير صوتك.
vote-closed = انتهى التصويت. انظر إلى شاشة العرض.
vote-too-late = وصل هذا الصوت متأخرًا، فلم يُحسب.
