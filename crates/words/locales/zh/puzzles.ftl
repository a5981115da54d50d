### Puzzles, and rounds of them.

## The puzzles by theme, and their list

puzzles-of-gomoku = 无禁手
puzzles-of-renju = 有禁手
puzzle-list = 全部习题
idea-five = 连五
idea-block-four = 挡冲四
idea-open-four = 活四
idea-block-three = 挡活三
idea-which-end = 挡哪一头
idea-double-three = 双三
idea-stop-double-three = 防双三
idea-four-three = 四三
idea-stop-four-three = 防四三
idea-double-four = 四四
idea-run-of-fours = 连续冲四（VCF）
idea-stop-run-of-fours = 防连续冲四
idea-long-attack = 连续进攻（VCT）
idea-stop-attack = 化解进攻
idea-trap = 抓禁手

## An exercise

round-of-lesson = 课程
round-of-mistakes = 错着重练
own-game = 实战错题
round-place = { $round } · 第 { $n } / { $total } 题
puzzle-rating = 第 { $n } / { $total } 题 · 难度约 { $rating }（估计）
puzzle-win = { $n ->
    [1] 一步胜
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
task-win = { $n ->
    [1] 抢在{ $they }之前，你一手就能赢。请找出这个点。
   *[other] 无论{ $they }怎么防，你都能 { $n } 步取胜。请一直下到获胜。
}
solved-helped = 解出来了（用过提示）
solved-later = 这次对了
finish-round = 看成绩

## The solution

solution = 看答案
solution-step = 答案 · { $n } / { $total }
solution-previous = 后退一手
solution-next = 前进一手
next-step-of-solution = 下一手
no-solution = 教练在这里算不出可靠的正解。
step-wins = { $side }下 { $at }，获胜。
step-trap = { $side }下 { $at } 冲四。唯一的防点是禁手，抓禁获胜。
step-defends = { $side }防在 { $at }，{ $they }就没有杀了。
step-parries = { $side }防在 { $at }，化解了眼前的威胁。
step-makes = { $side }下 { $at }，形成{ $shape }。
step-blocks = { $side }挡在 { $at }。
step-plays = { $side }下 { $at }。
step-without-defence = 如果不防：{ $step }

## The end of a lesson or of a round

ending-perfect = 全对！
ending-lesson = 本课学完了
ending-round = 这一组做完了
ending-no-star = 再练一遍吧
ending-rating = 习题等级分 { $rating }
tally = { $total } 题解出 { $n } 题。
tally-first-tries = { $total } 题解出 { $n } 题，其中 { $first } 题一次做对。
tally-perfect = { $total } 题全部一次做对。
more-puzzles = 再做一组
lesson-again = 再学一遍

## The three-minute run

three-minute-run = 三分钟闯关
run-short = 三分钟
run-with-best = 三分钟闯关 · 纪录 { $n } 题
run-rules = 解出的题越多越好，每题只有一次机会。你是{ $side }，落下第一子就开始计时。
run-best = 个人纪录：{ $n } 题
run-best-before = 原纪录：{ $n } 题
run-over = 闯关结束
run-new-best = 新纪录！
run-tally = 解出 { $n } 题。
run-again = 再闯一次
