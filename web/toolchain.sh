# shellcheck shell=bash
# Finds or fetches what builds the engine, for a script that has set `root`. Afterwards `cargo`
# builds for `$wasm`, and `$bindgen` is wasm-bindgen.

# shellcheck source=../scripts/toolchain.sh
source "$root/scripts/toolchain.sh"

kept=$root/target/explorer
wasm=wasm32-unknown-unknown

own_cargo=$(command -v cargo)
command -v npm >/dev/null || stop "Node is missing; install Node 20.19 or later, with npm"
need_targets "$kept/rust" $wasm

# The tool must have the very version of the crate. It runs only briefly, so it is not optimised.
bindgen_version=$(sed -n 's/^wasm-bindgen = "=\(.*\)"$/\1/p' "$root/web/engine/Cargo.toml")
bindgen=$kept/tools/bin/wasm-bindgen
if [ "$("$bindgen" --version 2>/dev/null)" != "wasm-bindgen $bindgen_version" ]; then
  CARGO_PROFILE_DEV_DEBUG=false "$own_cargo" install --debug --root "$kept/tools" \
    --bin wasm-bindgen --version "$bindgen_version" wasm-bindgen-cli
fi
