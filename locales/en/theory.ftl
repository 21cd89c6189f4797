### The theory page. The program works out every figure and verdict, so those arrive as values.
###
### $name is a position such as "3-5-7". $wins says whether it is a win for the player to move.

theory-title = Theory
theory-heading = Why XOR decides Nim
theory-description = The winning rule of Nim, why it works and where misère differs, checked by a full search.
# ($learn link)
theory-lead = Charles Bouton solved Nim in 1901 with one small sum. This page shows the sum, why it works, and how far it can be trusted. The program computed every verdict and figure here. If you would rather find the secret by playing, take the <learn>lessons</learn> first.
contents-name = On this page
contents-rule = The rule
contents-misere = Misère
contents-search = The search
contents-famous = Famous set-ups
contents-grundy = Grundy values
contents-picture = The picture
contents-range = Your own range
# ($name text)
example-play = Play { $name }
# ($name text)
example-analyse = Analyse { $name }

## The rule

theory-rule-heading = The winning rule
theory-rule = Write each row in binary, which means splitting it into 1s, 2s, 4s and so on, with at most one of each. Stack the rows, and put a 1 under each column that holds an odd number of ones. That operation is called XOR, and the number that it gives is the <dfn>nim-sum</dfn>.
theory-rule-theorem = When the last stick wins, the player to move loses exactly when the nim-sum is 0. So always leave a nim-sum of 0.
# ($name text)
theory-worked-heading = Worked example: { $name }
theory-worked = To mend that, XOR a row with the nim-sum. If the result is smaller than the row, cut the row down to it.
theory-proof-heading = Why it works
theory-proof-spoils = <strong>From a nim-sum of 0, every move spoils it.</strong> A move changes one row, so it flips at least one of that row’s digits and no other row’s. That digit’s column was even, and is now odd.
# Binary digits run from left to right in every language.
theory-proof-restores = <strong>From any other nim-sum, some move restores it.</strong> Find the leftmost odd column, and a row with a 1 in it. Flip that row’s digit in every odd column. All columns are now even, and the row is shorter, because the largest digit that changed went from 1 to 0.
theory-proof-end = So once you leave a 0, your opponent never can, and you can every time. The empty board has a nim-sum of 0. You will be the one to leave it, by taking the last stick.

## Misère

theory-misere-heading = Where misère differs
theory-misere = In misère the last stick loses. You might expect that to turn everything upside down, but it changes very little. There are two questions to keep apart.
theory-who-heading = Who wins?
theory-who-theorem = The same player as before, unless every row is a single stick. Then the verdict is reversed.
theory-who = With only single sticks nobody has a choice, so swapping the rule swaps the winner. Anywhere else, the player who was winning keeps leaving a 0 until just one row holds two or more. Such a board never has a nim-sum of 0, so it arrives on the winner’s turn. Cutting that row to one stick or to none then decides who gets the last.
theory-which-heading = Which move wins?
theory-which-theorem = Leave a nim-sum of 0 if a row of two or more will remain after your move. Otherwise leave an odd number of single sticks.
theory-which = The usual short advice is “leave a nim-sum of 0 while some row holds two or more”. It looks at the board before the move, and so follows XOR one move too long.
# ($name text)
theory-trap-heading = The trap: { $name }
# ($name text, $wins flag)
theory-trap-advised = { $wins ->
   *[yes] A row holds two, so the short advice leaves { $name }, with a nim-sum of 0. That is a win for your opponent, who takes one stick and leaves you the last.
    [no] A row holds two, so the short advice leaves { $name }, with a nim-sum of 0. That is a loss for your opponent.
}
# ($name text, $wins flag)
theory-trap-right = { $wins ->
    [yes] The right move leaves { $name }, which is a win for your opponent.
   *[no] The right move leaves { $name }, which is a loss for your opponent.
}
# ($positions, $failures)
theory-advice = Among the { NUMBER($positions) } positions searched below, the short advice throws away a won game on { NUMBER($failures) }.
# ($count, $all flag)
theory-advice-where = { $all ->
   *[yes] All of those have exactly one row of two or more.
    [no] { NUMBER($count) } of those have exactly one row of two or more.
}

## The search

