### The lessons.

