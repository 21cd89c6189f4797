### What a teacher is told about the pupils. "You" is the teacher.
###
### A "chance" is a turn on which some moves win and some do not, or a choice of who starts.

roster-heading = Results
# The first thing on the teacher's page. $numbers is a list such as "3, 7 and 12".
# ($count, $numbers text)
roster-stuck = { $count ->
    [0] Nobody is stuck.
    [1] Number { $numbers } is stuck.
   *[other] Numbers { $numbers } are stuck.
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
roster-counts = Only this activity counts. A chance is a turn on which some moves win and some do not, or a choice of who starts. It is found if the first answer wins, with no hint. “Secure” has found the last { $latest }, and “Stuck” has missed most of them. Choose a number to see its mistakes.
roster-live = Watch live
roster-download = Download as CSV
roster-stop = Stop watching

## How a pupil is getting on. Keep these to a word or two.

state-idle = Too early to say
state-working = Working on it
state-stuck = Stuck
state-secure = Secure
state-absent = Absent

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

## The position that most pupils got wrong

# ($pupils)
mistake-heading = { $pupils ->
    [one] The most common mistake: { $pupils } pupil went wrong here
   *[other] The most common mistake: { $pupils } pupils went wrong here
}
mistake-project = Put it on the projector
mistake-note = The class can then vote on it. Afterwards you can go back to this activity, with its results.

## Earlier activities

earlier-heading = Earlier activities
# A button. $activity is such as "Play the computer · 14 sticks".
# ($activity text)
earlier-go-back = Go back to: { $activity }
# ($count, $numbers text)
earlier-absent = { $count ->
    [0] Nobody was absent.
    [1] Number { $numbers } was absent, or did nothing in this activity.
   *[other] Numbers { $numbers } were absent, or did nothing in this activity.
}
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

## One number's page

number-mistakes = Latest mistakes in this activity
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
