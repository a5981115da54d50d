## Practising a library

practice-help = Play a move that the library has. The computer answers with one of its lines.
in-library = In the library
left-library = Out of the library
left-library-help = The library does not have { $point } here. Try another move.
only-bad-moves-help = The library does not judge your move. It only warns against { $points } here.
bad-library-move = A bad move
bad-library-move-help = The library marks { $point } as bad. Try another move.
line-ends = End of the line
line-ends-help = The library goes no further. Try another line.
practice-score = Right: { $right } · Missed: { $missed }
show-moves = Show the library's moves
another-line = Another line
stop-practice = Back to the study

## The collection

collection = Collection
collection-empty = The collection has no games yet
collection-help = Wuzi comes with no one else's games. Tournament players download RenjuNet's database from renju.net/game, and import it here. Any file or folder of games will do, and your own games join by themselves.
imports = Import games
import-file = Import a file...
import-folder = Import a folder...
importing = Updating the collection...
imported = { $n ->
    [one] Added { $n } game.
   *[other] Added { $n } games.
}
imported-known = Already there: { $n }.
imported-replaced = Older copies taken out: { $n }.
imported-skipped = Skipped: { $n }.
imported-unread = Files that could not be read: { $n }.
imported-passed-over = Files passed over, as they hold no games: { $n }.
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
my-games-behind = Your latest games are not counted, as the collection cannot be updated: { $cause }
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
any-rule = Any rule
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
