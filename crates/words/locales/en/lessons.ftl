### The lessons.

lesson-five = Five in a row
lesson-block-four = Block a four
lesson-four-with-gap = A four with a gap
lesson-first-moves = The first moves
lesson-open-four = The open four
lesson-block-three = Block an open three
lesson-closed-three = A closed three
lesson-win-first = Win first
lesson-twos = Making twos
lesson-make-broken-three = Make a three with a gap
lesson-broken-three = Block a three with a gap
lesson-which-end = Which end?
lesson-block-twos = Spoil their twos
lesson-block-with-threat = Block with a threat
lesson-double-three = The double three
lesson-stop-double-three = Stop a double three
lesson-four-three = The four-three
lesson-double-four = The double four
lesson-stop-four-three = Stop a four-three
lesson-run-of-fours = A run of fours
lesson-save-fours = Save your fours
lesson-counter-four = A block that hits back
lesson-stop-run-of-fours = Stop a run of fours
lesson-initiative = Keep the lead
lesson-quiet-threat = A quiet threat
lesson-win-by-threes = Win by threes
lesson-playing-white = Playing White
lesson-direct-opening = Direct openings
lesson-indirect-opening = Indirect openings
lesson-balanced-opening = A fair opening
lesson-fouls = Renju's fouls
lesson-false-three = A false three
lesson-foul-trap = The foul trap

## Turning the pages

page-next = Next
page-previous = Previous
page-to-questions = Your turn

## Why an answer is wrong

miss-left-four = { $they } still has a four, and makes five at { $at }.
miss-left-three = { $they }'s three is still open. At { $at } it becomes an open four, which cannot be stopped.
miss-allowed-fork = { $they } plays { $at } and makes { $shape }. You cannot stop both.
miss-allowed-win = { $they } attacks from { $at }, with one threat after another. The numbers show the win.
miss-only-delays = Your four only puts it off. { $they } blocks at { $at }, and still wins.
miss-met-by-four = { $they } answers at { $at } with a four. Now you must block, and your attack is over.
miss-blocked = That makes { $shape }, but { $they } answers at { $at }, and your sure win is gone.
miss-gave-time = That gives { $they } time to play { $at }, and your sure win is gone.
miss-idle = That makes no threat. There is a quicker way: look at the marked stones.
miss-far-from-middle = Lines have less room out there. Stay within two points of the ring.
miss-apart = That touches no stone, so it gets in nobody's way. Play beside a ring.
miss-no-two = That makes no open two. Line it up with a ringed stone, with room at both ends.
miss-one-line = That makes only the one marked line. Find a point that is in line with both of your stones.
miss-no-three = That makes no open three. Add to two of the ringed stones that are in line, with room at both ends.
miss-solid-three = That is an open three, but it has no gap. Leave one empty point between its stones.
miss-left-two = That spoils no two. { $they } plays { $at }, and has an open three.
miss-only-spoils = That spoils the two, but makes no open two of your own. Another block does both.
miss-no-false-three = That makes one open three, and no false one. Look where two of your lines cross.
miss-other-opening = That is { $shape }, another opening. The rings show the ones that you want.
miss-no-opening = In a named opening, the third stone is within two points of the middle.

## Each lesson's pages, and what it asks. The table of lessons has the facts that a page relies on.

show-five-1 = You play Black. Get five of your stones in an unbroken row, and you win.
show-five-2 = The row may run across, down, or along a diagonal.
show-five-3 = Four in a row with room for the fifth is called a four. A stone on the tick wins.
ask-five = You have four in a line. Play the point that makes five.

show-block-four-1 = White has a four. One more white stone, on the ring, would make five.
show-block-four-2 = If you play anywhere else, White wins at once.
show-block-four-3 = So put your own stone there. Now White's line is shut at both ends.
ask-block-four = White is about to make five. Put your stone where the fifth would go.

show-four-with-gap-1 = These four stones have a gap between them. That is a four too, and easy to miss.
show-four-with-gap-2 = One stone in the gap makes five.
show-four-with-gap-3 = The only block is in the gap.
show-four-with-gap-4 = Look for gaps in your own lines too. Here a stone on the tick wins.
ask-four-with-gap = { $place ->
    [1] Find your four with a gap, and win.
    [2] White has a four with a gap. Block it.
   *[3] Look along the diagonals too. Stop White from making five.
}

