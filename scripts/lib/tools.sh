# shellcheck shell=bash
# Shared by the scripts: moves to the project's root, and finds or installs tools.
# Whatever does not come from apt, rustup or npm goes under ~/.cache/ahop.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/ahop
TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}
export TARGET_DIR PATH=$TOOLS/bin:$PATH

say() { printf '%s\n' "$@" >&2; }
die() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null; }

# need_packages ADVICE PACKAGE...: installs Debian packages, or gives ADVICE where it cannot.
need_packages() {
  local advice=$1 package missing=() sudo=()
  shift
  have apt-get || die "Please install $advice."
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    have sudo || die "Please run as root: apt-get install ${missing[*]}"
    sudo=(sudo)
  fi
  say "Installing ${missing[*]}"
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# need_command COMMAND PACKAGE...
need_command() { have "$1" || need_packages "$1" "${@:2}"; }

# from_conda NAME SPEC...: makes the conda-forge environment $TOOLS/NAME, if micromamba is there.
from_conda() {
  have micromamba && say "Installing ${*:2} from conda-forge" &&
    micromamba create -q -y -p "$TOOLS/$1" -c conda-forge "${@:2}" >/dev/null
}

# link_command COMMAND: puts the one in the environment $TOOLS/COMMAND on the path.
link_command() { mkdir -p "$TOOLS/bin" && ln -sf "$TOOLS/$1/bin/$1" "$TOOLS/bin/$1" && hash -r; }

# command_from_conda COMMAND SPEC
command_from_conda() { from_conda "$1" "$2" && link_command "$1"; }

need_rust() {
  have cargo || die "Please install Rust from https://rustup.rs."
  need_command cc build-essential
}

has_target() { [[ -d $(rustc --print target-libdir --target "$1") ]]; }

# Where rustup cannot add the target, conda-forge's Rust takes over for the rest of the script.
need_target() {
  local version=1.93.1
  need_rust
  has_target "$1" && return
  have rustup && rustup target add "$1" && return
  [[ -d $TOOLS/toolchain/lib/rustlib/$1 ]] ||
    from_conda toolchain "rust=$version" \
      rust-std-{aarch64-{linux-android,apple-ios,unknown-linux-gnu},wasm32-unknown-unknown}"=$version" ||
    die "Please add Rust's $1 target: rustup target add $1"
  PATH=$TOOLS/toolchain/bin:$PATH
  has_target "$1" || die "Please add Rust's $1 target: rustup target add $1"
}

need_webview() {
  need_rust
  [[ $(uname) == Linux ]] || return 0
  if ! pkg-config --exists webkit2gtk-4.1 openssl 2>/dev/null || [[ ! -e /usr/include/xdo.h ]]; then
    need_packages "pkg-config and the development files of WebKitGTK 4.1, GTK 3, libxdo and OpenSSL" \
      pkg-config libwebkit2gtk-4.1-dev libgtk-3-dev libxdo-dev libssl-dev fonts-noto-cjk zenity
  fi
}

# locked_version CRATE
locked_version() { sed -n "/^name = \"$1\"\$/{n;s/.*\"\(.*\)\"/\1/p;}" Cargo.lock; }

need_wasm_bindgen() {
  local version
  version=$(locked_version wasm-bindgen)
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version"* ]] && return
  say "Building wasm-bindgen $version"
  # Unoptimised, it builds several times sooner and still runs in seconds.
  cargo install -q wasm-bindgen-cli --version "$version" --bin wasm-bindgen --debug --locked --force --root "$TOOLS"
  hash -r
}

has_node() { [[ $(node --version 2>/dev/null) =~ ^v([0-9]+) ]] && ((BASH_REMATCH[1] >= 20)); }

# Debian 12 and Ubuntu 24.04 have version 18, which is too old for the checks.
need_node() {
  has_node && have npm && return
  if [[ ! -x $TOOLS/node/bin/node ]] && ! from_conda node nodejs=22; then
    have npm || need_packages "Node.js 20 or later" nodejs npm
    has_node && return
    npm install --silent --global --prefix "$TOOLS/node" node@22 npm@10
  fi
  PATH=$TOOLS/node/bin:$PATH
  has_node || die "Please install Node.js 20 or later."
}

need_npm_packages() {
  need_node
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --silent --no-audit --no-fund
}

# setting FILE KEY: the first value that a TOML file gives KEY.
setting() { sed -n "s/^$2 = \"\{0,1\}\([^\"]*\).*/\1/p" "$1" | head -n 1; }

# The stores take three plain numbers, without a suffix such as -beta.
app_version() {
  local version
  version=$(setting Cargo.toml version)
  echo "${version%%[-+]*}"
}

# 1.2.3 is 1002003, so it grows with every release.
build_number() {
  local major minor patch
  IFS=. read -r major minor patch <<<"$(app_version)"
  echo $((major * 1000000 + minor * 1000 + patch))
}

ios_minimum() { sed -n '/<key>MinimumOSVersion</{n;s/[^0-9.]//gp;}' ios/Info.plist; }
