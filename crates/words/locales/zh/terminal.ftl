## 在终端里代替其他文件中的同名条目

-freestyle-choice = 用 freestyle
dimensions = { $width }x{ $height }
foul-overline = 长连

## 只在终端里补充的细节。“$text”是窗口里的那句话，不带句号。

format-loses = 这种格式存不下{ $loss }
written-over = 这会覆盖{ $loss }
old-file-kept = 原文件已另存为 { $file }
would-lose-games = 只把一局写到这里会丢掉其余对局。请写到另一个文件
more-games = 这是 { $n } 局中的第一局：可用 --game 另选一局
no-such-game = 没有第 { $n } 局：最后一局是第 { $total } 局
no-such-move = 没有第 { $n } 手：最后一手是第 { $total } 手
detail-give-encoding = { $text }（可用 --encoding 另选编码，如 gbk）
detail-forbidden = 那里是禁手：{ $text }
detail-expected = { $text }，不是 { $format } 文件
detail-any-format = { $text }，不是 .wuzi、.sgf、.psq、.lib、.rif、.pos、.sav、.bdt、.rec、Renju Offline 的 XML 或着法文本文件
detail-version = { $text }（格式版本 { $version }）
detail-depth = { $text }（一个变化的手数也算在内）
detail-formats = { $text }，Wuzi 只能写这些格式
detail-give-size = { $text }（如果文件没有写明棋盘大小，请用 --size）
detail-first-game = { $text }：只写入第一局
detail-main-line = { $text }：只写入主线
detail-side-to-move = { $text }或轮到哪一方
detail-option = { $text }：读回时请加 { $option }
opening-needs-room = { $id } 需要五子连线，棋盘至少 { $side }x{ $side }；从天元开始的规则还需要有中心点
opening-needs-renju = { $id } 是连珠的开局规则：请加上 --rule renju
opening-not-for-renju = { $id } 是五子棋的开局规则，连珠另有自己的规则