show-first-moves-1 = Begin near the middle. From there, a line has room to grow in every direction.
show-first-moves-2 = A stone in the corner can be part of only three rows of five. In the middle, it can be part of twenty.
show-first-moves-3 = Answer close by. A stone that touches another gets in the way of its lines.
show-first-moves-4 = Then line up two of your stones, with room at both ends. That is an open two.
ask-first-moves = { $place ->
    [1] Place the first stone in the middle, or near it.
    [2] You are White this time. Answer on a point that touches Black's stone.
   *[3] Touch a stone, and make an open two with your own.
}

show-open-four-1 = Three in a row with room at both ends is an open three. Add a stone at either end.
show-open-four-2 = Now it is an open four: either ring would make five.
show-open-four-3 = White can block only one end, and you take the other. An open four cannot be stopped.
ask-open-four = Make a four with both ends free, and then make five.

show-block-three-1 = White has an open three. It does not look urgent, but it is.
show-block-three-2 = Leave it for one move, and it becomes an open four. Then it is too late.
show-block-three-3 = So block one end at once, right beside the three.
show-block-three-4 = White can still make a four, but now one stone stops it.
ask-block-three = White has an open three. Block it before it becomes an open four.

show-closed-three-1 = Your stone already shuts one end of this three. It is a closed three, and cannot become an open four.
show-closed-three-2 = So it can wait. Play a move of your own, and block only when it becomes a four.
show-closed-three-3 = Here White has two threes. Look at their ends: only the open one must be blocked, on a tick.
ask-closed-three = White has two threes, and only one is open. Block that one.

show-win-first-1 = Both sides have a four, and it is your move. Before you block, look at your own lines.
show-win-first-2 = You get there first, so White's four does not matter.
show-win-first-3 = It is the same when both have an open three. Whoever moves is a step ahead.
show-win-first-4 = You make an open four. White makes one too, but you make five first.
ask-win-first = White has a threat, but you are a step ahead. Do not block: win.

show-twos-1 = Threes grow from twos. This open two has room at both ends, so one more stone makes an open three.
show-twos-2 = An open two may have a gap. Fill it, and you have an open three.
show-twos-3 = The best stones work in two lines at once. This one makes two open twos.
ask-twos = Place one stone that makes two open twos. They may have gaps.

show-make-broken-three-1 = A three need not be solid. Leave a gap of one point, and it is still an open three.
show-make-broken-three-2 = It is easier to overlook. If White does, you fill the gap and have an open four.
show-make-broken-three-3 = If your two has a gap already, keep it, and add a stone at either end.
ask-make-broken-three = Make an open three that has a gap in it.

show-broken-three-1 = White has three stones with a gap, and both ends are free. This is an open three too.
show-broken-three-2 = Leave it, and one stone in the gap makes an open four.
show-broken-three-3 = There are three ways to block it: in the gap, or at either end.
ask-broken-three = Find White's three with a gap, and block it.

show-which-end-1 = You can block this three at either ring. But White also has a two near one of them.
show-which-end-2 = Block the far end, and White makes a four and an open three together. You cannot stop both.
show-which-end-3 = Block on the side where White has more stones. One stone then spoils both lines.
ask-which-end = Only one end of White's three is safe to block. Look at White's other stones, and choose.

show-block-twos-1 = White has an open two. It is no threat yet, but every attack begins with one.
show-block-twos-2 = Left alone, it becomes an open three, and you have to follow White around.
show-block-twos-3 = When you have no attack, spoil a two. Best of all, do it with a stone that makes a two of your own.
ask-block-twos = Spoil an open two of White's, with a stone that makes one of your own.

show-block-with-threat-1 = You must block White's three at a ring. One of the rings is also in line with two of your stones.
show-block-with-threat-2 = A plain block leaves White free to go on attacking. Here White makes two threes, and wins.
show-block-with-threat-3 = This block makes an open three of your own. Now it is White who has to defend.
ask-block-with-threat = Block White's three with a stone that makes a threat of your own.

