## Terms that en-terminal.ftl replaces

-the-file = it
-the-engine = it
-freestyle-choice = Freestyle under More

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
level-random = Random
level-gentle = Gentle
level-novice = Novice
level-casual = Casual
level-club = Club
level-expert = Expert
level-veteran = Veteran
level-champion = Champion
level-master = Master
about-random = Plays any empty point.
about-gentle = For small children. Has no plan, and often forgets to block.
about-novice = Blocks a line that is about to win, and misses much else.
about-casual = Blocks one threat, but walks into two at once.
about-club = Plans a few moves ahead, and sets traps.
about-expert = Sees long runs of threats. Never loses tic-tac-toe.
about-veteran = Has Master's eye for shape, but looks only a little way ahead.
about-champion = Reads deeply, and seldom slips.
about-master = Full strength, and up to three seconds a move.

## Start screen

start-first = { $side } moves first, then you take turns.
start-goal = { $n } in a row wins: across, down or diagonal.
start-draw = A full board with no { $n } in a row is a draw.
start-against = Start: you against { $name }, { $size }
start-two = Start: two players, { $size }
start-watch = Watch { $black } against { $white }, { $size }
continue = Continue the last game
move-number = move { $n }
play-computer = Play the computer
two-players = Two players
train = Train
way-study = Study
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
game = Game
custom = Custom
board = Board
line = How many in a row
opponent = Opponent
second-player = Second player
watch = Watch
engine = Engine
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
start = Start
more = More: exact five, openings, clock, names ›
more-chosen = More: { $chosen } ›
size-unreadable = Type one number, or a width and a height such as 20x15.
size-out-of-range = { $size } is out of range: each side is from { $min } to { $max }.
rules-unknown = The rules are freestyle, standard, renju and caro.
rules-line-out-of-range = A line of { $line } is out of range: it is from 3 to 9.
rules-line-does-not-fit = A line of { $line } does not fit on { $size }. Take a shorter line or a larger board.
rules-needs-five = { $rule } needs a line of five. For another length, take { -freestyle-choice }.
club-play = Club play
explain-rules = Explain these ›
rule = Rule
fouls = Black's fouls
fouls-marked = Marked
strict = Strict
clock = Clock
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
control-total = { $time } + { $increment } s
names = Names
first-name = First player
second-name = Second player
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
change-keys = Change the keys...
profiles = Players
change-profiles = Add or change players...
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
exported = Your games and progress are in { $file }.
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
reset-keys = Restore the usual keys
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
no-opening-rule = no opening rule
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
opening-needs-room = { $name } needs five in a row, on a board of at least { $side }x{ $side }, with a centre point if it starts there
opening-needs-renju = { $name } is an opening rule of renju: give --rule renju
opening-not-for-renju = { $name } is an opening rule of gomoku, and renju has its own
opening-seat = The first player's part in the opening
opening-seat-first = Begins
opening-seat-second = Answers
start-under = Start: { $rule }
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
result-computer-wins = The computer wins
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
see-review = See what the coach says

## Menu

close-menu = Back to the board
menu-game = This game
menu-files = Files
menu-elsewhere = Elsewhere
resign = Resign
resigns = { $name } resigns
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
with-undo = undo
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

## Files

open = Open a game...
save-as = Save as...
export-picture = Export a picture...
copy-moves = Copy moves
paste = Paste a game
clipboard = The clipboard
game-files = Game files
dialog-is-open = Choose a file in the dialog.
path-hint = The full path
name-hint = The file’s name
path-formats = The ending chooses the format: .sgf, .wuzi, .lib, .psq or .txt.
path-missing = There is no such file.
path-taken = { $file } is there already. Press Enter again to replace it.
note-copied = The moves are on the clipboard.
note-not-copied = The clipboard is not available.
note-saved = Saved { $file }.
saved-without = Saved { $file }. This format cannot hold: { $losses }
cannot-open = { $file } does not open: { $cause }
cannot-save = { $file } was not saved: { $cause }
would-lose = Writing over { $file } would lose: { $losses }
write-over = Write over it
unsaved = Your changes are not saved.
unsaved-in-file = Your changes to { $file } are not saved.
unwritten = The last moves could not be saved with your games. If you quit now they are lost, unless you save the game somewhere else.
discard = Discard changes
quit-anyway = Quit anyway
reading = Reading { $file }...
filter-by-name = Filter by player or event
no-match = No game has that name in it.
games-found = { $n } of { $total } games
guessed-game = { $name } (a guess)
rule-guessed = The rule is a guess
rule-assumed = The file names no rule
encoding-is = Text: { $name }
choose-encoding = If names or comments look garbled, choose the language that the file was written in.
encoding-gbk = Simplified Chinese (GBK)
encoding-big5 = Traditional Chinese (Big5)
encoding-shift-jis = Japanese (Shift_JIS)
encoding-euc-kr = Korean (EUC-KR)
encoding-cyrillic = Russian (1251)
encoding-central = Central European (1250)
encoding-western = Western European (1252)
encoding-utf-8 = Unicode (UTF-8)
store-unwritable = { $file } cannot be saved: { $cause }
    You can play on, and Wuzi tries again at each move.
