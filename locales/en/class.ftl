### A class. A pupil is known only by their number in the class register, the teacher's list of pupils.
### $code is five letters and digits.

# ($code text)
class-name = Class { $code }
# ($code text, $number)
class-and-number = Class { $code } · Number { $number }
class-back = Back to the class
# Names the line with the class and the number, for a screen reader.
class-banner-name = Your class
# $activity is one of the five names below, with its game or its lessons.
# ($activity text)
class-now = Activity: { $activity }
field-activity = Activity
activity-game = Play the computer
activity-game-note = each pupil alone
activity-pairs = Play in pairs
activity-pairs-note = the site makes the pairs
activity-lessons = Lessons
activity-lessons-note = one, or a whole track
activity-challenge = Challenge
activity-challenge-note = ever harder boards
activity-together = Play on the projector
activity-together-note = the class votes
field-lesson = Lessons to set
# ($track text)
lessons-whole-track = Whole track: { $track }
track-several-rows = Several rows
# The track on one row, for younger players.
track-one-row = Find the traps
# A choice of challenge, beside "track-several-rows".
challenge-rows-one = One row
# ($sticks)
class-sticks = { $sticks ->
    [one] { $sticks } stick
   *[other] { $sticks } sticks
}
# ($round)
class-round-name = Round { $round }

## Under a page that loads again when there is news. The first opens a fold, with "match-wait" and the second in it.

waiting-updates = This page changes by itself.
waiting-pause = Keep the page still.
waiting-resume = Let the page change again.

## For pupils. "You" is the pupil.

class-join-heading = Join a class
class-join-lead = Type the code that your teacher shows you.
class-find = Find the class
class-type-again = Type the code again
class-enter-lead = What is your number in the class register? If you do not know, ask your teacher.
field-seat = Your number
class-enter = Join the class
# ($number)
class-you-are = You are number { $number }.
class-start = Start
class-start-new = Start the new activity
class-your-game = Finish your game against the computer
class-your-match = Finish your game with your partner
class-cancelled = Your game with a partner was cancelled. Nobody lost.
class-something-new = Your teacher has set something new.
class-not-you = Not you?
# ($number)
class-leave-note = Was someone else here, or have you finished? The work stays with number { $number }. Then you can type your own number.
class-leave = Give this number back
# ($number)
class-correct-note = Did you type { $number } by mistake? Type your right number.
# Above a line that says what has been done.
# ($number)
class-correct-question = Was it you who did this as number { $number }?
# Below that line.
# ($number)
class-correct-earlier = Earlier work stays with number { $number }. If some of it is yours, tell your teacher.
# ($number)
class-correct-yes = Yes, move it to number { $number }
# A sitting runs from typing a number until it is given back. $ago is such as "5 minutes ago".
# ($ago text, $wins, $losses, $boards)
sitting-summary = Began { $ago }. Games won: { $wins }. Games lost: { $losses }. Lesson boards won: { $boards }.
# These two follow it, if they apply.
# ($puzzles)
sitting-puzzles = Puzzles answered: { $puzzles }.
# ($boards)
sitting-challenge = Challenge boards won: { $boards }.
class-returned = You have given your number back. Your work stays with it.
class-correct = Change my number
# ($number)
class-confirm = Are you number { $number }?
# ($code text, $number)
class-confirm-why = Number { $number } in class { $code } was the last to use this browser.
# ($number)
class-confirm-lost = This browser was number { $number }. That number has been freed, or is in use somewhere else.
# ($number)
class-confirm-yes = Yes, I am number { $number }
class-confirm-no = No, I am someone else
class-waiting = Waiting for a partner.
class-waiting-how = You will play someone else who presses Start. Stay on this page.
class-play-computer = Play the computer instead
# ($number)
class-partner = Your partner is number { $number }.
class-next-game = Next game
class-partner-gone-note = Has your partner gone? You can play someone else, and this game will not count as a loss.
class-another-partner = Find another partner
# For somebody who is watching a pair's game.
# ($first, $second)
class-watching = Player 1 is number { $first }, and Player 2 is number { $second }.

## For the teacher. "You" is the teacher.

