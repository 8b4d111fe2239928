# Sourced by the other scripts: finds or fetches Python and uv, and builds the environments.
# shellcheck shell=bash

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
unset PYTHONDONTWRITEBYTECODE # Without cached bytecode, Home Assistant starts several times slower.

OLDEST=2026.10.4
NEWEST=2026.12.2
CACHE=${JARVIS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/jarvis-learning}
MANIFEST=custom_components/jarvis_learning/manifest.json

say() { echo "==> $*" >&2; }
fail() { echo "error: $*" >&2; exit 1; }
has() { command -v "$1" >/dev/null; }

# Prints the release that a version such as 2026.10 stands for.
release_of() {
  case $1 in
    "${OLDEST%.*}") echo "$OLDEST" ;;
    "${NEWEST%.*}") echo "$NEWEST" ;;
    newest) newest_published ;;
    20[0-9][0-9].*.*) echo "$1" ;;
    *) fail "unknown Home Assistant version '$1'; use ${OLDEST%.*}, ${NEWEST%.*}, newest or a full version" ;;
  esac
}

# Prints the newest release or beta, also one that needs a later Python: that must fail, not hide.
newest_published() {
  find_tools >&2
  echo homeassistant |
    "$UV" pip compile - --quiet --no-deps --no-header --no-annotate --prerelease allow \
      --python "$BASE_PYTHON" --python-version 3.99 | sed -n 's/^homeassistant==//p' | grep .
}

# Sets BASE_PYTHON to a Python that Home Assistant runs on, if there is one.
find_python() {
  local check='import sys; sys.exit(not (3, 14, 2) <= sys.version_info < (3, 15))'
  for BASE_PYTHON in python3.14 python3 "$CACHE"/python/{,*/}bin/python3.14; do
    if "$BASE_PYTHON" -c "$check" 2>/dev/null; then
      BASE_PYTHON=$(command -v "$BASE_PYTHON")
      return
    fi
  done
  return 1
}

# Sets UV, installing uv with the given Python's pip if need be.
find_uv() {
  UV=$(command -v uv || echo "$CACHE/uv/bin/uv")
  [[ -x $UV ]] && return
  has "$1" || return 1
  say "Installing uv"
  "$1" -m venv --clear "$CACHE/uv" && "$CACHE/uv/bin/python" -m pip install --quiet uv
}

fetch_python() {
  say "Fetching Python 3.14"
  if find_uv python3 && "$UV" python install --no-bin --install-dir "$CACHE/python" 3.14; then
    find_python && return
  fi
  local conda
  for conda in micromamba mamba conda; do
    has $conda || continue
    say "Fetching Python 3.14 with $conda"
    rm -rf "$CACHE/python"
    $conda create --quiet --yes --prefix "$CACHE/python" --override-channels \
      --channel conda-forge 'python>=3.14.2,<3.15' >&2 && find_python && return
  done
  fail "Python 3.14.2 or a later 3.14 is missing and could not be fetched." \
    "Install it, or uv (https://docs.astral.sh/uv/), or micromamba, and run this again."
}

find_tools() {
  mkdir -p "$CACHE"
  find_python || fetch_python
  find_uv "$BASE_PYTHON" || fail "uv is missing, and $BASE_PYTHON could not install it." \
    "Install uv (https://docs.astral.sh/uv/) or Python's venv module."
}

install() {
  "$UV" pip install --quiet --python "$PYTHON" "$@" && return
  has c++ || fail "a C++ compiler is missing, and Assist's audio packages are built from source." \
    "Install one (Debian: apt install g++; macOS: xcode-select --install)."
  fail "the packages could not be installed; the reason is above."
}

# environment RELEASE [dev]: sets PYTHON to an up-to-date environment with that Home Assistant.
environment() {
  local folder=$CACHE/ha-$1 profile=${2:-run} inputs constraints
  PYTHON=$folder/bin/python
  inputs=$(cat "$MANIFEST" requirements-dev.txt scripts/requirements.py | cksum)
  [[ -x $PYTHON && $(cat "$folder/$profile.stamp" 2>/dev/null) == "$inputs" ]] && return

  find_tools
  say "Installing Home Assistant $1 into $folder"
  [[ -x $PYTHON ]] || "$UV" venv --quiet --clear --python "$BASE_PYTHON" "$folder"
  install "homeassistant==$1"
  constraints=$(echo "$folder"/lib/python*/site-packages/homeassistant/package_constraints.txt)
  # From inside the folder, because uv splits the paths of these options at spaces.
  cp "$constraints" "$folder/constraints.txt"
  { echo "homeassistant==$1"; "$PYTHON" scripts/requirements.py; } >"$folder/run.txt"
  local options=(--directory "$folder" --constraint constraints.txt --requirement run.txt)
  if [[ $profile == dev ]]; then
    # The test plugin pins one release of core and that release's libraries. Ours win.
    { cat "$folder/run.txt"; grep -i '^pydantic==' "$constraints"; } >"$folder/overrides.txt"
    options+=(--override overrides.txt --requirement "$PWD/requirements-dev.txt")
  fi
  install "${options[@]}"
  echo "$inputs" | tee "$folder/run.stamp" >"$folder/$profile.stamp"
}
