#!/usr/bin/env bash
# Cross-builds Qt, Qt Charts, libcurl and libyaml for Windows into PREFIX, from Debian 13's patched sources.
set -euo pipefail

prefix=${1:?usage: build-libraries.sh PREFIX}
here=$(cd "$(dirname "$0")" && pwd)
work=$prefix.work

recipe=$(cat "$here"/*.cmake)

# apt needs deb-src entries; a private list and state folder leave the system's own untouched.
apt_source() {
    apt-get -qq -o Dir::Etc::SourceList="$work/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$work/apt/lists" -o Dir::Cache="$work/apt/cache" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

fetch_source() {
    local package=$1
    [[ -d $work/$package/source ]] && return
    mkdir -p "$work/apt/lists/partial" "$work/apt/cache" "$work/$package"
    # shellcheck disable=SC2016 # apt expands these fields itself
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Created-By: Packages' 'Origin: Debian' | sort -u >"$work/apt/sources.list"
    if ! (cd "$work/$package" && apt_source update && apt_source source --download-only "$package"); then
        echo "The source package $package cannot be had." >&2
        exit 1
    fi
    dpkg-source --no-check -q -x "$work/$package"/*.dsc "$work/$package/unpacking"
    mv "$work/$package/unpacking" "$work/$package/source"
}

# A library is built again when its options change, or those of one above it.
build() {
    local package=$1 record=$prefix/share/$1
    shift
    recipe=$(echo "$recipe $package ${*//$here/}" | sha256sum)
    [[ $(cat "$record/recipe" 2>/dev/null) == "$recipe" ]] && return
    [[ ! -f $record/files ]] || xargs -d '\n' rm -f <"$record/files"
    rm -rf "$record"
    fetch_source "$package"
    echo "Building $package for Windows; the log is $work/$package/log"
    {
        cmake --fresh -S "$work/$package/source" -B "$work/$package/build" -G Ninja -DCMAKE_BUILD_TYPE=Release \
            -DCMAKE_TOOLCHAIN_FILE="$here/mingw-toolchain.cmake" -DCMAKE_INSTALL_PREFIX="$prefix" "$@" &&
            cmake --build "$work/$package/build" --parallel "$(nproc)" &&
            cmake --install "$work/$package/build" --strip
    } >"$work/$package/log" 2>&1 || {
        tail -n 40 "$work/$package/log" >&2
        exit 1
    }
    install -D -m 644 "$work/$package/source/debian/copyright" "$record/copyright"
    cp "$work/$package/build/install_manifest.txt" "$record/files"
    echo "$recipe" >"$record/recipe"
}

# -O1, because the wizard spends little time in Qt and a first build spends most of its time there.
qt=(-DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR=/usr/lib/x86_64-linux-gnu/cmake
    -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DQT_GENERATE_SBOM=OFF -DQT_UNITY_BUILD=ON
    -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON "-DCMAKE_C_FLAGS_RELEASE=-O2 -DNDEBUG" "-DCMAKE_CXX_FLAGS_RELEASE=-O1 -DNDEBUG")

# Only what the wizard uses. Debian removes wintab.h, without which tablet support does not build.
# direct2d stays, or the DirectWrite fonts do not build.
build qt6-base "${qt[@]}" -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DINPUT_opengl=no \
    -DCMAKE_PROJECT_QtBase_INCLUDE="$here/harfbuzz-unity.cmake" \
    -DFEATURE_{sql,dbus,network,printsupport,xml,concurrent,pkg_config,tabletevent}=OFF \
    -DFEATURE_{jpeg,gif,pdf,vulkan,movie,textmarkdownreader,textmarkdownwriter,textodfwriter,undocommand}=OFF \
    -DFEATURE_{mdiarea,dockwidget,wizard,colordialog,fontdialog,fontcombobox}=OFF \
    -DFEATURE_{columnview,datawidgetmapper,dial,lcdnumber,keysequenceedit,splashscreen,toolbox}=OFF \
    -DFEATURE_{style_windowsvista,style_windows11,direct2d1_1}=OFF

build qt6-charts "${qt[@]}"

# file:// stays: a conda channel or a package index can be a folder.
build curl -DCURL_USE_SCHANNEL=ON -DCURL_USE_OPENSSL=OFF -DCMAKE_UNITY_BUILD=ON -DENABLE_UNICODE=ON \
    -DCURL_DISABLE_{DICT,FTP,GOPHER,IMAP,IPFS,LDAP,LDAPS,MQTT,POP3,RTSP,SMB,SMTP,TELNET,TFTP,WEBSOCKETS}=ON \
    -DCURL_{USE_LIBSSH2,USE_LIBPSL,USE_PKGCONFIG,ZLIB,BROTLI,ZSTD}=OFF -DUSE_{LIBIDN2,NGHTTP2}=OFF \
    -DBUILD_{CURL_EXE,EXAMPLES,TESTING,LIBCURL_DOCS,MISC_DOCS}=OFF

build libyaml -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF

# These two are headers only, so Debian's copies serve. /usr/include itself must stay out of the search.
mkdir -p "$prefix/share/cmake"
cp -ru /usr/include/nlohmann /usr/include/toml++ "$prefix/include/"
cp -ru /usr/share/cmake/nlohmann_json "$prefix/share/cmake/"

rm -rf "$work"
