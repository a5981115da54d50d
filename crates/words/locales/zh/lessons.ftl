### The lessons.

lesson-five = 五连
lesson-block-four = 挡住冲四
lesson-four-with-gap = 跳四
lesson-first-moves = 开头几手
lesson-open-four = 活四
lesson-block-three = 挡住活三
lesson-closed-three = 眠三
lesson-win-first = 快一步
lesson-twos = 做活二
lesson-make-broken-three = 做跳三
lesson-broken-three = 挡住跳三
lesson-which-end = 挡哪一头
lesson-block-twos = 防活二
lesson-block-with-threat = 反先
lesson-double-three = 双三
lesson-stop-double-three = 防住双三
lesson-four-three = 四三
lesson-double-four = 四四
lesson-stop-four-three = 防住四三
lesson-run-of-fours = 连续冲四（VCF）
lesson-save-fours = 不乱冲四
lesson-counter-four = 当心反四
lesson-stop-run-of-fours = 防住 VCF
lesson-initiative = 保持先手
lesson-quiet-threat = 做棋
lesson-win-by-threes = 连续活三
lesson-playing-white = 执白之道
lesson-direct-opening = 直指开局
lesson-indirect-opening = 斜指开局
lesson-balanced-opening = 平衡开局
lesson-fouls = 连珠的禁手
lesson-false-three = 假活三
lesson-foul-trap = 抓禁手

## Turning the pages

page-next = 下一页
page-previous = 上一页
page-to-questions = 你来试试

## Why an answer is wrong

miss-left-four = { $they }的四还在，下在 { $at } 就是五连。
miss-left-three = { $they }的活三还在，下在 { $at } 就成活四，挡不住了。
miss-allowed-fork = { $they }下在 { $at }，做成{ $shape }，你挡不过来。
miss-allowed-win = { $they }从 { $at } 起连续进攻，按棋子上的顺序就能获胜。
miss-only-delays = 冲四只能拖延一手。{ $they }挡在 { $at }，照样能赢。
miss-met-by-four = { $they }在 { $at } 反四。你只好去挡，进攻就断了。
miss-blocked = 这一手是{ $shape }，但{ $they }应在 { $at }，你就没有必胜了。
miss-gave-time = 这一手慢了。{ $they }抢到 { $at }，你就没有必胜了。
miss-idle = 这一手没有威胁。有更快的下法，看看标出的棋子。
miss-far-from-middle = 那里太偏，余地不够。要下在离圈两格以内。
miss-apart = 这一手没有贴着棋子，谁也挡不着。要下在圈的旁边。
miss-no-two = 这一手没有做出活二。要和圈出的棋子在一条线上，两头都有余地。
miss-one-line = 这一手只做出了标出的一条线。找一个和你两颗棋子都能连上的点。
miss-no-three = 这一手没有做出活三。在圈出的棋子里找一个活二，再添一颗。
miss-solid-three = 这是活三，但不是跳三。棋子之间要空一格。
miss-left-two = 这一手没有挡住活二。{ $they }下在 { $at } 就是活三。
miss-only-spoils = 挡是挡住了，却没有做出自己的活二。换一个点，可以两全。
miss-no-false-three = 这一手只有一个活三，没有假活三。看看两条线交叉的地方。
miss-other-opening = 这是{ $shape }，是另一种开局。圈出的点才是要下的。
miss-no-opening = 有名字的开局，第三手都在离天元两格以内。

## Each lesson's pages, and what it asks. The table of lessons has the facts that a page relies on.

show-five-1 = 你执黑棋。把自己的五颗棋子连成一线，就赢了。
show-five-2 = 横着、竖着、斜着连成五颗都算。
show-five-3 = 四颗连在一起，还有地方下第五颗，就叫“四”。下在打勾处就赢了。
ask-five = 你已有四颗连成一线。下出第五颗，连成五连。

show-block-four-1 = 白棋冲四了。再在圈上下一颗，就是五连。
show-block-four-2 = 你要是下在别处，白棋马上就赢。
show-block-four-3 = 所以要自己先占住这一点。这样，白棋这条线两头都被堵死了。
ask-block-four = 白棋马上要连成五颗了。把棋子下在那第五颗的位置上。

show-four-with-gap-1 = 这四颗白子中间空了一格，叫跳四。它也是四，却很容易看漏。
show-four-with-gap-2 = 空格一填上，就是五连。
show-four-with-gap-3 = 要挡跳四，只能下在空格里。
show-four-with-gap-4 = 自己的线也要留意空格。这里下在打勾处就赢了。
ask-four-with-gap = { $place ->
    [1] 找出你的跳四，连成五连。
    [2] 白棋有跳四，挡住它。
   *[3] 斜线也要看。别让白棋连成五连。
}

