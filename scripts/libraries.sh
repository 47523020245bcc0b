#!/usr/bin/env bash
# Builds the game's libraries, static, from Debian's source packages, and prints their prefix:
#   scripts/libraries.sh windows|linux
# That takes several minutes, so it is kept in the user's cache folder, and
# a library is built again only when its options change.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

system=${1:?give windows or linux}
cache=${XDG_CACHE_HOME:-$HOME/.cache}/versus
prefix=$cache/$system
flags="-w -ffunction-sections" # so that the linker can leave out what the game never calls
options=(-G Ninja --log-level=ERROR -Wno-dev -DCMAKE_BUILD_TYPE=None -DBUILD_SHARED_LIBS=OFF
    "-DCMAKE_C_FLAGS=-O2 $flags" "-DCMAKE_CXX_FLAGS=-Os $flags" -DBUILD_TESTING=OFF
    "-DCMAKE_INSTALL_PREFIX=$prefix" "-DCMAKE_PREFIX_PATH=$prefix" -DCMAKE_INSTALL_LIBDIR=lib)

install_missing cmake=cmake ninja-build=ninja pkg-config=pkg-config dpkg-dev=dpkg-source
if [[ $system == windows ]]; then
    install_missing gcc-mingw-w64-x86-64-win32= g++-mingw-w64-x86-64-win32= libz-mingw-w64-dev=
    options+=(--toolchain "$PWD/cmake/mingw.cmake")
    xml_options=(-DHAVE_PTHREAD_H=OFF) # or it takes MinGW's threads as well as Windows' own
else
    # SDL needs the headers of X11, Wayland and the sound servers, and loads them when it runs.
    install_missing "${BUILD_NEEDS[@]}" g++=g++
    xml_options=()
fi

apt_for_sources() {
    apt-get -qq -o "Dir::Etc::sourcelist=$cache/apt/sources.list" -o Dir::Etc::sourceparts=- \
        -o "Dir::State::lists=$cache/apt/lists" -o "Dir::Cache=$cache/apt" \
        -o APT::Sandbox::User=root "$@"
}

# The machine's own Debian archives, as a private list of sources.
list_sources() {
    mkdir -p "$cache/apt/lists/partial"
    # shellcheck disable=SC2016
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' \
        'Created-By: Packages' | grep -E " $(release)(-[a-z]+)? main" | sort -u >"$cache/apt/sources.list"
    apt_for_sources update
}

release() {
    sed -n 's/^VERSION_CODENAME=//p' /etc/os-release
}

# A mirror may lack a file of the latest version. Any step back is said, and goes in the notices.
download() {
    if apt_for_sources source "$1"; then
        return
    elif apt_for_sources source "$1/$(release)"; then
        echo "$1 is built without its latest update, which the mirror lacks." | tee shortfall
    else
        apt_for_sources source --tar-only "$1" || true
        tar -xf ./*.orig.tar.*z
        echo "$1 is built without Debian's patches, which the mirror lacks." | tee shortfall
    fi
}

# library PACKAGE FOLDER-OF-ITS-CMAKE-FILE LICENCE-FILE [CMAKE-OPTION]...
library() {
    local sources=$cache/sources/$1 stamp=$prefix/stamps/$1 tree
    [[ $(cat "$stamp" 2>/dev/null) != "${options[*]} $*" ]] || return 0
    echo "Building $1 for $system"
    if [[ ! -f $sources/whole ]]; then
        [[ ${listed:-} ]] || list_sources
        listed=1
        rm -rf "$sources"
        mkdir -p "$sources"
        (cd "$sources" && download "$1" && touch whole)
    fi
    tree=$(find "$sources" -mindepth 1 -maxdepth 1 -type d)
    rm -rf "$cache/build-$system"
    cmake -S "$tree/$2" -B "$cache/build-$system" --no-warn-unused-cli \
        "${options[@]}" "${@:4}" >/dev/null
    cmake --build "$cache/build-$system" --target install --parallel "$(cores)" >"$cache/$system.log" ||
        { tail -n 40 "$cache/$system.log" && return 1; }
    mkdir -p "$prefix/stamps" "$prefix/notices"
    cat "$tree/$3" >"$prefix/notices/$1.txt"
    [[ ! -f $sources/shortfall ]] || cat "$sources/shortfall" >>"$prefix/notices/$1.txt"
    echo "${options[*]} $*" >"$stamp"
}

# off PREFIX NAME...
off() {
    local name
    for name in "${@:2}"; do
        echo "-D$1$name=OFF"
    done
}

# shellcheck disable=SC2046
{
    library libsdl2 . LICENSE.txt -DSDL_STATIC=ON $(off SDL_ SHARED TEST VULKAN KMSDRM JACK SNDIO NAS ESD)
    library libsdl2-image . LICENSE.txt -DSDL2IMAGE_BACKEND_STB=ON \
        $(off SDL2IMAGE_ VENDORED SAMPLES AVIF BMP GIF JPG JXL LBM PCX PNM QOI SVG TGA TIF WEBP XCF XPM XV)
    library libsdl2-mixer . LICENSE.txt $(off SDL2MIXER_ VENDORED SAMPLES CMD FLAC MOD MP3 MIDI OPUS VORBIS)
    library libsdl2-net . LICENSE.txt -DSDL2NET_SAMPLES=OFF
    library freetype . docs/FTL.TXT -DFT_REQUIRE_ZLIB=ON -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON
    library harfbuzz . COPYING -DHB_HAVE_FREETYPE=ON -DHB_BUILD_SUBSET=OFF
    library libsdl2-ttf . LICENSE.txt -DSDL2TTF_HARFBUZZ=ON $(off SDL2TTF_ VENDORED SAMPLES)
    library libogg . COPYING -DINSTALL_DOCS=OFF
    library libvorbis . COPYING
    library cjson . LICENSE $(off ENABLE_ CJSON_TEST CUSTOM_COMPILER_FLAGS)
    library libxml2 . Copyright $(off LIBXML2_WITH_ C14N CATALOG DEBUG DOCB FTP HTML HTTP ICONV ICU \
        LZMA MODULES PROGRAMS PYTHON SCHEMAS SCHEMATRON TESTS XINCLUDE XPTR ZLIB) "${xml_options[@]}"
    library libzstd build/cmake LICENSE $(off ZSTD_ BUILD_PROGRAMS BUILD_SHARED LEGACY_SUPPORT MULTITHREAD_SUPPORT)
    if [[ $system == windows ]]; then
        library cmocka . COPYING -DWITH_EXAMPLES=OFF -DCMAKE_SHARED_LINKER_FLAGS=-static
    fi
} >&2
echo "$prefix"
