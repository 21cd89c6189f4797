### Carrying on in another browser, by a code that works once.

continue-heading = Continue on another device
continue-lead = Get a code here, and use it on your other device or browser. Your game, score, lessons and matches will be on both. The other one also gets the classes that you have here now.
continue-warning = Whoever uses the code becomes the same player as you, so keep it to yourself.
continue-warning-teacher = They can also run your classes, and see the results.
continue-lead-number = Get a code here, and use it on your own phone or computer. Your number and its work will be on both.
# ($number)
continue-warning-number = Whoever uses the code can work as number { $number }, so keep it to yourself.
continue-offer = Get a code
continue-offer-again = Cancel this code and get another
continue-code-heading = Your code
# $hours is 24.
# ($hours)
continue-code-how = On the other device, scan the QR code or open the link. Or choose “Continue on another device” there, and type the code. It works once, within { $hours } hours.
continue-type-heading = Do you have a code, or a teacher’s key?
field-code = Code
continue-type = Use the code

## Where a code leads

continue-here-heading = Continue on this device
continue-here = This browser will become the same player as the one that made the code. Your scores, lessons, matches and classes from both are put together. The game on the board will be the one from the other browser, and you can go back to this one’s.
continue-here-warning = Go on only if you made the code yourself. If you are a teacher, this browser will be able to run the classes that the other one has now.
# ($number)
continue-here-number = This browser will work as number { $number } in your class. Anything that you played here before comes back when you give the number back.
continue-here-number-warning = Go on only if this is your own device. It will keep the number, and will not ask who you are.
continue-adopt = Continue here
continue-done = This browser is now the same player as your other one.
# ($number)
continue-done-number = This browser is now number { $number } too.
continue-same-player = This browser is already that player. Use the code on your other device.

## Leaving

# ($count)
continue-browsers = { $count ->
    [one] Only this browser can play as you.
   *[other] { $count } browsers can play as you, counting this one.
}
continue-sign-out = Sign out the other browsers
continue-signed-out = The other browsers are signed out, and any unused code is cancelled.
continue-signed-out-teacher = Any teacher’s key that they made is cancelled too. Whoever has already used a key is still a teacher: you can remove them on the class’s page.
continue-leave-heading = Is this a shared computer?
continue-leave-note = Leave, so that the next person starts fresh. Nothing is deleted. But you can get your progress back only from another device or with a code, so get a code first.
continue-leave-pupil = Leave, so that the next person does not work as you. This gives your number back, and your work stays with it.
continue-leave-teacher = You teach a class. To open it again you will need its teacher’s key, or another device.
continue-leave = Leave this browser
continue-left = You have left this browser. Nothing was deleted.
continue-leaving = Signing out. Wait a few seconds, so that the Back button cannot show your pages.
# Names the line with one of the next two messages, for a screen reader.
lost-right-name = Notice
lost-player = Another browser has signed this one out, so it starts afresh.
# ($code text)
lost-class = This browser can no longer run class { $code }. Its teacher’s key opens it again.

## Links from other pages

# ($continue link)
continue-from-lessons = You can <continue>continue on another device</continue>.
# ($continue link)
continue-from-match = Did you join this match in another app or browser? <continue>Continue here with a code</continue>.
# ($continue link)
continue-from-class = Are you the teacher, or do you have a code from another device? <continue>Continue here with a code or a key</continue>.

## Errors

# ($hours)
continue-unknown = That code does not work. Check each letter and digit. A code lasts { $hours } hours, and a new one cancels the old. You can get another on your other device. A teacher’s key works until a new one is made.
continue-used = That code has been used already. Get a new one on your other device.
# A teacher’s key is a link that leads on to another address. That second address has been opened elsewhere, or after leaving.
continue-masked = This address is not your teacher’s key. It works only for a while, in the browser that first opened it. Use the key or link that you printed or copied. If this message comes back, allow cookies for this site.
continue-same-match = This browser and the other one are playing each other in a match, so they cannot be one player. Nothing was changed.
continue-same-class = This browser has another number in the same class, so nothing was changed. Open “Not you?” in the class and give that number back. Then use the code again.
