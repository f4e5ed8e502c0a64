#!/usr/bin/env bash
# Draws gallery/gallery.toml into gallery/, or into the folder that is given. The code changes more
# often than the version does, so every picture is drawn. With --explorer, the explorer is built
# into the folder too, and each picture links to it.
set -euo pipefail
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
gallery=$root/gallery/gallery.toml
if [ "${1:-}" = --explorer ]; then
  shift
  if [ $# -ne 1 ]; then
    echo "usage: scripts/render-gallery.sh [DIR], or scripts/render-gallery.sh --explorer DIR" >&2
    exit 2
  fi
  "$root/scripts/build-explorer" "$1/explorer.html"
  # The copy lies beside the gallery's file, so that it finds the same sources.
  linked=$(mktemp "$gallery.XXXXXX")
  trap 'rm -f "$linked"' EXIT
  { echo 'explorer = "explorer.html"' && cat "$gallery"; } >"$linked"
  gallery=$linked
fi
cargo run --release --locked --manifest-path "$root/Cargo.toml" -- \
  gallery "$gallery" --out "${1:-$root/gallery}" --force
