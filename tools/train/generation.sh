#!/usr/bin/env bash
# One generation of the network: self-play, training, quantising, and a duel with the one before.
# Run again, it goes on from where it stopped.
#
#   generation.sh NUMBER GAMES EPOCHS [RATE]
#
# Generation 0 is played by the fitted evaluation. A later one is played by the network before it,
# or by the built-in network if that is not in the folder. It trains that one on all the folder's games.
set -euo pipefail
[ $# -ge 3 ] || { sed -n '2,8s/^# \?//p' "$0" >&2; exit 2; }
number=$1 games=$2 epochs=$3 rate=${4:-0.004}
tools=$(dirname "$0")
wuzi=${WUZI:-target/release/wuzi} python=${PYTHON:-python3} folder=${TRAINING:-training}
this=$folder/$number before=$folder/$((number - 1))
mkdir -p "$folder"

player= start=
[ "$number" = 0 ] || player=built-in start=$tools/../../crates/engine/assets/network.bin
[ ! -f "$before.net" ] || player=$before.net start=$before.pt

# play SIZE GAMES SEED
play() {
  "$wuzi" train play --size "$1" --games "$2" --seed "$3" --nodes 1200 ${player:+--network "$player"} \
    --rule freestyle,standard,renju,freestyle,caro,renju,freestyle --out "$this-$1.jsonl"
  "$wuzi" train samples "$this-$1.jsonl" --out "$this-$1.bin"
}
play 15 "$games" $((10000000 * number))
play 20 $((games / 4)) $((10000000 * number + 5000000))

"$python" "$tools/train.py" "$folder"/*.bin --out "$this.pt" --epochs "$epochs" --rate "$rate" \
  ${start:+--start "$start"}
"$wuzi" train samples "$tools/../../crates/engine/tests/network/games.jsonl" --out "$folder/test.samples"
"$python" "$tools/quantise.py" "$this.pt" "$folder/test.samples" --out "$this.net" --opinions "$this.json"
"$wuzi" train duel --network "$this.net" ${player:+--rival-network "$player"} --nodes 3000 \
  --games $((games / 10)) --gain 25 --seed 8000000 --rule freestyle,standard,renju
