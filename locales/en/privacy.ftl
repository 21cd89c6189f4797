### The privacy page.

privacy-heading = Privacy
privacy-lead = This site has no accounts, no scripts and no adverts. Nothing on its pages comes from another site.
privacy-cookie = One cookie
# ($name text)
privacy-cookie-text = It is called <code>{ $name }</code> and has only a random number in it. You get it when you first play, not when you only read.
privacy-server = On the server
privacy-server-text = With that number, the server keeps your current game, your last finished game and your score. It also keeps the lessons and puzzles that you have done, your challenge results and when you last played one, and which matches you are in.
privacy-match = A match with a friend
# ($days)
privacy-match-text = The server keeps the board, the moves of this game and the one before, the score, and a random number for each player. There are no names and no chat. Anyone with the link can watch. A match is deleted { $days } days after its last change.
privacy-class = A class
# ($days)
privacy-class-text = A class keeps its code and its activity. For each number in the register, it keeps the wins, losses, lessons and best run since that number joined, and which player has it now. There are no names. Only the teacher can see the results. A class is deleted { $days } days after it was last used.
privacy-devices = Other devices
# ($hours, $continue link)
privacy-devices-text = A code makes another browser the same player as you. It works once, within { $hours } hours, and the server keeps only a scrambled copy. On a shared computer, you can <continue>leave this browser</continue> without deleting anything.
privacy-time = For how long
# ($days)
privacy-time-text = The cookie and your data are kept for a year ({ $days } days) after your last move. Then they are deleted. If the site is full, it makes room by deleting the oldest data of anyone who has made only one move. Once you have made a second move or joined a match, that cannot happen to you.
privacy-address = Your network address
privacy-address-text = The server remembers it for up to a day, so that nobody can overload the site. The game does not store it or log it. Whoever runs this site may keep their own logs and backups.
forget-warning = This deletes your data and the cookie at once. You also leave all your matches. It cannot be undone.
forget-warning-more = It deletes your data on all your devices, and any classes that you teach. Results that you earned as a pupil stay with your number in the class.
forget-submit = Forget me
forgotten-title = Your data has been deleted. Privacy
forgotten-heading = Your data has been deleted
forgotten = Your game, score, progress and cookie are gone.
