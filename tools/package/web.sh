#!/usr/bin/env bash
# Builds the game for a browser in target/web, a folder that any static host can serve.
# It needs Rust's target wasm32-unknown-unknown, and installs wasm-bindgen in target/tools.
# wasm-opt is left out: it takes minutes, and what it makes gzips no smaller.
set -euo pipefail
cd "$(dirname "$0")/../.."
target=$(realpath -m "${CARGO_TARGET_DIR:-target}")
site=target/web

[ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] ||
  rustup target add wasm32-unknown-unknown

wanted=$(cargo pkgid wasm-bindgen | cut -d@ -f2)
PATH=$target/tools/bin:$PATH
[ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $wanted" ] ||
  cargo install wasm-bindgen-cli --version "$wanted" --debug --bin wasm-bindgen --root "$target/tools"

# The stack has room for a deep search.
cargo rustc --locked -p wuzi --lib --crate-type cdylib --target wasm32-unknown-unknown --profile browser \
  -- -C link-arg=-zstack-size=16777216

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
wasm-bindgen --target web --no-typescript --remove-name-section --remove-producers-section \
  --out-dir "$work" "$target/wasm32-unknown-unknown/browser/wuzi.wasm"
gzip -9n <"$work/wuzi_bg.wasm" >"$work/game.data"
rm "$work/wuzi_bg.wasm"
gzip -9n <crates/engine/assets/network.bin >"$work/network.data"
cp assets/web/*.{js,css} "$work"
rm "$work/offline.js"

# Each version has a folder of its own, so that no cache can mix two.
version=$(cat "$work"/* assets/web/* assets/icon.png crates/net/page/icon.svg | sha256sum | cut -c1-12)
rm -rf "$site"
mkdir -p "$site/$version"
cp "$work"/* "$site/$version"
cp assets/web/manifest.json assets/icon.png crates/net/page/icon.svg "$site"
files=$(cd "$site" && echo "$version"/* ./*.*)
bytes=$(wc -c <"$work/game.data")
for file in index.html offline.js; do
  sed "s|@VERSION@|$version|g; s|@FILES@|$files|; s|@BYTES@|$((bytes))|" "assets/web/$file" >"$site/$file"
done
tools/package/licences.sh wasm32-unknown-unknown | cat - LICENSE-APACHE >"$site/licences.txt"
echo "$site is ready: $((bytes / 1000)) kB of game"