teach-class-lead = Make a class, and show its code. Pupils join with their number in your register, and you see who needs help. There are no accounts and no names.
teach-your-classes = Your classes
teach-choose-plan = Choose a plan
teach-no-plan = With no plan, pupils play the computer.
teach-choose-activity = Or choose one activity
teach-choose-again = Choose something else
teach-own-game = Set up another game
field-name = Name of the class
field-name-help = You can leave this empty. Pupils do not see it.
# For a class that has no name. $place counts the teacher's classes.
# ($place)
class-unnamed = Your class no. { $place }
teach-make-class = Make a class
teach-class-instead = To see pupils’ results, make a class with this game
teach-materials = A link to a game, plans, and things to print
class-is-open = Your class is ready. Show the code, and pupils can join.
class-is-closed = Your class is closed to newcomers. Pupils who have joined can carry on.
class-projector = Show the code
class-projector-heading = Join the class
class-projector-how = Scan the QR code, or go to this address:
class-change = Change the activity
# One fold for all that is seldom needed.
class-settings = Settings: numbers, name, code and key
class-change-submit = Save the activity
class-changed = The activity is saved. Pupils get it when they next press Start on the class page.
# ($round)
class-round = Round { $round }. Pupils are paired as they press Start. One who has no partner can play the computer.
class-new-round = Start a new round
class-new-round-done = A new round has started. Pupils are paired again when they next press Start on the class page.
class-numbers = Free numbers, or close the class
class-free-note = A number frees itself after ten minutes without use. Free it sooner if its pupil has moved to another computer. Its work stays, and its unfinished game with a partner is cancelled. Freeing one number also signs out that pupil’s own devices.
class-free = Free this number
class-clear = Free it and clear its results…
class-free-all = Free all the numbers
class-freed = Done. Pupils can take a free number again, and its results stay.
class-cleared = That number is free, and its results are cleared.
class-close = Close the class to newcomers
class-open = Open the class again
class-name-and-code = Rename the class, or replace its code
class-rename = Save the name
class-renamed = The name is saved.
class-new-code-note = Has the code gone too far, or does it spell something? With a new code, nobody can join by the old one. Your pupils and their results stay.
class-new-code = Get a new code
class-recoded = The class has a new code.
class-delete = Delete the class
class-delete-note = This deletes the class and all its results. It cannot be undone.
class-delete-confirm = Yes, delete this class
class-deleted = The class has been deleted.
class-materials = To print for this activity

## The teacher's key: a secret link and code that opens the class in any browser.

key-lead = Only this browser can run the class. Make a key to print and keep, so that you can open it anywhere.
key-make = Make a teacher’s key
key-heading = Teacher’s key, and other teachers
key-replace-note = Have you lost the key, or has a pupil seen it? A new key cancels the old one.
key-replace = Make a new key
key-others = These other browsers can run this class too. A new key does not remove them. One that you remove can come back with the key, until you make a new one.
# ($ago text)
key-other = A browser, last used { $ago }
key-remove = Remove it
key-removed = That browser can no longer run this class. If it has the key, make a new one too.
key-out-of-date = That page is older than the latest key, so nothing was changed. The latest key still works.
# ($code text)
key-title = Teacher’s key for class { $code }
key-keep = Print this page or copy the link now, because it is shown only once. Do not let pupils see it.
key-how = On your own device, scan the QR code or open the link. On a shared computer, choose “Continue on another device” and type the key. It works for a second teacher too, and for as long as the class lasts.
# ($code text)
key-here = This key lets this browser run class { $code }, and see its results.
key-here-warning = On a shared computer, sign out when you have finished. Choose “Continue on another device”, and then “Leave this browser”.

## Errors

class-bad-code = That is not a class code. A code has 5 characters. Look at it again, and check each one.
class-missing-heading = Class not found
# ($days)
class-missing = There is no class with this code. Check each letter and digit, or ask your teacher. A class is deleted { $days } days after it was last used.
class-was-deleted = There is no class with this code any more, because it has been deleted. Ask your teacher what to do next.
class-damaged = What was stored for this class is damaged. Ask whoever runs this site to restore it from a backup.
# For the teacher.
class-partly-damaged = Part of what was stored for this class could not be read. Check its activity and its settings.
# ($seconds)
class-guesses = { $seconds ->
    [one] Too many wrong codes have come from your network. Try again in { $seconds } second.
   *[other] Too many wrong codes have come from your network. Try again in { $seconds } seconds.
}
# ($number)
class-taken = Number { $number } is taken.
class-taken-next = Check that it is your number. If it is, ask your teacher to free it, and try again.
# For the teacher.
# ($number)
class-unused = Nobody has used number { $number }.
class-has-number = You have a number already. To change it, open “Not you?”.
class-closed = This class is closed to newcomers. Ask your teacher to open it.
class-not-a-pupil = Your number has been freed. Type it again to carry on.
class-teacher-only-heading = For the teacher only
class-teacher-only = Only the teacher of this class can do that. If you are the teacher, use the browser in which you made the class, or your teacher’s key. If this browser is using a pupil’s number, give that back first.
class-too-many-heading = Too many classes
# ($most)
class-too-many = You teach { $most } classes, and cannot have more. Delete one first.
class-no-room = This site has no room for more classes just now. Try again later, or make a link instead.
