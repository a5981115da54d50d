### The people who share this computer.


profile-picture = 这位玩家的头像
new-name-by-touch = 输入名字
profiles-full = 最多可有 { $max } 位玩家。请先移除一位，再添加新玩家。
remove-player = 移除{ $name }
check-remove-first = 要移除{ $name }吗？已有的对局和战绩仍会留在数据文件夹里。

first-name = 玩家1的名字
second-name = 玩家2的名字
who-plays-second = 和谁下？
choose-second-player = 从玩家里选一位…

avatar-cat = 小猫
avatar-rabbit = 兔子
avatar-bear = 小熊
avatar-frog = 青蛙
avatar-fish = 小鱼
avatar-butterfly = 蝴蝶
avatar-flower = 花朵
avatar-tree = 松树
avatar-sun = 太阳
avatar-moon = 月亮
avatar-heart = 爱心
avatar-boat = 帆船