theory-search-heading = Checking by search
theory-search = An argument can hide a slip, so this server also solved the game the long way, knowing nothing of XOR. It worked back from the empty board: a position is won if some move leads to a lost one, and lost if none does. Then it compared its verdicts with the two rules. The order of the rows does not matter, so each set of rows is counted once.
search-name = Search results
search-caption = The rules against a full search
search-range = Range
search-positions = Positions
search-xor-wrong = XOR rule wrong
search-misere-wrong = Misère rule wrong
search-disagree = Games disagree
search-ones = All rows are 1
# ($rows, $sticks)
range = { $rows ->
    [one] up to { $rows } row of { NUMBER($sticks) }
   *[other] up to { $rows } rows of { NUMBER($sticks) }
}
theory-columns = The last two columns count the positions whose winner depends on the rule, and those in which every row is 1. Equal counts could be chance.
# ($others)
same-sets = { $others ->
    [0] Compared position by position, those two sets are exactly the same.
    [one] Those two sets differ in { $others } position.
   *[other] Those two sets differ in { NUMBER($others) } positions.
}
theory-columns-end = That makes one disagreement for each number of rows, however long the rows may be.
# ($positions, $disagree, $share text, $distinct, $distinct-disagree, $distinct-share text)
theory-totals = The lines add up to { NUMBER($positions) } positions and { $disagree } disagreements ({ $share }). But the ranges overlap: { NUMBER($distinct) } positions are distinct, and the games disagree on { $distinct-disagree } of them ({ $distinct-share }).
# ($whole, $hundredths text)
percent = { $whole }.{ $hundredths }%

## Famous set-ups

theory-famous-heading = Two famous set-ups
# ($name text, $wins flag)
theory-famous = { $wins ->
    [yes] <strong>{ $name }</strong> is a win for the first mover.
   *[no] <strong>{ $name }</strong> is a loss for the first mover.
}
# ($wins flag)
theory-film = { $wins ->
    [yes] It is the game that one guest keeps winning in the 1961 film <cite>Last Year at Marienbad</cite>. There the last stick loses, and under that rule it is a win.
   *[no] It is the game that one guest keeps winning in the 1961 film <cite>Last Year at Marienbad</cite>. There the last stick loses, and under that rule it is a loss too.
}

## Grundy values

theory-grundy-heading = Sprague-Grundy: every such game is Nim
theory-grundy = Roland Sprague and Patrick Grundy each found that Bouton’s sum reaches much further. Take any game that must end, in which both players have the same moves and the last move wins. Give each position a <dfn>value</dfn>: the smallest number, counting from 0, that is not the value of a position one move away. Textbooks call that number the <dfn>mex</dfn>, for “minimum excluded”.
theory-grundy-zero = A position of value 0 cannot reach another 0, and any other position can. Those are the two steps above, so 0 means lost. Such a position is a <dfn>P-position</dfn>, since the previous player wins, and any other is an <dfn>N-position</dfn>, won by the next. For one row of Nim, the definition gives back the number of sticks.
theory-grundy-sums = Now put several games side by side, and let each turn be a move in one of them. A game of value 3 can reach values 0, 1 and 2, and never 3, just like a row of three sticks. It may also reach a higher value, but the other player can then move straight back to 3. So each game acts as a row of that many sticks, and the two steps carry over. No move leaves the XOR of the values as it was, and the second step, aimed at any smaller number instead of 0, finds a move that reaches it. That is just what it means to have that value.
theory-grundy-theorem = The value of a sum of games is the XOR of their values.
grundy-plain-caption = One row, with no limit
grundy-limited-caption = One row, taking at most 3
grundy-sticks = Sticks
grundy-reach = Values within reach
grundy-value = Value
grundy-reach-none = none
# ($first, $last)
grundy-reach-run = { $first } to { $last }
theory-limit-heading = A limit on each move
theory-limit = Suppose a move may take at most 3. A row now reaches only the three before it, and the same definition gives values that go round in a circle.
theory-limit-rule = With a limit of <var>k</var>, a row counts as its remainder after dividing by <var>k</var> + 1, under either rule.
# ($name text, $wins flag)
theory-limit-school = { $wins ->
   *[yes] So the school game of { $name } sticks, where the last stick wins, is a win for the first mover.
    [no] So the school game of { $name } sticks, where the last stick wins, is a loss for the first mover.
}
# ($name text, $wins flag)
theory-limit-several = { $wins ->
   *[yes] With several rows, XOR the remainders. Still taking at most 3, { $name } is a win for the first mover.
    [no] With several rows, XOR the remainders. Still taking at most 3, { $name } is a loss for the first mover.
}
theory-limit-raises = The first of those raises its row’s remainder to match the other, which no move in plain Nim can do.
theory-takes-heading = Any set of moves
# ($table link, $play link)
theory-takes = Let a move take only 1, 3 or 4, and a row’s value is no longer its size or a remainder. The mex still finds it, and XOR still adds the rows. <table>Tabulate the values</table> for any set of amounts, or <play>play with them</play>.

