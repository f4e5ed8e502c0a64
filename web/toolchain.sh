# shellcheck shell=bash
# Finds or fetches what builds the engine, for a script that has set `root`. Afterwards `cargo`
# builds for `$wasm`, and `$bindgen` is wasm-bindgen.

kept=$root/target/explorer
wasm=wasm32-unknown-unknown
# The first Rust for which conda-forge has that target, of those that can build hoofprint.
conda_rust=1.96.0

stop() {
  echo "error: $1" >&2
  exit 1
}

has_target() {
  [ -d "$(rustc --print target-libdir --target $wasm)" ]
}

own_cargo=$(command -v cargo) || stop "Rust is missing; install it with rustup"
command -v npm >/dev/null || stop "Node is missing; install Node 20.19 or later, with npm"

if [ -d "$kept/rust/lib/rustlib/$wasm" ]; then
  PATH=$kept/rust/bin:$PATH
elif has_target || { command -v rustup >/dev/null && rustup target add $wasm && has_target; }; then
  :
elif command -v micromamba >/dev/null; then
  echo "rustup cannot add $wasm, so Rust $conda_rust is taken from conda-forge" >&2
  micromamba create --yes --quiet --prefix "$kept/rust" --channel conda-forge \
    "rust=$conda_rust" "rust-std-$wasm=$conda_rust"
  PATH=$kept/rust/bin:$PATH
else
  stop "Rust lacks $wasm; install rustup and run 'rustup target add $wasm', or install micromamba"
fi

# The tool must have the very version of the crate. It runs only briefly, so it is not optimised.
bindgen_version=$(sed -n 's/^wasm-bindgen = "=\(.*\)"$/\1/p' "$root/web/engine/Cargo.toml")
bindgen=$kept/tools/bin/wasm-bindgen
if [ "$("$bindgen" --version 2>/dev/null)" != "wasm-bindgen $bindgen_version" ]; then
  CARGO_PROFILE_DEV_DEBUG=false "$own_cargo" install --debug --root "$kept/tools" \
    --bin wasm-bindgen --version "$bindgen_version" wasm-bindgen-cli
fi
