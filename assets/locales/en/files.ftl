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
