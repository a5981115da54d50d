### The computer's levels.

level-random = Random
level-gentle = Gentle
level-novice = Novice
level-casual = Casual
level-keen = Keen
level-club = Club
level-expert = Expert
level-veteran = Veteran
level-champion = Champion
level-master = Master

## Each level's card. The engine's tests check what it says of a blind spot.

about-random = Plays any empty point.
about-gentle = For small children. Has no plan, and overlooks a four with a gap.
about-novice = Blocks a three across or down, but overlooks one on a diagonal.
about-casual = Always blocks a solid three, but overlooks a three with a gap.
about-keen = Blocks every three, but lets you make two threats at once.
about-club = Guards against two threats at once, but overlooks a run of fours.
about-expert = Stops a run of fours, but can miss a win by threes. Never loses tic-tac-toe.
about-veteran = Has Master's eye for shape, but looks only a little way ahead.
about-champion = Reads deeply, and seldom slips.
about-master = Full strength, and up to three seconds a move.
