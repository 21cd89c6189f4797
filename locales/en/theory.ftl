### The theory page. The program works out every figure and verdict, so those arrive as values.
###
### $name is a position such as "3-5-7". $wins says whether it is a win for the player to move.

theory-title = Theory
theory-heading = The mathematics of Nim
theory-description = The winning rule of Nim, why it works, and what changes when the last stick loses.
# ($learn link)
theory-lead = Charles Bouton solved Nim in 1901 with one small sum. This page shows the sum and why it works, and checks it with a computer search. Every result here was worked out by the program. If you would rather find the trick by playing, do the <learn>lessons</learn> first.
contents-name = On this page
contents-rule = The rule
contents-misere = Misère
contents-search = The search
contents-famous = Famous games
contents-grundy = Grundy values
contents-picture = The picture
contents-range = Your own range
# ($name text)
example-play = Play { $name }
# ($name text)
example-analyse = Analyse { $name }

## The rule

theory-rule-heading = The winning rule
theory-rule = Write each row in binary. That means splitting it into 1s, 2s, 4s and so on, with at most one of each. Write the rows one under another. Put a 1 under each column that has an odd number of ones, and a 0 under the others. This is called XOR, and the number that it gives is the <dfn>nim-sum</dfn>.
theory-rule-theorem = When the last stick wins, the player to move loses exactly when the nim-sum is 0. So always leave a nim-sum of 0.
# ($name text)
theory-worked-heading = Worked example: { $name }
theory-worked = To balance the rows, XOR a row with the nim-sum. If the result is smaller than the row, take sticks until the row is that size.
theory-proof-heading = Why it works
theory-proof-spoils = <strong>If the nim-sum is 0, every move changes it.</strong> A move changes just one row, so at least one of that row’s digits changes. That digit’s column was even, and is now odd.
# Binary digits run from left to right in every language.
theory-proof-restores = <strong>If the nim-sum is not 0, some move makes it 0.</strong> Find the leftmost odd column, and a row with a 1 in it. Change that row’s digit in every odd column. All the columns are now even. The row is shorter too, because the biggest digit that changed went from 1 to 0.
theory-proof-end = So once you leave a nim-sum of 0, your opponent never can, and you can every time. The empty board has a nim-sum of 0. So you will be the one who leaves it, by taking the last stick.

## Misère

theory-misere-heading = When the last stick loses
theory-misere = In misère, the last stick loses. You might expect that to change everything, but it changes very little. There are two separate questions.
theory-who-heading = Who wins?
theory-who-theorem = The same player as before, unless every row has just one stick. Then the other player wins.
theory-who = When every row has one stick, nobody has a choice, so changing the rule changes the winner. In any other position, the player who was winning keeps leaving a nim-sum of 0, until just one row has more than one stick. That position never has a nim-sum of 0, so it comes on the winner’s turn. They cut that row to one stick or to none, and so choose who takes the last stick.
theory-which-heading = Which move wins?
theory-which-theorem = If a row with more than one stick will be left after your move, leave a nim-sum of 0. If not, leave an odd number of rows with one stick.
theory-which = People often say “leave a nim-sum of 0 while some row has two or more”. That advice looks at the board before the move, not after it. So it follows XOR for one move too long.
# ($name text)
theory-trap-heading = Where that advice fails: { $name }
# ($name text, $wins flag)
theory-trap-advised = { $wins ->
   *[yes] One row has two sticks, so the advice leaves { $name }, with a nim-sum of 0. That is a win for your opponent, who takes one stick and leaves you the last.
    [no] One row has two sticks, so the advice leaves { $name }, with a nim-sum of 0. That is a loss for your opponent.
}
# ($name text, $wins flag)
theory-trap-right = { $wins ->
    [yes] The right move leaves { $name }, which is a win for your opponent.
   *[no] The right move leaves { $name }, which is a loss for your opponent.
}
# ($positions, $failures)
theory-advice = The search below covers { NUMBER($positions) } positions. In { NUMBER($failures) } of them, that advice loses a game that could be won.
# ($count, $all flag)
theory-advice-where = { $all ->
   *[yes] All of those have exactly one row with more than one stick.
    [no] { NUMBER($count) } of those have exactly one row with more than one stick.
}

## The search