## The page of values

# ($theory link)
grundy-lead = A row’s value is the mex: the smallest number that is not the value of a row one move away. A row of value 0 is lost, and several rows are lost when the XOR of their values is 0. The <theory>theory</theory> says why.
grundy-link = Where the values come from
# ($start, $length, $window)
grundy-period = The values repeat with period { NUMBER($length) }, from a row of { NUMBER($start) } onwards. That is proved, since each depends only on the { $window } before it, and a run that long has come again.
# ($searched)
grundy-no-period = No period was found in rows of up to { NUMBER($searched) }. The values do repeat in the end, but only rows up to that size can be analysed here.
# ($listed)
grundy-cut-short = The table stops at { $listed } sticks. The analysis takes longer rows.
grundy-mex = Value (mex)
grundy-mover = The mover
# ($wins flag)
grundy-outcome = { $wins ->
    [yes] wins (N)
   *[no] loses (P)
}
grundy-picture-description = A bar for each size of row, as high as its value. The table below has the numbers.
# ($last)
grundy-picture = The values of rows from 0 to { $last }. Flat marks are lost rows, and every other period is shaded.
grundy-play = Play this game

## The picture

theory-picture-heading = A picture of the lost positions
# ($last)
theory-picture = For any two rows, exactly one length of a third row makes a lost position. In these squares the first row runs across and the second down, each from 0 to { $last }. Every cell is one lost position that the search found.
picture-shades-description = A square of four quarters. Those on the diagonal are alike and faint, the other two alike and strong, and each quarter repeats that pattern inside itself.
picture-shades-caption = The stronger the shade, the longer the third row.
picture-sums-description = A triangle made of three half-size copies of itself round a hole: the Sierpiński triangle.
picture-sums-caption = Only the cells whose third row is the other two added together.
# ($lost link)
theory-fractal = The pattern is a fractal because each binary column is judged alone. Adding a new column in front, with no ones or with two, turns each lost position into four, so every doubling of the square repeats the last. Here is its corner in numbers; there is also a <lost>list of lost positions</lost>.
corner-name = The corner in numbers
corner-caption = The third row that makes a lost position
corner-rows = Rows

## The reader's own range

theory-range-heading = Search a range of your own
theory-range-submit = Search
# ($positions, $rows, $sticks)
theory-range-help = Up to { NUMBER($positions) } positions, { $rows } rows and { NUMBER($sticks) } sticks in a row. The command <code>nimsum verify</code> goes further.
# $range is "range" above.
# ($range text, $positions)
report-searched = { $positions ->
    [one] Searched { $range }: { $positions } position.
   *[other] Searched { $range }: { NUMBER($positions) } positions.
}
# ($normal, $misere)
report-losing = { $normal ->
    [one] The mover loses { $normal } position if the last stick wins, and { NUMBER($misere) } in misère.
   *[other] The mover loses { NUMBER($normal) } positions if the last stick wins, and { NUMBER($misere) } in misère.
}
# ($normal, $misere)
report-wrong = The XOR rule is wrong on { NUMBER($normal) }, and the misère rule on { NUMBER($misere) }.
# ($disagree, $ones)
report-disagree = { $disagree ->
    [one] The games disagree on { $disagree } position, and every row is a single stick in { $ones ->
        [one] { $ones } position.
       *[other] { $ones } positions.
    }
   *[other] The games disagree on { $disagree } positions, and every row is a single stick in { $ones ->
        [one] { $ones } position.
       *[other] { $ones } positions.
    }
}
