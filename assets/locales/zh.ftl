## 会被 zh-terminal.ftl 替换的词

-freestyle-choice = 在“更多”里选无禁手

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
pass = 弃权一手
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
rule-renju = 连珠
rule-caro = Caro
rule-caro-overline = Caro（长连算胜）
goal-tic-tac-toe = 三个连成一线即胜
goal-freestyle = { $n }子或更多连成一线即胜
goal-standard = 恰好五子连成一线即胜
goal-renju = 五子连成一线即胜，黑方有禁手
goal-caro = 恰好五子即胜，两端被堵则不算
goal-caro-overline = 五连两端未被堵即胜，长连总是算胜
level-random = 随机电脑
level-gentle = 温和电脑
level-novice = 入门电脑
level-casual = 休闲电脑
level-club = 棋友电脑
level-expert = 高手电脑
level-veteran = 老将电脑
level-champion = 冠军电脑
level-master = 大师电脑
about-random = 随便找个空位落子。
about-gentle = 适合小朋友：没有计划，常常忘了挡。
about-novice = 你快连成时它会挡，别的常常看不见。
about-casual = 会挡单个威胁，但常中双重威胁的圈套。
about-club = 会算几步棋，也会设陷阱。
about-expert = 能算清很长的连续进攻，井字棋从不输。
about-veteran = 有大师的棋感，但算得不远。
about-champion = 算得很深，很少失误。
about-master = 全力以赴，每步最多想三秒。

## 开始界面

start-first = { $side }先走，双方轮流落子。
start-goal = 横、竖或斜向{ $n }子连成一线即胜。
start-draw = 棋盘下满仍无{ $n }连，则为和棋。
start-against = 开始：对战{ $name }，{ $size }
start-two = 开始：双人对战，{ $size }
start-watch = 观看{ $black }对{ $white }，{ $size }
continue = 继续上一局
move-number = 第 { $n } 手
play-computer = 人机对战
two-players = 双人对战
train = 训练
way-study = 研究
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
game = 棋种
custom = 自定义
board = 棋盘
line = 几子连线获胜
opponent = 对手
second-player = 另一位玩家
watch = 观看电脑
engine = 外部引擎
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
start = 开始
more = 更多：标准规则、开局规则、计时、姓名 ›
more-chosen = 更多：{ $chosen } ›
size-unreadable = 请输入一个数字，或宽和高，如 20x15。
size-out-of-range = { $size } 超出范围：每边须在 { $min } 到 { $max } 之间。
rules-unknown = 规则只能是 freestyle、standard、renju 或 caro。
rules-line-out-of-range = 连线长度 { $line } 超出范围：须在 3 到 9 之间。
rules-line-does-not-fit = { $size } 的棋盘放不下 { $line } 子连线。请缩短连线或加大棋盘。
rules-needs-five = { $rule }规则只能是五子连线。要用其他长度，请{ -freestyle-choice }。
club-play = 正式对局
explain-rules = 规则说明 ›
rule = 规则
fouls = 黑方禁手
fouls-marked = 标出
strict = 严格判负
clock = 计时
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
control-total = { $time } 加 { $increment } 秒
names = 姓名
first-name = 玩家1
second-name = 玩家2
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
change-keys = 修改按键…
profiles = 玩家
change-profiles = 添加或更换玩家…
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
exported = 你的对局和进度已存入 { $file }。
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
action-redo = 重做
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
keys-long = { $moves } 移动，{ $place } 落子
keys-short = { $moves }，{ $place }
undo = 悔棋
redo = 重做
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
no-opening-rule = 无开局规则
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
opening-needs-room = { $name } 需要五子连线，棋盘至少 { $side }x{ $side }；从天元开始的规则还需要有中心点
opening-needs-renju = { $name } 是连珠的开局规则：请加上 --rule renju
opening-not-for-renju = { $name } 是五子棋的开局规则，连珠另有自己的规则
opening-seat = 玩家1在开局中
opening-seat-first = 先摆
opening-seat-second = 后应
start-under = 开始：{ $rule }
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
stand-in = { $name }不支持这种开局规则，开局由大师电脑代下。
suggest = 建议
suggest-choice = 建议：{ $choice }。
suggest-count = 建议声明 { $n } 打。
refuse-area = 这颗棋子{ $area }。
refuse-mirror = { $point } 与打点 { $letter }（{ $offer }）对称。
refuse-enough = 已经有 { $n } 个了。请先收回一个，或者确定打点。
refuse-decide-first = 请先在棋盘旁的卡片上作出选择。
refuse-not-offered = 请选一颗带字母的棋子。
pass-move = 弃权一手
passed = { $side }弃权一手
ended-passes = 双方连续弃权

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
result-computer-wins = 电脑赢了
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
see-review = 看看教练怎么说

