#!/usr/bin/env bash
# Builds Wuzi for Windows, on Linux, as a zip in target/windows.
# It needs Debian's gcc-mingw-w64-x86-64-win32, imagemagick and zip, and either Rust's target
# x86_64-pc-windows-gnu or its component rust-src.
set -euo pipefail
cd "$(dirname "$0")/../.."
triple=x86_64-pc-windows-gnu
target=$(realpath -m "${CARGO_TARGET_DIR:-target}")
version=$(cargo pkgid | sed 's/.*[#@]//')
build=(--locked --target "$triple")

if [ ! -d "$(rustc --print target-libdir --target "$triple")" ]; then
  if [ -d "$(rustc --print sysroot)/lib/rustlib/src" ]; then
    export RUSTC_BOOTSTRAP=1
    build+=(-Zbuild-std)
  else
    rustup target add "$triple"
  fi
fi

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
convert assets/icon.png -define icon:auto-resize=256,48,32,16 "$work/wuzi.ico"
echo '1 ICON "wuzi.ico"' >"$work/icon.rc"
x86_64-w64-mingw32-windres -I "$work" "$work/icon.rc" -O coff "$work/icon.o"

cargo rustc "${build[@]}" -p wuzi --release --bin wuzi -- -C link-arg="$work/icon.o"
cargo build "${build[@]}" -p wuzi --profile engine --no-default-features --bin pbrain-wuzi

mkdir "$work/Wuzi"
cp "$target/$triple/"{release/wuzi,engine/pbrain-wuzi}.exe "$work/Wuzi"
cp -r --parents README.md docs LICENSE-* assets/fonts/OFL.txt "$work/Wuzi"
tools/package/licences.sh "$triple" >"$work/Wuzi/licences.txt"
archive=$PWD/target/windows/wuzi-$version-windows-x86_64.zip
mkdir -p target/windows
rm -f "$archive"
(cd "$work" && zip -qr9 "$archive" Wuzi)
echo "$archive"
