#!/usr/bin/env bash
# package.sh BUILD_FOLDER: packs the programs that are built there into two Debian packages, and checks those.
set -euo pipefail
cd "$1"
umask 022

rm -f modwright_*.deb modwright-studio_*.deb
cpack -B cpack >cpack.log || { cat cpack.log; exit 1; }
mv cpack/*.deb .
rm -r cpack

# The checks read what was packed, not its sources.
unpacked=$(mktemp -d)
trap 'rm -rf "$unpacked"' EXIT
dpkg-deb --extract modwright-studio_*.deb "$unpacked"
desktop-file-validate "$unpacked"/usr/share/applications/*.desktop
appstreamcli validate --no-net "$unpacked"/usr/share/metainfo/*.xml
lintian --allow-root --fail-on error,warning modwright_*.deb modwright-studio_*.deb
ls "$PWD"/modwright*.deb