## 菜单

close-menu = 回到棋盘
menu-game = 这局棋
menu-files = 文件
menu-elsewhere = 其他
resign = 认输
resigns = { $name }认输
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
with-undo = 悔过棋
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

## 文件

open = 打开棋谱…
save-as = 另存为…
export-picture = 导出图片…
copy-moves = 复制着法
paste = 粘贴棋谱
clipboard = 剪贴板内容
game-files = 棋谱文件
dialog-is-open = 请在对话框里选择文件。
path-hint = 完整路径
name-hint = 文件名
path-formats = 格式由扩展名决定：.sgf、.wuzi、.lib、.psq 或 .txt。
path-missing = 没有这个文件。
path-taken = { $file } 已存在。再按一次回车即可覆盖。
note-copied = 着法已复制到剪贴板。
note-not-copied = 无法使用剪贴板。
note-saved = 已保存 { $file }。
saved-without = 已保存 { $file }。这种格式存不下：{ $losses }
cannot-open = 无法打开 { $file }：{ $cause }
cannot-save = 未能保存 { $file }：{ $cause }
would-lose = 覆盖 { $file } 会丢失：{ $losses }
write-over = 仍然覆盖
unsaved = 你的修改还没有保存。
unsaved-in-file = 你对 { $file } 的修改还没有保存。
unwritten = 最后几手没能存入你的对局。现在退出就会丢失，除非把这局棋另存到别处。
discard = 不保存
quit-anyway = 仍然退出
reading = 正在读取 { $file }…
filter-by-name = 按棋手或赛事筛选
no-match = 没有包含这个名字的对局。
games-found = { $total } 局中的 { $n } 局
guessed-game = { $name }（推测）
rule-guessed = 规则是推测的
rule-assumed = 文件未写明规则
encoding-is = 编码：{ $name }
choose-encoding = 如果姓名或注释是乱码，请选择文件所用的语言。
encoding-gbk = 简体中文（GBK）
encoding-big5 = 繁体中文（Big5）
encoding-shift-jis = 日文（Shift_JIS）
encoding-euc-kr = 韩文（EUC-KR）
encoding-cyrillic = 俄文（1251）
encoding-central = 中欧（1250）
encoding-western = 西欧（1252）
encoding-utf-8 = Unicode（UTF-8）
store-unwritable = 无法保存 { $file }：{ $cause }
    你可以继续下，每下一手都会再试一次。
browser-full = 浏览器的存储空间已满，新的棋步和成绩只能保留到页面关闭。
    要留住它们，请在设置里导出。
browser-no-paste = 剪贴板里没有文字，或者浏览器不允许 Wuzi 读取它。
browser-no-draft = 浏览器没有空间暂存你的修改。
    请在关闭页面之前保存文件。
browser-blocked = 浏览器不允许 Wuzi 存储数据，对局和成绩只能保留到页面关闭。
    要留住它们，请允许本站存储数据，或在设置里导出。
store-occupied = Wuzi 已经在另一个窗口中运行。
    这里也可以下棋，每一手都会存入“我的对局”。设置和战绩在第一个窗口关闭之后保存。
store-set-aside = 无法读取 { $file }：{ $cause }
    它已改名为 { $aside }，仍留在原来的文件夹里。
store-left-alone = 无法读取 { $file }：{ $cause }
    它会保持原样，不会被覆盖。
