## 教练。“$four”比获胜连线少一子，“$three”少两子。

hint = 提示
hint-thinking = 正在找好棋…
hint-is = { $point }：{ $why }。
hint-try = 试试 { $point }。
hint-leaves = { $they }还有{ $what }，这一手挡不住。
hint-stones = 圈出的棋子和这一手有关。
hint-more = 再提示
idea-make = 找一手能形成{ $shape }的棋。
idea-defend = 看看{ $they }想在哪条线上进攻，先挡住它。
idea-quiet = 在双方交锋处附近，下一手稳健的棋。
why-wins = 直接获胜
why-blocks = 挡住{ $they }{ $what }
why-makes = 形成{ $shape }
why-trap = 冲四后黑方挡不了，因为 { $at } 是{ $foul }禁手
at-most = 最多 { $n }
why-prevents = 不让{ $they }在 { $at } 形成{ $shape }
why-stops-win = 化解{ $they }足以取胜的进攻
why-builds = 做棋
why-hinders = 挡在{ $they }的线路上
why-develops = 是便于发展的好点
along-row = 横线上
along-column = 竖线上
along-diagonal = 斜线上
three-along = { $way }的活{ $three }
closed-along = { $way }的眠{ $three }
four-along = { $way }的冲{ $four }
shape-open-three = 活{ $three }
shape-closed = 眠{ $three }
deed-and = { $first }，并{ $second }
deed-threatens = 准备在 { $at } 形成{ $shape }
shape-four = 冲{ $four }
shape-double-three = 双{ $three }
shape-four-three = { $four }{ $three }
shape-double-four = { $four }{ $four }
shape-open-four = 活{ $four }
threat-answered = 小心{ $they }{ $what }。{ $n ->
    [one] 请挡在
   *[other] 请一并挡在
}有此标记的点上。
threat-several = { $they }同时有多个威胁，一手挡不全：{ $what }。
threat-unstoppable = { $they }{ $what }，一手已经挡不住了。
review = 点评这局棋
reviewing = 正在点评对局…
chances = { $side }的胜率
chances-now = { $side }的胜率：{ $percent }%
lost-the-game = 第 { $n } 手是败着
this-move-lost = 这一手是败着。
coach-line = 教练：{ $label }。{ $chances }。
no-deciding-move = 这局棋没有哪一手单独决定胜负。
missed-wins = { $name }漏杀：
accuracy = 准确率：{ $sides }
accuracy-label = 准确率
demo-played = 下 { $point } 之后
demo-better = 更好：{ $point }
show-me = 演示给我看
retry = 找一手更好的
my-mistakes = 错着重练
mistakes-of = { $name }的错着
label-best = 最佳
label-good = 好棋
label-already-lost = 败局已定
label-inaccuracy = 欠佳
label-mistake = 错着
label-blunder = 大错
label-undecided = 未评判
no-defence = 之后教练找不到防守的办法。
instead-wins = { $piece ->
    [mark] 画在
   *[other] 下
} { $best } 就能赢
instead-keeps = { $piece ->
    [mark] 画在
   *[other] 下
} { $best } 能保持胜势
instead-holds = { $piece ->
    [mark] 画在
   *[other] 下
} { $best } 还能守住
instead-better = { $piece ->
    [mark] 画在
   *[other] 下
} { $best } 更好
instead-lasts = { $piece ->
    [mark] 画在
   *[other] 下
} { $best } 可以多坚持几手
instead-unproved = { $piece ->
    [mark] 画在
   *[other] 下
} { $best } 看起来更好，但还没有算清能否守住
instead-does = { $best } { $does }。
wrong-foul = 这是{ $foul }禁手，直接判负。
wrong-missed-five = 下 { $at } 就直接赢了。
wrong-left-four = 没有挡{ $they }{ $what }，对方下 { $at } 就赢了。
wrong-left-three = 没有挡{ $they }{ $what }。
wrong-block = 挡了{ $they }{ $what }，但挡错了位置。
wrong-goes-on = { $they }还能从 { $at } 继续进攻。
wrong-needless-four = 这手冲{ $four }只是让{ $they }在 { $at } 多了{ $piece ->
    [mark] 一个有用的记号
   *[other] 一颗有用的棋子
}。
wrong-three-wasted = 白白用掉一个活{ $three }，{ $they }在 { $at } 一挡就没了。
wrong-three-helps = 这个活{ $three }把{ $they }逼到 { $at }，对方挡的同时形成{ $shape }。
wrong-three-slow = 这个活{ $three }太慢，{ $they }可以先在 { $at } 冲{ $four }。
wrong-defended = 该进攻的时候，却去挡{ $they }{ $what }。
wrong-defended-early = 该做棋的时候，却去挡{ $they }{ $what }。
wrong-no-threat = 该进攻的时候，却下了缓手，丢了先手。
wrong-left-line = 没有管{ $they }{ $what }，对方下 { $at } 就形成{ $shape }。
wrong-own-crossing = 放过了{ $side }几条线的交叉点 { $at }。
wrong-their-crossing = 把 { $at } 留给了{ $side }，那里是{ $side }几条线的交叉点。
wrong-near-edge = 这一手离边太近，线没有伸展的空间。
wrong-far-away = 这一手离主战场太远。
wrong-built-nothing = 这一手既没有做棋，也没有防守。
wrong-by-judgement = 没有哪个棋形能直接说明问题，这是教练的判断。
wrong-allowed = 让{ $they }能在 { $at } 形成{ $shape }。
wrong-allowed-trap = 让白方能冲出黑方挡不了的四：{ $at } 是{ $foul }禁手。
wrong-opening = 开局规则允许更好的下法。
graded-uneven = { $who }应当让开局势均力敌，这一手却让对手可以选到占优的一方。
graded-weak = 颜色已定，{ $who }本来有更强的下法。
graded-choice = { $who }随后选择了{ $choice }。
graded-count = { $who }随后声明 { $n } 打，让对手可以选到占优的一方。
graded-offers = { $who }本来有比 { $point } 更强的打点，而白方可以留下最差的那个。
graded-keep = { $who }留下了 { $point }，而这不是对黑方最不利的打点。
graded-better-point = { $point } 更好。
graded-better-choice = 选择{ $choice }更好。
graded-better-count = 声明 { $n } 打更均衡。
graded-to-stay = 不交换
graded-to-swap = 交换
graded-to-add-two = 再摆两颗棋子
graded-to-offer-ten = 给出十个打点
step-by = 玩家{ $n }（后来的{ $side }）
step-by-unknown = 一方
lost-by-choice = 第 { $n } 手之后的选择是败因
lost-by-count = 第 { $n } 手之后声明的打点数是败因
lost-by-keep = 留错打点是败因
lost-in-opening = 这局棋输在开局
not-all-judged = 点评还没有看完每一手。
analyse = 分析
best-moves = { $side }的最佳选点和胜率
offer-up = 连胜 { $n } 局了，试试“{ $level }”？
offer-down = 连输 { $n } 局了，试试“{ $level }”？
offer-threat-marks = 下一局帮我标出威胁
won = 胜
drawn = 和
lost = 负
earlier-games = 以前的对局
no-results = 和电脑对战的成绩会记在这里。

