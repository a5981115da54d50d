## Why a club refuses

why-no-such-club = 这个链接没有棋社。加入码可能已更换，或者组织者已给你新的链接。
why-door-closed = 棋社已停止加入。请让组织者重新开放，或把你的链接给你。
why-name-taken = 棋社里已有人用这个名字。请稍作改动；如果那就是你，请向组织者要你的链接。
why-club-full = 棋社已满。
club-no-name = 请填写名字。
club-too-many-members = 一个棋社最多 { $max } 人，现已满员。
club-too-many-games = 一个棋社最多保存 { $max } 盘棋，现已存满。请下载棋谱，再建一个新棋社。
club-no-such-player = 棋社里没有这位棋手。
club-board-too-large = 棋社的对局以 SGF 保存，棋盘最大为 52 × 52。
club-offer-gone = 这个约棋已经没有了。
club-too-many-in-play = 你已有 { $max } 盘棋在下，请先下完一盘。
club-no-tournament = 请先开始一场比赛。
club-bad-rounds = 瑞士制比赛须有 1 到 { $max } 轮。
club-round-robin-too-large = 循环赛最多 { $max } 人，请改用瑞士制。
club-too-few-players = 每轮至少需要两位棋手。
club-only-idle-left = 剩下的对局都需要本轮休息的棋手参加。请让其参赛或退赛，或者结束比赛。
club-cannot-clear = 手机上的对局可以更正结果，但不能清除。
club-no-round-left = 这场比赛已经没有下一轮了。
club-results-missing = 还有 { $n } 盘棋没有结果。请等待，或录入结果。
club-no-such-board = 没有这一轮或这一台。
club-has-begun = 那里已经开始下棋，不能再这样做。
club-no-games = 棋社里还没有下过棋。
club-not-object = 请求内容必须是 JSON 对象。

## Making a club, and joining one

club-or-class = 棋社或班级
club-intro = 大家扫同一个码，就能互相约棋、参加你办的比赛。棋社默认使用上面选好的对局设置，以后可以更改。
club-name = 棋社名称
club-make = 创建棋社
club-have-code = 或输入要加入的棋社的加入码
club-code = 棋社的加入码
club-organise = 管理{ $name }
club-welcome = 填写大家认得的名字即可，无需账号。
club-open-screen = 打开组织者页面
club-back = 返回棋社

## The boards and the lists

club-about-to-begin = 比赛即将开始
club-final = 最终名次（{ $day }）
club-round-of = 第 { $n } 轮，共 { $total } 轮
club-round = 第 { $n } 轮
club-earlier-round = 上一轮
club-later-round = 下一轮
club-board = 台次
club-opens = 先开局
club-answers = 后手
club-result = 结果
club-byes = 轮空：{ $names }
club-sitting-out = 本轮休息：{ $names }
club-comma = 、
club-forfeit = { $score }（弃权）
club-on-real-board = 实体棋盘
club-playing = 进行中
club-not-begun = 未开始
club-friendly = 其他进行中的对局
club-standings = 名次
club-player = 棋手
club-points = 积分
club-buchholz = 对手分
club-sonneborn-berger = 索伯分
club-ratings = 等级分
club-rating = 等级分
club-games = 盘数
club-show-all = 显示完整名单

## A member

club-round-board = 第 { $round } 轮 · 第 { $board } 台
club-round-real-board = 第 { $round } 轮 · 第 { $board } 台 · 用实体棋盘
club-you-play-black = 你执黑，对手是{ $name }
club-you-play-white = 你执白，对手是{ $name }
club-you-begin = 你先开局，对手是{ $name }
club-they-begin = { $name }先开局，对手是你
club-no-game = 你本轮轮空
club-your-bye = 你本轮轮空，按获胜计分
club-your-place = 第 { $place } 名，共 { $total } 人 · 积分 { $points }
club-your-rating = 等级分 { $rating }
club-you-are-in = 你已参加比赛。
club-you-sit-out = 你下一轮休息，之后继续参赛。
club-you-are-away = 你没有参加这场比赛。
club-sit-out = 休息一轮
club-play-after-all = 还是要下
club-leave-tournament = 退出比赛
club-enter = 参加比赛
club-outside-tournament = 非比赛对局 · { $terms }
club-you-have-joined = 你已加入。比赛配对后，这里会显示你的对手。
club-looking = 约棋
club-offer = 发起约棋
club-make-offer = 发起
club-your-offer = 你的约棋正在等人
club-withdraw = 撤回
club-take = 应战
club-your-games = 你的对局
club-game-in-round = { $name }，第 { $n } 轮
club-game-on-day = { $name }，{ $day }
club-won = 胜
club-lost = 负
club-drew = 和
club-own-link-help = 拿到这个链接的人都能以你的身份操作。换手机时打开它即可继续。
club-not-you = 不是{ $name }？
club-check-forget = 这个浏览器将不再记住{ $name }，以便别人在这里加入。链接可以再向组织者要。
club-forget = 不再记住

## A game in a club

