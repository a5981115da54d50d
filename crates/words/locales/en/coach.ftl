## The coach. "$four" is one stone short of the winning line, and "$three" is two short.

hint = Hint
hint-thinking = Looking for a good move...
hint-is = { $point } { $why }.
hint-try = Try { $point }.
hint-leaves = { $they } also has the { $what }, which it does not block.
hint-stones = The rings mark the stones that matter.
hint-more = Next hint
idea-make = Look for a move that makes { $shape }.
idea-defend = Find the line that { $they } wants to use, and get in its way.
idea-quiet = Look for a quiet move, near the middle of the fight.
why-wins = wins the game
why-blocks = blocks { $they }'s { $what }
why-makes = makes { $shape }
why-trap = makes a four that Black may not block: { $at } is a foul, { $foul }
at-most = at most { $n }
why-prevents = stops { $they } from making { $shape } at { $at }
why-stops-win = stops an attack that would win for { $they }
why-builds = adds to a line of yours that has room to grow
why-hinders = gets in the way of { $they }'s line
why-develops = is a good place to build from
along-row = in the row
along-column = in the column
along-diagonal = on the diagonal
three-along = open { $three } { $way }
closed-along = closed { $three } { $way }
four-along = { $four } { $way }
shape-open-three = an open { $three }
shape-closed = a closed { $three }
deed-and = { $first }, and { $second }
deed-threatens = threatens to play { $at }, for { $shape }
shape-four = a line of { $four }
shape-double-three = two open lines of { $three } at once
shape-four-three = a { $four } and an open { $three } at once
shape-double-four = a double { $four }
shape-open-four = an open { $four }
threat-answered = Watch { $they }'s { $what }. Block { $n ->
    [one] it
   *[other] them
} on a point with this mark.
threat-several = { $they } has more than one threat, and no move blocks them all: the { $what }.
threat-unstoppable = No single move can stop { $they }'s { $what }.
review = Review this game
reviewing = Reviewing the game...
chances = { $side }'s chances
chances-now = { $side }'s chances: { $percent }%
lost-the-game = Move { $n } lost the game
this-move-lost = This move lost the game.
coach-line = Coach: { $label }. { $chances }.
no-deciding-move = No single move decided this game.
missed-wins = { $name } missed a win at
accuracy = Accuracy: { $sides }
accuracy-label = Accuracy
demo-played = After { $point }
demo-better = Better: { $point }
show-me = Show me
retry = Find a better move
my-mistakes = Go through my mistakes
mistakes-of = { $name }'s mistakes
label-best = best
label-good = good
label-already-lost = already lost
label-inaccuracy = inaccuracy
label-mistake = mistake
label-blunder = blunder
label-undecided = not judged
no-defence = The coach finds no defence after it.
instead-wins = { $piece ->
    [mark] A mark
   *[other] A stone
} at { $best } would have won
instead-keeps = { $piece ->
    [mark] A mark
   *[other] A stone
} at { $best } would have kept a winning game
instead-holds = { $piece ->
    [mark] A mark
   *[other] A stone
} at { $best } would have kept the game alive
instead-better = { $piece ->
    [mark] A mark
   *[other] A stone
} at { $best } was better
instead-lasts = { $piece ->
    [mark] A mark
   *[other] A stone
} at { $best } would have held out longer
instead-unproved = { $piece ->
    [mark] A mark
   *[other] A stone
} at { $best } looks better, but is not proved to hold
instead-does = { $best } { $does }.
wrong-foul = It is a foul, { $foul }, and loses at once.
wrong-missed-five = { $at } would have won at once.
wrong-left-four = It did not block { $they }'s { $what }, which wins at { $at }.
wrong-left-three = It did not block { $they }'s { $what }.
wrong-block = It blocked { $they }'s { $what } in the wrong place.
wrong-goes-on = { $they } still attacks from { $at }.
wrong-needless-four = This { $four } only gave { $they } a useful { $piece ->
    [mark] mark
   *[other] stone
} at { $at }.
wrong-three-wasted = It spent an open { $three }, which { $they } simply blocks at { $at }.
wrong-three-helps = This open { $three } drives { $they } to { $at }, where the block makes { $shape }.
wrong-three-slow = This open { $three } is too slow: { $they } answers with a { $four } at { $at }.
wrong-defended = It blocked { $they }'s { $what }, when there was time to attack.
wrong-defended-early = It blocked { $they }'s { $what }, when there was time to build.
wrong-no-threat = It made no threat, when there was time to attack.
wrong-left-line = It left { $they }'s { $what } alone, and { $at } then makes { $shape }.
wrong-own-crossing = It passed up { $at }, where { $side }'s lines cross.
wrong-their-crossing = It let { $side } have { $at }, where { $side }'s lines cross.
wrong-near-edge = It is near the edge, where its lines have little room.
wrong-far-away = It is far from the fight.
wrong-built-nothing = It builds no open line of its own.
wrong-by-judgement = No one shape shows what is wrong: this is the coach's judgement.
wrong-allowed = It let { $they } play { $at } and make { $shape }.
wrong-allowed-trap = It let White force a four that Black may not block: { $at } is a foul, { $foul }.
wrong-opening = The opening rule allowed a better stone.
graded-uneven = { $who } had to keep the opening even, and this stone left the opponent a better side to take.
graded-weak = { $who } had a stronger stone, and the colours were already settled.
graded-choice = { $who } then chose { $choice }.
graded-count = { $who } then declared { $n }, which left the opponent a better side to take.
graded-offers = { $who } had stronger moves to offer than { $point }, and White may keep the worst offer.
graded-keep = { $who } kept { $point }, which was not the worst offer for Black.
graded-better-point = { $point } was better.
graded-better-choice = It was better { $choice }.
graded-better-count = Declaring { $n } was more even.
graded-to-stay = to stay
graded-to-swap = to swap
graded-to-add-two = to add two stones
graded-to-offer-ten = to offer ten moves
step-by = Player { $n } (later { $side })
step-by-unknown = One player
lost-by-choice = The choice after move { $n } lost the game
lost-by-count = The count after move { $n } lost the game
lost-by-keep = The offer that was kept lost the game
lost-in-opening = The game was lost in the opening
not-all-judged = The review has not judged every move.
analyse = Analyse
best-moves = { $side }'s best moves, with chances
offer-up = { $n } wins running. Try { $level }?
offer-down = { $n } losses running. Try { $level }?
offer-threat-marks = Mark threats for me next time
won = Won
drawn = Drawn
lost = Lost
earlier-games = Earlier games
no-results = Your results against the computer will be here.

