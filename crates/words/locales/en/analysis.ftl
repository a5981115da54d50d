## Analysis and the solver

stop = Stop
line-count = { $n ->
    [one] { $n } line
   *[other] { $n } lines
}
fewer-lines = Fewer lines
more-lines = More lines
other-engine = Outside...
engine-help = Analyse runs until you stop it. VCF is a win by fours, and VCT by any threats.
effort = Depth { $depth } · { $time } · { $nodes } positions
outside-effort = Its best move, and its own words · { $time }
analyst-failed = The outside engine gave no analysis: { $cause }
fault-uneven-stones = this position cannot be sent. No game of alternate moves leads to it, so the engine would take the wrong colour.
win-in = win in { $n }
loss-in = loss in { $n }
only-points = Only...
without-points = Leave out...
all-points = All points
click-points = Pick the points on the board.
find-vcf = Find a VCF
find-vct = Find a VCT
defences = Defences
solving = The solver is trying every defence...
win-found = { $side } wins in { $n } by { $kind }. The line is in the tree: step through it with →.
win-none = { $side } has no { $kind }.
win-none-allowed = { $side } has no { $kind } that begins on the points allowed.
win-unknown = Time ran out: no { $kind } was found for { $side }, and none was ruled out.
threat-is = { $side } threatens a { $kind }: { $line }.
threat-none = { $side } threatens no VCF and no VCT, so there is nothing to stop.
threat-unknown = No threat of { $side }'s was found, and none was ruled out.
defences-win = Counter-attacks that win: { $points }.
defences-stop = Each of these stops it: { $points }.
defences-delay = Fours that only put it off: { $points }.
defences-unsure = Not proved either way: { $points }.
defences-none = No move stops it at once.

## Merging

unmerged = The other file has more, which the merge has left out:
unmerged-lines = { $n ->
    [one] the end of { $n } line, from a move that this record's rule does not allow
   *[other] the ends of { $n } lines, from moves that this record's rule does not allow
}
unmerged-properties = SGF properties that contradict this record's, or cannot be turned to fit it: { $names }
