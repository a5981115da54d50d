### The path, and what a game or a lesson has gained.

stars-earned = { $n } 颗星，共 { $total } 颗
