#!/usr/bin/env bash
# Makes the pictures in docs/images from the real window: all, or those of the named scenes. `./dev screenshots`
# gives it a screen. It works by keys and by the names of commands, so it does not depend on the layout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
images=$PWD/docs/images
PATH=${MODWRIGHT_BIN:-$PWD/build/bin}:$PATH

scratch=$(mktemp -d)
studio=
trap '[[ -z $studio ]] || kill "$studio"; rm -rf "$scratch"' EXIT
export XDG_CACHE_HOME=$scratch/cache XDG_RUNTIME_DIR=$scratch MODWRIGHT_LANGUAGE=en

# Waits until the window has stopped changing, or ten seconds for one that plays.
settle() {
    local now last= same=0 tries
    for ((tries = 0; tries < 20 && same < 3; ++tries)); do
        sleep 0.5
        now=$(import -window root -depth 8 rgb:- | cksum)
        [[ $now == "$last" ]] && same=$((same + 1)) || same=0
        last=$now
    done
}

start() {
    modwright-studio "$1" &
    studio=$!
    # A search fails if another window closes meanwhile. `kill -0` ends the script if the program has gone.
    until window=$(xdotool search --onlyvisible --name ' Modwright$' 2>/dev/null); do
        kill -0 "$studio"
        sleep 0.5
    done
    xdotool windowfocus --sync "$window" mousemove --window "$window" 800 10
    settle
}

press() { xdotool key --delay 300 "$@" && settle; }
enter() { xdotool type "$1" && press Return; }
# With no window manager, nothing gives the keys back when a dialog closes.
refocus() { xdotool windowfocus --sync "$window" && settle; }
run() { xdotool key ctrl+k sleep 1 && enter "$1"; }
go() { xdotool key ctrl+p sleep 1 && enter "$1"; }

# From the screen, so that dialogs are in it.
shoot() {
    local X Y WIDTH HEIGHT WINDOW SCREEN
    eval "$(xdotool getwindowgeometry --shell "$window")"
    import -window root -crop "${WIDTH}x$HEIGHT+$X+$Y" +repage -strip "$images/$1.png"
}

scene_tour() {
    start broken/bikes
    press F6 F6 Home Return
    run 'Frame all'
    shoot window
    run 'Fix all'
    shoot tour-fix
}

scene_tour-edit() {
    modwright fix broken/bikes --suggested >/dev/null || true
    start broken/bikes
    go bike:rustbucket
    go physics.massKg && enter 140
    go appearance.liveryColor && enter '#2255dd'
    shoot tour-edit
    run 'Fix all'
    press Return
    refocus
    press ctrl+s ctrl+r
    xdotool windowsize --sync "$window" 1280 720
    press Home a a End
    shoot tour-review
}

scene_authoring() {
    start examples/bikes
    go bike:falcon
    run 'With a rider'
    go sockets.seat
    shoot authoring
}

scene_contracts() {
    start broken/models/karts/comet.glb
    press F6 F6 Home Down Down space
    shoot contracts
}

scene_darts() {
    start examples/darts
    go dart:meteor
    shoot darts
}

# Once paused, an asset opens at a moment that shows it well.
scene_effects() {
    start examples/effects
    run Pause
    press ctrl+Next ctrl+Prior
    shoot effects
}

scene_projectiles() {
    modwright set examples/projectiles --asset munition:drone kills=9 >/dev/null
    modwright waive examples/projectiles --rule projectile.several-waves --reason 'A swarm' >/dev/null
    start examples/projectiles
    run Pause
    run 'View Problems'
    run Volley
    run Day
    press ctrl+Next ctrl+Prior
    shoot projectiles
}

scene_library() {
    start examples/library/packs/household/models/Kitchen_Fridge.glb
    shoot library
}

scene_review() {
    cp -r broken/bikes examples/more-bikes
    (cd examples && cmake -E tar cf ../arcade-1.2.zip --format=zip bikes more-bikes library models)
    start arcade-1.2.zip
    press a a Right Right Right n
    xdotool type 'The exhaust trail is missing, and it clips through ramps.'
    press Escape
    shoot review
}

scene_compare() {
    cp -r examples/bikes falcon-1.0
    mv examples/bikes falcon-1.1
    modwright set falcon-1.1 --asset bike:falcon physics.massKg=130 'appearance.liveryColor=#2255dd' \
        sockets.seat=0,0.181,-0.46 'colliders[0].halfExtents=0.52,0.4,1.4' >/dev/null
    start falcon-1.1
    run 'Compare with an older folder'
    enter "$PWD/falcon-1.0"
    shoot compare
}

scene_renders() {
    modwright render examples --asset munition:drone --size 960x480 -o "$images/aim.png" \
        --preview show=mesh --preview angles=both >/dev/null
    modwright render examples --asset bike:falcon --size 960x540 --no-overlays -o "$images/attach.png" \
        --attach seat=library-item:household/chair --attach fx_exhaust=datablock:Campfire >/dev/null
}

(($# > 0)) || set -- $(compgen -A function scene_ | cut -d_ -f2)
for scene; do
    echo "$scene"
    mkdir "$scratch/$scene" && cd "$scratch/$scene"
    export XDG_CONFIG_HOME=$PWD/config XDG_DATA_HOME=$PWD/data
    modwright new examples examples >/dev/null
    modwright new examples broken --broken >/dev/null
    "scene_$scene"
    [[ -z $studio ]] || { kill "$studio" && wait "$studio"; } || true
    studio=
done