browser-full = This browser’s storage is full, so new moves and results last only until you close the page.
    To keep them, choose Export under Settings.
browser-no-paste = The clipboard has no text, or this browser does not let Wuzi read it.
browser-no-draft = This browser has no room for a copy of your edits.
    Save the file before you close the page.
browser-blocked = This browser does not let Wuzi store anything, so games and results last only until you close the page.
    To keep them, allow this site’s data, or choose Export under Settings.
store-occupied = Wuzi is already running in another window.
    You can play here too: each move is saved in My games. Settings and progress are saved once the first window has closed.
store-set-aside = { $file } cannot be read: { $cause }
    It is kept beside its old place, as { $aside }.
store-left-alone = { $file } cannot be read: { $cause }
    It is left as it is, and nothing is saved in its place.
store-foreign = it holds nothing that Wuzi keeps in a file of that name.
store-slips = { $file } has been read, except for this:
slip = { $text } ({ $cause })
slip-not-toml = this is not TOML; check its quotes, brackets and =
slip-unknown = there is no setting called { $key }
slip-value = it cannot have this value
slip-choices = it can be { $choices }
slip-incomplete = it also needs { $key }
slip-repeated = it is already set on line { $line }
slip-clash = it clashes with { $keys }
slip-more = Other lines to check: { $lines }
io-not-found = there is no such file or folder.
io-denied = permission was denied.
io-full = the disk is full.
io-folder = it is a folder.
at-line = line { $line }: { $cause }
at-place = { $place }: { $cause }
place-text = line { $line }, column { $column }
place-byte = byte { $n }
place-node = node { $n }
place-move = game { $game }, move { $n }
limit-bytes = { -the-file } is past the limit of { $n } MiB.
limit-games = { -the-file } is past the limit of { $n } games.
limit-nodes = { -the-file } is past the limit of { $n } nodes.
limit-depth = { -the-file } is past the limit of { $n } levels of nesting.
limit-work = { -the-file } is past the limit of { $n } steps for labels, set-up stones and fouls.
limit-memory = { -the-file } needs more than the limit of { $n } MiB of memory.
read-archive = { -the-file } is an archive. Unpack it, and open a game from inside.
read-cancelled = reading was cancelled.
read-empty = { -the-file } is empty.
read-foreign = { -the-file } is not a game that Wuzi knows. It begins with "{ $start }".
read-not-text = this is no kind of file that Wuzi reads. It is not text, or is UTF-16 without a byte-order mark.
read-truncated = { -the-file } is cut short, in the middle of a game.
read-unexpected = unexpected "{ $found }".
read-damaged = { -the-file } is damaged ({ $detail }).
read-newer = { -the-file } comes from a newer version of Wuzi.
illegal-game-over = the game was over
illegal-off-board = off the board
illegal-occupied = the point is taken
warn-illegal = Game { $game }: move { $n }, { $point }, is illegal ({ $cause }). The game opens up to there.
warn-illegal-variation = Game { $game }: move { $n }, { $point }, is illegal ({ $cause }). Its variation stops there.
warn-rule = The rule "{ $name }" is unknown. The game is read as { $rule }.
warn-skipped = Something at { $place } fits no game, and is left out.
warn-unfinished = The closing lines are missing at { $place }, so the file may be cut short.
warn-mended = The file breaks its format at { $place }, and is read as it seems to be meant.
warn-garbled = Some of the text is not { $encoding }, and is garbled.
warn-lines-joined = The { $n } lines are read as one game, though each could be a game of its own.
warn-more = And { $n } more.
write-unknown-format = the name must end in .sgf, .wuzi, .lib, .psq or .txt.
write-no-games = there is no game to write.
write-not-fifteen = a .lib file holds only { $only }, and this board is { $size }.
write-board-too-large = SGF stops at { $most }, and this board is { $size }. Save it as .wuzi.
write-not-alternating = only .sgf and .wuzi can hold these passes or set-up stones.
loss-games = more than one game
loss-variations = variations
loss-comments = comments
loss-labels = labels
loss-setup = set-up stones (they are written as moves)
loss-size = the size of the board
loss-unusual-size = this size for Piskvork, though Wuzi reads it back
loss-rule = the rule
loss-line = the length of the winning line
loss-names = the players' names as they are
loss-heading = the title and date
loss-result = a result that the board does not show
loss-times = clocks and times
loss-review = the review's figures
loss-settings = strict fouls, the series score, and the use of hints or undo
loss-details = other details, such as ranks, the place and the round
loss-opening = the opening rule, its swaps and the fifth moves offered
loss-replaced = { $n ->
    [one] a game that the file holds now, or a part of it
   *[other] { $n } games that the file holds now, or parts of them
}
loss-encoding = the file's own encoding, read as { $name }: text that looks garbled now stays garbled
loss-unread = what Wuzi cannot read of the file as it is now