show-first-moves-1 = 第一手下在中央附近。从这里出发，每个方向都有余地。
show-first-moves-2 = 角上的棋子只有三种连成五的办法，中央的却有二十种。
show-first-moves-3 = 应对时要贴着下。紧挨对方的棋子，才能挡住它的去路。
show-first-moves-4 = 接着把自己的两颗棋子排在一条线上，两头都留有余地，这就是活二。
ask-first-moves = { $place ->
    [1] 把第一手下在中央或中央附近。
    [2] 这次你执白。紧挨着黑子应一手。
   *[3] 贴着棋子下，并和自己的棋子组成活二。
}

show-open-four-1 = 三颗相连、两头都有余地，叫活三。在任意一头再添一颗。
show-open-four-2 = 这就成了活四：两个圈，下哪个都是五连。
show-open-four-3 = 白棋只能挡一头，你就下另一头。活四是挡不住的。
ask-open-four = 先做出两头都空着的活四，再连成五连。

show-block-three-1 = 白棋有一个活三。看着不急，其实很急。
show-block-three-2 = 只要一手不管，它就变成活四，再挡就晚了。
show-block-three-3 = 所以要马上紧贴着它，挡住一头。
show-block-three-4 = 白棋虽然还能冲四，但一颗棋子就挡住了。
ask-block-three = 白棋有活三。趁它还没变成活四，挡住它。

show-closed-three-1 = 这个三的一头已被你挡住，叫眠三。眠三变不成活四。
show-closed-three-2 = 所以不用急着挡。先下自己的棋，等它冲四再挡也来得及。
show-closed-three-3 = 这里白棋有两个三。看看两头：只有活三必须挡，下在打勾处。
ask-closed-three = 白棋有两个三，只有一个是活三。挡住活三。

show-win-first-1 = 双方都有四，现在轮到你。挡之前，先看看自己的棋。
show-win-first-2 = 你先连成五，白棋的四就没用了。
show-win-first-3 = 双方都有活三时也一样：轮到谁，谁就快一步。
show-win-first-4 = 你先做成活四。白棋也做活四，可你已经先连成五了。
ask-win-first = 白棋有威胁，但你快一步。不用挡，直接取胜。

show-twos-1 = 活三是从活二长出来的。这个活二两头都有余地，再添一颗就是活三。
show-twos-2 = 活二中间也可以有空格，填上就是活三。
show-twos-3 = 好棋往往一子两用。这一手同时做出了两个活二。
ask-twos = 用一颗棋子同时做出两个活二，中间可以有空格。

show-make-broken-three-1 = 三颗棋子不一定要紧挨着。中间空一格，仍然是活三，叫跳三。
show-make-broken-three-2 = 跳三更容易被看漏。白棋一旦没挡，你填上空格就是活四。
show-make-broken-three-3 = 如果活二本来就有空格，留着它，在任意一头添一颗就行。
ask-make-broken-three = 做一个跳三：中间空一格的活三。

show-broken-three-1 = 三颗白子中间有空格，两头也空着。这是跳三，同样是活三。
show-broken-three-2 = 不去管它，白棋填上空格就是活四。
show-broken-three-3 = 挡跳三有三个点：中间的空格，或者任意一头。
ask-broken-three = 找出白棋的跳三，挡住它。

show-which-end-1 = 这个活三两头都能挡。不过，其中一头附近还有白棋的活二。
show-which-end-2 = 挡在远的一头，白棋就能同时冲四、活三，你挡不过来。
show-which-end-3 = 要挡在白子多的那一头，一颗棋子就破坏了两条线。
ask-which-end = 白棋的活三只有挡对一头才安全。看看其他白子，再作选择。

show-block-twos-1 = 白棋有一个活二。它还不是威胁，但进攻都是从活二开始的。
show-block-twos-2 = 放着不管，它就变成活三，你只好跟着白棋走。
show-block-twos-3 = 自己没有攻势时，就去防活二。最好一边防，一边做出自己的活二。
ask-block-twos = 挡住白棋的一个活二，同时做出自己的活二。

show-block-with-threat-1 = 白棋的活三必须挡在圈上。其中一个圈，正好和你的两颗棋子在一条线上。
show-block-with-threat-2 = 单纯地挡，白棋还能接着进攻。这里白棋做出双三，赢了。
show-block-with-threat-3 = 这一手既挡住了白棋，又做出自己的活三。轮到白棋防守了，这叫反先。
ask-block-with-threat = 挡住白棋的活三，同时做出自己的威胁。

