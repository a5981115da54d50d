### What the coach says after a game.

## 关键一手。“$who”是下这一手的一方，“$they”是另一方，都可能是“你”。

moment-you = 你
moment-tick = 打勾处
moment-diamond = 红色菱形处
moment-two-ways = 两处同时叫杀
moment-trap = 黑方挡不了的冲四
moment-your-move = 你的第 { $n } 手
moment-their-move = { $side }第 { $n } 手
moment-caption-wrong = 败着 · { $whose }
moment-caption-threat = 漏防 · { $whose }
moment-caption-look = 值得一看 · { $whose }
moment-caption-chance = 漏杀 · { $whose }
moment-caption-won = 制胜一手 · { $whose }
moment-caption-ended = 禁手判负 · { $whose }
moment-could-complete = { $who }本可以连成{ $five }子。
moment-could-fork = { $who }本可以走出{ $shape }。
moment-could-win = { $who }本可以 { $moves } 步取胜。
moment-had-four = { $they }已有{ $four }子，只差一子。
moment-had-broken-four = { $they }已有{ $four }子，只差中间一子。
moment-had-three = { $they }有一个活{ $three }，两头都空着。
moment-had-broken-three = { $they }有一个跳{ $three }，中间空一格。
moment-wrong-end = { $who }挡活{ $three }挡错了位置。
moment-bad-four = 这手冲{ $four }反而帮了{ $they }。
moment-allowed-fork = { $they }可以走出{ $shape }。
moment-allowed-win = { $they }这时 { $moves } 步就能取胜。
moment-foul = { $who }下了{ $shape }禁手。
moment-made-fork = { $who }走出了{ $shape }。
moment-left-open = { $they }没有挡住这{ $four }子。
moment-played-elsewhere = { $who }却下在了红色标记处。
moment-did-not-play = { $who }没有落子。
moment-made-own-three = { $who }也做了活{ $three }，可{ $they }快一步。
moment-wrong-end-account = { $they }还能从{ $start }连续进攻取胜。
moment-bad-four-account = { $who }逼{ $they }挡在{ $start }，正好被反先。
moment-left-point = 进攻的要点在{ $start }。
moment-foul-account = 有禁手时，黑方不能下在圆圈处。
moment-used-four = { $who }抓住机会，连成了{ $five }子。
moment-tick-wins = 下在打勾处就赢了。
moment-tick-forks = 下在打勾处，对方就防不住了。
moment-tick-begins = 从打勾处开始，步步先手。
moment-tick-stops = 下在打勾处就能防住。
moment-tick-lasts = 下在打勾处可以多坚持几手。
moment-block-four = 要马上挡在打勾处。
moment-block-first = 要先挡在打勾处。
moment-foul-advice = 落子前先看看标出的线。
moment-open-four-advice = 两头都能连{ $five }，只能挡住一头。
moment-fork-advice = 一手棋挡不住两处。
moment-trap-advice = 唯一能挡的点是禁手。

## 关键一手的卡片

moment-looking = 正在回看这局棋…
moment-none = 教练没有发现简单的漏杀或漏防。
moment-none-on-time = 这局棋因超时分出胜负。
moment-retry = 再试一次
moment-retry-as = 替{ $side }试试
moment-followed = 后来怎样
moment-back = 回到这一手
moment-followed-note = 实战是这样进行的。
whole-review = 完整复盘
moment-lesson = 相关课程
solved-parry = 这一手化解了眼前的威胁。

## 完整复盘

win-length = { $bound ->
    [most] { $n } 步内
   *[exact] { $n } 步
}
why-forced-win = 由此 { $moves }可胜
side-lost-at = { $side }第 { $n } 手是败着
turning-point-is = { $side }第 { $n } 手 { $point } 是败着
move-is = { $side }第 { $n } 手 { $point }：{ $label }
instead-as = { $verdict }。{ $best } { $does }。
wrong-allowed-fours = 让{ $they }能从 { $at } 起连续冲{ $four }，{ $moves }可胜。
wrong-allowed-win = 给了{ $they }杀棋：从 { $at } 起，{ $moves }可胜。
wrong-missed-win = 漏杀：从 { $at } 起，{ $moves }可胜。
line-stone = { $side } { $n }：{ $does }。
shape-open-twos = { $count ->
    [2] 两
   *[other] { $n }
}个活{ $two }
shape-five = { $five }连
key-played = 实战
key-better = 更好
key-reply = 要点
drill-win = 第 { $n } 手：{ $side } { $bound ->
    [most] { $moves } 步内
   *[exact] { $moves } 步
}可胜，却下了 { $played }。正解：{ $answers }
drill-end-of-win = 第 { $n } 手：{ $side }有较长的杀棋，却下了 { $played }。走过 { $lead } 之后，{ $moves } 步可胜。正解：{ $answers }
