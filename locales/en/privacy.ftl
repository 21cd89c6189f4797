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
privacy-time = For how long
# ($days)
privacy-time-text = The cookie and your data are kept for a year ({ $days } days) after your last move. Then they are deleted. If the site is full, it makes room by deleting the oldest data of anyone who has made only one move. Once you have made a second move or joined a match, that cannot happen to you.
privacy-address = Your network address
privacy-address-text = The server remembers it for a few minutes, to limit how fast moves can be sent. The game does not store it or log it. Whoever runs this site may keep their own logs and backups.
forget-warning = This deletes your data and the cookie at once. You also leave all your matches. It cannot be undone.
forget-submit = Forget me
forgotten-title = Your data has been deleted. Privacy
forgotten-heading = Your data has been deleted
forgotten = Your game, score, progress and cookie are gone.
