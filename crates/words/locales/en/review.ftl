### What the coach says after a game.

## The moment. "$who" made the move and "$they" is the other side. Either may be "you".

moment-you = you
moment-tick = the tick
moment-diamond = the red diamond
moment-two-ways = two threats at once
moment-trap = a four that Black may not block
moment-your-move = your move { $n }
moment-their-move = { $side }'s move { $n }
moment-caption-wrong = Where it went wrong · { $whose }
moment-caption-threat = A missed threat · { $whose }
moment-caption-look = Worth a look · { $whose }
moment-caption-chance = A chance to win · { $whose }
moment-caption-won = How it was won · { $whose }
moment-caption-ended = How it ended · { $whose }
moment-could-complete = { $who } could have made { $five } in a row.
moment-could-fork = { $who } could have made { $shape }.
moment-could-win = { $who } could have won in { $moves } moves.
moment-had-four = { $they } had { $four } in a row, and needed only one more.
moment-had-broken-four = { $they } had { $four } in a line, with a gap to fill.
moment-had-three = { $they } had { $three } in a row, open at both ends.
moment-had-broken-three = { $they } had an open { $three } with a gap in it.
moment-wrong-end = { $who } blocked the { $three } in the wrong place.
moment-bad-four = This { $four } only helped { $they }.
moment-allowed-fork = { $they } could make { $shape }.
moment-allowed-win = { $they } could now win in { $moves } moves.
moment-foul = { $who } played a foul: { $shape }.
moment-made-fork = { $who } made { $shape }.
moment-left-open = { $they } did not block the line of { $four }.
moment-played-elsewhere = { $who } played elsewhere, at the red mark.
moment-did-not-play = { $who } placed nothing.
moment-made-own-three = { $who } made a { $three } too, but { $they } was a move ahead.
moment-wrong-end-account = That let { $they } go on and win from { $start }.
moment-bad-four-account = { $who } forced a block at { $start }, where it wins for { $they }.
moment-left-point = The attack begins at { $start }.
moment-foul-account = In renju Black may not play where the ring is.
moment-used-four = { $who } saw that, and made { $five } in a row.
moment-tick-wins = The tick wins at once.
moment-tick-forks = Play at the tick, and no move can stop the win.
moment-tick-begins = Begin at the tick, and make a threat with every move.
moment-tick-stops = A move at the tick would have stopped the attack.
moment-tick-lasts = A move at the tick would have held out longer.
moment-block-four = Block it at once, at the tick.
moment-block-first = Block first, at the tick.
moment-foul-advice = Look along the marked lines before such a move.
moment-open-four-advice = It can become { $five } at either end, and only one end can be blocked.
moment-fork-advice = No single move can block both threats.
moment-trap-advice = The only block is a foul.

## The moment's card

moment-looking = Looking back over the game...
moment-none = The coach found no short win that was missed or allowed.
moment-none-on-time = The clock decided this game.
moment-retry = Try it again
moment-retry-as = Try it as { $side }
moment-followed = What followed
moment-back = Back to the move
moment-followed-note = This is how the game went on.
whole-review = Whole review
moment-lesson = A lesson for this
solved-parry = That stops the threat.

## The whole review

win-length = { $bound ->
    [most] at most { $n } moves
   *[exact] { $n ->
        [one] one move
       *[other] { $n } moves
    }
}
why-forced-win = starts a forced win in { $moves }
side-lost-at = { $side } lost the game at move { $n }
turning-point-is = { $side } lost the game here: move { $n }, { $point }
move-is = Move { $n }, { $side }'s { $point }: { $label }
instead-as = { $verdict }. { $best } { $does }.
wrong-allowed-fours = It let { $they } win in { $moves } with one { $four } after another, starting at { $at }.
wrong-allowed-win = It gave { $they } a forced win in { $moves }, starting at { $at }.
wrong-missed-win = It missed a forced win in { $moves }, starting at { $at }.
line-stone = { $side } plays { $n }, which { $does }.
shape-open-twos = { $n } open { $count ->
    [one] { $two }
   *[other] { $two }s
}
shape-five = a line of { $five }
key-played = Played
key-better = Better
key-reply = To watch
drill-win = Move { $n }: { $side } wins in { $bound ->
    [most] at most { $moves }
   *[exact] { $moves }
}, and played { $played }. Right: { $answers }
drill-end-of-win = Move { $n }: { $side } had a long win, and played { $played }. After { $lead }, it takes { $moves } moves. Right: { $answers }
