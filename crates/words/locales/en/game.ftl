## Terms that terminal.ftl replaces

-the-file = it
-the-engine = it
-freestyle-choice = Freestyle under Rule

## Words that every screen uses

black = Black
white = White
you = You
computer = Computer
player-number = Player { $n }
back = Back
ok = OK
cancel = Cancel
on = On
off = Off
pass = pass
scroll-bar = Scroll bar
sentence = { $text }.
two-sentences = { $first } { $second }
and = { $first } and { $second }
versus = { $black } against { $white }
dimensions = { $width } × { $height }
number = { $n ->
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $n }
}

## Games, rules and levels

tic-tac-toe = Tic-tac-toe
gomoku = Gomoku
n-in-a-row = { $n } in a row
rule-freestyle = Freestyle
rule-standard = Standard
rule-renju = Renju
rule-caro = Caro
rule-caro-overline = Caro with overlines
goal-tic-tac-toe = Three in a row wins
goal-freestyle = { $n } or more in a row wins
goal-standard = Exactly five in a row wins
goal-renju = Five in a row wins; Black has forbidden points
goal-caro = Exactly five wins, unless shut in at both ends
goal-caro-overline = Five wins unless shut in; six or more always wins

## Start screen

start-first = { $side } moves first, then you take turns.
start-goal = { $n } in a row wins: across, down or diagonal.
start-draw = A full board with no { $n } in a row is a draw.
move-number = move { $n }
way-study = Study
two-players = Two players
small-board = Small board
my-games = My games
rules = Rules
settings = Settings
quit = Quit
key-space = Space
keys-move = move
keys-place = place, or click
tap-again = Tap { $point } again to place your stone.
keys-undo = undo
keys-restart = restart
keys-menu = menu
keys-type = type a move

## Set-up

new-game = New game
custom = Custom
board = Board
line = How many in a row
opponent = Opponent
second-player = Second player
level = Level
first-level = The computer that moves first
second-level = The computer that moves second
you-play = You play
first-player-plays = The first player plays
side-first = { $side }, first
side-second = { $side }, second
alternate = Alternate
handicap = Head start
handicap-none = None
size-unreadable = Type one number, or a width and a height such as 20x15.
size-out-of-range = { $size } is out of range: each side is from { $min } to { $max }.
rules-unknown = The rules are freestyle, standard, renju and caro.
rules-line-out-of-range = A line of { $line } is out of range: it is from 3 to 9.
rules-line-does-not-fit = A line of { $line } does not fit on { $size }. Take a shorter line or a larger board.
rules-needs-five = { $rule } needs a line of five. For another length, take { -freestyle-choice }.
explain-rules = Explain these ›
fouls = Black's fouls
fouls-marked = Marked
strict = Strict
clock-none = None
clock-per-move = Per move
clock-total = Total time
clock-seconds = Seconds for each move
clock-minutes = Minutes each
clock-increment = Seconds added after each move
decrease = Decrease
increase = Increase
number-out-of-range = Type a whole number from { $min } to { $max }.
control-per-move = { $seconds } s a move
control-days = { $days ->
    [one] 1 day a move
   *[other] { $days } days a move
}
control-total = { $time } + { $increment } s
outside-engine = Outside engine: a Gomocup program to play against
choose-engine = Choose a program...
no-engine = None chosen

## Settings

language = Language
theme = Theme
theme-wood = Wood
theme-lake = Lake blue
theme-light = Light
theme-high-contrast = High contrast
sound = Sound
animation = Animation
move-numbers = Move numbers
threat-marks = Threat marks
keys = Keys
who-is-playing = Who is playing?
profiles-help = Each player has their own settings, games, results and training.
profile-name = This player's name
add-profile = Add a player
new-name = Type a name, and press Enter
name-taken = Another player has that name.
remove = Remove
check-remove = Remove { $name }? Their games and results stay in the data folder, under profiles/{ $number }.
check-erase = Remove { $name }? Their games and progress in this browser are deleted.
profiles-wait = Players can be changed once the other Wuzi window has closed.
export = Export games and progress
exported = Your browser has been asked to download { $file }, with your games and progress.
    Open that file in Wuzi on a computer, or in another browser, to go on there.
check-import = Add { $name } as a new player, with their progress and { $n ->
        [one] one game
       *[other] { $n } games
    }?