store-foreign = 它的内容不是 Wuzi 保存在这个文件里的。
store-slips = 已读取 { $file }，但以下内容除外：
slip = { $text }（{ $cause }）
slip-not-toml = 不是 TOML 格式，请检查引号、括号和等号
slip-unknown = 没有名为 { $key } 的设置
slip-value = 不能使用这个值
slip-choices = 可以是 { $choices }
slip-incomplete = 还需要 { $key }
slip-repeated = 第 { $line } 行已经设置过
slip-clash = 与 { $keys } 冲突
slip-more = 还需要检查的行：{ $lines }
io-not-found = 没有这个文件或文件夹。
io-denied = 没有权限。
io-full = 磁盘已满。
io-folder = 这是一个文件夹。
at-line = 第 { $line } 行：{ $cause }
at-place = { $place }：{ $cause }
place-text = 第 { $line } 行第 { $column } 列
place-byte = 第 { $n } 字节
place-node = 第 { $n } 个节点
place-move = 第 { $game } 局第 { $n } 手
limit-bytes = 超过了 { $n } MiB 的上限。
limit-games = 超过了 { $n } 局的上限。
limit-nodes = 超过了 { $n } 个节点的上限。
limit-depth = 超过了 { $n } 层嵌套的上限。
limit-work = 标记、摆子和禁手判断超过了 { $n } 步的上限。
limit-memory = 所需内存超过了 { $n } MiB 的上限。
read-archive = 这是压缩包。请先解压，再打开里面的棋谱。
read-cancelled = 已取消读取。
read-empty = 内容是空的。
read-foreign = 这不是能识别的棋谱，开头是“{ $start }”。
read-not-text = Wuzi 读不了这种文件：它不是文本，或是没有字节顺序标记的 UTF-16。
read-truncated = 文件不完整，在对局中途就结束了。
read-unexpected = 这里不该出现“{ $found }”。
read-damaged = 文件已损坏（{ $detail }）。
read-newer = 它来自更新版本的 Wuzi。
illegal-game-over = 对局已经结束
illegal-off-board = 不在棋盘上
illegal-occupied = 那里已有棋子
warn-illegal = 第 { $game } 局第 { $n } 手 { $point } 不合规则（{ $cause }），棋谱只打开到这里。
warn-illegal-variation = 第 { $game } 局第 { $n } 手 { $point } 不合规则（{ $cause }），这个变化到此为止。
warn-rule = 不认识规则“{ $name }”，已按{ $rule }读取。
warn-skipped = { $place }的内容不属于任何对局，已略过。
warn-unfinished = { $place }缺少结尾，文件可能不完整。
warn-mended = { $place }不合格式，已按其本意读取。
warn-garbled = 有些文字不是 { $encoding } 编码，成了乱码。
warn-lines-joined = 这 { $n } 行已连成一局来读，但每行也可能各是一局。
warn-more = 另有 { $n } 条。
write-unknown-format = 文件名须以 .sgf、.wuzi、.lib、.psq 或 .txt 结尾。
write-no-games = 没有可保存的对局。
write-not-fifteen = .lib 文件只支持 { $only }，而这个棋盘是 { $size }。
write-board-too-large = SGF 最大只支持 { $most }，而这个棋盘是 { $size }。请存为 .wuzi。
write-not-alternating = 只有 .sgf 和 .wuzi 能保存这些弃权或摆子。
loss-games = 第一局以外的对局
loss-variations = 变化
loss-comments = 注释
loss-labels = 标记
loss-setup = 摆子（已写成着法）
loss-size = 棋盘大小
loss-unusual-size = Piskvork 不支持的棋盘大小（Wuzi 仍能读回）
loss-rule = 规则
loss-line = 获胜所需的连线长度
loss-names = 棋手的完整姓名
loss-heading = 标题和日期
loss-result = 盘面上看不出的结果
loss-times = 计时和用时
loss-review = 复盘分析的数据
loss-settings = 严格禁手、总比分，以及是否用过提示或悔棋
loss-details = 段位、地点、轮次等其他信息
loss-opening = 开局规则和第五手的打点
loss-replaced = 文件中现有的 { $n } 局棋或其部分内容
loss-encoding = 文件原来的编码（按 { $name } 读取）：现在是乱码的文字将无法恢复
loss-unread = 现有文件中 Wuzi 读不了的内容

## 教练。“$four”比获胜连线少一子，“$three”少两子。