theory-search-heading = Checking by search
theory-search = A proof can have a mistake in it, so this site also solved the game the long way, without XOR. It worked back from the empty board. A position wins if some move leads to a losing position, and loses if none does. Then it compared its answers with the two rules above. The order of the rows does not matter, so each set of rows is counted once.
search-name = Search results
search-caption = The rules against a full search
search-range = Range
search-positions = Positions
search-xor-wrong = XOR rule wrong
search-misere-wrong = Misère rule wrong
search-disagree = Winner depends on the rule
search-ones = All rows are 1
# ($rows, $sticks)
range = { $rows ->
    [one] up to { $rows } row of { NUMBER($sticks) }
   *[other] up to { $rows } rows of { NUMBER($sticks) }
}
theory-columns = The last two columns count the positions whose winner depends on the rule, and the positions in which every row has one stick. The counts are equal, but that could be chance.
# ($others)
same-sets = { $others ->
    [0] Compared position by position, those two sets are exactly the same.
    [one] Those two sets differ in { $others } position.
   *[other] Those two sets differ in { NUMBER($others) } positions.
}
theory-columns-end = So there is one such position for each number of rows, however long the rows can be.
# ($positions, $disagree, $share text, $distinct, $distinct-disagree, $distinct-share text)
theory-totals = The lines of the table add up to { NUMBER($positions) } positions, and the winner depends on the rule in { $disagree } ({ $share }). But the ranges overlap. There are { NUMBER($distinct) } different positions, and the winner depends on the rule in { $distinct-disagree } of them ({ $distinct-share }).
# ($whole, $hundredths text)
percent = { $whole }.{ $hundredths }%

## Famous set-ups

theory-famous-heading = Two famous games
# ($name text, $wins flag)
theory-famous = { $wins ->
    [yes] <strong>{ $name }</strong> is a win for whoever starts.
   *[no] <strong>{ $name }</strong> is a loss for whoever starts.
}
# ($wins flag)
theory-film = { $wins ->
    [yes] It is the game that one guest keeps winning in the 1961 film <cite>Last Year at Marienbad</cite>. There the last stick loses, and under that rule it is a win.
   *[no] It is the game that one guest keeps winning in the 1961 film <cite>Last Year at Marienbad</cite>. There the last stick loses, and under that rule it is a loss too.
}

## Grundy values

theory-grundy-heading = Other games are Nim in disguise
theory-grundy = Roland Sprague and Patrick Grundy each found that Bouton’s sum solves many other games. The game must end, with no luck and nothing hidden. Both players must have the same moves, and the last move must win. Give each position a <dfn>value</dfn>. To find it, list the values of the positions one move away, and take the smallest number, counting from 0, that is missing. Textbooks call that number the <dfn>mex</dfn>, short for “minimum excluded”.
theory-grundy-zero = From a position of value 0, no move reaches another 0. From any other position, some move does. Those are the two steps of the proof above, so 0 means a losing position. It is called a <dfn>P-position</dfn>, because the previous player wins. Any other is an <dfn>N-position</dfn>, because the next player wins. The value of one row of Nim is just its number of sticks.
theory-grundy-sums = Now put several games side by side. On each turn, you move in one of them. A game of value 3 can reach the values 0, 1 and 2, and never 3, just like a row of three sticks. It may also reach a higher value, but then the other player can move straight back to 3. So each game acts like a row of sticks, and the same proof works. No move leaves the XOR of the values as it was, and some move reaches each smaller number. That is exactly what it means to have that value.
theory-grundy-theorem = The value of several games side by side is the XOR of their values.
grundy-plain-caption = One row, with no limit
grundy-limited-caption = One row, taking at most 3
grundy-sticks = Sticks
grundy-reach = Values one move away
grundy-value = Value
grundy-reach-none = none
# ($first, $last)
grundy-reach-run = { $first } to { $last }
theory-limit-heading = A limit on each move
theory-limit = Suppose that a move can take at most 3. A row can now reach only the three sizes just below it, and the values repeat.
theory-limit-rule = With a limit of <var>k</var>, a row counts as its remainder after dividing by <var>k</var> + 1, under either rule.
# ($name text, $wins flag)
theory-limit-school = { $wins ->
   *[yes] So the school game of { $name } sticks, where the last stick wins, is a win for whoever starts.
    [no] So the school game of { $name } sticks, where the last stick wins, is a loss for whoever starts.
}
# ($name text, $wins flag)
theory-limit-several = { $wins ->
   *[yes] With several rows, XOR the remainders. If a move takes at most 3, { $name } is a win for whoever starts.
    [no] With several rows, XOR the remainders. If a move takes at most 3, { $name } is a loss for whoever starts.
}
# Follows "Taking 2 from row 1 or 2 from row 2 wins", about rows of 5 and 7.
theory-limit-raises = The first of those two moves takes sticks away, yet its row’s value (the remainder after dividing by 4) goes up, to match the other row’s. In ordinary Nim, a row can only go down.
theory-takes-heading = Any list of amounts
# ($table link, $play link)
theory-takes = If a move can take only 1, 3 or 4, a row’s value is no longer its size or a remainder. But the mex still finds it, and XOR still combines the rows. <table>See the values</table> for any list of amounts, or <play>play this game</play>.

## The page of values

