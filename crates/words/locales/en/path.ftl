### The path, and what a game or a lesson has gained.

stars-earned = { $n } of { $total } stars
