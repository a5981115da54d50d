### Puzzles, and rounds of them.

## The puzzles by theme, and their list

puzzles-of-gomoku = Gomoku
puzzles-of-renju = Renju
puzzle-list = All puzzles
idea-five = Five in a row
idea-block-four = Block a four
idea-open-four = The open four
idea-block-three = Block a three
idea-which-end = Which end to block
idea-double-three = The double three
idea-stop-double-three = Stop a double three
idea-four-three = The four-three
idea-stop-four-three = Stop a four-three
idea-double-four = The double four
idea-run-of-fours = A run of fours
idea-stop-run-of-fours = Stop a run of fours
idea-long-attack = A long attack
idea-stop-attack = Stop an attack
idea-trap = Renju traps

## An exercise

round-of-lesson = Lesson
round-of-mistakes = Your mistakes
own-game = From your own game
round-place = { $round } · { $n } of { $total }
puzzle-rating = { $n } of { $total } · rated about { $rating } (an estimate)
puzzle-win = Win in { $n }
task-win = { $n ->
    [one] You can win at once, before { $they } moves. Find the point.
   *[other] You can win in { $n } moves, whatever { $they } does. Play them all, up to the winning line.
}
solved-helped = Solved, with help
solved-later = Solved in the end
finish-round = Finish

## The solution

solution = Solution
solution-step = Solution · { $n } of { $total }
solution-previous = One stone back
solution-next = One stone on
next-step-of-solution = Next stone
no-solution = The coach finds no move that it can prove right here.
step-wins = { $side } plays { $at }, and wins.
step-trap = { $side } plays { $at }. The only block of this four is forbidden, so it wins.
step-defends = { $side } plays { $at }, and { $they } has no forced win left.
step-parries = { $side } plays { $at }, and stops the threat.
step-makes = { $side } plays { $at }, and makes { $shape }.
step-blocks = { $side } blocks at { $at }.
step-plays = { $side } plays { $at }.
step-without-defence = Without that defence: { $step }

## The end of a lesson or of a round

ending-perfect = Perfect!
ending-lesson = Lesson done
ending-round = Round done
ending-no-star = Worth another try
ending-rating = Puzzle rating { $rating }
tally = { $n } of { $total } solved.
tally-first-tries = { $n } of { $total } solved, { $first } at the first try.
tally-perfect = { $total ->
    [one] Solved at the first try.
   *[other] All { $total } solved at the first try.
}
more-puzzles = More puzzles
lesson-again = This lesson again

## The three-minute run

three-minute-run = Three-minute run
run-short = 3-min run
run-with-best = Three-minute run · best { $n }
run-rules = Solve all you can, with one try at each. You are { $side }, and your first stone starts the clock.
run-best = Your best: { $n }
run-best-before = Your best before: { $n }
run-over = The run is over
run-new-best = A new best!
run-tally = { $n } { $n ->
    [one] puzzle
   *[other] puzzles
} solved.
run-again = Run again
