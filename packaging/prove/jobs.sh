#!/usr/bin/env bash
# What a user does with an installed Modwright, in an empty folder. prove.sh runs this inside its roots.
# jobs.sh main | without-window | pictures
set -euxo pipefail

# exits STATUS COMMAND...
exits() {
    local status=0
    "${@:2}" || status=$?
    ((status == $1))
}

main() {
    modwright --version
    modwright new examples good
    modwright check good --strict

    cp -r good/bikes edited
    modwright set edited --asset bike:falcon physics.massKg=130
    grep '"massKg": 130,' edited/specs/bikes/falcon.json
    modwright diff good/bikes edited | grep massKg

    cp -r good/bikes slipped
    sed -i '/"massKg"/s/,$//' slipped/specs/bikes/falcon.json
    exits 1 modwright check slipped | grep -F '[json.missing-comma]'
    modwright fix slipped
    diff -r good/bikes slipped

    printf 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n' >triangle.obj
    modwright import triangle.obj -o triangle.glb
    modwright info triangle.glb --format json | grep -E '"triangles": 1\b'

    modwright pack edited -o edited.zip
    modwright check edited.zip
    modwright report edited.zip --against good/bikes -o review.html
    grep -c falcon review.html

    local share
    share=$(dirname "$(command -v modwright)")/../share
    test -s "$share/doc/modwright/docs/command-line.md"
    zgrep -x '.SS check' "$share/man/man1/modwright.1.gz"
    modwright complete --line 'modwright info good --asset bike:f' | grep bike:falcon
}

without-window() {
    exits 1 modwright render good --asset bike:falcon -o falcon.png 2>&1 | grep modwright-studio
    test ! -e falcon.png
}

pictures() {
    modwright render good --asset bike:falcon -o falcon.png
    modwright render good --asset bike:falcon -o falcon.jpg
    modwright report good/bikes -o review.html
    grep -c 'data:image/[a-z]*;base64' review.html
}

"$1"
