## 会被 terminal.ftl 替换的词

-freestyle-choice = 在“规则”里选无禁手

## 各界面通用

black = 黑方
white = 白方
you = 你
computer = 电脑
player-number = 玩家{ $n }
back = 返回
ok = 确定
cancel = 取消
on = 开
off = 关
pass = 停一手
scroll-bar = 滚动条
sentence = { $text }。
two-sentences = { $first }{ $second }
and = { $first }和{ $second }
versus = { $black } 对 { $white }
dimensions = { $width } × { $height }
number = { $n ->
    [1] 一
    [2] 二
    [3] 三
    [4] 四
    [5] 五
    [6] 六
    [7] 七
    [8] 八
    [9] 九
   *[other] { $n }
}

## 棋种、规则与级别

tic-tac-toe = 井字棋
gomoku = 五子棋
n-in-a-row = { $n }子棋
rule-freestyle = 无禁手
rule-standard = 标准
rule-renju = 有禁手（连珠）
rule-caro = Caro
rule-caro-overline = Caro（长连算胜）
goal-tic-tac-toe = 三个连成一线即胜
goal-freestyle = { $n }子或更多连成一线即胜
goal-standard = 恰好五子连成一线即胜
goal-renju = 五子连成一线即胜，黑方有禁手
goal-caro = 恰好五子即胜，两端被堵则不算
goal-caro-overline = 五连两端未被堵即胜，长连总是算胜

## 开始界面

start-first = { $side }先走，双方轮流落子。
start-goal = 横、竖或斜向{ $n }子连成一线即胜。
start-draw = 棋盘下满仍无{ $n }连，则为和棋。
move-number = 第 { $n } 手
way-study = 研究
two-players = 双人对战
small-board = 小棋盘
my-games = 我的对局
rules = 规则
settings = 设置
quit = 退出
key-space = 空格
keys-move = 移动
keys-place = 落子，或用鼠标点击
tap-again = 再点一下 { $point } 就落子。
keys-undo = 悔棋
keys-restart = 重开
keys-menu = 菜单
keys-type = 输入坐标

## 新对局

new-game = 新对局
custom = 自定义
board = 棋盘
line = 几子连线获胜
opponent = 对手
second-player = 另一位玩家
level = 级别
first-level = 先手电脑
second-level = 后手电脑
you-play = 你执
first-player-plays = 玩家1执
side-first = { $side }，先手
side-second = { $side }，后手
alternate = 轮流
handicap = 让子
handicap-none = 不让
size-unreadable = 请输入一个数字，或宽和高，如 20x15。
size-out-of-range = { $size } 超出范围：每边须在 { $min } 到 { $max } 之间。
rules-unknown = 规则只能是 freestyle、standard、renju 或 caro。
rules-line-out-of-range = 连线长度 { $line } 超出范围：须在 3 到 9 之间。
rules-line-does-not-fit = { $size } 的棋盘放不下 { $line } 子连线。请缩短连线或加大棋盘。
rules-needs-five = { $rule }规则只能是五子连线。要用其他长度，请{ -freestyle-choice }。
explain-rules = 规则说明 ›
fouls = 黑方禁手
fouls-marked = 标出
strict = 严格判负
clock-none = 不计时
clock-per-move = 每步限时
clock-total = 总时间
clock-seconds = 每步秒数
clock-minutes = 每方分钟数
clock-increment = 每步加秒
decrease = 减少
increase = 增加
number-out-of-range = 请输入 { $min } 到 { $max } 之间的整数。
control-per-move = 每步 { $seconds } 秒
control-days = 每步 { $days } 天
control-total = { $time } 加 { $increment } 秒
outside-engine = 外部引擎：与 Gomocup 程序对弈
choose-engine = 选择程序…
no-engine = 尚未选择

## 设置

