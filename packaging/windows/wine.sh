#!/usr/bin/env bash
# Builds the Windows installer on Linux, with a Windows Python that runs under Wine.
#
#   wine.sh package          build the installer and the zip into dist/
#   wine.sh test [ARG...]    run the tests; arguments go to pytest
#   wine.sh run ARG...       run any Windows program in the same prefix
#
# Needs micromamba, and Debian's wine wine64 nsis binutils-mingw-w64-x86-64 fonts-dejavu-core
# fonts-liberation fonts-noto-core.
# The first run fills build/wine, or the folder that IGROTEKA_WINE names; later runs reuse it.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
tools=${IGROTEKA_WINE:-$root/build/wine}
python=$tools/python
host_python=$root/.venv/bin/python
export WINEPREFIX=$tools/prefix WINEDEBUG=${WINEDEBUG:--all} WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="

make_prefix() {
  wine wineboot --init
  wine winecfg -v win10
}

# Qt's offscreen platform reads fonts from this folder only, and Wine leaves it empty.
copy_fonts() {
  cp /usr/share/fonts/truetype/{dejavu/DejaVuSans{,-Bold},{liberation/Liberation,noto/Noto}Sans-{Regular,Bold}}.ttf \
    "$WINEPREFIX/drive_c/windows/Fonts"
}

make_python() {
  micromamba create --quiet --yes --prefix "$python" --platform win-64 --channel conda-forge python=3.11
}

install_packages() {
  # With --target, pip would leave the records of older versions, which the notices are made from.
  rm -rf "$python/Lib/site-packages"
  "$host_python" -m pip install --quiet --no-compile --no-deps --target "$python/Lib/site-packages" \
    --platform win_amd64 --python-version 3.11 --only-binary :all: \
    --requirement "$tools/requirements.txt"
}

# Qt uses the ICU that is part of Windows 10, and Wine 8 has none. This one forwards to
# conda-forge's. It stays in the prefix and never goes into a download.
make_icu() {
  local system=$WINEPREFIX/drive_c/windows/system32 library name
  micromamba create --quiet --yes --prefix "$tools/icu" --platform win-64 --channel conda-forge icu
  cp "$tools"/icu/Library/bin/icu{uc,dt}[0-9]*.dll "$system"
  library=$(basename "$tools"/icu/Library/bin/icuuc[0-9]*.dll .dll)
  {
    printf 'LIBRARY icuuc.dll\nEXPORTS\n'
    x86_64-w64-mingw32-objdump -p "$python/Lib/site-packages/PySide6/Qt6Core.dll" |
      sed -n '/DLL Name: icuuc.dll/,/^$/p' | grep -oiE '\bucnv_\w+' |
      while read -r name; do echo "$name = $library.${name}_${library#icuuc}"; done
  } >"$tools/icuuc.def"
  x86_64-w64-mingw32-ld --shared --entry 0 -o "$system/icuuc.dll" "$tools/icuuc.def"
}

# python-calamine takes random numbers from another part of Windows 10 that Wine 8 lacks.
make_random_numbers() {
  printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$tools/random.def"
  x86_64-w64-mingw32-ld --shared --entry 0 \
    -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" "$tools/random.def"
}

# numpy calls functions of Windows' C library that Wine 8's lacks. This too stays in the prefix.
use_real_c_library() {
  cp --remove-destination "$python/ucrtbase.dll" "$WINEPREFIX/drive_c/windows/system32"
  wine reg add 'HKCU\Software\Wine\DllOverrides' /v ucrtbase /d native,builtin /f >/dev/null
}

# Runs a step, unless it was finished before with the same second argument.
once() {
  local stamp=$tools/$1.done
  [[ -f $stamp && $(<"$stamp") == "${2:-}" ]] && return
  echo "wine.sh: $1" >&2
  "$1"
  echo "${2:-}" >"$stamp"
}

set_up() {
  if [[ ! -x $host_python ]]; then
    echo "wine.sh: there is no .venv yet; run: python3 tools/dev.py lint" >&2
    exit 1
  fi
  mkdir -p "$tools"
  once make_prefix
  once copy_fonts
  once make_python
  "$host_python" "$root/tools/dev_pins.py" windows >"$tools/requirements.txt"
  once install_packages "$(<"$tools/requirements.txt")"
  once make_icu
  once make_random_numbers
  once use_real_c_library
}

windows_python() {
  "$host_python" packaging/generate.py
  # Through a pipe, because Python under Wine cannot use a file of Linux as a standard stream.
  : | WINEPATH="Z:$python;Z:$python/Library/bin" PYTHONPATH="Z:$root/app" wine "$python/python.exe" "$@" 2>&1 | cat
}

case ${1:-} in
  package)
    set_up
    cd "$root"
    windows_python packaging/package.py freeze
    "$host_python" packaging/package.py wrap --system win32
    ;;
  test)
    set_up
    cd "$root"
    windows_python -m pytest "${@:2}"
    ;;
  run)
    set_up
    exec wine "${@:2}"
    ;;
  *)
    sed -n '2,10s/^# \?//p' "$0" >&2
    exit 2
    ;;
esac
