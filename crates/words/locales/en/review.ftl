### What the coach says after a game.

