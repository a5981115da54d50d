### The start screen, and choosing a game.



start-against = 对战{ $name }
start-two = 开始双人对战
start-watch = 观战：{ $players }
continue = 继续 · 第 { $n } 手
play-computer = 人机对战
invite-friend = 邀请好友
train = 学棋

choose-opponent = 选择对手
level-with-stars = { $name }，{ $n } 颗星
not-played-yet = 你们还没有交过手。
won-and-lost = 你的战绩：{ $won } 胜 { $lost } 负。
one-star = 获胜
two-stars = 不靠帮助
three-stars = 执白
no-stars-here = 这种棋盘不计星，下标准的五子棋才有。
change = 更改
start = 开始

rule = 规则
clock = 计时
sides = 先后手
board-size = 大小
watch = 电脑对弈
engine = 外部引擎
you-play-side = 你是{ $side }
you-open = 你先开局
you-answer = 对方开局
sides-alternate = 轮流先手
no-head-start = 不让子
first-plays-side = 玩家1是{ $side }
first-opens = 玩家1先开局
second-opens = 玩家2先开局
head-start-of = 受让 { $n } 子

menu-files = 棋谱文件
file-menu = 打开、保存、复制…
larger-text = 大号文字
confirm-moves = 落子前确认
change-keys = 修改按键…
change-profiles = 玩家…


filter-my-games = 按名字、棋种或日期查找
filter-all = 全部
filter-won = 胜局
filter-lost = 负局
filter-reading = 正在查找…
filter-no-match = 没有符合条件的对局。
