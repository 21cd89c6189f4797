### What a teacher is told about the pupils. "You" is the teacher.
###
### A "chance" is a turn on which some moves win and some do not, a choice of who starts, or a question about a value.

roster-heading = Results
# The first thing on the teacher's page. $numbers is a list such as "3, 7 and 12".
# ($count, $numbers text)
roster-stuck = { $count ->
    [0] Nobody is stuck.
    [1] Number { $numbers } is stuck.
   *[other] Numbers { $numbers } are stuck.
}
# One of these three follows it, and says why.
stuck-same-board = The same board keeps going wrong.
stuck-misses = Many recent answers were wrong.
stuck-hints = Many recent moves needed a hint.
# ($count, $numbers text)
roster-not-started = { $count ->
    [1] Number { $numbers } has not started.
   *[other] Numbers { $numbers } have not started.
}
# ($count, $numbers text, $minutes)
roster-quiet = { $count ->
    [1] Number { $numbers } has done nothing for over { $minutes } minutes.
   *[other] Numbers { $numbers } have done nothing for over { $minutes } minutes.
}
# ($count, $numbers text)
roster-too-early = { $count ->
    [1] It is too early to say whether number { $numbers } is stuck.
   *[other] It is too early to say whether numbers { $numbers } are stuck.
}
# ($count, $numbers text)
roster-damaged = { $count ->
    [1] Some of the results of number { $numbers } could not be read.
   *[other] Some of the results of numbers { $numbers } could not be read.
}
roster-number = Number
roster-state = How it is going
roster-found = Winning moves found
# ($found, $chances)
roster-found-of = { $found } of { $chances }
roster-doing = Now
roster-outcome = So far
roster-lessons = Lessons
# Beside a number that no pupil has just now.
roster-free = (free)
roster-empty = Nobody has joined yet.
# ($latest)
roster-counts = Only this activity counts. A chance is a turn or a question that can be got wrong. Every wrong answer or hint is a miss. A right answer counts only at the first try, and only if the question is new. “Secure” has { $latest } different questions right since the last miss. “Stuck” has missed many of the latest. Choose a number to see its mistakes.
roster-too-small = This activity asks too few different questions to show who understands. Even a pupil who understands may never be “Secure” here.
roster-live = Watch live
roster-download = Download as CSV
# A link to the same file, with the other mark between its columns.
roster-download-other = Did it open as one column? Try this one.
roster-stop = Stop watching

## How a pupil is getting on. Keep these to a word or two.

state-idle = Too early to say
state-working = Working on it
state-stuck = Stuck
state-secure = Secure
state-absent = Absent
# Nobody in the class did the activity on a device.
state-unused = Nobody took part
state-damaged = Partly unreadable

## What a pupil is doing. Keep these short.

doing-away = Not here
doing-not-started = Has not pressed Start
doing-else = Doing something else
# ($minutes)
doing-quiet = Nothing for over { $minutes } minutes
doing-computer = Playing the computer
doing-waiting = Waiting for a partner
doing-no-partner = Has no partner
# ($number, $over flag)
doing-partner = { $over ->
    [yes] Has played number { $number }
   *[no] Playing number { $number }
}
# ($title text)
doing-lesson = Lesson: { $title }
# ($voted flag)
doing-voting = { $voted ->
    [yes] Has voted
   *[no] Has not voted
}
doing-finished = Finished
# ($wins, $losses)
outcome-games = Won { $wins }, lost { $losses }
# Lessons.
# ($done, $flawless)
outcome-lessons = { $done } done, { $flawless } without a mistake
# ($boards)
outcome-run = Best run: { $boards }

## Mistakes

# ($pupils)
mistake-heading = { $pupils ->
    [one] The most common mistake: { $pupils } pupil went wrong here
   *[other] The most common mistake: { $pupils } pupils went wrong here
}
mistake-project = Put it on the projector
mistake-note = The class can vote on it. The activity goes on, and these votes count in no results.
# A mistake is told as a question, what the pupil answered, and a right answer.
mistake-which-move = Which move wins?
# ($replies text)
mistake-said = Answered: { $replies }.
# Stands in for an answer.
mistake-hint = Looked at the hint
# ($reply text)
mistake-right = A right answer: { $reply }.

## Earlier activities

earlier-heading = Earlier activities
# ($count, $numbers text)
earlier-absent = { $count ->
    [0] Everyone took part.
    [1] Number { $numbers } was absent, or did nothing in this activity.
   *[other] Numbers { $numbers } were absent, or did nothing in this activity.
}
earlier-unused = No pupil did this activity on a device, so nobody is marked absent.
# When the teacher set an activity. $ago is one of the three messages below.
# ($ago text)
class-set = Set { $ago }
# ($minutes)
ago-minutes = { $minutes ->
    [0] just now
    [one] { $minutes } minute ago
   *[other] { $minutes } minutes ago
}
# ($hours)
ago-hours = { $hours ->
    [one] { $hours } hour ago
   *[other] { $hours } hours ago
}
# ($days)
ago-days = { $days ->
    [one] { $days } day ago
   *[other] { $days } days ago
}

## Headings in the CSV

csv-set-at = Set at (UTC)
csv-chances = Chances
csv-wins = Wins in this activity
csv-losses = Losses in this activity
csv-lessons = Lessons in this activity
csv-flawless = Lessons without a mistake
csv-best = Best run in this activity
# The last heading, over an empty column.
csv-note = Columns 2 to 5 are totals since joining and include games that the pupil chose

## One number's page

number-mistakes = Latest mistakes
# ($mistake flag)
number-lesson-done = { $mistake ->
    [yes] Done, with a mistake
   *[no] Done without a mistake
}
number-games = Recent games
number-no-games = This number has not finished a game yet.
# ($number)
number-games-note = Each opens in the review, where Player 1 is number { $number }.
# ($won flag)
number-result = { $won ->
    [yes] Won
   *[no] Lost
}
rival-computer = Against the computer
rival-own = A game of their own
# ($number)
rival-number = Against number { $number }
# ($wins, $losses, $lessons, $best)
number-totals = In all, also outside your activities: wins { $wins }, losses { $losses }, lessons { $lessons }, best run { $best }.
# ($number)
number-clear-question = Clear all the results of number { $number }?
number-clear-note = This frees the number, and erases its games, its lessons and its results in every activity. It cannot be undone.
# ($number)
number-clear = Yes, clear number { $number }
number-devices = The pupil’s own devices
# ($ago text)
number-device = A device, last used { $ago }
number-unlink = Sign out these devices
number-mix-up = Did someone else use this number?
number-sittings = Choose their work, and type their right number
number-move = Move it to that number
number-swap = Swap it with that number’s work from the same time
number-moved = The work is now on this number. The pupil’s computer changes to it too, unless another computer has this number: then the pupil is asked who they are. To undo the move, move or swap the work again from here.