## The coach. "$four" is one stone short of the winning line, and "$three" is two short.

hint = Hint
hint-thinking = Looking for a good move...
hint-is = { $point } { $why }.
hint-try = Try { $point }.
hint-leaves = { $they } also has the { $what }, which it does not block.
hint-stones = The rings show what the move works with, or against.
hint-more = Next hint
idea-make = Look for a move that makes { $shape }.
idea-defend = Find the line that { $they } wants to use, and get in its way.
idea-quiet = Look for a quiet move, near the middle of the fight.
why-wins = wins the game
why-blocks = blocks { $they }'s { $what }
why-makes = makes { $shape }
why-trap = makes a four that Black may not block: { $at } is a foul, { $foul }
at-most = at most { $n }
why-forced-win = starts a forced win in { $moves }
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
shape-open-twos = { $n } open { $two }s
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
turning-point-is = Move { $n }, { $point }, lost the game
this-move-lost = This move lost the game.
# A later review knows the coach's line in a saved comment by this, `chances-now` and the labels.
coach-line = Coach: { $label }. { $chances }.
no-deciding-move = No single move decided this game.
no-turning-point = { no-deciding-move } Pick a move on the graph to see it.
clock-decided = The clock decided this game. Pick a move on the graph to see it.
move-is = Move { $n }, { $point }: { $label }
missed-wins = { $name } missed a win at
accuracy = Accuracy: { $sides }
accuracy-label = Accuracy
demo-played = After { $point }
demo-better = Better: { $point }
wrong-too = Move { $n } was wrong too. { $fault }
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
instead-as = { $verdict }. It { $does }.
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
wrong-allowed-fours = It let { $they } win in { $moves } with one { $four } after another, starting at { $at }.
wrong-allowed-win = It gave { $they } a forced win in { $moves }, starting at { $at }.
wrong-missed-win = It missed a forced win in { $moves }, starting at { $at }.
graded-even = The opening is even, as the rule asks.
graded-weak = The colours were settled, and the rule allowed a stronger stone.
graded-uneven = The player who placed it had to leave the opening even, and it favours { $side }.
graded-uneven-taken = { graded-uneven } The other player rightly chose { $side }.
graded-uneven-missed = { graded-uneven } The other player chose { $other }, the worse side.
graded-offer-right = White kept an offer as bad for Black as any.
graded-offer-wrong = White should keep the offer that is worst for Black, and this was not it.
analyse = Analyse
best-moves = { $side }'s best moves, with chances
offer-up = { $n } wins running. Try { $level }?
offer-down = { $n } losses running. Try { $level }?
offer-threat-marks = Mark threats for me next time
progress = My results
won = Won
drawn = Drawn
lost = Lost
with-help = With help
earlier-games = Earlier games
no-results = Your results against the computer will be here.
play-rating = Rating in this game
play-unrated = Games without hints, undo or a head start are rated.

