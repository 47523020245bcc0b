# shellcheck shell=bash
# What the other scripts share. Sourcing it moves to the top of the checkout.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1

# Each need is DEBIAN-PACKAGE=TEST, where the test is a command's name, lib:PKG-CONFIG-NAME, or
# empty for something that only apt can tell about and that the game runs without.
# shellcheck disable=SC2034
BUILD_NEEDS=(
    gcc=cc libc6-dev= make=make cmake=cmake pkg-config=pkg-config
    libsdl2-dev=lib:sdl2 libsdl2-image-dev=lib:SDL2_image libsdl2-mixer-dev=lib:SDL2_mixer
    libvorbis-dev=lib:vorbisfile
    libsdl2-ttf-dev=lib:SDL2_ttf libsdl2-net-dev=lib:SDL2_net libcjson-dev=lib:libcjson
    libxml2-dev=lib:libxml-2.0 zlib1g-dev=lib:zlib libzstd-dev=lib:libzstd fonts-play=
    libfontconfig-dev=lib:fontconfig libharfbuzz-dev=lib:harfbuzz
)

is_met() {
    local package=${1%%=*} test=${1#*=}
    case $test in
    lib:*) pkg-config --exists "${test#lib:}" 2>/dev/null ;;
    "") ! command -v apt-get >/dev/null ||
        [[ $(dpkg-query -W -f='${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] ;;
    *) command -v "$test" >/dev/null ;;
    esac
}

install_missing() {
    local need missing=() as_root=()
    for need in "$@"; do
        is_met "$need" || missing+=("${need%%=*}")
    done
    ((${#missing[@]} > 0)) || return 0
    if ! command -v apt-get >/dev/null; then
        echo "Install your system's versions of these Debian packages, then run this again:" >&2
        echo "  ${missing[*]}" >&2
        return 1
    fi
    echo "Installing with apt: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2 || echo "Going on with the package lists as they are." >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

cores() {
    getconf _NPROCESSORS_ONLN
}

# build FOLDER TARGET [CMAKE-OPTION]...
build() {
    cmake -B "$1" --log-level=WARNING "${@:3}" >&2
    cmake --build "$1" --target "$2" --parallel "$(cores)" >&2
}
