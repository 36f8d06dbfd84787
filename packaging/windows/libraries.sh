#!/usr/bin/env bash
# Builds Parlour's libraries for Windows from Debian's sources, into build/windows-libraries/prefix.
# Each is built once, and again only if its recipe changes. The two under the LGPL, Qt and GMP, make DLLs,
# so that they can be replaced; the rest are static. All share one zlib, which is Debian's DLL.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
work=$(realpath -m "$here/../../build/windows-libraries")
prefix=$work/prefix
mingw=x86_64-w64-mingw32
# shellcheck source=packaging/windows/sources.sh
source "$here/sources.sh"

with_cmake() {
    cmake -B objects -G Ninja --toolchain "$here/toolchain.cmake" -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" "$@"
    cmake --build objects --parallel "$(nproc)" --target install
}

with_configure() {
    find . -exec touch -r configure {} + # so that Debian's patches do not call for the autotools
    ./configure --host=$mingw --prefix="$prefix" --disable-shared --enable-static CC=$mingw-gcc-posix CXX=$mingw-g++-posix \
        CPPFLAGS="-I$prefix/include" LDFLAGS="-L$prefix/lib" "$@"
}

# For those whose own build wants more than Parlour needs: NAME "FLAGS" FILE...
by_hand() {
    # shellcheck disable=SC2086
    printf '%s\n' "${@:3}" | xargs -n 1 -P "$(nproc)" $mingw-gcc-posix -c -O2 -DNDEBUG -I"$prefix/include" $2
    $mingw-ar rcs "$prefix/lib/lib$1.a" ./*.o
    rm ./*.o
}

describe() {
    printf 'Name: %s\nDescription:\nVersion: 0\nCflags: -I%s/include\nLibs: -L%s/lib %s\n' "$1" "$prefix" "$prefix" "$2" \
        >"$prefix/lib/pkgconfig/$1.pc"
}

build_qt6-base() {
    # MinGW frees a thread's variables before it destroys them, which crashes; so these three are never destroyed.
    sed -Ei 's/thread_local (std::unique_ptr<.*>) (\w+);/thread_local auto \&\2 = *new \1;/' \
        src/corelib/{text/qregularexpression,animation/qabstractanimation}.cpp
    local unused=(androiddeployqt concurrent dbus dynamicgl gif ico icu jpeg network opengl opengl_dynamic pkg_config qmake
        sql tabletevent vulkan windeployqt xml zstd columnview commandlinkbutton dial dockwidget fontcombobox fontdialog
        graphicsview lcdnumber mdiarea printpreviewwidget splashscreen systemtrayicon textmarkdownreader
        textmarkdownwriter textodfwriter toolbox undocommand wizard)
    unused=("${unused[@]/%/=OFF}")
    with_cmake -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DINPUT_opengl=no -DFEATURE_optimize_size=ON "${unused[@]/#/-DFEATURE_}"
}

build_gmp() {
    mkdir -p doc && echo 'all install:' >doc/Makefile.in # Debian leaves the manual out
    with_configure --enable-{cxx,fat,shared} --disable-static CC_FOR_BUILD=gcc
    make -j "$(nproc)" install
}

build_icu() {
    cd source
    /usr/sbin/icupkg --list data/in/icudt72l.dat |
        grep -Ev '\.cnv$|^(cnvalias.icu|nfkc_cf.nrm|uemoji.icu|brkitr/(char.brk|root.res)|coll/(root.res|ucadata.icu))$' >unused.txt
    /usr/sbin/icupkg --ignore-deps --remove unused.txt data/in/icudt72l.dat icudt72l.dat
    printf '.section .rdata\n.balign 16\n.globl icudt72_dat\nicudt72_dat: .incbin "icudt72l.dat"\n' >data.s
    local flags="-DU_STATIC_IMPLEMENTATION -Icommon -Ii18n -ffunction-sections"
    by_hand icuuc "$flags -DU_COMMON_IMPLEMENTATION" common/*.cpp data.s
    by_hand icuin "$flags -DU_I18N_IMPLEMENTATION" i18n/{bocsu,coleitr,coll*,rulebasedcollator,sortkey,ucln_in,ucol*,uitercollationiterator,utf*collationiterator}.cpp
    cp -r common/unicode i18n/unicode "$prefix/include"
}

build_sqlite3() {
    ./configure --disable-tcl && make sqlite3.c
    by_hand sqlite3 -DSQLITE_ENABLE_COLUMN_METADATA sqlite3.c
    cp sqlite3.h "$prefix/include"
}

build_sqlitecpp() { with_cmake -DSQLITECPP_{INTERNAL_SQLITE,RUN_CPPLINT,RUN_CPPCHECK,USE_STACK_PROTECTION}=OFF; }
build_fmtlib() { with_cmake -DFMT_{DOC,TEST}=OFF; }
build_spdlog() { with_cmake -DSPDLOG_FMT_EXTERNAL=ON -DSPDLOG_BUILD_EXAMPLE=OFF; }

build_minizip() {
    by_hand minizip "" {ioapi,iowin32,unzip,zip}.c
    mkdir -p "$prefix/include/minizip" && cp ./*.h "$prefix/include/minizip" && cp {ioapi,unzip,zip}.h "$prefix/include"
    describe minizip "-lminizip -lz"
}

build_libxlsxwriter() {
    by_hand xlsxwriter "-Iinclude -DUSE_SYSTEM_MINIZIP -DUSE_NO_MD5" src/*.c third_party/tmpfileplus/tmpfileplus.c
    cp -r include/* "$prefix/include"
    describe xlsxwriter -lxlsxwriter
}

build_expat() { with_cmake -S expat -DEXPAT_{SHARED_LIBS,DTD,BUILD_{DOCS,EXAMPLES,TESTS,TOOLS}}=OFF; }

# libmagic needs POSIX regular expressions, which it looks for under the name gnurx.
build_tre() {
    with_configure --disable-{agrep,approx,nls,wchar,multibyte}
    make -C lib install
    echo '#include <tre/regex.h>' >"$prefix/include/regex.h"
    ln -sf libtre.a "$prefix/lib/libgnurx.a"
}

build_file() {
    sed -i 's/pipe(fds) == -1/1/' src/funcs.c # only for unpacking through other programs
    with_configure --disable-{zlib,bzlib,xzlib,zstdlib,lzlib,libseccomp} ac_cv_lib_gnurx_regexec=yes \
        CFLAGS="-O2 -DBUILD_AS_WINDOWS_STATIC_LIBARAY"
    make -C src magic.h install-libLTLIBRARIES install-nodist_includeHEADERS
    cp -L /usr/share/misc/magic.mgc "$prefix/bin"
    describe libmagic "-lmagic -ltre -lshlwapi"
}

mkdir -p "$prefix"/{bin,include,lib/{cmake,pkgconfig}} "$work/logs"
ln -sfnt "$prefix/include" /usr/include/nlohmann
cp -r /usr/share/cmake/nlohmann_json "$prefix/lib/cmake"
trap 'tail "$work/logs/$name.log" >&2' ERR
for name in qt6-base gmp icu sqlite3 sqlitecpp fmtlib spdlog minizip libxlsxwriter expat tre file; do
    [ "$(declare -f "build_$name")" != "$(cat "$work/logs/$name.done" 2>/dev/null)" ] || continue
    echo "Building $name for Windows; its log is $work/logs/$name.log" >&2
    (
        fetch_source "$name"
        cd "$work/sources/$name"
        "build_$name"
    ) >"$work/logs/$name.log" 2>&1
    declare -f "build_$name" >"$work/logs/$name.done"
done