## `wuzi review`

column-move = Move
column-side = Side
column-played = Played
column-best = Best
label-and-comment = { $label }: { $comment }
missed-win-line = Move { $n } missed a forced win: { $line }
forced-line = The forced win: { $line }
likely-line = The likely play: { $line }
drill-win = Move { $n }: { $side } wins in { $moves }, and played { $played }. Right: { $answers }
drill-defend = Move { $n }: { $side } can stop a forced win, and played { $played }. Right: { $answers }
no-drills = The solver proves no missed win or defence in this game.

## Lessons and puzzles

puzzles = Puzzles
lessons = Lessons
lessons-done = Lessons · { $n } of { $total }
puzzles-done = { $n } of { $total } solved
all-puzzles = All ideas and puzzles
all-ideas = All ideas
any-difficulty = Any
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
difficulty-estimated = Difficulty is an estimate, from how the computer's levels do.
no-puzzles = There are no puzzles of this idea at this difficulty.
idea-open-four = The open four
idea-block-three = Block a three
idea-double-three = The double three
idea-four-three = The four-three
idea-run-of-fours = A run of fours
idea-stop-attack = Stop an attack
idea-long-attack = A long attack
idea-trap = Renju traps
one-idea = Practise one idea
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
today-start = Start · about { $n } { $n ->
    [one] minute
   *[other] minutes
}
today-more = A few more puzzles
today-drill = { $n } of { $total } · from your own game
today-puzzle = { $n } of { $total }
own-game = From your own game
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
lesson-number = Lesson { $n } of { $total } · position { $place } of { $places }
puzzle-rating = Difficulty about { $rating } (an estimate)
mistake-number = Mistake { $n } of { $total }
find-better = Find a better move
puzzle-win = Win in { $n }
puzzle-defend = Defend
puzzle-trap = Renju trap
you-are = You are { $side }
task-win = { $n ->
    [one] You can win at once.
   *[other] You can win in { $n } moves, whatever { $they } does. Any sure win counts, even a longer one.
}
task-improve = Move { $n } of the game was { $point } ({ $label }). What would you play now?
retry-best = The best move
retry-good = A good move
retry-same = The same move
retry-chances = Your chances: { $now }%, against { $before }% in the game.
retry-better-exists = There is a better move.
retry-answered = { $they } answers at { $at }, as the numbered stones show.
retry-in-game = Why the game's move was worse: { $fault }
forbidden-double-three = { $point } is forbidden for Black: it would make two open threes.
forbidden-double-four = { $point } is forbidden for Black: it would make two fours.
forbidden-overline = { $point } is forbidden for Black: it would make six or more in a row.
task-defend = { $they } is about to win by force. Find a move that stops it.
task-trap = In renju Black may not play on a crossed point. Make a four that Black is not allowed to block.
skip = Skip
try-again = Try again
next-puzzle = Next
round-done = Done
right-so-far = Right. Go on
solved = Solved
solved-helped = Solved, with help
solved-line = { $n } in a row.
solved-quiet = Just so.
solved-defence = That stops the attack.
solved-trap = Black may not block this four, and so loses.
not-yet = Not that one
not-the-aim = That is not what the lesson asks for.
wrong-no-win = The win has gone.
wrong-attack = { $they } answers at { $at }, and you no longer have a sure win.
wrong-defence = { $they } plays { $at } and wins, as the numbered stones show.
lesson-five = Five in a row
lesson-block-four = Block a four
lesson-open-four = The open four
lesson-block-three = Block an open three
lesson-broken-three = A three with a gap
lesson-double-three = The double three
lesson-stop-double-three = Stop a double three
lesson-four-three = The four-three
lesson-double-four = The double four
lesson-run-of-fours = A run of fours
lesson-first-moves = The first moves
lesson-twos = Making twos
lesson-fouls = Renju's fouls
teach-five = Five of your stones in an unbroken line win the game. You have four. Play the point that makes five.
teach-block-four = White has four in a line, and will make five with the next stone. Put yours where that fifth stone would go.
teach-open-four = Four in a row with both ends free cannot be stopped: White blocks one end, and you take the other. Make one, and then win.
teach-block-three = Three in a row with both ends free is an open three. Left alone it becomes an open four, so block one end now.
teach-broken-three = A three with a gap is just as dangerous: one stone in the gap makes an open four. Find White's, and block it.
teach-double-three = One stone can make two open threes at once, where two of your lines cross. White can block only one. Find the crossing, and win.
teach-stop-double-three = Two of White's lines cross at an empty point, where one stone would make two open threes. Spoil it first.
teach-four-three = Make a four and an open three with one stone. White has to block the four, and then your three grows into an open four.
teach-double-four = Make two fours with one stone. White can block only one of them.
teach-run-of-fours = White has an open three, so there is no time for threes of your own. But every four must be blocked at once: play one after another until you win.
teach-first-moves = { $place ->
    [1] Begin in the middle, or near it. Lines have room there in every direction, and at the edge they have little.
    [2] Answer on a point that touches Black's stone. From farther off you cannot get in the way in time.
   *[3] Stay in touch with the stones, and make an open two: two of yours on a line, with room at both ends.
}
teach-twos = Threes grow from twos. An open two is two stones on a line with room at both ends, and may have a gap. Place one stone that makes two of them.
teach-fouls = { $place ->
    [1] In renju Black may not play on a crossed point. A four and a three together are allowed, so win with those.
    [2] Black must have exactly five, so the long row is of no use. Win on another line.
   *[3] White has no fouls, and can use Black's. Make a four that can be blocked only on the crossed point.
}

