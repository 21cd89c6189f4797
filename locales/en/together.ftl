### The game that the whole class plays on the projector. $move is a button's text, such as "Take 2 from row 1".

together-teacher = Against the teacher
# ($class flag)
together-starter = { $class ->
    [yes] The class moves first.
   *[no] The class moves second.
}

## On the projector, which the teacher runs and the class reads.

together-open = Open the board
# ($votes, $pupils)
together-votes = Votes: { $votes } of { $pupils }
together-no-pupils = Ask the class, and choose their move on the board.
together-reveal = Reveal the votes
# ($move text)
together-winner = Most votes: { $move }.
together-tie = The vote is a tie. Choose a move on the board.
together-no-votes = Nobody voted. Choose a move on the board.
# ($move text, $votes)
together-count = { $votes ->
    [one] { $move }: { $votes } vote
   *[other] { $move }: { $votes } votes
}
# ($move text)
together-play = Play it: { $move }
# $step is the name of a step in a plan.
# ($step text)
together-next = Next: { $step }
# A discussion is a position that the teacher has put on the projector, while the activity goes on.
discussion-end = End the discussion

## On a pupil's own device. "You" is the pupil.

vote-now = Choose a move to vote for it.
# A button.
discussion-vote = Vote on the projector’s board
# ($move text)
vote-yours = Your vote: { $move }.
vote-change = You can still change your vote.
vote-closed = Voting is over. Look at the projector.
vote-too-late = That vote came too late, so it was not counted.