language = 语言
theme = 主题
theme-wood = 木纹
theme-lake = 湖蓝
theme-light = 浅色
theme-high-contrast = 高对比度
sound = 声音
animation = 动画
move-numbers = 显示手数
threat-marks = 威胁提示
keys = 按键
who-is-playing = 谁来下棋？
profiles-help = 每位玩家都有自己的设置、对局、战绩和训练。
profile-name = 这位玩家的名字
add-profile = 添加玩家
new-name = 输入名字，再按回车
name-taken = 已经有玩家叫这个名字了。
remove = 移除
check-remove = 要移除{ $name }吗？对局和战绩仍会留在数据文件夹的 profiles/{ $number } 里。
check-erase = 移除 { $name } 吗？这个浏览器里保存的对局和进度也会删除。
profiles-wait = 另一个 Wuzi 窗口关闭后才能更换玩家。
export = 导出对局和进度
exported = { $file } 已开始下载，里面是你的对局和进度。
    在电脑上或另一个浏览器里用 Wuzi 打开它，就能接着下。
check-import = 把 { $name } 添加为新玩家，并带上进度和 { $n } 盘对局吗？
add-player = 添加玩家
zip-damaged = 它不完整、已损坏，或者不是 zip 文件。请重新导出。
zip-too-large = Wuzi 导出的文件不会这么大。
not-an-export = 里面没有 Wuzi 导出的对局或进度。
no-room-for-player = 玩家已满。请先在设置里移除一位。
reset-keys = 恢复默认按键
key-help = 先选一项操作，再按下想用的键。
key-wanted = 请按下用于“{ $action }”的键，按 Esc 取消。
key-taken = 这个键已用于“{ $action }”。请换一个，或按 Esc。
key-reserved = 这个键不能使用。请换一个，或按 Esc。
action-black-up = 黑方：上
action-black-left = 黑方：左
action-black-down = 黑方：下
action-black-right = 黑方：右
action-black-place = 黑方：落子
action-white-up = 白方：上
action-white-left = 白方：左
action-white-down = 白方：下
action-white-right = 白方：右
action-white-place = 白方：落子
action-undo = 悔棋
action-redo = 撤销悔棋
action-restart = 重开
action-hint = 提示
action-yes = 是、开始、再来一局
action-no = 否、退出、离开
action-move-now = 立即落子
action-pause = 暂停
action-mute = 声音开关
action-zoom-in = 放大
action-zoom-out = 缩小
action-fit = 显示全盘

## 对局

your-move = 轮到你了
to-move = 轮到{ $name }
thinking = 思考中
paused = 已暂停
played = { $side }下在 { $point }
no-moves = 还没有落子
place-stone = 落子
aim-first = 请选点
keys-long = { $moves } 移动，{ $place } 落子
keys-short = { $moves }，{ $place }
undo = 悔棋
redo = 撤销悔棋
restart = 重开
menu = 菜单
move-now = 立即落子
pause = 暂停
resume = 继续
fit = 全盘
typed-hint = H8，或先行后列：8 8
typed-unreadable = 请输入 H8 这样的坐标，或先行后列，如 8 8。
typed-too-early = 还没轮到你落子。轮到时再按回车。
out-of-turn = 请稍等，现在轮到{ $name }。
out-of-turn-keys = 现在轮到{ $name }：{ $moves } 移动，{ $place } 落子。
refuse-occupied = { $point } 已有棋子，请选一个空位。
refuse-off-board = { $point } 不在棋盘上，坐标范围是 A1 到 { $last }。
refuse-foul = { $point } 是黑方的禁手：{ $foul }。
refuse-strict-try = 严格规则的对局结束之前，不能试下。
refuse-game-over = 对局已经结束。
foul-double-three = 三三
foul-double-four = 四四
foul-overline = 长连（六子或更多）
note-restarted = 已重开一局。按悔棋（{ $key }）可找回上一局。
note-restarted-no-key = 已开新局。悔棋可回到上一局。
note-draw-declined = 电脑不同意和棋，对局继续。
job-failed = 后台的一项工作出错，已经停止。对局已保留。
engine-failed = { $name } 已停止：{ $cause }
    对局已保存并暂停。点“继续”会重新启动引擎。想换个对手接着下，请在菜单里选“复盘”，再选“从这里接着下”。