## Playing a friend

play-friend = Play a friend
friend = Friend
waiting = Waiting
no-clock = no clock
go-on-with-friend = Go on with your friend
waiting-for-friend = Waiting for your friend
friend-has-seat = Your friend has their seat
scan-near = They scan this with a phone or tablet on the same Wi-Fi. Nothing to install.
scan-far = They scan this with a phone or tablet, wherever they are. Nothing to install.
scan-alone = This computer is on no network, so the link works only here.
scan-onlookers = Whoever opens this link can watch, and cannot move.
seat-is-kept = It belongs to the device that took it. Free it if they must change to another.
copy-link = Copy link
link-copied = The link is copied.
friends-link = Your friend's link
onlookers-link = Link for onlookers
other-address = Does it not open? Try another address:
change-game = Change the game
use-server = Use a server, for far away
use-own = Play on this Wi-Fi
server-help = The address of a server where someone runs "wuzi serve". Your friend can then be anywhere.
server-unreadable = Type the server's address, beginning with https:// or http://.
or-join = Or join a game
join = Join
join-hint = Paste the link that you were sent
link-unreadable = This is not the link to a game. Copy the whole link, from http to its end.
links = Links
free-seat = Free the seat
your-name = Your name
connecting = Connecting...
reconnecting = The connection is lost. Trying again...
friend-away = { $name } has lost the connection, and keeps their seat.
presence-free = not here yet
presence-away = connection lost
presence-here = connected
ask-undo = Ask to undo
refuse = No
asks-undo = { $name } asks to take a move back.
asks-draw = { $name } offers a draw.
asks-rematch = { $name } would like another game, with colours changed.
asked-undo = You have asked to undo. Waiting for { $name }.
asked-draw = You have offered a draw. Waiting for { $name }.
asked-rematch = You have asked for another game. Waiting for { $name }.
declined-undo = { $name } says no: the move stays.
declined-draw = { $name } declines the draw.
declined-rematch = { $name } does not want another game now.
granted-undo = { $name } agrees: the move is taken back.
check-resign = Give this game up?
check-pass = Let this turn go by without a stone?
left-friend = Your game with a friend is not over. You can go on with it from the start screen.
check-other-friend = Your last game with a friend is not over. If you begin another, it goes to My games as it stands.
begin-another = Begin another
place-at = Place at { $point }
choose-point = Choose { $point }
touch-help = Touch a point to aim
forbidden-point = forbidden
offered-point = offered
save-game = Save the game
close = Close
page-intro = Choose a game, and send your friend a link. No account, and nothing to install.
make-game = Make the game
open-seat = Play this side
seats-help = Play one side, and send the other link to your friend. A seat belongs to the first device that opens its link.
clock-out-of-range = A clock has from 1 to { $max } seconds.
why-no-such-game = There is no game at this link. It may have expired, or the link may be cut short.
why-seat-taken = This seat is taken by another device. Ask the host to free it, and open the link again.
why-freed = The host has freed this seat. Open the link again to take it.
why-replaced = This seat is open in too many other places. Open the link again to play here.
why-version = The two ends have different versions of Wuzi. Reload the page, or update the older one.
why-malformed = The server could not read that message.
why-too-large = That message is too long for the server.
why-too-fast = That was too much at once. Wait a little.
why-too-many-games = The server has as many games as it can hold. Try again later.
why-too-many-connections = The server has as many connections as it can hold. Try again later.
why-too-many-onlookers = This game has as many onlookers as it can hold.
why-private = This Wuzi serves one game. Ask its host for the whole link.
why-wrong-origin = Another site's page may not use this server.
why-bad-terms = The board, the rule, the opening rule and the clock do not suit each other.
why-not-allowed = This link does not allow that.
why-not-now = That cannot be done now.
why-too-late = The game had moved on before that arrived.
why-not-stored = The server could not store that, so it does not count. Try again.
server-unreachable = The other end does not answer. Is it running, and are you on the same network?
server-insecure = The secure connection failed: { $cause }
server-nonsense = What answers there is not a Wuzi server, or it sends an impossible game.
port-taken = Port { $port } is taken by another program.
cannot-listen = Cannot listen on { $address }: { $cause }
games-in-use = Another server is using { $file }.
games-not-kept = Games cannot be kept in { $file }: { $cause }
games-set-aside = The stored games are damaged, or from a newer Wuzi. Their file is kept as { $file }.
games-unread = Stored games that cannot be read, and are left as they are: { $n }.
moves-not-stored = moves are refused, as they cannot be stored: { $cause }
fewer-connections = the system's limit on open files leaves room for { $n } connections
serving = Serving at { $url }
go-on = Go on with it
optional = Optional
server-address = The server's address
sending = Sending { $point }...
link-not-copied = The clipboard did not take the link.
link-not-pasted = Copy the link that you were sent, and then press Join.
link-is-friends = That is the link for your friend. Send it to them: your own seat is here.
still-sending = Your last action is still on its way. Try again when it has arrived.
no-files-yet = Files wait until this game with your friend is over.
host-gone = The host has left, or the connection is lost.
check-free = Your friend is connected. If you free the seat, they leave the game until someone opens its link again.
link-needs-port = Your friend's link names that port. Close the other program, and try again.

