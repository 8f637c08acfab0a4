#!/usr/bin/env bash
# Runs a command in a Debian 13 root that has the given packages: in-debian.sh ROOT PACKAGE... -- COMMAND...
# The root is made on first use. The command runs as the caller, and sees the caller's folders under their own paths.
set -euo pipefail

root=$(realpath -m "${1:?usage: in-debian.sh ROOT PACKAGE... -- COMMAND...}")
shift
packages=()
while [[ $1 != -- ]]; do
    packages+=("$1")
    shift
done
shift

as_root=()
((EUID == 0)) || as_root=(sudo)

# Calls a function as root in a mount namespace of its own, so that its mounts end with it and nobody else sees them.
isolated() {
    "${as_root[@]}" unshare --mount --propagation private \
        bash -euc "$(declare -p root; declare -f share share_system "$1"); \"\$@\"" bash "$@"
}

share() {
    local path
    for path in "$@"; do
        if [[ -d $path ]]; then
            mkdir -p "$root$path"
        elif [[ -f $path ]]; then
            [[ -e $root$path ]] || install -D -m 644 /dev/null "$root$path"
        else
            continue
        fi
        mount --rbind "$path" "$root$path"
    done
}

share_system() {
    share /dev /proc /sys /etc/hosts /etc/resolv.conf
}

# The host's own mirror. Ubuntu names none, and then debootstrap chooses.
mirror() {
    # shellcheck disable=SC2016 # apt expands this field itself
    apt-get indextargets --format '$(REPO_URI)' 'Created-By: Packages' 'Origin: Debian' 'Label: Debian' | sed -n 1p
}

bootstrap() {
    local proxy=$1
    shift
    rm -rf --one-file-system "$root"
    http_proxy=$proxy eatmydata debootstrap --variant=minbase --force-check-gpg --include=ca-certificates,eatmydata trixie "$root" "$@"
    [[ -z $proxy ]] || echo "Acquire::http::Proxy \"$proxy\";" >"$root/etc/apt/apt.conf.d/proxy"
    # A company's own authorities.
    cp -rL /usr/local/share/ca-certificates "$root/usr/local/share/"
    chroot "$root" update-ca-certificates
    touch "$root/.complete"
}

install_packages() {
    share_system
    chroot "$root" apt-get update -qq
    DEBIAN_FRONTEND=noninteractive LC_ALL=C chroot "$root" eatmydata apt-get install -y -qq --no-install-recommends "$@"
    chroot "$root" apt-get clean
}

run() {
    local user=$1 folder=$2 home=$3 variables=$4
    shift 4
    mount --bind "$root" "$root" # or nothing inside could make a mount namespace of its own
    share /tmp "$(dirname "$variables")" "$home" "$(dirname "$root")" "$folder"
    share /etc/passwd /etc/group /etc/pip.conf /etc/ssl/certs/ca-certificates.crt
    share_system
    # shellcheck disable=SC2016 # the inner shell expands these
    exec chroot --userspec="$user" "$root" env --chdir="$folder" --ignore-environment \
        bash -c 'source "$0" && PATH=/usr/sbin:/usr/bin LC_ALL=C.UTF-8 exec "$@"' "$variables" "$@"
}

mkdir -p "$(dirname "$root")"
exec {lock}>"$root.lock"
flock "$lock"
if [[ ! -f $root/.complete ]]; then
    echo "Making a Debian 13 root in $root; the log is $root.log"
    proxy=${http_proxy:-}
    eval "$(apt-config shell proxy Acquire::http::Proxy)"
    mapfile -t mirrors < <(mirror)
    isolated bootstrap "$proxy" "${mirrors[@]}" >"$root.log" 2>&1 || { tail "$root.log" >&2 && exit 1; }
fi
missing=()
for package in "${packages[@]}"; do
    status=$(dpkg-query --admindir="$root/var/lib/dpkg" -W -f '${db:Status-Status}' "$package" 2>/dev/null || true)
    [[ $status == installed ]] || missing+=("$package")
done
if ((${#missing[@]})); then
    echo "Installing ${missing[*]} in $root"
    isolated install_packages "${missing[@]}" >"$root.log" 2>&1 || { tail "$root.log" >&2 && exit 1; }
fi
exec {lock}>&-

# sudo drops the environment, and would log it if it went as arguments.
variables=$(mktemp)
trap 'rm -f "$variables"' EXIT
export -p >"$variables"
isolated run "$(id -u):$(id -g)" "$PWD" "$HOME" "$variables" "$@"