fault-cannot-start = 无法启动（{ $why }）。
fault-unsupported = 它不支持这种棋盘或规则。
fault-refused = 它拒绝了，回答是“{ $said }”。
fault-hung = 它没有及时回应。
fault-crashed = 它意外退出了。
fault-flooded = 它的输出过多。
fault-illegal = 它下的 { $point } 不合规则（{ $cause }）。

## 开局规则

opening-rule = 开局规则
opening-rules = 开局规则
opening-rule-none = 无
opening-rule-taraguchi-10 = 塔拉山口-10
opening-rule-soosyrv-8 = 索索夫-8
opening-rule-yamaguchi = 山口
opening-rule-rif = 五手两打
opening-rule-swap2 = Swap2
opening-rule-swap = 三手交换
opening-rule-swap-first = 一手交换
opening-rule-pro = Pro
opening-rule-long-pro = Long Pro
opening-needs-five = 仅用于五子连线。
opening-needs-room = { $name } 需要五子连线，棋盘至少 { $side } × { $side }；从天元开始的规则还需要有中心点。
opening-needs-renju = { $name } 是连珠的开局规则。请改用连珠规则，或另选开局规则。
opening-not-for-renju = { $name } 是五子棋的开局规则，连珠另有自己的规则。
opening-seat = 玩家1在开局中
opening-seat-first = 先摆
opening-seat-second = 后应
side-for-now = 暂为{ $side }
step-task = { $name }：{ $task }
step-waiting = 轮到{ $name }{ $task }。
step-place-one = 摆第 { $n } 手
step-place-two = 再摆两颗棋子
step-place-three = 摆三颗棋子
step-place-help = 下一颗是{ $next }的棋子，{ $area }。
step-keep-even = 之后由对手挑颜色，所以要摆得势均力敌。
step-play-well = 颜色已定，尽力下好。
step-choose = 选择颜色
step-choose-theirs = 选择颜色
step-choose-help = 下一手是{ $next }。选你更看好的一方，选定后不再交换。
step-choose-again-help = 下一手是{ $next }。选你更看好的一方，之后还有交换的机会。
step-choose-count-help = 下一手是{ $next }，黑方第五手须给出 { $n } 个打点。选你更看好的一方。
step-choose-add-help = 下一手是白方。选你更看好的一方，或者再摆两颗棋子，让对手来选。
step-choose-ten-help = 黑方下一颗棋子，之后白方可以交换。也可以确定执黑，给出十个打点让白方挑。
step-declare = 声明打点数
step-declare-help = 黑方第五手须给出这么多打点，越多对黑方越不利。之后由对手挑颜色。
step-offer = 给出 { $n } 个打点
step-offer-help = 白方会留下其中一个。打点不能互相对称。再选一次可以收回。
step-keep = 留下一个打点
step-keep-help = 在带字母的棋子里选对黑方最不利的一颗。其余的拿掉，然后由你下白棋。
area-anywhere = 下在哪里都行
area-centre = 须下在天元
area-within = 须下在标出的 { $side } × { $side } 方框内
area-outside = 须下在标出的 { $side } × { $side } 方框外
choice-stay = 不交换，仍为{ $side }
choice-swap = 交换，改为{ $side }
choice-add-two = 再摆两颗，让对方选
choice-offer-ten = 执黑，给出十个打点
chose-stay = { $name }不交换，仍为{ $side }。
chose-swap = { $name }交换，改为{ $side }。
chose-add-two = { $name }再摆两颗棋子，把选择权交给对方。
chose-offer-ten = { $name }执黑，给出十个打点。
declared = { $name }声明 { $n } 打。
confirm-offers = 确定打点
offers-so-far = { $n } / { $total }
offers-made = 打点：{ $points }
mark-swap = 交换
stand-in = { $name }不支持这种开局规则，开局由大师代下。
suggest = 建议
suggest-choice = 建议：{ $choice }。
suggest-count = 建议声明 { $n } 打。
refuse-area = 这颗棋子{ $area }。
refuse-mirror = { $point } 与打点 { $letter }（{ $offer }）对称。
refuse-enough = 已经有 { $n } 个了。请先收回一个，或者确定打点。
refuse-decide-first = 请先在棋盘旁的卡片上作出选择。
refuse-not-offered = 请选一颗带字母的棋子。
pass-move = 停一手
passed = { $side }停一手
ended-passes = 双方连续停一手