## Study

untitled = New study
not-saved = unsaved
save = Save
comment = Comment
comment-hint = Write a comment
from-other-order = From this position in another order, or turned
tab-engine = Engine
tab-games = Games
tab-marks = Marks
tab-edit = Edit
turn-board = Turn
flip-board = Flip
practise = Practise
play-on-short = Play on
tool-move = Moves
tool-letter = A B C
tool-number = 1 2 3
mark-tr = Triangle
mark-sq = Square
mark-cr = Circle
mark-ma = Cross
label-text = A label of your own
clear-labels = Clear labels
marks-help = Choose a mark, then its points. Pick one again to take it off.
delete-line = Delete from here
add-line = Add this order
make-main-line = Make main line
details = Details...
merge = Merge...
merge-file = Merge a file into this record
merged = { $n ->
    [one] Merged: { $n } new move.
   *[other] Merged: { $n } new moves.
}
merged-nothing = The record has all of that file already.
merge-misfits = Not merged: { $n } of { $total } games, which have another board or start from another position.
finding-positions = Looking for transpositions...
other-orders = { $n ->
    [one] The record has this position once more, in another order or turned.
   *[other] The record has this position { $n } more times, in other orders or turned.
}
draft-of-file = Wuzi closed before your changes to { $file } were saved.
draft-left = Wuzi closed before your study was saved.
restore = Restore
later = Later
recent-files = Recent files
no-recent-files = Files that you open or save will be listed here.
clear-list = Clear the list
new-study = New study
game-details = The game's details
detail-black = Black
detail-white = White
detail-black-rank = Black's rank
detail-white-rank = White's rank
detail-event = Event
detail-round = Round
detail-place = Place
detail-date = Date
detail-result = Result
result-on-board = The board shows how this game ended.
no-result = None
black-won = Black won
white-won = White won

## Analysis and the solver

