#!/usr/bin/env bash
# Prints the licences of all that a build for this target holds.
set -euo pipefail
cd "$(dirname "$0")/../.."

printf 'Wuzi is under the MIT licence or, at your choice, the Apache License 2.0.\n\n'
cat LICENSE-MIT
printf '\nIts fonts are subsets of Noto Sans and Noto Sans CJK SC.\n\n'
cat assets/fonts/OFL.txt
printf '\nIt is linked with these Rust crates, under the licences named.\n\n'
cargo tree --locked -p wuzi --target "$1" -e normal,no-proc-macro --prefix none --format '{p}: {l}' |
  sed '/^wuzi[ -]/d; s/ (\*)$//' | sort -u
