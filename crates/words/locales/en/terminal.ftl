## What a terminal has in place of the same entries of the other files

-the-file = the file
-the-engine = the engine
-freestyle-choice = freestyle
dimensions = { $width }x{ $height }
foul-overline = overline

## Details that only a terminal adds. "$text" is the window's sentence, less its full stop.

format-loses = the format cannot hold { $loss }
written-over = this writes over { $loss }
old-file-kept = the old file is kept as { $file }
would-lose-games = writing one game here would lose the others. Write it to another file
more-games = this is the first of { $n } games: --game chooses another
no-such-game = there is no game { $n }: the last is { $total }
no-such-move = there is no move { $n }: the last is { $total }
detail-give-encoding = { $text } (--encoding names another, such as gbk)
detail-forbidden = the point is forbidden: { $text }
detail-expected = { $text } (expected: { $format })
detail-any-format = { $text } (expected: .wuzi, .sgf, .psq, .lib, .rif, .pos, .sav, .bdt, .rec, Renju Offline's XML or move text)
detail-version = { $text } (version { $version } of the format)
detail-depth = { $text } or moves in a line
detail-formats = { $text }, the formats that Wuzi writes
detail-give-size = { $text } (if the file gives no size, use --size)
detail-first-game = { $text }: only the first is written
detail-main-line = { $text }: only the main line is written
detail-side-to-move = { $text } or the side to move
detail-option = { $text }: read it back with { $option }
opening-needs-room = { $id } needs five in a row, on a board of at least { $side }x{ $side }, with a centre point if it starts there
opening-needs-renju = { $id } is an opening rule of renju: give --rule renju
opening-not-for-renju = { $id } is an opening rule of gomoku, and renju has its own