club-grace = 落下第一颗棋子后开始计时，最迟在配对一分钟后开始。
club-nobody-scores = 0–0：双方都不得分
club-game-withdrawn = 组织者已撤销那盘棋。
club-ruled = 这是组织者录入的结果
club-result-entered = 组织者录入的结果：{ $black } { $score } { $white }。

## The organiser

club-headcount = 扫码加入 · 共 { $total } 人，{ $n } 人在线
club-door-is-shut = 已停止加入
club-loopback = 手机访问不到这个地址。请用 --listen 0.0.0.0:7555 启动服务器。
club-players = 棋手
club-nobody = 还没有人加入。请大家扫码，或在“棋手”里添加名字。
club-settings = 棋社
club-print = 打印
club-save-games = 全部棋谱
club-save-standings = 名次（CSV）
club-start-tournament = 开始比赛
club-pair = 编排第 { $n } 轮
club-pair-first = 编排第 1 轮
club-waiting-for = 还差 { $n } 盘的结果
club-take-back = 撤销本轮
club-check-take-back = 确定撤销本轮的配对吗？之后可以重新编排。
club-system = 赛制
club-swiss = 瑞士制
club-round-robin = 循环赛
club-rounds = 轮数
club-real-boards = 用实体棋盘下，在这里录入结果
club-check-other-games = 还有人在下非比赛对局，那些对局会继续计时。仍要编排本轮吗？
club-tick-all = 全选
club-tick-here = 只选在线的
club-start-another = 另开一场比赛
club-who-plays = 谁参赛？之后加入的人从下一轮起参加。
club-check-end-game = 他们还在下。确定以这个结果结束对局吗？
club-replay = 重下这盘棋
club-check-replay = 这盘棋的着法和结果将被删除，双方会被叫到新的棋盘。确定重下吗？
club-ends-game = 这盘棋在手机上进行。录入结果后，它随即结束。
club-is-forfeit = 弃权，不计等级分
club-clear-result = 清除结果
club-to-real-board = 改用实体棋盘
club-show-here = 在大屏上显示
club-open-game = 打开对局
club-here = 在线
club-no-phone = 没有手机
club-plays = 参赛
club-sits-out = 休息一轮
club-away = 不参赛
club-next-round = 下一轮
club-add-help = 添加没有手机的棋手，每行一个名字。他们用实体棋盘下棋。
club-has-name = 棋社里已有“{ $name }”。
club-drop-absent = 让不在线的人退赛
club-check-drop-absent = 以下棋手不再参加配对，直到重新参赛：{ $name }。锁屏的手机也算不在线。
club-add = 添加
club-player-name = 名字
club-rename = 改名
club-give-link = 显示其私人链接
club-link-help = 只让这位棋手扫码。拿到它的人都能以其身份操作。
club-new-link = 更换链接
club-check-new-link = 旧链接将在所有手机上失效。确定更换吗？
club-remove = 移出棋社
club-check-remove = 确定把{ $name }移出棋社吗？已有成绩保留，正在下的棋判负。
club-close-door = 停止加入
club-open-door = 开放加入
club-change-code = 更换加入码
club-check-change-code = 旧的加入码和二维码将失效，已加入的人不受影响。确定更换吗？
club-finish = 结束比赛
club-check-finish = 确定现在结束比赛吗？还没有结果的对局也会结束，双方都不得分。
club-join-link = 加入链接
club-earlier-standings = 历次比赛的名次（CSV）
club-name-and-terms = 名称与默认对局设置
club-save = 保存
club-erase = 删除棋社
club-check-erase = 确定删除这个棋社及其全部棋手、对局和等级分吗？删除后无法恢复。
club-organisers-link = 组织者链接
club-keep-link = 这个浏览器会记住你是组织者。请另外保存好你的链接：换设备时只能靠它进入。拿到它的人都能管理棋社，所以地址栏里不显示它。请不要把它投到大屏上。
club-reveal-link = 显示链接

## The window

club-clubs = 棋社
club-all-clubs = 全部棋社
club-window-intro = 适合同一 Wi-Fi 下的棋社或班级。大家扫同一个码，就能互相约棋、参加你办的比赛。棋社保存在这台电脑上，下次还能继续。
club-play-as = { $club }（{ $name }）
club-scan-near = 请大家用连着同一 Wi-Fi 的手机或平板扫码。下棋期间请不要关闭 Wuzi。
club-copy-own-link = 复制组织者链接
club-screen-help = 比赛、结果和棋手都在浏览器里的这个页面上管理，也适合投影。
club-screen-opened = 正在浏览器里打开组织者页面。
club-no-browser = 无法启动浏览器。请复制组织者链接，自行在浏览器里打开。
club-close = 今天到此为止
club-check-close = 确定暂时关闭这台电脑上的棋社吗？进行中的对局会暂停，一切都已保存。
club-needs-port = 成员的链接要用这个端口。请关闭那个程序后再试。
club-second-window = 请在 Wuzi 的第一个窗口里开棋社。