## `wuzi review`

column-move = Move
column-side = Side
column-played = Played
column-best = Best
label-and-comment = { $label }: { $comment }
missed-win-line = Move { $n } missed a forced win: { $line }
forced-line = The forced win: { $line }
likely-line = The likely play: { $line }
drill-defend = Move { $n }: { $side } can stop a forced win, and played { $played }. Right: { $answers }
steps-heading = The opening rule's steps, where Player 1 placed the first stone:
step-line = { $who } { $action }: { $label }
did-place = placed { $point }
did-choose = chose { $choice }
did-choose-unknown = chose a colour, which the file does not record
did-declare = declared { $n }
did-declare-unknown = declared a count, which the file does not record
did-offer = offered { $points }
did-offer-unknown = made offers, which the file does not record
did-keep = kept { $point }
moves-undecided = The time ran out before these moves were judged: { $moves }. Allow more with --seconds.
better-unproved = The time ran out before the better move was proved to hold at these moves: { $moves }.
drill-undecided = Not decided in time: { $points }
drills-undecided = The time ran out before these moves were decided: { $moves }. Allow more with --seconds.
no-drills = The solver proves no missed win or defence in this game.

## Lessons and puzzles

puzzles = Puzzles
puzzles-done = { $n } of { $total } solved
all-puzzles = All ideas and puzzles
all-ideas = All ideas
any-difficulty = Any
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
no-puzzles = There are no puzzles of this idea at this difficulty.
mastery-new = New
mastery-begun = Just begun
mastery-weak = Needs work
mastery-fair = Getting there
mastery-strong = Strong
today = Today
today-drills = { $n } { $n ->
    [one] position
   *[other] positions
} from your own games
today-again = { $n } { $n ->
    [one] puzzle
   *[other] puzzles
} to try again
today-new = { $n } new { $n ->
    [one] puzzle
   *[other] puzzles
}
today-and = { $first }, { $second }
today-done = That is all for today.
today-drill = { $n } of { $total } · from your own game
habit = You often { $what }: { $n } of your last { $total } games.
no-habit = Play a few games, and the coach will say what to work on.
habit-foul = play a forbidden point
habit-missed-win = miss a win
habit-left-four = leave a line that is about to win
habit-left-three = leave an open three unblocked
habit-left-two = let the opponent's twos grow
habit-wrong-block = block in the wrong place
habit-wasted-four = waste a four
habit-wasted-three = waste a three
habit-allowed-fork = allow two threats at once
habit-allowed-win = allow a winning attack
habit-defended = defend when you could attack
habit-no-threat = play quietly when you could attack
habit-crossing = give up a point where lines cross
habit-near-edge = play too near the edge
habit-far-away = play far from the fight
habit-built-nothing = play a move that builds nothing
habit-opening = go wrong in the opening
rating-of-puzzles = Puzzle rating
rating-change = { $change } this week
rating-guess = A first guess
rating-none = Solve a few puzzles, and your graph begins here.
next-unsolved = Go on with the next
lesson-number = Lesson · question { $n } of { $total }
mistake-number = Mistake { $n } of { $total }
find-better = Find a better move
puzzle-defend = Defend
puzzle-trap = Renju trap
task-improve = Move { $n } of the game was { $point } ({ $label }). What would you play now?
retry-best = The best move
retry-good = A good move
retry-same = The same move
retry-chances = Your chances: { $now }%, against { $before }% in the game.
retry-better-exists = There is a better move.
retry-answered = { $they } answers at { $at }, as the board shows.
retry-in-game = Why the game's move was worse: { $fault }
forbidden-double-three = { $point } is forbidden for Black: it would make two open threes.
forbidden-double-four = { $point } is forbidden for Black: it would make two fours.
forbidden-overline = { $point } is forbidden for Black: it would make six or more in a row.
task-stop-shape = { $they } has { $shape }. Find a move that stops it, and does not lose.
task-defend = { $they } is about to win by force. Find a move that stops it.
task-trap = In renju Black may not play on a crossed point. Make a four that Black is not allowed to block.
skip = Skip
try-again = Try again
next-puzzle = Next
round-done = Done
right-so-far = Right. Go on
solved = Solved
solved-line = { $n } in a row.
solved-quiet = Just so.
solved-defence = That stops the attack.
solved-trap = Black may not block this four, and so loses.
not-yet = Not that one
unsure = Not proved
unsure-detail = The coach cannot prove that this move holds, or that it loses. It does not count against you.
hopeless = Already lost
hopeless-detail = On a closer look every move loses here, so there is nothing to find.
wrong-no-five = That does not make { $n } in a row. Another point does, and wins at once.
wrong-no-win = The win has gone.
wrong-attack = { $they } answers at { $at }, and you no longer have a sure win.
wrong-defence = { $they } plays { $at } and wins, as the board shows.
