#!/usr/bin/env bash
# Draws gallery/gallery.toml into gallery/, or into the folder that is given. The code changes more
# often than the version does, so every picture is drawn.
set -euo pipefail
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
exec cargo run --release --locked --manifest-path "$root/Cargo.toml" -- \
  gallery "$root/gallery/gallery.toml" --out "${1:-$root/gallery}" --force
