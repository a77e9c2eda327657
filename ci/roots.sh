# shellcheck shell=bash
# Other Debian systems in folders of their own. setup.sh sources this.

# debian_root NAME SUITE OPTION...: prints the folder of a root that mmdebstrap made with the
# options. It uses apt's own Debian mirror and proxy; on Ubuntu, mmdebstrap's default mirror.
debian_root() {
    local folder=${GPUCONFORM_ENVS:-$PWD/envs}/$1 request="${*:2}" mirror settings
    if [ "$(cat "$folder.request" 2>/dev/null)" != "$request" ] || [ ! -d "$folder" ]; then
        install_packages mmdebstrap debian-archive-keyring
        # shellcheck disable=SC2016 # apt expands it
        mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
        settings=$(apt-config dump | sed -nE '/^Acquire::(https?::Proxy|Check-)/p')
        echo "Making $folder from Debian's $2" >&2
        # The request is stored last, so an empty one marks a folder as ours and unfinished.
        [ ! -e "$folder" ] || [ -e "$folder.request" ] || fail "$folder is in the way"
        mkdir -p "${folder%/*}"
        : >"$folder.request"
        rm -rf --one-file-system "$folder"
        mmdebstrap --quiet ${settings:+"--aptopt=$settings"} "${@:3}" "$2" "$folder" \
            ${mirror:+"$mirror"} >&2 || fail "could not make $folder"
        echo "$request" >"$folder.request"
    fi
    realpath "$folder"
}

# Prints the folder of Debian 12's ARM64 libraries and PoCL. The packages are only unpacked, which
# needs neither root nor an emulator. One hook lists them for dpkg-query; the other makes links
# relative, for the cross-compiler to follow.
# shellcheck disable=SC2016,SC2154 # the hooks expand $1; setup.sh sets the lists
arm64_root() {
    debian_root arm64 bookworm --architectures=arm64 --variant=extract --mode=chrootless \
        --skip=check/qemu --include="base-files ${library_packages[*]} ${device_packages[*]}" \
        --extract-hook='for deb in "$1"/var/cache/apt/archives/*.deb; do
                            dpkg-deb --field "$deb" && printf "Status: install ok unpacked\n\n"
                        done >"$1/var/lib/dpkg/status"' \
        --extract-hook='find "$1" -lname "/*" -printf "$1%l\0%p\0" | xargs -0 -n 2 ln -sfnr'
}

# Prints an include folder. Debian 12 packages these for amd64 alone, though they suit any machine.
level_zero_headers() {
    local folder
    folder=$(debian_root level-zero-headers bookworm --architectures=amd64 --variant=extract \
        --mode=chrootless --skip=check/qemu --include=libze-dev) && echo "$folder/usr/include"
}

# Sets what cmake/Arm64.cmake reads.
prepare_cross_build() {
    # shellcheck disable=SC2154 # from setup.sh
    install_packages "${build_packages[@]}" "${cross_packages[@]}"
    GPUCONFORM_ARM64_ROOT=$(arm64_root)
    GPUCONFORM_LEVEL_ZERO_HEADERS=$(level_zero_headers)
    export GPUCONFORM_ARM64_ROOT GPUCONFORM_LEVEL_ZERO_HEADERS
}

# enter_root FOLDER COMMAND...: runs the command there, with this checkout and /tmp at their usual
# paths. Call it in a mount namespace of its own, which takes the mounts away when it ends.
enter_root() {
    local folder=$1 path
    for path in /proc /sys /dev /tmp "$PWD"; do
        mkdir -p "$folder$path"
        mount --rbind "$path" "$folder$path"
    done
    exec env --ignore-environment PATH=/usr/sbin:/usr/bin:/sbin:/bin HOME=/root LANG=C.UTF-8 \
        ${SUDO_UID:+"SUDO_UID=$SUDO_UID"} unshare --root="$folder" --wd="$PWD" "${@:2}"
}
