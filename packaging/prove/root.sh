# shellcheck shell=bash disable=SC2154 # prove.sh sets work, root, scripts and results.
# Makes and enters clean Debian 12 roots under $work. The mirrors and the proxy are those of this machine's apt.

suite=bookworm

# mirror LABEL
mirror() {
    # shellcheck disable=SC2016 # apt fills this in.
    apt-get indextargets --format '$(REPO_URI)' 'Identifier: Packages' "Label: $1" | sed -n 1p
}

# Packs a minimal system into $work/pristine.tar, unless that is there.
make_pristine() {
    [[ ! -f $work/pristine.tar ]] || return 0
    local tree=$work/pristine main security proxy=${http_proxy:-}
    main=$(mirror Debian)
    security=$(mirror Debian-Security)
    [[ -n $main ]] || { echo "apt knows no Debian mirror here. Run apt-get update on a Debian system." >&2; return 1; }
    eval "$(apt-config shell proxy Acquire::http::Proxy)"
    rm -rf "$tree"
    http_proxy=$proxy eatmydata debootstrap --variant=minbase "$suite" "$tree" "$main"
    {
        echo "deb $main $suite main"
        echo "deb $main $suite-updates main"
        [[ -z $security ]] || echo "deb $security $suite-security main"
    } >"$tree/etc/apt/sources.list"
    echo force-unsafe-io >"$tree/etc/dpkg/dpkg.cfg.d/throwaway"
    rm "$tree"/var/cache/apt/archives/*.deb
    tar -C "$tree" -cf "$work/pristine.part" .
    mv "$work/pristine.part" "$work/pristine.tar"
    rm -rf "$tree"
}

# Unpacks the pristine system into $root.
new_root() {
    rm -rf "$root"
    mkdir -p "$root/mnt/"{prove,results,origin} "$work/downloads/partial"
    tar -C "$root" -xf "$work/pristine.tar"
    cp -L /etc/hosts /etc/resolv.conf "$root/etc"
    apt-config dump | sed -nE '/^Acquire::(https?::Proxy|Check-)/p' >"$root/etc/apt/apt.conf.d/50host"
    inside useradd --create-home modder
    inside apt-get update -qq
}

# Runs a command in $root, with an empty environment. Its mounts and processes are in namespaces of its own, so
# they end with it however it ends. /mnt has these scripts, $results and, if it is set, $origin.
inside() {
    # shellcheck disable=SC2016 # The inner shell expands these.
    root=$root scripts=$scripts results=$results origin=${origin:-} downloads=$work/downloads \
        unshare --mount --pid --fork --kill-child bash -ec '
            mount -t proc proc "$root/proc"
            mount --rbind /dev "$root/dev"
            mount --rbind /sys "$root/sys"
            mount --bind "$downloads" "$root/var/cache/apt/archives"
            mount --bind "$results" "$root/mnt/results"
            mount --bind -o ro "$scripts" "$root/mnt/prove"
            [[ -z $origin ]] || mount --bind -o ro "$origin" "$root/mnt/origin"
            chroot "$root" env -i PATH=/usr/sbin:/usr/bin HOME=/root LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive \
                ${http_proxy:+"http_proxy=$http_proxy"} ${https_proxy:+"https_proxy=$https_proxy"} "$@"
            exit' inside "$@"
}

# as_modder [NAME=VALUE...] COMMAND...
as_modder() { inside setpriv --reuid=modder --regid=modder --init-groups env -C /home/modder HOME=/home/modder "$@"; }

install_inside() { inside apt-get install -y -qq --no-install-recommends "$@"; }