hint = 提示
hint-thinking = 正在找好棋…
hint-is = { $point }：{ $why }。
hint-try = 试试 { $point }。
hint-leaves = { $they }还有{ $what }，这一手挡不住。
hint-stones = 圈出的就是和这一手有关的线。
hint-more = 再提示
idea-make = 找一手能形成{ $shape }的棋。
idea-defend = 找出{ $they }想用的那条线，挡住它。
idea-quiet = 在战斗的中心附近找一手平稳的棋。
why-wins = 直接获胜
why-blocks = 挡住{ $they }{ $what }
why-makes = 形成{ $shape }
why-trap = 冲四后黑方挡不了，因为 { $at } 是{ $foul }禁手
at-most = 最多 { $n }
why-forced-win = 由此 { $moves } 步必胜
why-prevents = 不让{ $they }在 { $at } 形成{ $shape }
why-stops-win = 化解{ $they }足以取胜的进攻
why-builds = 给己方还有发展余地的一条线添一子
why-hinders = 挡在{ $they }的线路上
why-develops = 是便于发展的好点
along-row = 横线上
along-column = 竖线上
along-diagonal = 斜线上
three-along = { $way }的活{ $three }
closed-along = { $way }的眠{ $three }
four-along = { $way }的{ $four }子
shape-open-three = 活{ $three }
shape-open-twos = { $n }个活{ $two }
shape-closed = 眠{ $three }
deed-and = { $first }，并{ $second }
deed-threatens = 准备在 { $at } 形成{ $shape }
shape-four = 一线{ $four }子
shape-double-three = 两个活{ $three }
shape-four-three = 冲{ $four }加活{ $three }
shape-double-four = 双{ $four }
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
turning-point-is = 第 { $n } 手 { $point } 是败着
this-move-lost = 这一手是败着。
# 再次点评时，靠这一条、`chances-now` 和各评语认出注释里教练写的那一行。
coach-line = 教练：{ $label }。{ $chances }。
no-deciding-move = 这局棋没有哪一手单独决定胜负。
no-turning-point = { no-deciding-move }点击曲线可以逐手查看。
clock-decided = 这局棋因超时分出胜负。点击曲线可以逐手查看。
move-is = 第 { $n } 手 { $point }：{ $label }
missed-wins = { $name }错过必胜：
accuracy = 准确率：{ $sides }
accuracy-label = 准确率
demo-played = 下 { $point } 之后
demo-better = 更好：{ $point }
wrong-too = 第 { $n } 手也有错：{ $fault }
show-me = 演示给我看
retry = 找一手更好的
my-mistakes = 重做我的错着
mistakes-of = { $name }的错着
label-best = 最佳
label-good = 好棋
label-already-lost = 败局已定
label-inaccuracy = 欠佳
label-mistake = 错着
label-blunder = 大错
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
instead-as = { $verdict }：{ $does }。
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
wrong-no-threat = 该进攻的时候，却没有形成威胁。
wrong-left-line = 没有管{ $they }{ $what }，对方下 { $at } 就形成{ $shape }。
wrong-own-crossing = 放过了{ $side }几条线的交叉点 { $at }。
wrong-their-crossing = 把 { $at } 留给了{ $side }，那里是{ $side }几条线的交叉点。
wrong-near-edge = 这一手离边太近，线没有伸展的空间。
wrong-far-away = 这一手离战斗太远。
wrong-built-nothing = 这一手没有给自己做出活的线。
wrong-by-judgement = 没有哪个棋形能直接说明问题，这是教练的判断。
wrong-allowed = 让{ $they }能在 { $at } 形成{ $shape }。
wrong-allowed-trap = 让白方能冲出黑方挡不了的四：{ $at } 是{ $foul }禁手。
wrong-allowed-fours = 让{ $they }能从 { $at } 开始连续冲{ $four }，{ $moves } 步获胜。
wrong-allowed-win = 让{ $they }从 { $at } 开始 { $moves } 步必胜。
wrong-missed-win = 错过了从 { $at } 开始的 { $moves } 步必胜。
graded-even = 开局势均力敌，正合规则的要求。
graded-weak = 颜色已定，规则允许更强的下法。
graded-uneven = 摆这一手的人应当让开局势均力敌，而这个局面对{ $side }有利。
graded-uneven-taken = { graded-uneven }对手选了{ $side }，选得对。
graded-uneven-missed = { graded-uneven }对手却选了较差的{ $other }。
graded-offer-right = 白方留下的打点对黑方最不利。
graded-offer-wrong = 白方应当留下对黑方最不利的打点，而这个不是。
analyse = 分析
best-moves = { $side }的最佳选点和胜率
offer-up = 连胜 { $n } 局了，试试“{ $level }”？
offer-down = 连输 { $n } 局了，试试“{ $level }”？
offer-threat-marks = 下一局帮我标出威胁
progress = 我的战绩
won = 胜
drawn = 和
lost = 负
with-help = 有帮助
earlier-games = 以前的对局
no-results = 和电脑对战的成绩会记在这里。
play-rating = 这种棋的等级分
play-unrated = 不用提示、悔棋和让子的对局才计等级分。

## `wuzi review`

column-move = 手数
column-side = 棋方
column-played = 实战
column-best = 最佳
label-and-comment = { $label }：{ $comment }
missed-win-line = 第 { $n } 手错过了必胜：{ $line }
forced-line = 必胜的走法：{ $line }
likely-line = 可能的后续：{ $line }
drill-win = 第 { $n } 手：{ $side }有 { $moves } 步必胜，却下了 { $played }。正解：{ $answers }
drill-defend = 第 { $n } 手：{ $side }可以化解对方的必胜，却下了 { $played }。正解：{ $answers }
no-drills = 这局棋里没有能证明的漏胜或漏防。

## 入门课与习题

