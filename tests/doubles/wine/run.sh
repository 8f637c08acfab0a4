#!/usr/bin/env bash
# Runs a command with the tests' Wine prefix and a display: run.sh wine PROGRAM...
# WINEPREFIX names a prefix that prepare.py has made.
set -euo pipefail

export WINEDEBUG=-all LC_ALL=C.UTF-8 WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe=d'
# Wine lacks GetNumaNodeProcessorMaskEx, which the OpenMP library in PyTorch calls unless told not to.
export KMP_AFFINITY=disabled
# Debian's Wine 10 aborts if this is set.
unset TMPDIR
# Its Schannel cannot verify against a file. It trusts the host's certificates without being told.
unset SSL_CERT_FILE CURL_CA_BUNDLE REQUESTS_CA_BUNDLE PIP_CERT CONDA_SSL_VERIFY
# For uv it refuses a certificate whose revocation it cannot check. Given a folder, uv verifies by itself.
export SSL_CERT_DIR=Z:${SSL_CERT_DIR:-/etc/ssl/certs}

# Tests that share a prefix would end each other's processes, so each takes the first copy that is free.
for prefix in "$WINEPREFIX"{,-2,-3}; do
    exec 9>"$prefix.lock"
    flock --nonblock 9 && break
done
flock 9
WINEPREFIX=$prefix

# No test cuts the power, so none waits for the disk. Wine's own processes belong to this display, so they end with it.
status=0
# shellcheck disable=SC2016 # the inner shell expands these
eatmydata xvfb-run --auto-servernum --server-args="-screen 0 ${WINE_SCREEN:-1366x768}x24" \
    bash -c '"$@"; status=$?; wineserver --kill; wineserver --wait; exit $status' - "$@" || status=$?

# A console's host can hang and outlive its server. It would hold the lock and CTest's pipe for ever.
for process in $(pgrep 'wine64|conhost' || true); do
    if grep --quiet --no-messages --null-data --line-regexp --fixed-strings "WINEPREFIX=$WINEPREFIX" "/proc/$process/environ"; then
        kill -KILL "$process" 2>/dev/null || true
    fi
done
exit "$status"