add-player = Add the player
zip-damaged = it is cut short or damaged, or is not a zip. Export it again.
zip-too-large = it is larger than anything that Wuzi exports.
not-an-export = it holds no games or progress that Wuzi has exported.
no-room-for-player = there is no room for another player. Remove one under Settings first.
reset-keys = Restore the keys
key-help = Choose an action, and then press the key that you want for it.
key-wanted = Press a key for "{ $action }". Esc leaves it as it is.
key-taken = That key is taken by "{ $action }". Press another, or Esc.
key-reserved = That key cannot be used. Press another, or Esc.
action-black-up = Black: up
action-black-left = Black: left
action-black-down = Black: down
action-black-right = Black: right
action-black-place = Black: place
action-white-up = White: up
action-white-left = White: left
action-white-down = White: down
action-white-right = White: right
action-white-place = White: place
action-undo = Undo
action-redo = Redo
action-restart = Restart
action-hint = Hint
action-yes = Yes, start, play again
action-no = No, quit, leave
action-move-now = Move now
action-pause = Pause
action-mute = Sound on or off
action-zoom-in = Zoom in
action-zoom-out = Zoom out
action-fit = Fit the board

## Playing

your-move = Your move
to-move = { $name } to move
thinking = Thinking
paused = Paused
played = { $side } played { $point }
no-moves = No moves yet
place-stone = Place
aim-first = Pick a point
keys-long = { $moves } to move, { $place } to place
keys-short = { $moves }, { $place }
undo = Undo
redo = Redo
restart = Restart
menu = Menu
move-now = Move now
pause = Pause
resume = Resume
fit = Fit
typed-hint = H8, or row and column: 8 8
typed-unreadable = Type a point such as H8, or a row and a column such as 8 8.
typed-too-early = It is not your turn yet. Press Enter again when it is.
out-of-turn = Wait: it is { $name }'s turn.
out-of-turn-keys = It is { $name }'s turn: { $moves } to move, { $place } to place.
refuse-occupied = { $point } is taken. Choose an empty point.
refuse-off-board = { $point } is off the board, which runs from A1 to { $last }.
refuse-foul = { $point } is forbidden for Black: { $foul }.
refuse-strict-try = In a strict game, moves cannot be tried until it is over.
refuse-game-over = The game is over.
foul-double-three = double three
foul-double-four = double four
foul-overline = overline (six or more in a row)
note-restarted = New game. Undo ({ $key }) brings the last one back.
note-restarted-no-key = New game. Undo brings the last one back.
note-draw-declined = The computer declines the draw, and plays on.
job-failed = Something went wrong in the background, and that work has stopped. Your game is kept.
engine-failed = { $name } has stopped: { $cause }
    The game is kept, and paused. Resume starts the engine again. To go on against someone else, take Replay in the menu, and then Play from here.
fault-cannot-start = { -the-engine } cannot be started ({ $why }).
fault-unsupported = { -the-engine } does not play this board or rule.
fault-refused = { -the-engine } refused, saying "{ $said }".
fault-hung = { -the-engine } did not answer in time.
fault-crashed = { -the-engine } quit unexpectedly.
fault-flooded = { -the-engine } printed far too much.
fault-illegal = its move { $point } is illegal ({ $cause }).

## Opening rules

