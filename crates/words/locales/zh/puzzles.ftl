### Puzzles, and rounds of them.

