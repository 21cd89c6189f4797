error-unreadable = لم ينجح ذلك
error-not-a-form = لم يصل النموذج سليمًا، فلم يتغير شيء. ارجع وحاول مرة أخرى.
error-not-found-heading = لم نجد الصفحة
error-not-found = لا توجد صفحة على هذا العنوان. تأكد من أنك كتبته صحيحًا.
error-method = لا يمكن استخدام هذا العنوان بهذه الطريقة. استخدم أزرار الصفحة.
error-cross-site-heading = طلب من موقع آخر
error-cross-site = يبدو أن هذا النموذج جاء من موقع آخر، فلم يتغير شيء. افتح هذا الموقع وحاول مرة أخرى. إذا تكرر ذلك، فأخبر مدير الموقع.
error-cookie-heading = يلزم ملف تعريف ارتباط
error-cookie = لم يحفظ متصفحك ملف تعريف الارتباط لهذا الموقع، فلم يتغير شيء. اسمح بملفات تعريف الارتباط لهذا الموقع وحاول مرة أخرى، أو العب من دونها.
error-unchanged-heading = لم يتغير شيء
error-other-player = منذ فتح تلك الصفحة صار هذا المتصفح للاعب آخر أو لرقم آخر، فلم يتغير شيء. إن كنت في فصل، فربما صحح معلمك رقمك.
error-address-heading = العنوان طويل جدًا
error-address = يجب ألا يزيد العنوان هنا على { $most ->
    [zero] { NUMBER($most) } من الأحرف
    [one] حرف واحد
    [two] حرفين
    [few] { NUMBER($most) } أحرف
    [many] { NUMBER($most) } حرفًا
   *[other] { NUMBER($most) } حرف
}.
error-headers-heading = الطلب كبير جدًا
error-headers = أرسل متصفحك أكثر مما يستطيع الموقع قراءته. امسح ملفات تعريف الارتباط لهذا الموقع، فهذا يحل المشكلة غالبًا.
error-body-heading = النموذج كبير جدًا
error-body = يتسع النموذج هنا لـ{ NUMBER($most) } بايت على الأكثر. هذا النموذج أكبر من ذلك، فلم يتغير شيء.
error-slow-heading = الاتصال بطيء جدًا
error-slow = وصل الطلب ببطء شديد، فلم يتغير شيء. تحقق من اتصالك وحاول مرة أخرى.
error-rate-heading = حركات كثيرة في وقت واحد
error-rate = وصلت من شبكتك حركات كثيرة جدًا، فلم تُلعب هذه الحركة. حاول مرة أخرى بعد { $seconds ->
    [zero] { NUMBER($seconds) } من الثواني
    [one] ثانية واحدة
    [two] ثانيتين
    [few] { NUMBER($seconds) } ثوانٍ
    [many] { NUMBER($seconds) } ثانية
   *[other] { NUMBER($seconds) } ثانية
}.
error-wait-heading = حاول بعد قليل
error-busy = الموقع مشغول. أعد تحميل الصفحة بعد بضع ثوانٍ.
error-unavailable = لا يستطيع الموقع الوصول إلى بياناته الآن. كل شيء محفوظ حتى آخر صفحة رأيتها. انتظر بضع ثوانٍ، ثم حاول مرة أخرى.
error-full-heading = لا مكان للاعبين جدد
error-full = الموقع ممتلئ الآن. حاول لاحقًا. ما زال بإمكانك قراءة القواعد والنظرية، واستخدام التحليل.
error-share-heading = لم يبقَ مكان اليوم
error-share = يوشك الموقع أن يمتلئ، وقد استهلكت شبكتك نصيبها لهذا اليوم. ما زال بإمكانك إكمال الألعاب التي بدأت. حاول مرة أخرى بعد { $hours ->
    [zero] { NUMBER($hours) } من الساعات
    [one] ساعة واحدة
    [two] ساعتين
    [few] { NUMBER($hours) } ساعات
    [many] { NUMBER($hours) } ساعة
   *[other] { NUMBER($hours) } ساعة
}.
error-internal-heading = حدث خطأ
error-internal = الخطأ من الموقع، وليس منك. لعبتك كما رأيتها آخر مرة.
error-stray-heading = تحقق من هذا الرابط
error-misnamed = ليس في هذه الصفحة إعداد اسمه «{ "\u2066" }{ $name }{ "\u2069" }». هل تقصد «{ "\u2066" }{ $meant }{ "\u2069" }»؟
error-unusable = ليس في هذه الصفحة إعداد اسمه «{ "\u2066" }{ $name }{ "\u2069" }».

