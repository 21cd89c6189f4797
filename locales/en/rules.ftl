### The rules page.

rules-title = Rules
rules-preview = The rules of Nim
rules-description = How to play Nim, with tips and answers to common questions.
rules-heading = How to play Nim
rules-rows = There are some rows of sticks. Two players take turns.
rules-move = On your turn, take as many sticks as you like from <strong>one row</strong>. You must take at least one.
rules-end = Whoever takes the <strong>last stick wins</strong>.
# ($new link)
rules-changes = You can change the rules in a <new>new game</new>. You can make the last stick lose, which is called misère. You can limit how many sticks a move takes, as in the game of 21.
rules-games-heading = Other games
rules-count = Start at 0, and take turns to add from 1 to 10. Whoever says 100 wins. You can choose another goal or limit.
rules-takes = A move must take one of a few set amounts, such as 1, 3 or 4 sticks. Whoever makes the last move wins.
rules-pins = Pins stand in a line. On your turn, knock down one pin, or two that touch. Whoever knocks down the last pin wins.
# Follows "how-queen" from games.ftl.
rules-queen = Both players move the same queen. Whoever moves her into the corner wins.
rules-sum = Pins, the queen and sticks can lie side by side. On your turn, move in just one of them. Whoever makes the very last move wins.

tips-heading = Tips
tip-mirror = <strong>Make twins.</strong> Leave two rows of the same size. Then copy each move in the other row, and the last stick will be yours.
tip-balance = <strong>Keep the balance.</strong> In your head, split each row into groups of 16, 8, 4, 2 and 1, biggest first. Leave an even number of each size.
tip-safe = <strong>Learn a few traps to leave:</strong> rows of 1-2-3, 1-4-5 and 2-4-6.
tip-misere = <strong>When the last stick loses, watch the ending.</strong> If your move will leave only rows of one stick, leave an odd number of them.
# ($learn link)
tips-lessons = The <learn>lessons</learn> help you find all this by playing.

controls-heading = Controls
controls-mouse = Mouse
controls-mouse-how = Point at a stick to see what you would take: that stick and all the sticks to its right. Click to take them.
controls-touch = Touch
controls-touch-how = Tap a stick to take it and all the sticks to its right. If you tap the wrong one, use Undo.
controls-keyboard = Keyboard
controls-keyboard-how = <kbd>Tab</kbd> and <kbd>Shift</kbd>+<kbd>Tab</kbd> move between sticks, and <kbd>Enter</kbd> or <kbd>Space</kbd> takes them. Before the sticks, <kbd>Tab</kbd> reaches a link to the buttons, and boxes where you can type your move.
controls-reader = Screen reader
controls-reader-how = After each move you hear the answer to it, and what the rows have. Boxes for typing a move come next, and then the sticks. Headings lead to the status, board, hint and score.

questions-heading = Questions
ask-two-rows = Can I take from two rows?
answer-two-rows = No. Each move takes from one row. You can choose a different row on your next turn.
ask-luck = Is there luck?
answer-luck = No. On every board, one of the players can be sure to win. But Easy and Medium make their mistakes at random.
ask-perfect = Can Perfect be beaten?
# ($second link, $theory link)
answer-perfect = Yes, if you choose well who starts and then make no mistakes. With rows of 1, 3, 5 and 7, you must <second>go second</second>. The <theory>theory</theory> says why.
ask-misere = What is misère?
answer-misere = It is the game in which the last stick loses. You play it like the usual game until the last few moves.
ask-friend = Can I play a friend who is somewhere else?
# ($invite link)
answer-friend = Yes. <invite>Start a match</invite> and send them the link. You see each other’s moves at once, and a match can wait for days.
ask-score = Where is my score kept?
# ($privacy link)
answer-score = On this site’s server. A cookie in your browser says which score is yours. There are no accounts, so another browser has another score. See <privacy>privacy</privacy>.
ask-cookie = Why do I get a new board after every move?
answer-cookie = Your browser is not keeping this site’s cookie. Allow cookies for this site, and your game will be saved.
ask-count = Which games count?
answer-count = A game against the computer counts once, the first time it ends. Games between friends have their own score. Lessons, the challenge, practice and unfinished games do not count.
rules-play = Play
