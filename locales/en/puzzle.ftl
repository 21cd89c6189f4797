### Puzzles.

# $date is "day-and-month" from site.ftl.
# ($date text)
puzzle-of-day = Puzzle for { $date }
# ($seed text)
puzzle-numbered = Puzzle { $seed }
# The title of a link's preview. $name is one of the two above.
# ($name text)
puzzle-preview = Nim: { $name }
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
puzzle-question = Find the winning move, or say that there is none.
puzzle-your-move = Your turn.
# A button.
puzzle-none = There is no winning move
puzzle-right = Correct!
puzzle-wrong = Not this time.
# ($take, $row)
puzzle-move-wins = Taking { $take } from row { $row } wins.
# ($take, $row)
puzzle-move-loses = Taking { $take } from row { $row } loses.
puzzle-all-lose = Every move loses if your opponent makes no mistakes.
puzzle-one-wins = There is a way to win.
puzzle-next = Next puzzle
streak-heading = Right answers
# ($streak, $best)
streak = <strong>{ $streak }</strong> right in a row. Your best is { $best }.
streak-repeat = You have answered this one before. Only your first answer counts.
streak-first = Only your first answer to each puzzle counts.
puzzle-more = More puzzles
puzzle-today = Today’s puzzle
puzzle-link = Link to this puzzle
