## Why a club refuses

why-no-such-club = There is no club at this link. The code may have been changed, or the organiser may have given you a new link.
why-door-closed = This club's door is closed. Ask its organiser to open it, or to give you your link.
why-name-taken = Someone in this club has that name. Add an initial or, if that is you, ask the organiser for your link.
why-club-full = This club is full.
club-no-name = Give a name.
club-too-many-members = A club holds { $max } players, and this one is full.
club-too-many-games = A club holds { $max } games, and this one is full. Download them, and make a new club.
club-no-such-player = There is no such player in this club.
club-board-too-large = A club's games are saved as SGF, which holds boards up to 52 × 52.
club-offer-gone = That game is no longer on offer.
club-too-many-in-play = You have { $max } games in play. Finish one first.
club-no-tournament = Start a tournament first.
club-bad-rounds = A Swiss tournament has from 1 to { $max } rounds.
club-round-robin-too-large = A round robin has at most { $max } players. Play a Swiss instead.
club-too-few-players = A round needs at least two players.
club-only-idle-left = Every game that is left is that of a player who sits out. Let them play, take them out of the tournament, or end it.
club-cannot-clear = The result of a game on the phones can be corrected, but not cleared.
club-no-round-left = This tournament has no round left.
club-results-missing = { $n ->
    [one] One game has no result yet. Wait for it, or enter it.
   *[other] { $n } games have no result yet. Wait for them, or enter them.
}
club-no-such-board = There is no such round or board.
club-has-begun = Play has begun there, so that can no longer be done.
club-no-games = No game has been played in this club yet.
club-not-object = The request's body must be a JSON object.

## Making a club, and joining one

club-or-class = A club, or a class
club-intro = Everyone scans one code. They can then find games, and play your tournaments. The club plays the game that is chosen above, until you choose another.
club-name = The club's name
club-make = Make a club
club-have-code = Or the code of a club to join
club-code = The club's code
club-organise = Organise { $name }
club-welcome = Give the name that the others know you by. There is no account.
club-open-screen = Open the organiser's screen
club-back = Back to the club

## The boards and the lists

club-about-to-begin = A tournament is about to begin
club-final = Final standings, { $day }
club-round-of = Round { $n } of { $total }
club-round = Round { $n }
club-earlier-round = Earlier round
club-later-round = Later round
club-board = Board
club-opens = Opens
club-answers = Answers
club-result = Result
club-byes = Bye: { $names }
club-sitting-out = Sitting out: { $names }
club-comma = { ", " }
club-forfeit = { $score }, forfeit
club-on-real-board = on a real board
club-playing = playing
club-not-begun = not begun
club-friendly = Other games in play
club-standings = Standings
club-player = Player
club-points = Points
club-buchholz = Buchholz
club-sonneborn-berger = Sonneborn-Berger
club-ratings = Ratings
club-rating = Rating
club-games = Games
club-show-all = Show the whole lists

## A member

club-round-board = Round { $round } · board { $board }
club-round-real-board = Round { $round } · board { $board } · on a real board
club-you-play-black = You play Black against { $name }
club-you-play-white = You play White against { $name }
club-you-begin = You open against { $name }
club-they-begin = { $name } opens against you
club-no-game = You have no game in this round
club-your-bye = You have a bye, which counts as a win
club-your-place = Place { $place } of { $total } · points: { $points }
club-your-rating = rating { $rating }
club-you-are-in = You are in the tournament.
club-you-sit-out = You sit the next round out, and play again after it.
club-you-are-away = You are not in the tournament.
club-sit-out = Sit a round out
club-play-after-all = Play after all
club-leave-tournament = Leave the tournament
club-enter = Join the tournament
club-outside-tournament = Not a tournament game · { $terms }
club-you-have-joined = You are in. When a round is paired, your opponent appears here.
club-looking = Looking for a game
club-offer = Offer a game
club-make-offer = Offer it
club-your-offer = Your offer is waiting
club-withdraw = Withdraw
club-take = Play
club-your-games = Your games
club-game-in-round = { $name }, round { $n }
club-game-on-day = { $name }, { $day }
club-won = won
club-lost = lost
club-drew = drew
club-own-link-help = Whoever has this link can act as you. Open it on another phone to go on there.
club-not-you = Not { $name }?
club-check-forget = This browser will forget { $name }, so that someone else can join here. The organiser can give the link again.
club-forget = Forget