show-double-three-1 = One threat is easy to block, but two are not. Look for an empty point where two of your twos cross.
show-double-three-2 = A stone there makes two open threes at once: a double three.
show-double-three-3 = White blocks one. The other becomes an open four, and then five.
ask-double-three = Find where two of your twos cross. Make a double three, and play on to five.

show-stop-double-three-1 = White has no three yet. But two of White's twos cross at the ring.
show-stop-double-three-2 = If you wait, White makes a double three there, and it is too late to block.
show-stop-double-three-3 = Act a move earlier. The simplest way is to take the crossing yourself.
ask-stop-double-three = Two of White's twos cross at an empty point. Stop the double three.

show-four-three-1 = A closed three is not useless. Here one crosses an open two, at the ring.
show-four-three-2 = One stone makes a four and an open three: a four-three.
show-four-three-3 = White has to block the four. That leaves your three free to become an open four.
ask-four-three = Make a four and an open three with one stone, and play on to five.

show-double-four-1 = Each of these closed threes is harmless alone. But they cross at the ring.
show-double-four-2 = One stone makes two fours. Either ring would make five.
show-double-four-3 = White can block only one, and you win with the other.
ask-double-four = Make two fours with one stone, and then make five.

show-stop-four-three-1 = A closed three can usually wait. It cannot when it crosses an open two, as White's does here.
show-stop-four-three-2 = White makes a four-three. You must block the four, and then the three wins.
show-stop-four-three-3 = Stop it a move earlier: take the crossing, or spoil one of the two lines.
ask-stop-four-three = White is one stone from a four-three. Find it, and stop it.

show-run-of-fours-1 = White has an open three, so a three of yours would be too slow. But a four must be blocked at once.
show-run-of-fours-2 = So after a four, it is your move again. And your new stone has made another closed three.
show-run-of-fours-3 = The next four makes an open three as well.
show-run-of-fours-4 = White never had a free move. Players call a win by fours alone a VCF.
ask-run-of-fours = White has an open three. Play one four after another, until you win.

show-save-fours-1 = You could make a four at either ring. But a closed three can be used only once.
show-save-fours-2 = Use it now, and White blocks. Your four is spent, White has another stone, and your win is gone.
show-save-fours-3 = Keep it instead, and build with open threes until another line crosses it.
show-save-fours-4 = Now the very same four is a four-three, and wins.
ask-save-fours = A four now would throw the win away. Begin with an open three, and keep the four for later.

show-counter-four-1 = Before you make a four, see where White will block it. Here one ring lies on a line of White's.
show-counter-four-2 = This four is blocked by a stone that makes a four for White. Now you must block, and your attack is over.
show-counter-four-3 = Make the four the other way. White's block is harmless, and your open three wins.
ask-counter-four = Win with fours. Take care that White's block does not make a four too.

show-stop-run-of-fours-1 = White has no open three, and no four-three. Still, ask what White could do with fours alone.
show-stop-run-of-fours-2 = One four leads to the next, and all you can do is block. Once the run starts, it is too late.
show-stop-run-of-fours-3 = Follow the run in your head, and take a point that it needs.
ask-stop-run-of-fours = White threatens to win with a run of fours. Follow it in your head, and stop it.

show-initiative-1 = White is ready to make a double three at the ring. You could defend, but it is your move.
show-initiative-2 = An open three must be answered first. While you keep making threats, White has no time for that plan.
show-initiative-3 = You keep the lead, and your own double three comes first.
ask-initiative = White is ready to make a double three. Do not defend: make a threat with every move, and win.

show-quiet-threat-1 = The quickest attack need not begin with a three or a four. White has no threat here, so you have time to prepare.
show-quiet-threat-2 = This stone makes no open three and no four. But it threatens a four-three at the ring.
show-quiet-threat-3 = White stops that. But the same quiet stone has prepared a double three too.
show-quiet-threat-4 = White could not stop both plans with one stone.
ask-quiet-threat = The quickest win begins quietly, with no open three and no four. Prepare two threats with one stone.

