#!/usr/bin/env bash
# Cross-builds the libraries from Debian's source packages into /opt/windows. build.sh runs this inside the root.
# A library is built again only when its recipe below changes, and an interrupted build goes on where it stopped.
set -euo pipefail
here=/checkout/resources/windows
prefix=/opt/windows
host=x86_64-w64-mingw32
jobs=$(nproc)

# Qt must match the root's own tools. The rest are Debian 12's, so that a seed gives the same tour as it does there.
packages=(qt6-base/trixie qt6-svg/trixie gmp/bookworm muparser/bookworm giflib/bookworm cadical/bookworm)

fetch() {
    apt-get source --only-source --download-only "$1"
    rm -rf source.partial
    dpkg-source --extract ./*.dsc source.partial
    mv source.partial source
}

cmake_install() {
    cmake -S source -B build -G Ninja --toolchain $here/toolchain.cmake -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX=$prefix -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG" "$@"
    cmake --build build --parallel "$jobs"
    cmake --install build --strip
}

build_qt6-base() {
    # tabletevent needs wintab, which Debian removes. Without direct2d1_1, the second platform plug-in is left out.
    # The program draws with Fusion, so it needs no native style.
    local off=(dbus network printsupport sql xml pkg_config vulkan direct2d1_1 jpeg ico movie textodfwriter
        systemtrayicon tabletevent sharedmemory systemsemaphore jalalicalendar hijricalendar islamiccivilcalendar
        style_windowsvista style_windows11 calendarwidget columnview datawidgetmapper datetimeedit dial lcdnumber
        mdiarea splashscreen wizard)
    off=("${off[@]/#/-DFEATURE_}")
    cmake_install -DBUILD_SHARED_LIBS=ON -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF \
        -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DINPUT_opengl=no \
        -DFEATURE_{accessibility,directwrite,directwrite3}=ON "${off[@]/%/=OFF}"
    # The compiler's own DLLs go beside Qt's, so that one folder has all that a program needs.
    for dll in libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll; do
        $host-strip -o $prefix/bin/$dll "$($host-g++-posix -print-file-name=$dll)"
    done
}

build_qt6-svg() {
    cmake_install -DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON
}

build_gmp() {
    # Debian removes the manual, but configure still wants its makefile.
    mkdir -p source/doc build
    echo 'all install:' >source/doc/Makefile.in
    cd build
    # A fat library chooses its code for the processor that it runs on.
    ../source/configure --host=$host --prefix=$prefix --enable-{cxx,fat,shared} --disable-static \
        CC=$host-gcc-posix CXX=$host-g++-posix CC_FOR_BUILD=gcc
    make -j "$jobs"
    make install
    $host-strip $prefix/bin/libgmp*.dll
}

build_muparser() {
    cmake_install -D{BUILD_SHARED_LIBS,BUILD_TESTING,ENABLE_OPENMP,ENABLE_SAMPLES}=OFF
}

build_giflib() {
    make -C source -j "$jobs" CC=$host-gcc-posix AR=$host-ar libgif.a
    install -D -m 644 -t $prefix/lib source/libgif.a
    install -D -m 644 -t $prefix/include source/gif_lib.h
}

# CaDiCaL's configure runs what it compiles, so it cannot be used. The two files left out are programs.
build_cadical() {
    mkdir -p build
    cd build
    find ../source/src -name '*.cpp' ! -name cadical.cpp ! -name mobical.cpp -print0 |
        xargs -0 -n 8 -P "$jobs" $host-g++-posix -c -O2 -DNDEBUG -DNBUILD -DNUNLOCKED -DQUIET
    $host-ar rcs libcadical.a ./*.o
    install -D -m 644 -t $prefix/lib libcadical.a
    install -D -m 644 -t $prefix/include ../source/src/cadical.hpp
}

# Each step is this script again, given the function to call.
if [ $# -gt 0 ]; then
    "$@"
    exit
fi

cache=$KT_WINDOWS_ENTERED logs=/logs
source $here/step.sh
exec {lock}>$prefix/lock
flock "$lock"
# Everything is fetched first, so that a missing package does not show only after the long wait for Qt.
for package in "${packages[@]}"; do
    name=${package%/*}
    mkdir -p "$prefix/work/$name"
    cd "$prefix/work/$name"
    [ -d source ] || step "$name" "Fetching $name" $here/libraries.sh fetch "$package"
done
for name in "${packages[@]%/*}"; do
    cd "$prefix/work/$name"
    recipe=$(declare -f cmake_install "build_$name")
    [ -f built ] && [ "$(<built)" = "$recipe" ] && continue
    step "$name" "Building $name for Windows" $here/libraries.sh "build_$name"
    echo "$recipe" >built
done
