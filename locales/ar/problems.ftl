error-unreadable = تعذرت قراءة الطلب
error-not-a-form = ما أُرسل ليس نموذج ويب عاديًا كاملًا، فلم يتغير شيء.
error-not-found-heading = الصفحة غير موجودة
error-not-found = لا توجد صفحة على هذا العنوان. تأكد من كتابته.
error-method-heading = ليس بهذه الطريقة
error-method = هذا العنوان لا يستجيب لهذا النوع من الطلبات. استخدم أزرار الصفحة.
error-cross-site-heading = طلب من موقع آخر
error-cross-site = يبدو أن النموذج جاء من موقع آخر، فلم يتغير شيء. إذا كنت تشغّل هذا الموقع خلف خادم وكيل، فاضبط { "\u2066" }--public-url (NIMSUM_PUBLIC_URL){ "\u2069" } على العنوان الظاهر في المتصفح.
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
error-headers = أرسل متصفحك ترويسات أكثر مما يقبله هذا الموقع. يفيد عادة مسح ملفات تعريف الارتباط الخاصة بهذا العنوان.
error-body-heading = النموذج كبير جدًا
error-body = يجب ألا يزيد النموذج هنا على { $most ->
    [zero] { NUMBER($most) } بايت
    [one] بايت واحد
    [two] بايتين
    [few] { NUMBER($most) } بايتات
    [many] { NUMBER($most) } بايتًا
   *[other] { NUMBER($most) } بايت
}، فلم يتغير شيء.
error-slow-heading = الاتصال بطيء جدًا
error-slow = وصل الطلب ببطء شديد، فلم يتغير شيء. تحقق من اتصالك وحاول مرة أخرى.
error-rate-heading = حركات كثيرة في وقت واحد
error-rate = وصلت من عنوانك طلبات كثيرة جدًا، فلم تُلعب هذه الحركة. حاول مرة أخرى بعد { $seconds ->
    [zero] { NUMBER($seconds) } من الثواني
    [one] ثانية واحدة
    [two] ثانيتين
    [few] { NUMBER($seconds) } ثوانٍ
    [many] { NUMBER($seconds) } ثانية
   *[other] { NUMBER($seconds) } ثانية
}.
error-wait-heading = حاول بعد قليل
error-busy = الخادم مشغول بإعداد صفحات لقراء آخرين. أعد تحميل الصفحة بعد بضع ثوانٍ.
error-unavailable = لم تستجب قاعدة بيانات الموقع. كل شيء محفوظ حتى آخر صفحة رأيتها. انتظر بضع ثوانٍ، ثم حاول مرة أخرى.
error-full-heading = لا مكان للاعبين جدد
error-full = هذا الموقع ممتلئ: بلغ أكبر عدد من اللاعبين يسمح به مضيفه ({ "\u2066" }--max-sessions{ "\u2069" }). حاول لاحقًا. ما زالت صفحات القواعد والنظرية والتحليل متاحة.
error-internal-heading = حدث خطأ
error-internal = حدث خلل في الخادم نفسه. لعبتك كما رأيتها آخر مرة.
error-stray-heading = تحقق من هذا الرابط
error-misnamed = في العنوان «{ "\u2066" }{ $name }{ "\u2069" }»، وهذه الصفحة لا تعرفه. هل المقصود «{ "\u2066" }{ $meant }{ "\u2069" }»؟
error-unusable = في العنوان «{ "\u2066" }{ $name }{ "\u2069" }»، وهذه الصفحة لا تستطيع استخدامه. ما تعرضه من دونه قد لا يكون ما طلبته.

way-rules = قراءة القواعد
way-reload = إعادة المحاولة
way-puzzle = العودة إلى اللغز
way-challenge = العودة إلى التحدي
way-lesson = العودة إلى الدرس
way-setup = العودة إلى الإعداد
way-review = العودة إلى المراجعة
way-match = العودة إلى المباراة
way-privacy = العودة إلى صفحة الخصوصية
way-corrected = استخدام الرابط المصحح
way-without = المتابعة من دونه
way-new-game = إعداد تلك اللعبة