opening-rule = Opening rule
opening-rules = Opening rules
opening-rule-none = None
opening-rule-taraguchi-10 = Taraguchi-10
opening-rule-soosyrv-8 = Soosyrv-8
opening-rule-yamaguchi = Yamaguchi
opening-rule-rif = RIF
opening-rule-swap2 = Swap2
opening-rule-swap = Swap
opening-rule-swap-first = First-move swap
opening-rule-pro = Pro
opening-rule-long-pro = Long Pro
opening-needs-five = Only for five in a row.
opening-needs-room = { $name } needs five in a row, on a board of at least { $side } × { $side }, with a centre point if it starts there.
opening-needs-renju = { $name } is an opening rule of renju. Choose that rule, or another opening rule.
opening-not-for-renju = { $name } is an opening rule of gomoku, and renju has its own.
opening-seat = The first player's part in the opening
opening-seat-first = Begins
opening-seat-second = Answers
side-for-now = { $side } for now
step-task = { $name }: { $task }
step-waiting = It is for { $name } to { $task }.
step-place-one = place stone { $n }
step-place-two = add two stones
step-place-three = place three stones
step-place-help = The next stone is { $next }'s, and goes { $area }.
step-keep-even = Your opponent then picks a colour, so leave neither side ahead.
step-play-well = The colours are settled, so play your best.
step-choose = choose your colour
step-choose-theirs = choose a colour
step-choose-help = { $next } moves next. Take the side that you like better: this choice is final.
step-choose-again-help = { $next } moves next. Take the side that you like better. There will be another chance to swap.
step-choose-count-help = { $next } moves next, and Black will have to offer { $n ->
    [one] one fifth move
   *[other] { $n } fifth moves
}. Take the side that you like better.
step-choose-add-help = White moves next. Take the side that you like better, or add two stones and let your opponent choose.
step-choose-ten-help = Black places one stone, and then White may swap. Or stay Black for good, and offer ten moves for White to pick from.
step-declare = declare a number
step-declare-help = Black will have to offer that many fifth moves, so more is harder for Black. Your opponent then picks a colour.
step-offer = { $n ->
    [one] offer a fifth move
   *[other] offer { $n } fifth moves
}
step-offer-help = White keeps one of them. No two may be mirror images. Choose one again to take it back.
step-keep = keep one offer
step-keep-help = Choose the lettered stone that is worst for Black. The others go, and then you play White's move.
area-anywhere = anywhere
area-centre = on the centre point
area-within = inside the marked { $side } × { $side } square
area-outside = outside the marked { $side } × { $side } square
choice-stay = Stay { $side }
choice-swap = Swap, and take { $side }
choice-add-two = Add two stones, and let them choose
choice-offer-ten = Stay Black, and offer ten
chose-stay = { $name } stays { $side }.
chose-swap = { $name } takes { $side }.
chose-add-two = { $name } adds two stones, and leaves the choice of colour.
chose-offer-ten = { $name } stays Black, and offers ten fifth moves.
declared = { $name } declares { $n }.
confirm-offers = Offer these
offers-so-far = { $n } of { $total }
offers-made = Offered: { $points }
mark-swap = swap
stand-in = { $name } lacks this opening rule, so Master takes its steps.
suggest = Suggest
suggest-choice = Suggested: { $choice }.
suggest-count = Declare { $n }.
refuse-area = This stone must go { $area }.
refuse-mirror = { $point } is a mirror image of offer { $letter }, at { $offer }.
refuse-enough = That is { $n } already. Take one back first, or offer these.
refuse-decide-first = Answer the card beside the board first.
refuse-not-offered = Choose one of the lettered stones.
pass-move = Pass
passed = { $side } passed
ended-passes = Both sides passed

## The 26 openings

openings = Openings
explain-openings = Renju begins with one of these, turned or mirrored any way. Choose one to play from it.
opening-name = { $name } ({ $code })
opening-d1 = Kansei
opening-d2 = Keigetsu
opening-d3 = Sosei
opening-d4 = Kagetsu
opening-d5 = Zangetsu
opening-d6 = Ugetsu
opening-d7 = Kinsei
opening-d8 = Shogetsu
opening-d9 = Kyugetsu
opening-d10 = Shingetsu
opening-d11 = Zuisei
opening-d12 = Sangetsu
opening-d13 = Yusei
opening-i1 = Chosei
opening-i2 = Kyogetsu
opening-i3 = Kosei
opening-i4 = Suigetsu
opening-i5 = Ryusei
opening-i6 = Ungetsu
opening-i7 = Hogetsu
opening-i8 = Rangetsu
opening-i9 = Gingetsu
opening-i10 = Myojo
opening-i11 = Shagetsu
opening-i12 = Meigetsu
opening-i13 = Suisei

## Game over

