### The computer's levels.

