# Finds the programs that the tests need, and installs the missing ones. To be sourced.

# apt_install [OPTION...] DEBIAN_PACKAGE...
apt_install() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -y -qq "$@"
}

# install_package DEBIAN_PACKAGE HOMEBREW_FORMULA
install_package() {
  echo "Installing $1" >&2
  if command -v apt-get >/dev/null; then
    apt_install "$1"
  elif command -v brew >/dev/null; then
    brew install "$2"
  else
    echo "Install $1 with your system's package manager, then run this again." >&2
    return 1
  fi
}

need_node_packages() {
  command -v npm >/dev/null || install_package npm node
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

# Sets CHROMIUM, or leaves it empty for Playwright's own build.
need_chromium() {
  : "${CHROMIUM:=$(command -v chromium || command -v chromium-browser || true)}"
  if [ -z "$CHROMIUM" ] && grep -qs '^ID=debian' /etc/os-release; then
    install_package chromium chromium
    CHROMIUM=$(command -v chromium)
  fi
  [ -n "$CHROMIUM" ] || npx playwright install --with-deps chromium
  export CHROMIUM
}

# install_browser DEBIAN_PACKAGE...
# On other systems it only warns, so that the other tests still run. The browser's own test fails.
install_browser() {
  if grep -qs '^ID=debian' /etc/os-release; then
    echo "Installing $*" >&2
    apt_install --no-install-recommends "$@"
  else
    echo "tests/browser/engines.spec.js will fail without the like of Debian's $*." >&2
  fi
}

need_firefox() {
  command -v firefox-esr >/dev/null || command -v firefox >/dev/null || install_browser firefox-esr
}

need_webkit() {
  command -v WebKitWebDriver >/dev/null || install_browser webkit2gtk-driver
  command -v Xvfb >/dev/null || install_browser xvfb
}

# Sets POSTGRES_BIN to the folder that holds initdb.
need_postgres() {
  find_postgres() {
    local found
    found=$(ls -d /usr/lib/postgresql/*/bin/initdb 2>/dev/null | sort -V | tail -n 1 || true)
    found=${found:-$(command -v initdb || true)}
    echo "${found%/initdb}"
  }
  : "${POSTGRES_BIN:=$(find_postgres)}"
  if [ -z "$POSTGRES_BIN" ]; then
    install_package postgresql postgresql
    POSTGRES_BIN=$(find_postgres)
  fi
  export POSTGRES_BIN
}

need_pgbouncer() {
  PATH=$PATH:/usr/sbin
  command -v pgbouncer >/dev/null || install_package pgbouncer pgbouncer
}

need_nginx() {
  PATH=$PATH:/usr/sbin
  command -v nginx >/dev/null || install_package nginx-light nginx
  command -v openssl >/dev/null || install_package openssl openssl
}

need_python() {
  command -v python3 >/dev/null || install_package python3 python
}

need_curl() {
  command -v curl >/dev/null || install_package curl curl
}

# Puts ruff and mypy in .venv.
need_python_linters() {
  need_python
  [ ! -x .venv/bin/mypy ] || return 0
  python3 -c 'import ensurepip' 2>/dev/null || install_package python3-venv python
  python3 -m venv .venv
  .venv/bin/pip install --quiet --disable-pip-version-check ruff==0.17.8 mypy==2.5.0
}