## 26 种开局

openings = 26 种开局
explain-openings = 连珠总是从其中一种开始，旋转或翻转都算同一种。选一种就可以接着下。
opening-name = { $name }（{ $code }）
opening-d1 = 寒星
opening-d2 = 溪月
opening-d3 = 疏星
opening-d4 = 花月
opening-d5 = 残月
opening-d6 = 雨月
opening-d7 = 金星
opening-d8 = 松月
opening-d9 = 丘月
opening-d10 = 新月
opening-d11 = 瑞星
opening-d12 = 山月
opening-d13 = 游星
opening-i1 = 长星
opening-i2 = 峡月
opening-i3 = 恒星
opening-i4 = 水月
opening-i5 = 流星
opening-i6 = 云月
opening-i7 = 浦月
opening-i8 = 岚月
opening-i9 = 银月
opening-i10 = 明星
opening-i11 = 斜月
opening-i12 = 名月
opening-i13 = 彗星

## 对局结束

result-you-win = 你赢了
result-wins = { $name }获胜
result-draw = 和棋
ended-line = { $from } 到 { $to } 连成{ $n }子，共 { $moves } 手
ended-foul = 黑方的 { $point } 是禁手：{ $foul }
ended-full = 棋盘已满，双方都没有连成
ended-resignation = { $side }认输
ended-time = { $side }超时
ended-forfeit = { $side }无法继续
ended-agreement = 双方同意和棋
ended-unstated = 棋谱未说明原因
play-again = 再来一局

## 菜单

close-menu = 回到棋盘
menu-game = 这局棋
menu-elsewhere = 其他
resign = 认输
resigns = { $name }认输
ask-resign = 确定认输吗？
ask-resign-of = { $name }确定认输吗？
offer-draw = 提和
draw-offered = { $from }提议和棋，{ $to }同意吗？
accept = 同意
decline = 继续下
replay = 复盘
set-up-position = 摆棋
start-screen = 开始界面

## 复盘与摆棋

move-of = 第 { $n } 手，共 { $total } 手
game-of = 第 { $n } 局，共 { $total } 局
variation-of = 变化 { $n } / { $total }
in-variation = 正在变化中
step-first = 回到开始
step-previous = 上一手
step-next = 下一手
step-last = 跳到最后
game-before = 上一局
game-after = 下一局
variation-before = 上一个变化
variation-after = 下一个变化
main-line = 回主线
numbers = 手数
play-on = 从这里接着下
study = 试下
edit-help = 点一下放上，再点一下拿走。
edit-brush = 要放的一方
edit-to-move = 下一手
edit-finished = 这个局面已经结束。空出一个点才能接着下。
clear-board = 清空棋盘

## 我的对局

no-games = 下完或中途离开的对局会列在这里。
game-count = 共 { $n } 局
move-count = { $n } 手
unfinished = 未下完
with-hints = 用过提示
with-undo = 悔棋或自选局面
delete = 删除
undelete = 撤销删除

## 规则说明

