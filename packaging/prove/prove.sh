#!/usr/bin/env bash
# Installs and uses Modwright in clean Debian 12 roots. It needs root and an X display; `./dev prove` gives it both.
#   prove.sh WORK packages FOLDER   Proves the two packages in FOLDER.
#   prove.sh WORK source URL        Proves a Git clone, a prefix, and then the packages that the clone builds.
# Logs, pictures and packages are left in WORK/results. A root is kept only where something failed.
set -euo pipefail
[[ $# == 3 && $2 =~ ^(packages|source)$ ]] || { sed -n '3,4s/^# *//p' "$0" >&2; exit 2; }

scripts=$(dirname "$(realpath "$0")")
work=$(realpath -m "$1")
results=$work/results
failures=0
# shellcheck source=packaging/prove/root.sh
source "$scripts/root.sh"

# step NAME COMMAND...: a failure is counted, and the later steps still run.
step() {
    local log=$results/$1.log start=$SECONDS status
    printf '%-24s' "$1"
    # In a condition, bash would ignore `set -e` all through the command.
    set +e
    (set -e && "${@:2}") >"$log" 2>&1 </dev/null
    status=$?
    set -e
    ((status != 0)) || { echo "passed in $((SECONDS - start)) s" && return; }
    failures=$((failures + 1))
    echo "FAILED. The end of $log:"
    tail -n 15 "$log"
}

# A step without which the others mean nothing.
needed_step() {
    local before=$failures
    step "$@"
    ((failures == before))
}

# lacks PATTERN: no installed package has such a name.
lacks() {
    inside dpkg-query --show >"$root/packages.txt"
    if grep -E "^($1)" "$root/packages.txt"; then return 1; fi
    echo "None of $(wc -l <"$root/packages.txt") packages is $1"
}

# An empty or black picture has only a few colours.
# is_drawn FILE [ARGUMENT OF CONVERT...]
is_drawn() { (($(convert "$@" -format %k info:) > 500)); }

# pictures NAME PATH
pictures() {
    as_modder PATH="$2" /mnt/prove/jobs.sh pictures
    cp "$root/home/modder/falcon.png" "$results/$1.png"
    is_drawn "$results/$1.png"
}

# window NAME PATH: the X server stays outside the root, so that its libraries hide no missing dependency.
window() {
    local shown
    [[ -z ${XAUTHORITY:-} ]] || install -m 644 "$XAUTHORITY" "$root/home/modder/.Xauthority"
    # The window lives until the picture is taken.
    rm -f "$root/tmp/seen"
    as_modder PATH="$2" DISPLAY="$DISPLAY" bash -c 'modwright open good/bikes & until [[ -e /tmp/seen ]]; do sleep 1; done' &
    trap 'touch "$root/tmp/seen"; wait' EXIT
    shown=$(timeout 120 xdotool search --sync --onlyvisible --name '^bikes.* Modwright$')
    for _ in {1..24}; do
        # This wakes a screen that has blanked during a long build.
        xdotool mousemove 1 1
        sleep 5
        import -window "$shown" "$results/$1.png"
        # The middle of the window is the viewport.
        if is_drawn "$results/$1.png" -gravity center -crop 25%x25%+0+0; then return; fi
    done
    echo "The viewport stayed empty" && return 1
}

# prove_packages FOLDER
prove_packages() {
    local build_tools='(g\+\+|gcc|clang|make|cmake|ninja-build|binutils)\s|\S+-dev[:[:space:]]' before=$failures
    root=$work/packages-root origin=$1
    needed_step packages-root new_root
    needed_step cli-install install_inside "/mnt/origin/$(basename "$1"/modwright_*.deb)"
    step cli-alone lacks "$build_tools|libqt63d|libqt6gui|libgl1|libegl1|libx11"
    step cli-jobs as_modder /mnt/prove/jobs.sh main
    step cli-without-window as_modder /mnt/prove/jobs.sh without-window
    needed_step studio-install install_inside "/mnt/origin/$(basename "$1"/modwright-studio_*.deb)"
    step studio-alone lacks "$build_tools|xvfb|xserver"
    step studio-pictures pictures studio-render /usr/bin
    step studio-window window studio-window /usr/bin
    step purge purge
    ((failures > before)) || rm -rf "$root"
}

purge() {
    inside apt-get purge -y -qq modwright modwright-studio
    if find "$root/usr" "$root/etc" -iname '*modwright*' | grep .; then return 1; fi
}

clone() {
    install_inside git ca-certificates
    inside git config --global safe.directory '*'
    inside git clone "$1" /root/modwright
    inside git -C /root/modwright log -1 --oneline
}

dev() { inside env -C /root/modwright ./dev "$@"; }

readme_run() {
    dev run
    cp "$root/root/modwright/build/falcon.png" "$results/readme-run.png"
    is_drawn "$results/readme-run.png"
}

# prove_source URL
prove_source() {
    local url=$1 path=/opt/moved/bin:/usr/bin
    root=$work/source-root
    [[ $url != file://* ]] || { origin=${url#file://} && url=file:///mnt/origin; }
    needed_step source-root new_root
    needed_step clone clone "$url"
    needed_step readme-run readme_run
    step readme-test dev test
    step package dev package
    rm -f "$results"/*.deb
    step keep-packages cp "$root"/root/modwright/build/*.deb "$results"
    needed_step install dev install /opt/modwright
    # A build that failed a step is put aside instead, so that it can be looked into.
    if ((failures == 0)); then rm -rf "$root/root/modwright"; else mv "$root"/root/{modwright,put-aside}; fi
    mv "$root"/opt/{modwright,moved}
    step prefix-jobs as_modder PATH=$path /mnt/prove/jobs.sh main
    step prefix-pictures pictures prefix-render $path
    step prefix-window window prefix-window $path
    ((failures > 0)) || rm -rf "$root"
    prove_packages "$results"
}

mkdir -p "$results"
needed_step debootstrap make_pristine
if [[ $2 == packages ]]; then prove_packages "$(realpath "$3")"; else prove_source "$3"; fi
echo "Steps that failed: $failures. See $results"
((failures == 0))
