#!/usr/bin/env bash
# Builds Wuzi's Debian package in target/debian. It needs dpkg-dev and help2man.
# To publish it, name its maintainer in DEBFULLNAME and DEBEMAIL.
set -euo pipefail
cd "$(dirname "$0")/../.."
umask 022

cargo build --locked --release --bins
target=$(realpath "${CARGO_TARGET_DIR:-target}")
version=$("$target/release/wuzi" --version | cut -d' ' -f2)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
root=$work/root
share=$root/usr/share

maintainer="${DEBFULLNAME:-The Wuzi project}${DEBEMAIL:+ <$DEBEMAIL>}"

install -D -t "$root/usr/bin" "$target/release/wuzi" "$target/release/pbrain-wuzi"
install -D -m644 -t "$share/applications" tools/package/wuzi.desktop
install -D -m644 tools/package/file-types.xml "$share/mime/packages/wuzi.xml"
install -D -m644 crates/net/page/icon.svg "$share/icons/hicolor/scalable/apps/wuzi.svg"
install -D -m644 -t "$share/doc/wuzi" README.md
cp -r --no-preserve=mode docs "$share/doc/wuzi"
tools/package/licences.sh "$(rustc --print host-tuple)" |
  sed '1s|the Apache License 2.0|/usr/share/common-licenses/Apache-2.0|' >"$share/doc/wuzi/copyright"

printf 'wuzi (%s) unstable; urgency=medium\n\n  * Release %s.\n\n -- %s  %s\n' \
  "$version" "$version" "$maintainer" "$(date -R)" | gzip -9n >"$share/doc/wuzi/changelog.gz"

# manual NAME COMMAND...: the page that the command's --help makes.
manual() {
  local name=$1 program=$root/usr/bin/$2 summary
  summary=$("$program" "${@:3}" -h | sed -n 1p)
  help2man --no-info --locale=C.UTF-8 --section=1 --name="$summary" --version-string="$name $version" \
    --help-option="${*:3} --help" "$program" | sed "s/^\.TH [A-Z-]*/.TH ${name^^}/; s/^$2 \\\\- /$name \\\\- /" |
    gzip -9n >"$share/man/man1/$name.1.gz"
}
mkdir -p "$share/man/man1"
manual wuzi wuzi
manual pbrain-wuzi pbrain-wuzi
for command in $("$root/usr/bin/wuzi" --help | sed -n '/^Commands:/,/^$/{/^  help/d; s/^  \([a-z]*\) .*/\1/p}'); do
  manual "wuzi-$command" wuzi "$command"
done

mkdir -p "$root/DEBIAN" "$target/debian"

# dpkg-shlibdeps finds the libraries that are linked. The window opens the others as it runs.
install -D /dev/null "$work/debian/control"
linked=$(cd "$work" && dpkg-shlibdeps -O "$root"/usr/bin/* | sed -n 's/^shlibs:Depends=//p')
opened='libvulkan1, mesa-vulkan-drivers | vulkan-icd, libx11-6, libx11-xcb1, libxcb1, libxcursor1, libxi6'
opened+=', libxkbcommon0, libxkbcommon-x11-0, libwayland-client0'

# The section `games` would move the programs out of /usr/bin, where hosts have them on record.
cat >"$root/DEBIAN/control" <<END
Package: wuzi
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk "$root" | cut -f1)
Depends: $linked, $opened
Recommends: libpulse0 | libasound2, xdg-desktop-portal | zenity
Section: misc
Priority: optional
Description: tic-tac-toe, gomoku and renju, with a strong engine and a coach
 Boards from 3x3 to 100x100, for two people at one keyboard or one against nine
 levels of computer, in English and Chinese. The engine also runs alone, as
 pbrain-wuzi, in any Gomocup host.
END
dpkg-deb --root-owner-group --build "$root" "$target/debian"
