### The path, and what a game or a lesson has gained.

stars-earned = { $n } of { $total } stars

## The path

chapter-five = Five in a row
chapter-threes = Open threes
chapter-gaps = Gaps and ends
chapter-forks = Two threats at once
chapter-fours = Runs of fours
chapter-attack = Attack to the end
chapter-renju = Renju, if you like
step-puzzles = { $n } puzzles
step-beat = Beat { $level }
step-is-done = { $step }, done
steps-done = { $n } of { $total }
go-on-to = Go on: { $step }
start-here = Start here: { $step }
once-more = Once more: { $step }
once-more-as-white = For the third star: { $step } as White
stars-of-a-win = A win earns one star, two without hints or undo, and three if you also have White.
first-on-path = Learn to play
chapter-done = Chapter { $n } is done! Next
next-on-path = Next on your path
caption-and-name = { $caption }: { $name }
path-finished = You have finished the path
see-ending = You have finished the path!
all-beaten = Master is beaten too
ending-beyond = From a first line of five to beating Expert: well played. There is stronger play ahead, if you want more.
ending-all = You have beaten Master, and Wuzi has nobody stronger. Well played.
ending-stars = You have { $n } of the path's { $total } stars. Every chapter stays open.

## The Learn screen

learn-title = Learn
today-from-games = Today · { $n } from your games
today-puzzles = Today · { $n } { $n ->
    [one] puzzle
   *[other] puzzles
}
today-is-done = Today is done · a few more
today-is-done-short = More

## Progress, and what a game has gained

progress = My progress
with-help = Helped
play-rating = Rating in this game
play-unrated = Games without hints, undo or a head start are rated.
gained-rating = rating { $rating }
first-guess = (a first guess)
not-rated = helped, not rated
earlier-result-stands = the first result counts
