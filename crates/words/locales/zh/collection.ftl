## Practising a library

practice-help = 请按谱落子，电脑会按谱应对。
in-library = 在谱内
left-library = 脱谱了
left-library-help = 谱上没有 { $point } 这一手，换一手试试。
only-bad-moves-help = 棋谱没有评价你这一手，只提醒这里不要下 { $points }。
bad-library-move = 这是坏棋
bad-library-move-help = 棋谱把 { $point } 标为坏棋。换一手试试。
line-ends = 这一路走完了
line-ends-help = 棋谱到此为止。可以再练一路。
practice-score = 答对：{ $right } · 答错：{ $missed }
show-moves = 显示谱着
another-line = 再练一路
stop-practice = 回到研究

## The collection

collection = 棋谱库
collection-empty = 棋谱库里还没有对局
collection-help = Wuzi 不附带别人的对局。棋手通常从 renju.net/game 下载 RenjuNet 数据库，然后在这里导入。任何棋谱文件或文件夹都可以导入，你自己的对局会自动加入。
imports = 导入对局
import-file = 导入文件…
import-folder = 导入文件夹…
importing = 正在更新棋谱库…
imported = 新增 { $n } 局。
imported-known = 已有 { $n } 局。
imported-replaced = 移除旧版本 { $n } 局。
imported-skipped = 跳过 { $n } 局。
imported-unread = { $n } 个文件无法读取。
imported-passed-over = { $n } 个文件不是棋谱，已略过。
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
my-games-behind = 棋谱库无法更新，你最近的对局没有计入：{ $cause }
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
any-rule = 不限规则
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
