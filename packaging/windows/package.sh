#!/usr/bin/env bash
# Makes the installer, the zip and the bundle of library sources from the Windows build, in build/windows/packages.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cd "$here/../../build/windows"
libraries=$(realpath ../windows-libraries)
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:.*=//p' CMakeCache.txt)
name=$PWD/packages/parlour-$version-windows
rm -rf packages Parlour
mkdir -p packages Parlour/{platforms,licences}

cp parlour.{exe,com,dll} "$libraries"/prefix/bin/{Qt6{Core,Gui,Widgets,PrintSupport}.dll,libgmp*.dll,magic.mgc} Parlour
for runtime in libgcc_s_seh-1 libstdc++-6 libwinpthread-1; do
    cp "$(x86_64-w64-mingw32-g++-posix -print-file-name=$runtime.dll)" Parlour
done
cp /usr/x86_64-w64-mingw32/lib/zlib1.dll Parlour
cp "$libraries/prefix/plugins/platforms/qwindows.dll" Parlour/platforms
x86_64-w64-mingw32-strip Parlour/*.{exe,com,dll} Parlour/platforms/*

cp "$here/../../LICENSE" Parlour/licences/parlour.txt
for source in "$libraries"/sources/*; do
    cp "$source/debian/copyright" "Parlour/licences/${source##*/}.txt"
done
for package in gcc-mingw-w64-base libz-mingw-w64-dev mingw-w64-common nlohmann-json3-dev nsis-common qt6-translations-l10n; do
    cp "/usr/share/doc/$package/copyright" "Parlour/licences/$package.txt"
done
for licence in /usr/share/common-licenses/{Apache-2.0,BSD,CC0-1.0,GPL-2,GPL-3,LGPL-2.1,LGPL-3,MPL-2.0}; do
    cp "$licence" "Parlour/licences/${licence##*/}.txt"
done
sed "s/@VERSION@/$version/" "$here/licences.txt" >Parlour/licences/README.txt
tar -cf "$name-library-sources.tar" -C "$libraries" archives -C "$here/../.." packaging/windows

# The uninstaller removes these by name, and so nothing that the user has put beside them.
# shellcheck disable=SC2016
find Parlour -mindepth 1 -depth \( -type d -printf 'RMDir' -o -printf 'Delete' \) -printf ' "$INSTDIR/%P"\n' | tr / '\134' >files.nsh
makensis -V2 -WX -NOCD -INPUTCHARSET UTF8 -DVERSION="$version" -DROOT="$here/../.." -DOUTPUT="$name-setup.exe" "$here/installer.nsi"

mkdir Parlour/parlour-data
cp "$here/parlour-data.txt" Parlour/parlour-data/README.txt
zip -qr9 "$name.zip" Parlour
du -h packages/*
