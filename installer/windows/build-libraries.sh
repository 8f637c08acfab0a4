#!/usr/bin/env bash
# Cross-builds Qt, libcurl and libyaml for Windows into PREFIX, once, from the distribution's patched sources.
set -euo pipefail

prefix=${1:?usage: build-libraries.sh PREFIX}
toolchain=$(cd "$(dirname "$0")" && pwd)/mingw-toolchain.cmake
work=$prefix.work

# Libraries built by another recipe are built again.
recipe=$(cat "$0" "$toolchain" | sha256sum)
if [[ $(cat "$prefix/recipe" 2>/dev/null) != "$recipe" ]]; then
    rm -rf "$prefix" "$work"
    mkdir -p "$prefix"
    echo "$recipe" >"$prefix/recipe"
fi

# apt needs deb-src entries; a private list and state folder leave the system's own untouched.
apt_source() {
    apt-get -qq -o Dir::Etc::SourceList="$work/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$work/apt/lists" -o Dir::Cache="$work/apt/cache" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

fetch_source() {
    local package=$1 vendor
    [[ -d $work/$package/source ]] && return
    vendor=$(dpkg-vendor --query Vendor)
    mkdir -p "$work/apt/lists/partial" "$work/apt/cache" "$work/$package"
    # shellcheck disable=SC2016 # apt expands these fields itself
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Created-By: Packages' "Origin: $vendor" | sort -u >"$work/apt/sources.list"
    if ! (cd "$work/$package" && apt_source update && apt_source source --download-only "$package"); then
        echo "The source package $package cannot be had." >&2
        exit 1
    fi
    dpkg-source --no-check -q -x "$work/$package"/*.dsc "$work/$package/unpacking"
    mv "$work/$package/unpacking" "$work/$package/source"
}

build() {
    local package=$1
    shift
    [[ -f $prefix/share/$package/copyright ]] && return
    fetch_source "$package"
    echo "Building $package for Windows; the log is $work/$package/log"
    {
        cmake -S "$work/$package/source" -B "$work/$package/build" -G Ninja -DCMAKE_BUILD_TYPE=Release \
            -DCMAKE_TOOLCHAIN_FILE="$toolchain" -DCMAKE_INSTALL_PREFIX="$prefix" "$@" &&
            cmake --build "$work/$package/build" --parallel "$(nproc)" &&
            cmake --install "$work/$package/build" --strip
    } >"$work/$package/log" 2>&1 || {
        tail -n 40 "$work/$package/log" >&2
        exit 1
    }
    # Written last, so it also marks the package as complete.
    install -D -m 644 "$work/$package/source/debian/copyright" "$prefix/share/$package/copyright"
}

build curl -DCURL_USE_SCHANNEL=ON -DCURL_USE_OPENSSL=OFF -DBUILD_CURL_EXE=OFF \
    -DCURL_DISABLE_{DICT,FTP,GOPHER,IMAP,LDAP,LDAPS,MQTT,POP3,RTSP,SMB,SMTP,TELNET,TFTP}=ON \
    -DCURL_USE_LIBSSH2=OFF -DCURL_USE_LIBPSL=OFF -DCURL_ZLIB=OFF -DBUILD_TESTING=OFF -DENABLE_UNICODE=ON

build libyaml -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF

# Only what the wizard uses. Debian removes wintab.h, without which tablet support does not build.
build qt6-base -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR=/usr/lib/x86_64-linux-gnu/cmake \
    -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DINPUT_opengl=no -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF \
    -DFEATURE_{sql,dbus,network,printsupport,xml,concurrent,pkg_config,tabletevent}=OFF \
    -DFEATURE_{jpeg,gif,pdf,vulkan,movie,textmarkdownreader,textmarkdownwriter,textodfwriter,undocommand}=OFF \
    -DFEATURE_{graphicsview,graphicseffect,mdiarea,dockwidget,wizard,colordialog,fontdialog,fontcombobox}=OFF \
    -DFEATURE_{columnview,datawidgetmapper,dial,lcdnumber,keysequenceedit,splashscreen,toolbox}=OFF \
    -DFEATURE_{style_windowsvista,direct2d1_1}=OFF

# These two are headers only, so the host's copies serve. /usr/include itself must stay out of the search.
mkdir -p "$prefix/share/cmake"
cp -ru /usr/include/nlohmann /usr/include/toml++ "$prefix/include/"
cp -ru /usr/share/cmake/nlohmann_json "$prefix/share/cmake/"

rm -rf "$work"