# ($theory link)
grundy-lead = To find a row’s value, list the values of the rows one move away. Its value is the smallest number, counting from 0, that is missing, which is called the mex. A row of value 0 is a losing position. Several rows are a losing position when the XOR of their values is 0. The <theory>theory</theory> says why.
grundy-link = Where the values come from
# ($start, $length, $window)
grundy-period = The values repeat with period { NUMBER($length) }, from a row of { NUMBER($start) } onwards. Each value depends only on the { $window } before it. That many in a row have repeated, so the pattern must go on.
# ($searched)
grundy-no-period = No repeating pattern was found in rows of up to { NUMBER($searched) }. The values do repeat in the end, but longer rows cannot be analysed here.
# ($listed)
grundy-cut-short = The table stops at { $listed } sticks. The analysis page works for longer rows.
grundy-mex = Value (mex)
grundy-mover = Player to move
# ($wins flag)
grundy-outcome = { $wins ->
    [yes] wins (N)
   *[no] loses (P)
}
grundy-picture-description = A bar for each size of row, as high as its value. The table below has the numbers.
# ($last)
grundy-picture = The values of rows from 0 to { $last }. The flat marks are losing rows. The shading shows where the pattern repeats.
grundy-play = Play this game

## The picture

theory-picture-heading = A picture of the losing positions
# ($last)
theory-picture = For any two rows, there is exactly one size of a third row that makes a losing position. In these squares, the first row goes across and the second goes down, each from 0 to { $last }. Each small cell is one losing position that the search found.
picture-shades-description = A square of four quarters. Those on the diagonal are alike and faint, the other two alike and strong, and each quarter repeats that pattern inside itself.
picture-shades-caption = The stronger the colour, the longer the third row.
picture-sums-description = A triangle made of three half-size copies of itself round a hole: the Sierpiński triangle.
picture-sums-caption = Only the cells whose third row is the other two added together.
# ($lost link)
theory-fractal = The pattern repeats inside itself, because each binary column is checked on its own. A new column in front can have no ones or two ones, which turns each losing position into four. So each time the square doubles, it is made of copies of the last one. Here is its corner in numbers. There is also a <lost>list of losing positions</lost>.
corner-name = The corner in numbers
corner-caption = The third row that makes a losing position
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
    [one] There is { $normal } losing position if the last stick wins, and { NUMBER($misere) } in misère.
   *[other] There are { NUMBER($normal) } losing positions if the last stick wins, and { NUMBER($misere) } in misère.
}
# ($normal, $misere)
report-wrong = The XOR rule is wrong on { NUMBER($normal) }, and the misère rule on { NUMBER($misere) }.
# ($disagree, $ones)
report-disagree = { $disagree ->
    [one] The winner depends on the rule in { $disagree } position, and every row has one stick in { $ones ->
        [one] { $ones } position.
       *[other] { $ones } positions.
    }
   *[other] The winner depends on the rule in { $disagree } positions, and every row has one stick in { $ones ->
        [one] { $ones } position.
       *[other] { $ones } positions.
    }
}

## Kayles, the queen and the sources

theory-play = Play it against Perfect
# ($games link, $learn link)
theory-games = You can <games>play two such games</games>, and <learn>six lessons</learn> lead to the theorem.
theory-zero-example = In the queen’s game below, the square (3, 5) has value 0.
theory-three-example = A queen on (4, 2) has value 3, so beside a row of 3, whoever starts loses.
# $values is a list.
# ($longest, $values text)
theory-kayles = A move knocks down one pin, or two that touch. That can break a run of pins in two, so sums arise by themselves. Runs of 1 to { $longest } pins have the values { $values }. Henry Dudeney and Sam Loyd each set the puzzle of thirteen pins with the second down.
# ($squares text, $table link)
theory-queen = A queen moves left, down or diagonally towards a corner, and whoever moves her into it wins. Willem Wythoff solved this in 1907, as a game with two rows. Her safe squares, of value 0, begin { $squares }, with their mirror images. The ratio of their two numbers tends to the golden ratio, about 1.618. You can <table>print a blank board</table> and find them.
sources-heading = Sources
source-bouton = Charles Bouton (1901) solved Nim: <cite>Nim, a Game with a Complete Mathematical Theory</cite>, Annals of Mathematics 3, pages 35 to 39.
source-wythoff = Willem Wythoff (1907) solved the queen’s game: <cite>A Modification of the Game of Nim</cite>, Nieuw Archief voor Wiskunde 7, pages 199 to 202.
source-sprague = Roland Sprague (1935) proved the theorem: <cite>Über mathematische Kampfspiele</cite>, Tohoku Mathematical Journal 41, pages 438 to 444.
source-grundy = Patrick Grundy (1939) found it independently: <cite>Mathematics and Games</cite>, Eureka 2, pages 6 to 8.