show-double-three-1 = 一个威胁好挡，两个就难了。找找看，你的两个活二在哪个空点交叉。
show-double-three-2 = 下在交叉点，同时做出两个活三，这就是双三。
show-double-three-3 = 白棋挡住一个，另一个就变成活四，再连成五。
ask-double-three = 找到两个活二的交叉点，做出双三，一直下到五连。

show-stop-double-three-1 = 白棋还没有活三，但两个活二在圈上交叉。
show-stop-double-three-2 = 等白棋在那里做出双三，再挡就晚了。
show-stop-double-three-3 = 要提早一步防守。最简单的办法，是自己占住交叉点。
ask-stop-double-three = 白棋有两个活二在空点上交叉。别让白棋做成双三。

show-four-three-1 = 眠三也有大用。这里，一个眠三和一个活二在圈上交叉。
show-four-three-2 = 一颗棋子同时做出冲四和活三，这就是四三。
show-four-three-3 = 白棋必须挡冲四，你的活三就变成了活四。
ask-four-three = 用一颗棋子做出四三，一直下到五连。

show-double-four-1 = 这两个眠三，单看都没有威胁。但它们在圈上交叉。
show-double-four-2 = 一颗棋子做出两个冲四，这就是四四。两个圈，下哪个都是五连。
show-double-four-3 = 白棋只能挡一个，你用另一个取胜。
ask-double-four = 用一颗棋子做出四四，再连成五连。

show-stop-four-three-1 = 眠三通常不用急着挡。可它要是和活二交叉，就不能等了。
show-stop-four-three-2 = 白棋做出四三。你只能挡冲四，活三就挡不住了。
show-stop-four-three-3 = 要提早一步：占住交叉点，或者破坏其中一条线。
ask-stop-four-three = 白棋再下一手就是四三。找出来，防住它。

show-run-of-fours-1 = 白棋有活三，你再做活三就慢了。但冲四不同，对方必须马上挡。
show-run-of-fours-2 = 所以冲四之后，还是轮到你。刚下的这颗棋子，又做出了一个眠三。
show-run-of-fours-3 = 再冲一个四，同时还带出了活三。
show-run-of-fours-4 = 白棋从头到尾没有还手的机会。只靠连续冲四取胜，叫 VCF。
ask-run-of-fours = 白棋有活三。连续冲四，直到获胜。

show-save-fours-1 = 两个圈都能冲四。但一个眠三只能冲一次。
show-save-fours-2 = 现在就冲，白棋一挡，你的四没了，白棋还多了一颗子，胜机也丢了。
show-save-fours-3 = 不如先留着，用活三做准备，直到有另一条线和它交叉。
show-save-fours-4 = 这时再冲同一个四，就是四三，赢了。
ask-save-fours = 现在冲四会丢掉胜机。先做活三，把冲四留到后面。

show-counter-four-1 = 冲四之前，先看白棋会挡在哪里。这里有一个圈，正在白棋的线上。
show-counter-four-2 = 这样冲，白棋一挡就成了反四。你只好回头去挡，进攻就断了。
show-counter-four-3 = 换一个点冲。白棋挡了也没有反四，你的活三就赢了。
ask-counter-four = 用冲四取胜。当心，别让白棋挡出反四。

show-stop-run-of-fours-1 = 白棋没有活三，也没有四三。但还要想一想：白棋连续冲四会怎样？
show-stop-run-of-fours-2 = 一个冲四接着一个，你只能跟着挡。一旦冲起来，就来不及了。
show-stop-run-of-fours-3 = 先在心里算一遍，再抢占它必经的一个点。
ask-stop-run-of-fours = 白棋有连续冲四的杀棋。在心里算一遍，防住它。

show-initiative-1 = 白棋准备在圈上做双三。你可以防守，但现在轮到你下。
show-initiative-2 = 活三是必须先应的。只要你不停地做出威胁，白棋就腾不出手。
show-initiative-3 = 先手一直在你手里，你的双三先做成了。
ask-initiative = 白棋准备做双三。不要防守，步步抢先，直到获胜。

show-quiet-threat-1 = 最快的进攻，不一定从活三、冲四开始。这里白棋没有威胁，你有时间做棋。
show-quiet-threat-2 = 这一手既不是活三，也不是冲四，却准备在圈上做四三。这叫做杀。
show-quiet-threat-3 = 白棋防住了四三。可刚才那一手，还准备了一个双三。
show-quiet-threat-4 = 两处杀棋，白棋一颗子防不过来。
ask-quiet-threat = 最快的胜法从做棋开始：不活三，不冲四，一颗棋子准备两处杀棋。