puzzles = 习题
lessons = 入门课
lessons-done = 入门课 · { $n } / { $total }
puzzles-done = 已解出 { $n } / { $total }
all-puzzles = 全部主题和习题
all-ideas = 全部主题
any-difficulty = 不限
difficulty-easy = 简单
difficulty-medium = 中等
difficulty-hard = 困难
difficulty-estimated = 难度是按各级电脑的解题成绩估计的。
no-puzzles = 这个主题没有这种难度的习题。
idea-open-four = 活四
idea-block-three = 挡住活三
idea-double-three = 双活三
idea-four-three = 四三
idea-run-of-fours = 连续冲四
idea-stop-attack = 化解进攻
idea-long-attack = 连续进攻
idea-trap = 抓禁手
one-idea = 专练一个主题
mastery-new = 还没练过
mastery-begun = 刚开始
mastery-weak = 还要多练
mastery-fair = 有进步
mastery-strong = 很熟练
today = 今日练习
today-drills = { $n } 个自己对局里的局面
today-again = { $n } 道要重做的题
today-new = { $n } 道新题
today-and = { $first }，{ $second }
today-done = 今天的都做完了。
today-start = 开始 · 约 { $n } 分钟
today-more = 再做几道
today-drill = 第 { $n } / { $total } 题 · 来自你的对局
today-puzzle = 第 { $n } / { $total } 题
own-game = 来自你的对局
habit = 你常常{ $what }：最近 { $total } 局里有 { $n } 局。
no-habit = 下几局棋，教练就能告诉你该练什么。
habit-foul = 下在禁手点上
habit-missed-win = 错过必胜
habit-left-four = 不挡对方马上要连成的线
habit-left-three = 不挡活三
habit-left-two = 放任对方的活二
habit-wrong-block = 挡错位置
habit-wasted-four = 浪费冲四
habit-wasted-three = 浪费活三
habit-allowed-fork = 让对方形成双重威胁
habit-allowed-win = 让对方攻出必胜
habit-defended = 该进攻时却防守
habit-no-threat = 该进攻时却下缓手
habit-crossing = 放过几条线的交叉点
habit-near-edge = 下得离边太近
habit-far-away = 下得离战斗太远
habit-built-nothing = 下没有发展的棋
habit-opening = 在开局出错
rating-of-puzzles = 习题等级分
rating-change = 本周 { $change }
rating-guess = 暂定
rating-none = 做几道题，这里就会画出你的曲线。
next-unsolved = 接着做下一题
lesson-number = 第 { $n } / { $total } 课 · 第 { $place } / { $places } 题
puzzle-rating = 难度约 { $rating }（估计）
mistake-number = 第 { $n } / { $total } 个错着
find-better = 找一手更好的
puzzle-win = { $n ->
    [2] 两步胜
    [3] 三步胜
    [4] 四步胜
    [5] 五步胜
    [6] 六步胜
    [7] 七步胜
    [8] 八步胜
    [9] 九步胜
   *[other] { $n } 步胜
}
puzzle-defend = 防守
puzzle-trap = 抓禁手
you-are = 你是{ $side }
task-win = { $n ->
    [one] 你一手就能赢。
   *[other] 无论{ $they }怎么应，你都能 { $n } 步获胜。只要必胜，多走几步也算对。
}
task-improve = 实战第 { $n } 手下在 { $point }（{ $label }）。现在你会下在哪里？
retry-best = 最佳的一手
retry-good = 这手不错
retry-same = 和实战一样
retry-chances = 你的胜率是 { $now }%，实战是 { $before }%。
retry-better-exists = 还有更好的下法。
retry-answered = { $they }会应在 { $at }，见带数字的棋子。
retry-in-game = 实战那一手：{ $fault }
forbidden-double-three = { $point } 是黑方的禁手：会同时形成两个活三。
forbidden-double-four = { $point } 是黑方的禁手：会同时形成两个四。
forbidden-overline = { $point } 是黑方的禁手：会连成六颗或更多。
task-defend = { $they }马上就有必胜的进攻。请找出能化解它的一手。
task-trap = 连珠规则下，黑方不能下在打叉的点上。请冲出一个黑方不能挡的四。
skip = 跳过
try-again = 再试一次
next-puzzle = 下一题
round-done = 完成
right-so-far = 对了，继续
solved = 解出来了
solved-helped = 解出来了（有帮助）
solved-line = { $n }子连成一线。
solved-quiet = 正是这样。
solved-defence = 这一手化解了进攻。
solved-trap = 黑方不能挡这个四，所以输了。
not-yet = 这手不对
not-the-aim = 这不是本课要找的下法。
wrong-no-win = 已经赢不了了。
wrong-attack = { $they }应在 { $at }，你的进攻就断了。
wrong-defence = { $they }下 { $at } 就能赢，请看带数字的棋子。
lesson-five = 五连
lesson-block-four = 挡住冲四
lesson-open-four = 活四
lesson-block-three = 挡住活三
lesson-broken-three = 跳活三
lesson-double-three = 双活三
lesson-stop-double-three = 防住双活三
lesson-four-three = 四三
lesson-double-four = 双四
lesson-run-of-fours = 连续冲四
lesson-first-moves = 开头几手
lesson-twos = 做活二
lesson-fouls = 连珠的禁手
teach-five = 自己的五颗棋子连成一线就赢了。你已经有四颗，点一下能连成五颗的位置。
teach-block-four = 白方一条线上已有四颗，再下一颗就是五连。把你的棋子下在那第五颗的位置上。
teach-open-four = 四颗相连、两头都空着叫活四，谁也挡不住：白方挡一头，你就下另一头。先做出活四，再赢下来。
teach-block-three = 三颗相连、两头都空着叫活三。不管它就会变成活四，所以现在就要挡住一头。
teach-broken-three = 中间隔一格的三同样危险：填上空格就是活四。找出白方的跳活三，挡住它。
teach-double-three = 在两条线的交叉点落子，可以同时做出两个活三，白方只能挡一个。找到交叉点，赢下来。
teach-stop-double-three = 白方有两条线交叉在一个空位上，下在那里就是两个活三。抢先破坏它。
teach-four-three = 用一颗棋子同时做出冲四和活三。白方必须挡四，你的三就能变成活四。
teach-double-four = 用一颗棋子同时做出两个四，白方只能挡住一个。
teach-run-of-fours = 白方有活三，你来不及慢慢做三了。但每个冲四对方都必须马上挡：一个接一个地冲，直到获胜。
teach-first-moves = { $place ->
    [1] 第一手下在中央或中央附近。那里每个方向都有余地，边上却很少。
    [2] 紧挨着黑子应一手。离得远了，就来不及挡。
   *[3] 继续贴着棋子下，并做出活二：自己的两颗棋子在一条线上，两头都有余地。
}
teach-twos = 活三是从活二长出来的。活二是一条线上的两颗棋子，两头都有余地，中间可以有空格。请用一颗棋子同时做出两个活二。
teach-fouls = { $place ->
    [1] 连珠规则下，黑方不能下在打叉的点上。四三是允许的，请用四三取胜。
    [2] 黑方必须正好五连，所以那条长线没有用。请在另一条线上取胜。
   *[3] 白方没有禁手，还能利用黑方的禁手。请冲一个只能挡在打叉点上的四。
}