stop = Stop
line-count = { $n ->
    [one] { $n } line
   *[other] { $n } lines
}
fewer-lines = Fewer lines
more-lines = More lines
other-engine = Outside...
engine-help = Analyse runs until you stop it. VCF is a win by fours, and VCT by any threats.
effort = Depth { $depth } · { $time } · { $nodes } positions
outside-effort = Its best move, and its own words · { $time }
analyst-failed = The outside engine gave no analysis: { $cause }
win-in = win in { $n }
loss-in = loss in { $n }
only-points = Only...
without-points = Leave out...
all-points = All points
click-points = Pick the points on the board.
find-vcf = Find a VCF
find-vct = Find a VCT
defences = Defences
solving = The solver is trying every defence...
win-found = { $side } wins in { $n } by { $kind }. The line is in the tree: step through it with →.
win-none = { $side } has no { $kind }.
win-unknown = Time ran out: no { $kind } was found for { $side }, and none was ruled out.
threat-is = { $side } threatens a { $kind }: { $line }.
threat-none = { $side } threatens no VCF and no VCT, so there is nothing to stop.
threat-unknown = No threat of { $side }'s was found, and none was ruled out.
defences-stop = Each of these stops it: { $points }.
defences-delay = Fours that only put it off: { $points }.
defences-unsure = Not proved either way: { $points }.
defences-none = No move stops it at once.

## Practising a library

practice-help = Play a move that the library has. The computer answers with one of its lines.
in-library = In the library
left-library = Out of the library
left-library-help = The library does not have { $point } here. Try another move.
line-ends = End of the line
line-ends-help = The library goes no further. Press Enter for another line.
practice-score = Right: { $right } · Missed: { $missed }
show-moves = Show the library's moves
another-line = Another line
stop-practice = Back to the study

## The collection

collection = Collection
collection-empty = The collection has no games yet
collection-help = Wuzi comes with no one else's games. Tournament players download RenjuNet's database from renju.net/game, unpack it, and import the .rif file here. Any file or folder of games will do, and your own games join by themselves.
imports = Import games
import-file = Import a file...
import-folder = Import a folder...
importing = Updating the collection...
imported = { $n ->
    [one] Added { $n } game.
   *[other] Added { $n } games.
}
imported-known = Already there: { $n }.
imported-skipped = Skipped: { $n }.
imported-unread = Files that could not be read: { $n }.
game-skipped = Game { $game } is skipped: { $cause }
flaw-illegal = move { $n }, { $point }, is illegal: { $cause }.
flaw-library = it is a library of openings, and not a game.
flaw-empty = it has no moves.
removed-games = { $n ->
    [one] Removed { $n } game.
   *[other] Removed { $n } games.
}
check-remove-import = Take the games from { $file } out of the collection? The file itself stays.
collection-stopped = Stopped. The collection is as it was.
collection-busy = Another Wuzi is changing the collection. Try again when it has finished.
collection-damaged = The collection is damaged. Move collection.sqlite out of Wuzi's data folder, and import your files again.
collection-failed = The collection cannot be used: { $cause }
newest-of = The newest { $n } of { $total } games
filter-player = Player
filter-event = Event
filter-date = Date: 2015..2020
filter-opening = Opening: D4
date-unreadable = A date is written like 2019, 2019-05-24 or 2015..2020.
opening-unreadable = An opening is one of D1 to D13 and I1 to I13, or its name.
as-black = as Black
as-white = as White
only-mine = My games
more-filters = More...
clear-filter = Clear the filter
games-reach = { $n ->
    [0] No game reaches this position
    [one] { $n } game reaches this position
   *[other] { $n } games reach this position
}
played-tally = { $point }, played { $n } times: Black won { $black }, White won { $white }, and { $draw } were drawn

## Diagrams

picture = Picture
save-picture = Save the picture
save-format = Save as { $format }...
picture-formats = A picture's name must end in .png or .svg.
in-colour = In colour
for-print = For print
labels = Labels
coordinates = Coordinates
picture-from = Numbers from move
count-anew = Count from 1
picture-crop = Crop
crop-whole = Whole board
crop-close = Round the stones
picture-corners = Or two corners, such as E5:K11
corners-unreadable = A crop is two corners on the board, such as E5:K11.
picture-caption = Caption
