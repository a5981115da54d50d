#!/usr/bin/env bash
# Builds Wuzi for this Linux or Mac, as an archive in target/archive.
set -euo pipefail
cd "$(dirname "$0")/../.."
triple=$(rustc --print host-tuple)
archive=$PWD/target/archive/wuzi-$(cargo pkgid | sed 's/.*[#@]//')-$triple.tar.gz

cargo build --locked --release --bins
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
mkdir -p "$work/wuzi" target/archive
cp "${CARGO_TARGET_DIR:-target}"/release/{wuzi,pbrain-wuzi} "$work/wuzi"
tar -cf - README.md docs LICENSE-* assets/fonts/OFL.txt | tar -C "$work/wuzi" -xf -
tools/package/licences.sh "$triple" >"$work/wuzi/licences.txt"
tar -C "$work" -czf "$archive" wuzi
echo "$archive"
