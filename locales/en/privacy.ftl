### The privacy page.

privacy-heading = Privacy
privacy-lead = This site has no accounts, no scripts and no adverts. Nothing on its pages comes from another site.
privacy-contact = Who runs this site
privacy-cookie = One cookie
# ($name text)
privacy-cookie-text = It is called <code>{ $name }</code> and has only a random number in it. You get it with the first page that you can play on. Nothing is stored on the server until you play, or send a form.
privacy-server = On the server
privacy-server-text = With that number, the server keeps your current game, your last finished game, any that you have put aside, and your score. It also keeps the lessons and puzzles that you have done, your challenge results and when you last played one, which matches you are in, and which classes you teach. For each browser that plays as you, it keeps a scrambled copy of the cookie, the day when it was last used, and its numbers in classes.
privacy-match = A match with a friend
# ($days)
privacy-match-text = The server keeps the board, the moves of this game and the one before, the score, and a random number for each player. There are no names and no chat. Anyone with the link can watch. A match is deleted { $days } days after its last change.
privacy-class = A class
# ($days, $activities)
privacy-class-text = A class keeps its codes, any name that its teacher gives it, its last { $activities } activities and when each was set. It also keeps its pairs, its game on the projector, which browsers teach it and when each last did, and a scrambled copy of the teacher’s key. It has no pupils’ names. A class and all its numbers are deleted { $days } days after a teacher or a pupil last used it.
# ($minutes)
privacy-number-text = Each number keeps its own games, score, lessons and runs, which browsers are using it, and when they last did. For each of its last ten activities, it keeps its latest answers and mistakes: the board, what was answered, and whether a hint was seen. For earlier ones it keeps only totals. It also keeps its last ten games, its latest votes and its partners. The teacher sees these results, games and mistakes, and what the number is doing. The projector shows only how many voted for each move. Whoever takes the number sees its work. Anyone with the class’s code can take a number that has not been typed in or used for { $minutes } minutes, unless the class is closed. It keeps when each of its last six sittings began, and what each did, so that a mix-up can be put right. For the same reason it keeps its last 500 puzzle answers and runs, with their times.
privacy-devices = Other devices
# ($hours, $continue link)
privacy-devices-text = A code makes another browser the same player as you. It works once, within { $hours } hours, and the server keeps only a scrambled copy. You can <continue>sign out your other browsers, or leave this one</continue>, without deleting anything.
privacy-time = For how long
# ($days)
privacy-time-text = The cookie and your data are kept for a year ({ $days } days) after your last visit. Then they are deleted. If the site is full, it makes room by deleting the oldest data of anyone who has made only one move. Once you have made a second move, or joined a match or a class, that cannot happen to you.
privacy-address = Your network address
privacy-address-text = The server remembers it for up to a day, so that nobody can overload the site. The game does not store it or log it. Whoever runs this site may keep their own logs and backups.
forget-heading = Delete your data
forget-warning = This deletes your data and the cookie at once. You also leave all your matches. It cannot be undone.
forget-warning-more = It deletes your data on all your devices, and any class that has no other teacher. Work that you did as a pupil stays with your number in the class.
# ($number)
forget-number = You are using number { $number } in a class, so this only gives that number back. Its work stays with it, and your teacher can clear it.
forget-submit = Forget me
forgotten-title = Your data has been deleted. Privacy
forgotten-heading = Your data has been deleted
forgotten = Your game, score, progress and cookie are gone.