## `wuzi review`

column-move = 手数
column-side = 棋方
column-played = 实战
column-best = 最佳
label-and-comment = { $label }：{ $comment }
missed-win-line = 第 { $n } 手漏杀：{ $line }
forced-line = 必胜的走法：{ $line }
likely-line = 可能的后续：{ $line }
drill-defend = 第 { $n } 手：{ $side }可以化解对方的必胜，却下了 { $played }。正解：{ $answers }
steps-heading = 开局规则的各个步骤（玩家1摆第一颗棋子）：
step-line = { $who }{ $action }：{ $label }
did-place = 摆了 { $point }
did-choose = 选择{ $choice }
did-choose-unknown = 选了颜色，但棋谱没有记录
did-declare = 声明 { $n } 打
did-declare-unknown = 声明了打点数，但棋谱没有记录
did-offer = 给出打点 { $points }
did-offer-unknown = 给出了打点，但棋谱没有记录
did-keep = 留下 { $point }
moves-undecided = 时间不够，以下各手没有评判：{ $moves }。可以用 --seconds 多给些时间。
better-unproved = 时间不够，以下各手的推荐下法还没有算清能否守住：{ $moves }。
drill-undecided = 未能及时算清：{ $points }
drills-undecided = 时间不够，以下各手没有算清：{ $moves }。可以用 --seconds 多给些时间。
no-drills = 这局棋里没有算得清的漏杀或漏防。

