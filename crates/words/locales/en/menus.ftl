### The start screen, and choosing a game.


## The start screen

start-against = Play { $name }
start-two = Play together
start-watch = Watch { $players }
continue = Continue · move { $n }
play-computer = Computer
invite-friend = Invite
train = Learn

## Choosing an opponent

choose-opponent = Choose your opponent
level-with-stars = { $name }, stars: { $n }
not-played-yet = You have not played each other yet.
won-and-lost = You have won { $won } and lost { $lost }.
one-star = a win
two-stars = without help
three-stars = as White
no-stars-here = This board earns no stars. Gomoku does.
change = Change
start = Play

## The game's options

rule = Rule
clock = Clock
sides = Sides
board-size = Size
watch = Watch
engine = Outside engine
you-play-side = You play { $side }
you-open = You open
you-answer = You answer
sides-alternate = Sides alternate
no-head-start = no head start
first-plays-side = First player has { $side }
first-opens = First player opens
second-opens = Second player opens
head-start-of = head start +{ $n }

## The menu over a game, and the settings

menu-files = Files
file-menu = Open, save, copy...
larger-text = Larger text
confirm-moves = Confirm each move
change-keys = Change the keys...
change-profiles = Players...

## My games

filter-my-games = Find a name, a board or a date
filter-all = All
filter-won = Won
filter-lost = Lost
filter-reading = Looking through your games...
filter-no-match = None of your games is like that.