show-win-by-threes-1 = You have open twos, but no double three yet. Use one three to build it.
show-win-by-threes-2 = White has to block. Meanwhile your new stone has made another two, which crosses an old one.
show-win-by-threes-3 = Now comes the double three. Choose each three for the new line that it starts. Such a win is called a VCT.
ask-win-by-threes = Make an open three that starts a new line too, and keep attacking until you win.

show-playing-white-1 = Now you are White. Black began, and is usually a threat ahead, so your first job is to stay safe.
show-playing-white-2 = Choose the blocks that line up with your own stones. This one even makes an open three.
show-playing-white-3 = When Black's threats run out, your blocking stones are ready to attack.
ask-playing-white = { $place ->
    [1] Black is preparing a double three. Stop it.
    [2] Block Black's three, and take the lead with the same stone.
   *[3] Black has run out of threats. Attack, and win.
}

show-direct-opening-1 = The first three stones make an opening, and 26 openings have names. In the direct ones, White plays straight beside Black.
show-direct-opening-2 = This is Kagetsu, the Flower Moon. The third stone touches both others, and makes an open two.
show-direct-opening-3 = Ugetsu, the Rain Moon, does the same. Both are very strong for Black.
show-direct-opening-4 = As White, get in the way of that two at once.
ask-direct-opening = { $place ->
    [1] Play Kagetsu or Ugetsu: a third stone that touches both others.
    [2] Black has played Kagetsu. As White, spoil Black's open two.
   *[3] This game began with Kagetsu, and White has slipped. Win it.
}

show-indirect-opening-1 = In the indirect openings, White's first stone is diagonal to Black's.
show-indirect-opening-2 = This is Hogetsu, the Bay Moon. Black makes a diagonal two that runs past White's stone.
show-indirect-opening-3 = In Ungetsu, the Cloud Moon, the third stone touches both others. Both openings are very strong for Black.
show-indirect-opening-4 = As White, block the two at the end where you make a two of your own.
ask-indirect-opening = { $place ->
    [1] Play the third stone of Hogetsu or Ungetsu.
    [2] Black has played Hogetsu. As White, spoil Black's two and make one of your own.
   *[3] This game began with Hogetsu, and White has slipped. Win it.
}

show-balanced-opening-1 = In a tournament, one player places three stones, and the other may swap colours. A strong opening would be a gift.
show-balanced-opening-2 = So players choose fairer ones. In Zuisei, the Lucky Star, White's stone already shuts one end of Black's line.
show-balanced-opening-3 = In Sosei, the Sparse Star, Black's stones stand apart, on a diagonal that passes White's stone.
ask-balanced-opening = { $place ->
    [1] Play the third stone of Zuisei or Sosei.
    [2] Black has played Zuisei, and has no open two. As White, stay in touch and make one.
   *[3] Even after Zuisei, one slip can lose. White has made one: win.
}

show-fouls-1 = Renju evens the game by forbidding Black three things. The first is a double three. A cross marks the forbidden point.
show-fouls-2 = The second is a double four.
show-fouls-3 = The third is a row of six or more. Black needs exactly five. White has no fouls at all.
show-fouls-4 = A four-three is allowed, and that is how Black wins in renju.
ask-fouls = { $place ->
    [1] Black may not play on a cross. Win with a four-three.
    [2] Black needs exactly five, so the long row is of no use. Win on another line.
   *[3] White can use Black's fouls. Make a four that can be blocked only on the cross.
}

show-false-three-1 = A double three is a foul only if both threes are really open, so that each could become an open four.
show-false-three-2 = Here the row has room for just five, between two white stones. A three in it can never become an open four.
show-false-three-3 = It is a false three. So this stone makes only one open three, and is allowed.
ask-false-three = Find the point that looks like a double three, but is allowed because one three is false.

show-foul-trap-1 = You are White. Black may not play on the cross, and your closed three points straight at it.
show-foul-trap-2 = Make a four whose only block is on that point.
show-foul-trap-3 = Black is not allowed to block, and you make five there.
ask-foul-trap = { $place ->
    [1] Make a four that Black could block only on a cross.
    [2] Find the line of yours that runs through the cross, and spring the trap.
   *[3] This trap takes two moves. First build a line through the cross.
}