## 课程与习题

puzzles = 习题
puzzles-done = 已解出 { $n } / { $total }
all-puzzles = 全部主题和习题
all-ideas = 全部主题
any-difficulty = 不限
difficulty-easy = 简单
difficulty-medium = 中等
difficulty-hard = 困难
no-puzzles = 这个主题没有这种难度的习题。
mastery-new = 还没练过
mastery-begun = 刚开始
mastery-weak = 还要多练
mastery-fair = 有进步
mastery-strong = 很熟练
today = 今日练习
today-drills = { $n } 道实战错题
today-again = { $n } 道复习题
today-new = { $n } 道新题
today-and = { $first }，{ $second }
today-done = 今天的都做完了。
today-drill = 第 { $n } / { $total } 题 · 来自你的对局
habit = 你常常{ $what }：最近 { $total } 局里有 { $n } 局。
no-habit = 下几局棋，教练就能告诉你该练什么。
habit-foul = 下在禁手点上
habit-missed-win = 漏杀
habit-left-four = 不挡对方马上要连成的线
habit-left-three = 不挡活三
habit-left-two = 放任对方的活二
habit-wrong-block = 挡错位置
habit-wasted-four = 浪费冲四
habit-wasted-three = 浪费活三
habit-allowed-fork = 让对方做成双三或四三
habit-allowed-win = 对方做杀却不防
habit-defended = 该进攻时却防守
habit-no-threat = 该进攻时却下缓手
habit-crossing = 放过几条线的交叉点
habit-near-edge = 下得离边太近
habit-far-away = 下得离主战场太远
habit-built-nothing = 下没有发展的棋
habit-opening = 在开局出错
rating-of-puzzles = 习题等级分
rating-change = 本周 { $change }
rating-guess = 暂定
rating-none = 做几道题，这里就会画出你的曲线。
next-unsolved = 接着做下一题
lesson-number = 课后练习 · 第 { $n } / { $total } 题
mistake-number = 第 { $n } / { $total } 个错着
find-better = 找一手更好的
puzzle-defend = 防守
puzzle-trap = 抓禁手
task-improve = 实战第 { $n } 手下在 { $point }（{ $label }）。现在你会下在哪里？
retry-best = 最佳的一手
retry-good = 这手不错
retry-same = 和实战一样
retry-chances = 你的胜率是 { $now }%，实战是 { $before }%。
retry-better-exists = 还有更好的下法。
retry-answered = { $they }会应在 { $at }，请看棋盘。
retry-in-game = 实战那一手：{ $fault }
forbidden-double-three = { $point } 是黑方的禁手：会同时形成两个活三。
forbidden-double-four = { $point } 是黑方的禁手：会同时形成两个四。
forbidden-overline = { $point } 是黑方的禁手：会连成六颗或更多。
task-stop-shape = { $they }有一个{ $shape }。请找出防得住的一手。
task-defend = { $they }已经做杀。请找出能化解它的一手。
task-trap = 连珠规则下，黑方不能下在打叉的点上。请冲出一个黑方不能挡的四。
skip = 跳过
try-again = 再试一次
next-puzzle = 下一题
round-done = 完成
right-so-far = 对了，继续
solved = 解出来了
solved-line = { $n }子连成一线。
solved-quiet = 正是这样。
solved-defence = 这一手化解了进攻。
solved-trap = 黑方不能挡这个四，所以输了。
not-yet = 这手不对
unsure = 未能算清
unsure-detail = 教练算不清这一手能不能防住。这一次不算答错。
hopeless = 败局已定
hopeless-detail = 仔细计算后发现，这里怎么下都会输，所以没有正解。
wrong-no-five = 这一手没有连成{ $n }子。有一个点能直接获胜。
wrong-no-win = 已经赢不了了。
wrong-attack = { $they }应在 { $at }，你的进攻就断了。
wrong-defence = { $they }下 { $at } 就能赢，请看棋盘。
