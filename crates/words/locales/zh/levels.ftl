### The computer's levels.

level-random = 随机
level-gentle = 启蒙
level-novice = 入门
level-casual = 初级
level-keen = 中级
level-club = 高级
level-expert = 专家
level-veteran = 名手
level-champion = 冠军
level-master = 大师

## Each level's card. The engine's tests check what it says of a blind spot.

about-random = 随便找个空位落子。
about-gentle = 适合小朋友。想到哪下到哪，看不见中间有空的跳四。
about-novice = 横竖的连三会挡，斜线上的活三看不见。
about-casual = 连三一定会挡，跳三却看不见。
about-keen = 活三都会挡，但不防双三和四三。
about-club = 会防双三和四三，但看不出连续冲四。
about-expert = 会防连续冲四，但常漏看连续活三的进攻。井字棋从不输。
about-veteran = 有大师的棋感，但算得不远。
about-champion = 算得很深，很少失误。
about-master = 全力以赴，每步最多想三秒。
