# shellcheck shell=bash
# What the scripts that build share, for one that has set `root`. It keeps to macOS's bash 3.2.

# The first Rust for which conda-forge has every target in use, of those that can build hoofprint.
conda_rust=1.96.0

stop() {
  echo "error: $1" >&2
  exit 1
}

command -v cargo >/dev/null || stop "Rust is missing; install it with rustup"

# has_targets RUSTC TARGET...
has_targets() {
  local rustc=$1 target
  shift
  for target; do
    [ -d "$("$rustc" --print target-libdir --target "$target" 2>/dev/null)" ] || return 1
  done
}

# need_targets FOLDER TARGET...: afterwards `cargo` builds for each target. A standard library
# suits only its own compiler, so conda-forge's come with a whole Rust, which is kept in FOLDER.
need_targets() {
  local folder=$1
  shift
  if ! has_targets "$folder/bin/rustc" "$@"; then
    has_targets rustc "$@" && return
    command -v rustup >/dev/null && rustup target add "$@" && has_targets rustc "$@" && return
    command -v micromamba >/dev/null ||
      stop "Rust lacks a target; install rustup and run 'rustup target add $*', or install micromamba"
    echo "rustup cannot add $*, so Rust $conda_rust is taken from conda-forge" >&2
    # Each of those packages fits one version of `rust`, so they need no number of their own.
    micromamba create --yes --quiet --prefix "$folder" --channel conda-forge \
      "rust=$conda_rust" "${@/#/rust-std-}"
  fi
  PATH=$folder/bin:$PATH
}

# Installs the packages of web/, unless they are up to date.
need_modules() {
  [ "$root/web/node_modules/.package-lock.json" -nt "$root/web/package-lock.json" ] ||
    (cd "$root/web" && npm ci --no-audit --no-fund)
}

# A path as the compiler spells it, which in Git Bash is not as the shell does.
native() {
  if command -v cygpath >/dev/null; then cygpath --windows "$1"; else echo "$1"; fi
}

# Prints a FOLDER=NAME for each of the builder's folders that a panic's message could name. The
# compiler takes the last that matches, and the others may lie inside the first.
own_folders() {
  echo "$(native "$(cd "$root" && pwd -P)")=hoofprint"
  echo "$(native "${CARGO_HOME:-$HOME/.cargo}")=cargo"
  echo "$(rustc --print sysroot)=rust"
}

# Prints the compiler's flags that keep those folders out of what it builds, one on a line.
remapping_flags() {
  own_folders | sed 's/^/--remap-path-prefix=/'
}

# refuse_own_folders PATH: stops if a file there names a source in one of those folders.
refuse_own_folders() {
  local pair inner
  [ -e "$1" ] || stop "$1 is missing"
  while read -r pair; do
    # A folder's bare name may be as common as /src.
    for inner in {/,\\}{src,web,target,registry,lib}; do
      if LC_ALL=C grep -rlF "${pair%=*}$inner" "$1" >&2; then
        stop "that file names the builder's folder ${pair%=*}"
      fi
    done
  done <<<"$(own_folders)"
}

crate_version() {
  sed -n '/^\[package\]/,/^$/s/^version = "\(.*\)"$/\1/p' "$root/Cargo.toml"
}