way-rules = قراءة القواعد
way-reload = إعادة المحاولة
way-puzzle = العودة إلى اللغز
way-challenge = العودة إلى التحدي
way-lesson = العودة إلى الدرس
way-setup = العودة إلى «لعبة جديدة»
way-review = العودة إلى المراجعة
way-match = العودة إلى المباراة
way-privacy = العودة إلى صفحة الخصوصية
way-corrected = استخدام الرابط المصحح
way-without = المتابعة من دونه
way-new-game = إنشاء تلك اللعبة

stale = كانت تلك الصفحة قديمة، فلم يتغير شيء.
stale-next = هذه هي اللوحة كما هي الآن.
damaged = تلف جزء من لعبتك المحفوظة أو نتيجتك أو تقدمك، لذلك سيبدأ هذا الجزء من جديد.
damaged-next = نعتذر.
no-game = لا توجد لعبة محفوظة لهذا المتصفح، فهذه لوحة جديدة.
no-game-next = إذا كانت لديك لعبة، فقد انتهت مدة حفظها أو حُذفت.
not-kept = لم يحفظ متصفحك ملف تعريف الارتباط لهذا الموقع، لذلك لا يُحفظ تقدمك.
illegal-over = انتهت هذه اللعبة، فلا شيء يمكن أخذه.
illegal-row = هذا الصف غير موجود: في اللوحة { $rows ->
    [zero] { NUMBER($rows) } من الصفوف
    [one] صف واحد
    [two] صفان
    [few] { NUMBER($rows) } صفوف
    [many] { NUMBER($rows) } صفًا
   *[other] { NUMBER($rows) } صف
}.
illegal-nothing = يجب أخذ عود واحد على الأقل في كل حركة.
illegal-empty = الصف { $row } فارغ.
illegal-empty-next = اختر صفًا آخر.
illegal-too-many = هذا كثير: الصف { $row } فيه { $sticks ->
    [zero] { NUMBER($sticks) } من الأعواد
    [one] عود واحد
    [two] عودان
    [few] { NUMBER($sticks) } أعواد
    [many] { NUMBER($sticks) } عودًا
   *[other] { NUMBER($sticks) } عود
} فقط.
illegal-limit = هذا كثير: لا يجوز أخذ أكثر من { $limit ->
    [zero] { NUMBER($limit) } من الأعواد
    [one] عود واحد
    [two] عودين
    [few] { NUMBER($limit) } أعواد
    [many] { NUMBER($limit) } عودًا
   *[other] { NUMBER($limit) } عود
} في الحركة.
illegal-amount = لا يمكنك أخذ هذا العدد. الأعداد المسموح بها مكتوبة فوق اللوحة.
illegal-count = لا يمكنك أن تعدّ إلى هذا العدد. يمكنك أن تختار: { $totals }.
refused-undo = ليست لديك حركة تتراجع عنها.
refused-help = التلميح والتراجع متوقفان حتى تنتهي هذه اللعبة.
refused-resume = لا توجد لعبة تعود إليها.
refused-retry = يمكنك إعادة المحاولة فقط من حركة لعبتها أنت، في لعبة انتهت.