stale = كانت تلك الصفحة قديمة، فلم تُلعب أي حركة جديدة.
stale-next = هذه هي اللوحة الحالية.
expired = انتهت مدة حفظ لعبتك ونتيجتك أو حُذفتا، فالبداية الآن من جديد.
damaged = تلف جزء من لعبتك المحفوظة أو نتيجتك أو تقدمك، فأُعيد ذلك الجزء إلى البداية.
damaged-next = نعتذر.
no-cookie = لم يرسل متصفحك ملف تعريف الارتباط الخاص بهذا الموقع، فلا توجد لعبة لمتابعتها، وهذه لوحة جديدة.
no-cookie-next = اسمح بملفات تعريف الارتباط هنا لتلعب. وإذا كنت تدير هذا الموقع، فتأكد من أن { "\u2066" }--public-url{ "\u2069" } هو العنوان الظاهر في المتصفح.
no-game = لا توجد لعبة محفوظة لهذا المتصفح، فهذه لوحة جديدة.
no-game-next = إذا تكرر هذا بعد كل حركة، فستجد السبب في صفحة القواعد.
not-kept = لم يرسل متصفحك ملف تعريف الارتباط الخاص بهذا الموقع، فتقدمك لا يُحفظ.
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
illegal-amount = لا يجوز أن تأخذ إلا أحد المقادير المكتوبة فوق اللوحة.
refused-undo = ليست لك حركة يمكن التراجع عنها.
refused-help = التلميح والتراجع متوقفان حتى تنتهي هذه اللعبة.
refused-retry = لا توجد لك حركة كهذه في لعبة منتهية لتعيد المحاولة منها.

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
   *[no] يجب أن تحدد قيمة «{ $field }» صفًا وعددًا من الأعواد يمكن أخذه، و«{ "\u2066" }{ $typed }{ "\u2069" }» لا تفي بذلك.
}
bad-rows-none = لم يُكتب أي صف. اكتب عدد الأعواد في كل صف.
bad-rows-empty = كل الصفوف فارغة. لا بد من عود في صف واحد على الأقل.
bad-rows-negative = «{ $typed }» عدد سالب، ولا يمكن أن يقل عدد أعواد الصف عن 0.
bad-rows-fraction = «{ "\u2066" }{ $typed }{ "\u2069" }» ليس عددًا صحيحًا من الأعواد.
bad-rows-word = «{ "\u2066" }{ $typed }{ "\u2069" }» ليس عددًا مكتوبًا بالأرقام.
bad-rows-ambiguous = قد يكون «{ "\u2066" }{ $typed }{ "\u2069" }» صفًا واحدًا أو صفين. اكتب العدد الكبير بلا فواصل، وافصل بين الصفوف كلها بالطريقة نفسها، ولا تضع أصفارًا على يسار العدد.
bad-rows-many = الصفوف أكثر من المسموح: عددها { $found }، والحد الأقصى { $most }.
bad-rows-long = أعواد الصف { $row } أكثر من المسموح: الحد الأقصى { NUMBER($most) }.
bad-rows-board = أعواد الصف { $row } أكثر من المسموح: الحد الأقصى { $lone } إذا كان الصف وحده، و{ $most } في غير ذلك.
bad-rows-next = افصل بين الصفوف بفواصل أو مسافات، مثل 3، 5، 7.
bad-amounts = يجب أن تكون قيمة «{ $field }» أعدادًا صحيحة من 1 إلى { $largest }، لا يزيد عددها على { $count }، مثل 1، 3، 4، لا «{ "\u2066" }{ $typed }{ "\u2069" }».
bad-range-or-list = هل المقصود من «{ "\u2066" }{ $typed }{ "\u2069" }» هو { $range }؟ أم { $list } فقط؟
use-amounts = استخدام { $amounts }
bad-limit-and-takes = اكتب حدًا أقصى أو قائمة مقادير، لا الاثنين معًا. أفرغ أحد الحقلين.
bad-no-amounts = الحقلان فارغان. املأ أحدهما: أكبر عدد من الأعواد في الحركة، مثل 3، أو المقادير، مثل 1، 3، 4.
bad-misere-rows = مع قائمة المقادير، لا تصلح اللعبة العكسية إلا لصف واحد: لا توجد قاعدة عامة تحدد الفائز في عدة صفوف. استخدم صفًا واحدًا، أو اجعل آخر حركة تفوز.
bad-count-rows = العدّ لصف واحد فقط. اكتب العدد الذي ينتهي عنده العدّ وحده.
bad-no-move = لا يوجد صف يكفي لأي من هذه المقادير، فلن يستطيع أحد أن يلعب.
bad-beyond-table = لا تتكرر قيم هذه المقادير في حدود { $searched ->
    [zero] { NUMBER($searched) } من الأعواد
    [one] عود واحد
    [two] عودين
    [few] { NUMBER($searched) } أعواد
    [many] { NUMBER($searched) } عودًا
   *[other] { NUMBER($searched) } عود
}، فلا يمكن تحليل صف أطول من ذلك.
bad-address = تعذر إنشاء رابط من عنوان هذا الموقع. إذا كنت تديره، فاضبط { "\u2066" }--public-url{ "\u2069" }.

range-empty = لا بد في النطاق من صف واحد وعود واحد على الأقل.
# $size arrives as text, so no noun can agree with it.
range-too-large = عدد الوضعيات في هذا النطاق { $more ->
    [yes] أكثر من { $size }
   *[no] { $size }
}، والنطاق يتجاوز أحد هذه الحدود: { $positions ->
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
range-memory = يحتاج هذا البحث إلى { $megabytes } ميغابايت من الذاكرة، وهذا الحاسوب لا يتيحها له. اختر نطاقًا أصغر.
range-command = { $reaches ->
    [yes] لتبحث فيه على حاسوبك، نفّذ الأمر: { $command }
   *[no] يصل سطر الأوامر إلى أبعد من الموقع، لكن ليس إلى هذا الحد: { $command }
}
