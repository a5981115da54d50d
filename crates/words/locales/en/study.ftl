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