## Playing a friend

play-friend = 和朋友下
friend = 朋友
waiting = 请稍候
no-clock = 不计时
go-on-with-friend = 继续和朋友的对局
waiting-for-friend = 等待朋友加入
friend-has-seat = 朋友已经入座
scan-near = 请朋友用连着同一 Wi-Fi 的手机或平板扫码，无需安装。
scan-far = 请朋友用手机或平板扫码，在哪里都行，无需安装。
scan-alone = 这台电脑没有联网，链接只能在本机打开。
scan-onlookers = 打开这个链接的人可以观战，但不能落子。
seat-is-kept = 座位属于最先入座的设备。朋友要换设备时，请先空出座位。
copy-link = 复制链接
link-copied = 链接已复制。
friends-link = 朋友的链接
onlookers-link = 观战链接
other-address = 打不开？换一个地址试试：
change-game = 更改对局
use-server = 不在一起？用服务器
use-own = 在同一 Wi-Fi 下对局
server-help = 请输入运行着“wuzi serve”的服务器的地址，这样朋友在哪里都能加入。
server-unreadable = 请输入服务器地址，以 https:// 或 http:// 开头。
or-join = 或者加入别人的对局
join = 加入
join-hint = 粘贴你收到的链接
link-unreadable = 这不是对局的链接。请从 http 开始完整复制。
links = 链接
free-seat = 空出座位
your-name = 你的名字
connecting = 正在连接…
reconnecting = 连接已断开，正在重试…
friend-away = { $name }的连接断开了，座位仍然保留。
presence-free = 尚未加入
presence-away = 连接断开
presence-here = 已连接
ask-undo = 请求悔棋
refuse = 不同意
asks-undo = { $name }请求悔棋。
asks-draw = { $name }提议和棋。
asks-rematch = { $name }想交换先后再来一局。
asked-undo = 已请求悔棋，等待{ $name }回应。
asked-draw = 已提和，等待{ $name }回应。
asked-rematch = 已邀请再来一局，等待{ $name }回应。
declined-undo = { $name }不同意悔棋。
declined-draw = { $name }不同意和棋。
declined-rematch = { $name }现在不想再下了。
granted-undo = { $name }同意悔棋。
check-resign = 确定认输吗？
check-pass = 确定弃权一手吗？
left-friend = 和朋友的对局还没有结束。之后可以从开始界面继续。
check-other-friend = 上一盘和朋友的对局还没有结束。另开一局的话，它会按现状存入“我的对局”。
begin-another = 另开一局
place-at = 落子于 { $point }
choose-point = 选择 { $point }
touch-help = 轻触棋盘选点
forbidden-point = 禁手
offered-point = 打点
save-game = 保存棋谱
close = 关闭
page-intro = 选好对局，把链接发给朋友即可。无需账号，无需安装。
make-game = 创建对局
open-seat = 我下这一方
seats-help = 自己下一方，把另一方的链接发给朋友。座位属于最先打开链接的设备。
clock-out-of-range = 用时须在 1 到 { $max } 秒之间。
why-no-such-game = 这个链接没有对局。对局可能已过期，或者链接不完整。
why-seat-taken = 这个座位已被另一台设备占用。请房主空出座位，再重新打开链接。
why-freed = 房主已空出这个座位。重新打开链接即可入座。
why-replaced = 这个座位在别处打开得太多了。重新打开链接即可在这里继续。
why-version = 两端的 Wuzi 版本不同。请刷新页面，或更新较旧的一端。
why-malformed = 服务器读不懂这条消息。
why-too-large = 这条消息太长，服务器不接受。
why-too-fast = 操作太频繁，请稍等。
why-too-many-games = 服务器上的对局已满，请稍后再试。
why-too-many-connections = 服务器的连接数已满，请稍后再试。
why-too-many-onlookers = 这盘棋的观战人数已满。
why-private = 这个 Wuzi 只提供一盘对局。请向房主索取完整的链接。
why-wrong-origin = 其他网站的页面不能使用这台服务器。
why-bad-terms = 棋盘、规则、开局规则和用时互不匹配。
why-not-allowed = 这个链接无权这样做。
why-not-now = 现在不能这样做。
why-too-late = 操作送达时，局面已经变了。
why-not-stored = 服务器没能保存这一步，所以不算数。请重试。
server-unreachable = 对方没有响应。请确认它正在运行，并且你们在同一网络。
server-insecure = 安全连接失败：{ $cause }
server-nonsense = 那个地址不是 Wuzi 服务器，或者它发来的对局不合规则。
port-taken = 端口 { $port } 已被其他程序占用。
cannot-listen = 无法监听 { $address }：{ $cause }
games-in-use = 另一个服务器正在使用 { $file }。
games-not-kept = 无法把对局保存到 { $file }：{ $cause }
games-set-aside = 保存的对局已损坏，或来自较新的 Wuzi。文件已另存为 { $file }。
games-unread = 有 { $n } 盘保存的对局无法读取，已原样保留。
moves-not-stored = 着法无法保存，因此被拒绝：{ $cause }
fewer-connections = 系统对打开文件数的限制只允许 { $n } 个连接
serving = 正在提供服务：{ $url }
go-on = 继续那一盘
optional = 可不填
server-address = 服务器地址
sending = 正在发送 { $point }…
link-not-copied = 无法把链接放入剪贴板。
link-not-pasted = 请先复制你收到的链接，再按“加入”。
link-is-friends = 这是给朋友的链接，请发给对方。你的座位就在这里。
still-sending = 上一个操作还在发送中，请稍后再试。
no-files-yet = 和朋友的对局结束后才能打开文件。
host-gone = 房主已离开，或者连接已断开。
check-free = 朋友正连着。空出座位后，对方会离开对局，直到有人重新打开链接。
link-needs-port = 朋友的链接要用这个端口。请关闭那个程序后再试。