bad-choice = { $missing ->
    [yes] يجب أن تكون قيمة «{ $field }» { $values }، لكنها غير موجودة.
   *[no] يجب أن تكون قيمة «{ $field }» { $values }، لا «{ "\u2066" }{ $typed }{ "\u2069" }».
}
bad-between = { $missing ->
    [yes] يجب أن تكون قيمة «{ $field }» عددًا صحيحًا من { $least } إلى { $most }، لكنها غير موجودة.
   *[no] يجب أن تكون قيمة «{ $field }» عددًا صحيحًا من { $least } إلى { $most }، لا «{ "\u2066" }{ $typed }{ "\u2069" }».
}
bad-number = { $missing ->
    [yes] يجب أن تكون قيمة «{ $field }» عددًا صحيحًا موجبًا، لكنها غير موجودة.
   *[no] يجب أن تكون قيمة «{ $field }» عددًا صحيحًا موجبًا، لا «{ "\u2066" }{ $typed }{ "\u2069" }».
}
bad-move = { $missing ->
    [yes] يجب أن تحدد قيمة «{ $field }» صفًا وعددًا من الأعواد يمكن أخذه، لكنها غير موجودة.
   *[no] يجب أن تحدد قيمة «{ $field }» صفًا وعددًا من الأعواد يمكن أخذه، و«{ "\u2066" }{ $typed }{ "\u2069" }» لا تصلح.
}
bad-rows-none = لا توجد صفوف. اكتب عدد الأعواد التي تريدها في كل صف.
bad-rows-empty = كل الصفوف فارغة. لا بد من عود في صف واحد على الأقل.
bad-rows-negative = «{ $typed }» عدد سالب. لا يمكن أن يقل عدد الأعواد في الصف عن 0.
bad-rows-fraction = «{ "\u2066" }{ $typed }{ "\u2069" }» ليس عددًا صحيحًا من الأعواد.
bad-rows-word = «{ "\u2066" }{ $typed }{ "\u2069" }» ليس عددًا مكتوبًا بالأرقام.
bad-rows-ambiguous = قد يكون «{ "\u2066" }{ $typed }{ "\u2069" }» صفًا واحدًا أو صفين. اكتب العدد الكبير بلا فواصل ولا مسافات، مثل 1000. ضع العلامة نفسها بين كل الصفوف، ولا تضع 0 على يسار العدد.
bad-rows-many = الصفوف كثيرة جدًا. كتبت { $found }، والحد الأقصى { $most }.
bad-rows-long = أعواد الصف { $row } كثيرة جدًا. الحد الأقصى { NUMBER($most) }.
bad-rows-board = أعواد الصف { $row } كثيرة جدًا. الحد الأقصى { $most }، أو { $lone } إذا كان هو الصف الوحيد.
bad-rows-next = افصل بين الصفوف بفواصل أو مسافات، مثل 3، 5، 7.
bad-amounts = يجب أن تكون قيمة «{ $field }» أعدادًا صحيحة من 1 إلى { $largest }، لا يزيد عددها على { $count }، مثل 1، 3، 4، لا «{ "\u2066" }{ $typed }{ "\u2069" }».
bad-range-or-list = هل المقصود من «{ "\u2066" }{ $typed }{ "\u2069" }» هو { $range }؟ أم { $list } فقط؟
use-amounts = استخدام { $amounts }
bad-limit-and-takes = اكتب أكبر عدد من الأعواد في الحركة، أو الأعداد المسموح بها، لا الاثنين معًا. أفرغ إحدى الخانتين.
bad-no-amounts = الخانتان فارغتان. املأ إحداهما: أكبر عدد من الأعواد في الحركة، مثل 3، أو الأعداد المسموح بها، مثل 1، 3، 4.
bad-misere-rows = إذا حددت الأعداد المسموح بها، فلا تصلح قاعدة «آخر حركة تخسر» إلا لصف واحد. استخدم صفًا واحدًا، أو اجعل آخر حركة تفوز.
bad-count-rows = لعبة العدّ تصلح لصف واحد فقط. اكتب عددًا واحدًا، هو الذي ينتهي عنده العدّ.
bad-no-move = الصفوف كلها أقصر من الأعداد المسموح بها، فلن يستطيع أحد أن يلعب.
bad-beyond-table = مع هذه الأعداد المسموح بها، لا يمكن تحليل صف فيه أكثر من { $searched ->
    [zero] { NUMBER($searched) } من الأعواد
    [one] عود واحد
    [two] عودين
    [few] { NUMBER($searched) } أعواد
    [many] { NUMBER($searched) } عودًا
   *[other] { NUMBER($searched) } عود
}. جرّب صفًا أقصر.
bad-address = لم نستطع إنشاء الرابط. أخبر مدير الموقع.

range-empty = لا بد في النطاق من صف واحد وعود واحد على الأقل.
# $size arrives as text, so no noun can agree with it.
range-too-large = عدد الوضعيات في هذا النطاق { $more ->
    [yes] أكثر من { $size }
   *[no] { $size }
}. والنطاق يتجاوز أحد هذه الحدود: { $positions ->
    [zero] { NUMBER($positions) } من الوضعيات
    [one] وضعية واحدة
    [two] وضعيتان
    [few] { NUMBER($positions) } وضعيات
    [many] { NUMBER($positions) } وضعية
   *[other] { NUMBER($positions) } وضعية
}، و{ $rows ->
    [zero] { NUMBER($rows) } من الصفوف
    [one] صف واحد
    [two] صفان
    [few] { NUMBER($rows) } صفوف
    [many] { NUMBER($rows) } صفًا
   *[other] { NUMBER($rows) } صف
}، و{ $sticks ->
    [zero] { NUMBER($sticks) } من الأعواد
    [one] عود واحد
    [two] عودان
    [few] { NUMBER($sticks) } أعواد
    [many] { NUMBER($sticks) } عودًا
   *[other] { NUMBER($sticks) } عود
} في الصف.
range-memory = يحتاج هذا البحث إلى { $megabytes } ميغابايت من الذاكرة، وذاكرة هذا الحاسوب لا تكفي. اختر نطاقًا أصغر.
range-command = { $reaches ->
    [yes] لتبحث فيه على حاسوبك، نفّذ الأمر: { $command }
   *[no] يمكنك البحث على حاسوبك في نطاقات أكبر مما يقبله الموقع، لكن ليس في هذا النطاق، بأمر مثل: { $command }
}
bad-length = الحد الأقصى في «{ $field }» هو { $most ->
    [zero] { $most } من الأحرف
    [one] حرف واحد
    [two] حرفان
    [few] { $most } أحرف
    [many] { $most } حرفًا
   *[other] { $most } حرف
}. اختصر ما كتبته.