explain-freestyle = 黑方先走，双方轮流在空位落子。先在横、竖或斜向把五颗或更多棋子连成一线的一方获胜。棋盘下满仍无人连成，则为和棋。
explain-standard = 与无禁手相同，但双方都必须恰好连成五子。六子或更多可以下，但不算赢。
explain-renju = 为抵消先手优势，黑方必须恰好连成五子，且一手棋不得同时形成两个活三、两个四，或六子以上的长连。连成五子的那一手总是算赢。只有能合法地变成活四的三才算活三。白方没有禁手，五子或更多都算赢。禁手点会标出且不能落子；选“严格判负”时不标出，下了就输。
explain-caro = 恰好五子连成一线即胜，但两端都紧贴着对方棋子时不算。棋盘边缘不算阻挡。六子或更多不算赢。
explain-taraguchi-10 = 第 1 手下在天元，第 2 手在中央 3 × 3 内，第 3 手在 5 × 5 内，第 4 手在 7 × 7 内，每手之后对方都可以交换。第 5 手下在 9 × 9 内，之后白方还可以交换一次。黑方也可以在第 4 手后不交换，在任意位置给出十个打点，由白方留下一个。打点不能互相对称。
explain-soosyrv-8 = 先手方摆出 26 种开局之一，对方可以交换。白方下第 4 手，并声明 1 到 8 的打点数。黑方可以交换。然后黑方给出这么多互不对称的打点，由白方留下一个。
explain-yamaguchi = 先手方摆出 26 种开局之一，并声明打点数。对方可以交换。白方下第 4 手。黑方给出这么多互不对称的打点，由白方留下一个。
explain-rif = 先手方摆出 26 种开局之一，对方可以交换。白方下第 4 手。黑方给出两个不对称的打点，由白方留下一个。
explain-swap = 先手方在任意位置摆黑、白、黑三颗棋子。对方挑选颜色，下一手是白方。
explain-swap-first = 先手方在任意位置下一颗黑子。对方挑选颜色，下一手是白方。
explain-pro = 黑方先下天元，白方随意落子。黑方的第二颗棋子须下在中央 5 × 5 之外。双方不交换。
explain-long-pro = 黑方先下天元，白方随意落子。黑方的第二颗棋子须下在中央 7 × 7 之外。双方不交换。
explain-swap2 = 先手的优势很大，Swap2 用“一人切蛋糕、一人挑”的办法抵消它：一方摆出局面，另一方挑颜色。最后执白的一方下下一手，之后按原来的规则继续。
example-five = 五子连成一线即胜。
example-six-wins = 六子或更多也算赢。
example-gap = 中间断开的不算。
example-six-nothing = 六子连线不算赢，对局继续。
example-double-three = 三三：标出的点会同时形成两个活三。
example-double-four = 四四：会同时形成两个四。
example-overline = 长连：会连成六子。
example-four-three = 四三不是禁手，黑方正是靠它取胜。
example-caro-open = 有一端没被堵，这个五连算赢。
example-caro-shut = 两端都被堵住，不算赢。
example-caro-edge = 边缘不算阻挡，这个五连算赢。
example-swap2-three = 1. 开局方摆两颗黑子、一颗白子。
example-swap2-choose = 2. 另一方可以执黑，或者执白并落子……
example-swap2-five = 3. ……也可以再摆一白一黑，让开局方来选。

## 保存玩家的对局和修改

note-download = { $file } 已开始下载。
download-without = { $file } 已开始下载。这种格式存不下：{ $losses }
check-download = Wuzi 无法知道下载是否完成。在你确认收到文件之前，它会保留一份你的修改。
download-again = 重新下载
have-download = 已收到文件
browser-draft-of-file = 浏览器里还留着你对 { $file } 的修改。
browser-draft = 浏览器里还留着你的研究。
edits-do-not-fit = 按这种编码读取，{ $file } 的着法会变，你的修改就对不上了，所以保持原样。
not-imported = { $file } 里的内容一项也没有添加：{ $cause }
browser-no-room-for-import = 浏览器的存储空间放不下全部内容。可以在电脑上用 Wuzi 打开它。
browser-stores-nothing = 浏览器不允许 Wuzi 存储数据。
import-under-way = 正在添加另一位玩家，请稍后再试。
drills-owed = 教练还在看你的 { $n } 盘棋，练习题很快就来。