## A game in a club

club-grace = The clock starts with the first stone, or a minute after the pairing.
club-nobody-scores = 0–0: nobody scores
club-game-withdrawn = The organiser has taken that game back.
club-ruled = The organiser entered this result
club-result-entered = The organiser entered the result: { $black } { $score } { $white }.

## The organiser

club-headcount = Scan to join · { $n } of { $total } here
club-door-is-shut = The door is closed
club-loopback = Phones cannot reach this address. Start the server with --listen 0.0.0.0:7555.
club-players = Players
club-nobody = Nobody has joined yet. Let everyone scan the code, or add their names under Players.
club-settings = Club
club-print = Print
club-save-games = All games
club-save-standings = Standings as CSV
club-start-tournament = Start a tournament
club-pair = Pair round { $n }
club-pair-first = Pair round 1
club-waiting-for = { $n ->
    [one] Waiting for one result
   *[other] Waiting for { $n } results
}
club-take-back = Take the round back
club-check-take-back = Take this round's pairings back? You can then pair it again.
club-system = System
club-swiss = Swiss
club-round-robin = Round robin
club-rounds = Rounds
club-real-boards = Play on real boards, and enter the results here
club-check-other-games = Some are still playing games outside the tournament, whose clocks go on. Pair the round all the same?
club-tick-all = Everyone
club-tick-here = Those who are here
club-start-another = Start another tournament
club-who-plays = Who plays? Anyone who joins later is paired in the next round.
club-check-end-game = They are still playing. End their game with this result?
club-replay = Play it again
club-check-replay = This game's moves and result are deleted, and its players are called to an empty board. Play it again?
club-ends-game = This game is on the phones. A result that you enter ends it.
club-is-forfeit = A forfeit, which changes no rating
club-clear-result = Clear the result
club-to-real-board = Move to a real board
club-show-here = Show it on this screen
club-open-game = Open the game
club-here = here
club-no-phone = no phone
club-plays = plays
club-sits-out = sits out
club-away = not playing
club-next-round = In the next round
club-add-help = Add players who have no phone, one name on each line. Their games are on real boards.
club-has-name = { $name } is in the club already.
club-drop-absent = Take out those who are not here
club-check-drop-absent = These are no longer paired, until they join the tournament again: { $name }. A phone that is asleep also counts as not here.
club-add = Add
club-player-name = Name
club-rename = Rename
club-give-link = Show their private link
club-link-help = Let only this player scan it. Whoever has it can act as them.
club-new-link = Replace the link
club-check-new-link = The old link stops working, on every phone that has it. Replace it?
club-remove = Remove
club-check-remove = Remove { $name } from the club? Their results stay, and they lose any game that they are playing.
club-close-door = Close the door
club-open-door = Open the door
club-change-code = Change the code
club-check-change-code = The old code and its QR code stop working. Those who have joined stay in. Change it?
club-finish = End the tournament
club-check-finish = End the tournament now? Any game that has no result yet is ended too, and nobody scores in it.
club-join-link = The link to join by
club-earlier-standings = Each tournament's standings, as CSV
club-name-and-terms = Name, and the usual game
club-save = Save
club-erase = Erase the club
club-check-erase = Erase this club, with its players, games and ratings? This cannot be undone.
club-organisers-link = The organiser's link
club-keep-link = This browser remembers that you organise this club. Keep a copy of your link too: it is the only way in from another device. Whoever has it can run the club, so it is kept out of the address bar. Do not show it on a projector.
club-reveal-link = Show the link

## The window

club-clubs = Clubs
club-all-clubs = All clubs
club-window-intro = For a club or a class on the same Wi-Fi. Everyone scans one code, and can then find games and play your tournaments. The club is kept on this computer, from week to week.
club-play-as = { $club }, as { $name }
club-scan-near = Everyone scans this with a phone or tablet on the same Wi-Fi. Keep Wuzi open while they play.
club-copy-own-link = Copy the organiser's link
club-screen-help = Tournaments, results and players are run from there, in your browser. It suits a projector.
club-screen-opened = The organiser's screen is opening in your browser.
club-no-browser = No browser could be started. Copy the organiser's link, and open it in one.
club-close = Close for today
club-check-close = Close this computer's clubs until you open them again? Games in play wait, and nothing is lost.
club-needs-port = The members' links name that port. Close the other program, and try again.
club-second-window = Run a club from Wuzi's first window.
