### The path, and what a game or a lesson has gained.

stars-earned = { $n } 颗星，共 { $total } 颗

## The path

chapter-five = 连成五子
chapter-threes = 活三
chapter-gaps = 跳三与防点
chapter-forks = 一子双杀
chapter-fours = 连续冲四
chapter-attack = 一攻到底
chapter-renju = 选学：有禁手（连珠）
step-puzzles = { $n } 道习题
step-beat = 战胜{ $level }
step-is-done = { $step }，已完成
steps-done = { $n } / { $total }
go-on-to = 继续：{ $step }
start-here = 从这里开始：{ $step }
once-more = 再来一次：{ $step }
once-more-as-white = 拿第三颗星：执白{ $step }
stars-of-a-win = 赢棋得一星，不用提示和悔棋得两星，再加上执白得三星。
first-on-path = 开始学棋
chapter-done = 第 { $n } 章过关！下一关
next-on-path = 下一关
caption-and-name = { $caption }：{ $name }
path-finished = 恭喜通关
see-ending = 恭喜通关！
all-beaten = 连大师也赢了
ending-beyond = 从第一次连五到战胜专家，下得漂亮！想继续挑战的话，还有更强的对手等着你。
ending-all = 你战胜了大师，这里已经没有更强的对手了。下得漂亮！
ending-stars = 全程共 { $total } 颗星，你得了 { $n } 颗。每一章都可以随时再练。

## The Learn screen

learn-title = 学棋
today-from-games = 今日练习 · { $n } 道实战错题
today-puzzles = 今日练习 · { $n } 道题
today-is-done = 今日已练完 · 再做几道
today-is-done-short = 再做几道

## Progress, and what a game has gained

progress = 我的战绩
with-help = 有辅助
play-rating = 对局等级分
play-unrated = 不用提示、悔棋和让子的对局才计等级分。
gained-rating = 等级分 { $rating }
first-guess = （暂定）
not-rated = 有辅助，不计分
earlier-result-stands = 按悔棋前的结果计
