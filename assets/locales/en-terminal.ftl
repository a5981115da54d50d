## What a terminal has in place of the same entries of en.ftl

-the-file = the file
-the-engine = the engine
-freestyle-choice = freestyle
dimensions = { $width }x{ $height }
foul-overline = overline

## Details that only a terminal adds. "$text" is the window's sentence, less its full stop.

format-loses = this format does not keep { $loss }
detail-forbidden = the point is forbidden: { $text }
detail-expected = { $text } (expected: { $format })
detail-any-format = { $text } (expected: .wuzi, .sgf, .psq, .lib or move text)
detail-zero-byte = { $text } (it has a zero byte)
detail-version = { $text } (version { $version } of the format)
detail-depth = { $text } or moves in a line
detail-formats = { $text }, the formats that Wuzi writes
detail-give-size = { $text } (if the file gives no size, use --size)
detail-first-game = { $text }: only the first is written
detail-main-line = { $text }: only the main line is written
detail-side-to-move = { $text } or the side to move
detail-option = { $text }: read it back with { $option }