result-you-win = You win
result-wins = { $name } wins
result-draw = Draw
ended-line = { $n } in a row, { $from } to { $to }, in { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
ended-foul = Black's { $point } is a foul: { $foul }
ended-full = The board is full, and nobody has a line
ended-resignation = { $side } resigned
ended-time = { $side } ran out of time
ended-forfeit = { $side } could not go on
ended-agreement = The players agreed to a draw
ended-unstated = The record gives no reason
play-again = Play again

## Menu

close-menu = Back to the board
menu-game = This game
menu-elsewhere = Elsewhere
resign = Resign
resigns = { $name } resigns
ask-resign = Give this game up?
ask-resign-of = Does { $name } give this game up?
offer-draw = Offer a draw
draw-offered = { $from } offers a draw. Does { $to } agree?
accept = Agree
decline = Play on
replay = Replay
set-up-position = Set up a position
start-screen = Start screen

## Replay, and setting up a position

move-of = Move { $n } of { $total }
game-of = Game { $n } of { $total }
variation-of = Variation { $n } of { $total }
in-variation = In a variation
step-first = First position
step-previous = Previous move
step-next = Next move
step-last = Last position
game-before = Previous game
game-after = Next game
variation-before = Previous variation
variation-after = Next variation
main-line = Main line
numbers = Numbers
play-on = Play from here
study = Try moves
edit-help = Pick an empty point to fill it, and again to clear it.
edit-brush = Side to place
edit-to-move = Next to move
edit-finished = This position is already over. Clear a point to play on from it.
clear-board = Clear the board

## My games

no-games = Games that you finish or leave will be listed here.
game-count = { $n ->
    [one] { $n } game
   *[other] { $n } games
}
move-count = { $n ->
    [one] { $n } move
   *[other] { $n } moves
}
unfinished = Unfinished
with-hints = hints
with-undo = undo or chosen start
delete = Delete
undelete = Undo delete

## The rules page

explain-freestyle = Black moves first, and then the players take turns to place a stone on an empty point. The first to have five or more in an unbroken row wins: across, down or on either diagonal. A full board with no such row is a draw.
explain-standard = As in freestyle, but the row must be exactly five long, for both players. Six or more in a row is allowed, and wins nothing.
explain-renju = To make up for moving first, Black must have exactly five, and may not make two open threes, two fours, or six in a row with one stone. A stone that makes five always wins. A three counts only if it could legally become an open four. White has no fouls, and wins with five or more. Forbidden points are marked and refused; under Strict they are hidden, and playing one loses.
explain-caro = Exactly five in a row wins, unless the opponent's stones touch both ends of it. The edge of the board does not block. Six or more wins nothing.
explain-taraguchi-10 = Stone 1 goes in the centre, 2 in the middle 3 × 3, 3 in the 5 × 5 and 4 in the 7 × 7. After each of them the other player may swap colours. Stone 5 goes in the 9 × 9, and White may swap once more. Or, in place of the swap after stone 4, Black offers ten fifth moves anywhere, and White keeps one. No two offers may be mirror images.
explain-soosyrv-8 = The first player lays out one of the 26 openings, and the other may swap colours. White plays stone 4 and declares a number from 1 to 8. Black may swap. Black then offers that many fifth moves, no two of them mirror images, and White keeps one.
explain-yamaguchi = The first player lays out one of the 26 openings and declares a number. The other may swap colours. White plays stone 4. Black offers that many fifth moves, no two of them mirror images, and White keeps one.
explain-rif = The first player lays out one of the 26 openings, and the other may swap colours. White plays stone 4. Black offers two fifth moves that are not mirror images, and White keeps one.
explain-swap = The first player places black, white and black anywhere. The other takes either colour, and White moves next.
explain-swap-first = The first player places one black stone anywhere. The other takes either colour, and White moves next.
explain-pro = Black begins in the centre, and White plays anywhere. Black's second stone must go outside the middle 5 × 5. Nobody swaps.
explain-long-pro = Black begins in the centre, and White plays anywhere. Black's second stone must go outside the middle 7 × 7. Nobody swaps.
explain-swap2 = Moving first is a large advantage, and Swap2 takes it away: one player lays out a position, and the other picks a side, as when one cuts a cake and the other chooses. Whoever ends up with White moves next, and the game goes on under its usual rule.
example-five = Five in a row wins.
example-six-wins = Six or more wins too.
example-gap = A broken row does not.
example-six-nothing = Six in a row wins nothing. Play goes on.
example-double-three = Double three: the marked point would make two open threes.
example-double-four = Double four: it would make two fours.
example-overline = Overline: it would make six in a row.
example-four-three = A four and a three together are allowed. This is how Black wins.
example-caro-open = One end is free, so this five wins.
example-caro-shut = Shut in at both ends, it does not.
example-caro-edge = The edge is no block: this five wins.
example-swap2-three = 1. The opener places two black stones and a white one.
example-swap2-choose = 2. The other player takes Black, or takes White and moves...
example-swap2-five = 3. ...or adds a white and a black stone, and lets the opener choose.

## Keeping the player's work

note-download = Your browser has been asked to download { $file }.
download-without = Your browser has been asked to download { $file }. This format cannot hold: { $losses }
check-download = Wuzi cannot tell whether the download has arrived. It keeps a copy of your changes until you say that you have the file.
download-again = Save again
have-download = I have the file
browser-draft-of-file = This browser has kept a copy of your changes to { $file }.
browser-draft = This browser has kept a copy of your study.
edits-do-not-fit = In that encoding { $file } has other moves, which your changes do not fit. It is left as it was.
not-imported = Nothing from { $file } has been added: { $cause }
browser-no-room-for-import = this browser's storage has no room for all of it. Wuzi on a computer has room for it.
browser-stores-nothing = this browser does not let Wuzi store anything.
import-under-way = another player is still being added. Try again in a moment.
drills-owed = The coach is still going through { $n ->
    [one] one of your games. Its drills are
   *[other] { $n } of your games. Their drills are
} on the way.
