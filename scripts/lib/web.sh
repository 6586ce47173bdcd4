# shellcheck shell=bash
# Builds the web app into dist/web.

# Alone, opt-level "z" inlines so little that the engine is 2.5 times slower. With this threshold it
# is nearly as fast as at "s", and much smaller.
WEB_RUSTFLAGS="-C llvm-args=-inline-threshold=45"

# One for each `Program` in src/jobs/mod.rs.
WEB_PROGRAMS=(ahop extras scanner printer)

# build_web [--debug]
build_web() {
  local profile=web folder=web flags=$WEB_RUSTFLAGS out=$TARGET_DIR/site strip=--remove-name-section
  case ${1-} in
    "") ;;
    --debug) profile=dev folder=debug flags='' strip='' ;;
    *) die "Usage: scripts/build web [--debug]" ;;
  esac
  need_target wasm32-unknown-unknown
  need_wasm_bindgen
  need_npm_packages

  RUSTFLAGS="${RUSTFLAGS-} $flags" \
    cargo build --profile "$profile" --target wasm32-unknown-unknown --no-default-features --features web --bins
  rm -rf "$out"
  for program in "${WEB_PROGRAMS[@]}"; do
    wasm-bindgen --target web --no-typescript ${strip:+"$strip"} --out-dir "$out" "$TARGET_DIR/wasm32-unknown-unknown/$folder/$program.wasm"
    # Folds the scripts that wasm-bindgen leaves in snippets/ into one download.
    npx esbuild "$out/$program.js" --bundle --minify --format=esm --log-level=error --allow-overwrite --outfile="$out/$program.js"
    rm -r "$out/snippets"
  done
  cp assets/web/* assets/icons/web/* "$out"
  node scripts/lib/web-page.js "$out"
  node scripts/lib/web-languages.js "$out"
  node scripts/lib/stamp.js "$out"
  # After the stamp, so that it is left out of the offline copy and fetched only by About.
  cp assets/licences.txt "$out"

  mkdir -p dist
  rm -rf dist/web
  mv "$out" dist/web
  say "Built dist/web"
}