## Study

untitled = 新研究
not-saved = 未保存
save = 保存
comment = 注释
comment-hint = 点击写注释
from-other-order = 来自手顺不同或旋转、镜像后的同一局面
tab-engine = 引擎
tab-games = 对局
tab-marks = 标记
tab-edit = 编辑
turn-board = 旋转
flip-board = 翻转
practise = 背谱
play-on-short = 接着下
tool-move = 落子
tool-letter = A B C
tool-number = 1 2 3
mark-tr = 三角
mark-sq = 方块
mark-cr = 圆圈
mark-ma = 叉号
label-text = 自定义标签
clear-labels = 清除标记
marks-help = 先选标记，再点棋盘。再点一次即可去掉。
delete-line = 删除此手及之后
add-line = 加入这个手顺
make-main-line = 设为主线
details = 对局信息…
merge = 合并…
merge-file = 把文件合并到当前棋谱
merged = 已合并：新增 { $n } 手。
merged-nothing = 当前棋谱已包含该文件的全部内容。
merge-misfits = { $total } 局中有 { $n } 局未合并：棋盘或起始局面不同。
finding-positions = 正在查找同形局面…
other-orders = 棋谱中另有 { $n } 处同形局面（手顺不同或经旋转、镜像）。
draft-of-file = Wuzi 关闭时，你对 { $file } 的修改还没有保存。
draft-left = Wuzi 关闭时，你的研究还没有保存。
restore = 恢复
later = 以后再说
recent-files = 最近的文件
no-recent-files = 打开或保存过的文件会列在这里。
clear-list = 清空列表
new-study = 新建研究
game-details = 对局信息
detail-black = 黑方
detail-white = 白方
detail-black-rank = 黑方段位
detail-white-rank = 白方段位
detail-event = 赛事
detail-round = 轮次
detail-place = 地点
detail-date = 日期
detail-result = 结果
result-on-board = 棋盘上已经分出结果。
no-result = 未定
black-won = 黑胜
white-won = 白胜