show-win-by-threes-1 = 你有好几个活二，却还做不成双三。可以先用一个活三来铺路。
show-win-by-threes-2 = 白棋必须挡。而你刚下的棋子又做出一个活二，和原来的活二交叉了。
show-win-by-threes-3 = 双三来了。每做一个活三，都要带出新的线。这样连续进攻取胜，叫 VCT。
ask-win-by-threes = 做一个能带出新线的活三，连续进攻，直到获胜。

show-playing-white-1 = 现在你执白。黑棋先行，通常快一步，所以白棋首先要守稳。
show-playing-white-2 = 挡的时候，尽量和自己的棋子连起来。这一手还做出了活三。
show-playing-white-3 = 等黑棋的攻势一停，你用来防守的棋子就能反攻。
ask-playing-white = { $place ->
    [1] 黑棋准备做双三，防住它。
    [2] 挡住黑棋的活三，同时反先。
   *[3] 黑棋没有先手了。反攻取胜。
}

show-direct-opening-1 = 前三手构成开局，有名字的共二十六种。白棋紧贴在黑棋的正上下或正左右，叫直指开局。
show-direct-opening-2 = 这是花月。第三手同时贴着前两颗棋子，还做出了活二。
show-direct-opening-3 = 雨月也是如此。这两种开局都对黑棋十分有利。
show-direct-opening-4 = 执白时，要马上挡住这个活二。
ask-direct-opening = { $place ->
    [1] 下出花月或雨月：第三手要同时贴着前两颗棋子。
    [2] 黑棋下了花月。你执白，挡住黑棋的活二。
   *[3] 这盘棋以花月开局，白棋下错了。抓住机会取胜。
}

show-indirect-opening-1 = 白棋下在黑棋的斜角上，叫斜指开局。
show-indirect-opening-2 = 这是浦月。黑棋做出一个斜向的活二，从白子旁边穿过。
show-indirect-opening-3 = 云月的第三手同时贴着前两颗棋子。这两种开局都对黑棋十分有利。
show-indirect-opening-4 = 执白时，要挡在能顺便做出自己活二的那一头。
ask-indirect-opening = { $place ->
    [1] 下出浦月或云月的第三手。
    [2] 黑棋下了浦月。你执白，挡住活二，同时做出自己的活二。
   *[3] 这盘棋以浦月开局，白棋下错了。抓住机会取胜。
}

show-balanced-opening-1 = 比赛中，一方摆好前三手，另一方可以交换黑白。摆出花月，等于把好棋送给对手。
show-balanced-opening-2 = 所以棋手会选更平衡的开局。这是瑞星：黑棋这条线，一头已被白子挡住。
show-balanced-opening-3 = 这是疏星：两颗黑子隔开一格，斜着从白子旁边经过。
ask-balanced-opening = { $place ->
    [1] 下出瑞星或疏星的第三手。
    [2] 黑棋下了瑞星，还没有活二。你执白，贴着棋子做一个活二。
   *[3] 即使是瑞星，错一手也会输。白棋下错了，抓住机会取胜。
}

show-fouls-1 = 连珠为了公平，给黑棋定了三种禁手。第一种是三三，打叉的点黑棋不能下。
show-fouls-2 = 第二种是四四。
show-fouls-3 = 第三种是长连，即六颗或更多连成一线。黑棋必须正好五连，白棋则没有禁手。
show-fouls-4 = 四三不是禁手。黑棋在连珠里，就靠四三取胜。
ask-fouls = { $place ->
    [1] 黑棋不能下在打叉的点上。用四三取胜。
    [2] 黑棋必须正好五连，那条长线没有用。在另一条线上取胜。
   *[3] 白棋可以利用禁手。冲一个只能挡在打叉处的四。
}

show-false-three-1 = 两个三都是真正的活三，都能变成活四，才算三三禁手。
show-false-three-2 = 这里的横线夹在两颗白子之间，只放得下五颗。这条线上的三，永远变不成活四。
show-false-three-3 = 这叫假活三。所以这一手只做出一个活三，不是禁手。
ask-false-three = 找出看似三三、其实有一个是假活三的点。

show-foul-trap-1 = 你执白。打叉的点是黑棋的禁手，而你的眠三正对着它。
show-foul-trap-2 = 冲一个四，让黑棋只能挡在禁手点上。
show-foul-trap-3 = 黑棋不能挡，你就在那里连成五。这叫抓禁手。
ask-foul-trap = { $place ->
    [1] 冲一个四，让黑棋只能挡在打叉的点上。
    [2] 找出你穿过禁手点的那条线，抓禁手。
   *[3] 这次要两步。先做出一条穿过禁手点的线。
}
