### The people who share this computer.