## Analysis and the solver

stop = 停止
line-count = { $n } 路
fewer-lines = 减少变化
more-lines = 增加变化
other-engine = 外部引擎…
solving = 正在算杀…
engine-help = 分析会一直进行，直到你停止。VCF 是连续冲四胜，VCT 是连续进攻胜。
effort = 深度 { $depth } · { $time } · { $nodes } 个局面
outside-effort = 它的最佳着法和原始输出 · { $time }
analyst-failed = 外部引擎没有给出分析：{ $cause }
win-in = { $n } 步胜
loss-in = { $n } 步负
only-points = 只算…
without-points = 排除…
all-points = 全部点位
click-points = 请在棋盘上点选。
find-vcf = 找 VCF
find-vct = 找 VCT
defences = 防点
win-found = { $side }有 { $kind }，{ $n } 步胜。变化已加入棋谱，按 → 逐手查看。
win-none = { $side }没有 { $kind }。
win-unknown = 时间已到：没有找到{ $side }的 { $kind }，但也不能排除。
threat-is = { $side }威胁 { $kind }：{ $line }。
threat-none = { $side }没有 VCF 或 VCT 的威胁，不需要防守。
threat-unknown = 没有找到{ $side }的威胁，但也不能排除。
defences-stop = 以下任一点都能防住：{ $points }。
defences-delay = 只能拖延的冲四：{ $points }。
defences-unsure = 未能算清：{ $points }。
defences-none = 没有能直接防住的点。

## Practising a library

practice-help = 请下棋谱中有的着法，电脑会按棋谱应对。
in-library = 在谱内
left-library = 脱谱了
left-library-help = 棋谱在这里没有 { $point }。换一手试试。
line-ends = 这一路走完了
line-ends-help = 棋谱到此为止。按 Enter 再练一路。
practice-score = 答对：{ $right } · 答错：{ $missed }
show-moves = 显示谱着
another-line = 再练一路
stop-practice = 回到研究

## The collection

collection = 棋谱库
collection-empty = 棋谱库里还没有对局
collection-help = Wuzi 不附带别人的对局。棋手通常从 renju.net/game 下载 RenjuNet 数据库，解压后在这里导入 .rif 文件。任何棋谱文件或文件夹都可以导入，你自己的对局会自动加入。
imports = 导入对局
import-file = 导入文件…
import-folder = 导入文件夹…
importing = 正在更新棋谱库…
imported = 新增 { $n } 局。
imported-known = 已有 { $n } 局。
imported-skipped = 跳过 { $n } 局。
imported-unread = { $n } 个文件无法读取。
game-skipped = 已跳过第 { $game } 局：{ $cause }
flaw-illegal = 第 { $n } 手 { $point } 不合法：{ $cause }。
flaw-library = 这是开局谱，不是对局。
flaw-empty = 没有着法。
removed-games = 已移除 { $n } 局。
check-remove-import = 要把来自 { $file } 的对局移出棋谱库吗？文件本身不会删除。
collection-stopped = 已停止，棋谱库没有变化。
collection-busy = 另一个 Wuzi 正在修改棋谱库，请等它完成后再试。
collection-damaged = 棋谱库已损坏。请把 collection.sqlite 移出 Wuzi 的数据文件夹，再重新导入文件。
collection-failed = 无法使用棋谱库：{ $cause }
newest-of = 共 { $total } 局，显示最新的 { $n } 局
filter-player = 棋手
filter-event = 赛事
filter-date = 日期：2015..2020
filter-opening = 开局：D4 或花月
date-unreadable = 日期请写成 2019、2019-05-24 或 2015..2020。
opening-unreadable = 开局请写 D1 至 D13、I1 至 I13，或开局名称。
as-black = 执黑
as-white = 执白
only-mine = 我的对局
more-filters = 更多…
clear-filter = 清除筛选
games-reach = { $n } 局出现过这个局面
played-tally = { $point }，出现 { $n } 次：黑胜 { $black }，白胜 { $white }，和棋 { $draw }

## Diagrams

picture = 棋图
save-picture = 保存棋图
save-format = 保存为 { $format }…
picture-formats = 图片的文件名必须以 .png 或 .svg 结尾。
in-colour = 彩色
for-print = 黑白印刷
labels = 标记
coordinates = 坐标
picture-from = 从第几手开始标号
count-anew = 从 1 开始计数
picture-crop = 裁剪
crop-whole = 整个棋盘
crop-close = 棋子周围
picture-corners = 或输入两个角，如 E5:K11
corners-unreadable = 请输入棋盘上的两个角，如 E5:K11。
picture-caption = 图注
