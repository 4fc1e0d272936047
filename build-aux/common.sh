# shellcheck shell=bash
# What the scripts share: the packages they need, installing them, and building.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")

run_packages=(
    build-essential meson ninja-build pkg-config gettext libgtk-4-dev libadwaita-1-dev libgmp-dev
    libjson-glib-dev libicu-dev libgsf-1-dev libxlsxwriter-dev libglib2.0-dev-bin libxml2-utils
    adwaita-icon-theme librsvg2-common fonts-cantarell fonts-dejavu-core python3-markdown
)
# shellcheck disable=SC2034 # for the scripts that read this file
test_packages=(
    "${run_packages[@]}" check xvfb xauth xdotool xclip openbox dbus at-spi2-core python3-pyatspi
    python3-openpyxl libreoffice-calc locales imagemagick poppler-utils appstream
    libcsv-dev desktop-file-utils shared-mime-info mandoc dpkg-dev file git
)

# Messages go to standard error, which leaves standard output to the program.
say() {
    printf '%s\n' "$*" | fold -s -w 100 >&2
}

is_installed() {
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# Installs those of the named Debian packages that are missing.
install_packages() {
    local package missing=() as_root=()

    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        say "This system has no apt, so nothing is installed for you. If the build or a test" \
            "fails, install its equivalents of these Debian packages: $*"
        return
    fi
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    say "Installing with apt-get: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            say "There is no sudo here. Install those packages as root, then run this again."
            return 1
        fi
        say "This step, and no other, uses sudo."
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2 ||
        say "Some package lists could not be updated; trying with those at hand."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# build FOLDER [-DOPTION=VALUE]...: brings that build folder of the project up to date.
build() {
    local folder=$root/$1
    shift
    if [[ ! -f $folder/build.ninja ]]; then
        meson setup "$folder" "$root" "$@" >&2
    elif (($#)); then
        meson configure "$folder" "$@" >&2
    fi
    ninja -C "$folder" >&2
}

# run_tests FOLDER [ARGUMENT]...: runs meson test away from the user's display, and counts.
run_tests() {
    local folder=$root/$1 status=0
    shift
    rm -f "$folder/meson-logs/testlog.json"
    # The tests of the window and the disk spend much of their time waiting.
    env -u DISPLAY -u WAYLAND_DISPLAY meson test -C "$folder" --print-errorlogs \
        --num-processes $(($(nproc) + 2)) "$@" || status=$?
    python3 "$root/build-aux/count-tests" "$folder/meson-logs/testlog.json" || status=$?
    return "$status"
}
