### The people who share this computer.


profile-picture = This player's picture
new-name-by-touch = Type a name
profiles-full = There is room for { $max } players. Remove one to add another.
remove-player = Remove { $name }
check-remove-first = Remove { $name }? Any games and results of theirs stay in the data folder.

## Two people at one board

first-name = First player's name
second-name = Second player's name
who-plays-second = Who plays with you?
choose-second-player = Choose from the players...

## The pictures

avatar-cat = Cat
avatar-rabbit = Rabbit
avatar-bear = Bear
avatar-frog = Frog
avatar-fish = Fish
avatar-butterfly = Butterfly
avatar-flower = Flower
avatar-tree = Tree
avatar-sun = Sun
avatar-moon = Moon
avatar-heart = Heart
avatar-boat = Boat
