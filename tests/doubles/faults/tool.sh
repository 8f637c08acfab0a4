#!/bin/sh
# Stands before uv or micromamba, under that name, and adds a fault of Windows. REAL_TOOLS is the folder of the real
# ones, TOOL_FAULT names the fault, and TOOL_LOG gets a line for each strike and each use of --ssl-no-revoke.
tool=${0##*/}
real=$REAL_TOOLS/$tool

fail() {
    echo "$tool $TOOL_FAULT" >>"$TOOL_LOG"
    echo "$1" >&2
    exit 1
}

# Each step fails once, and passes when it is run again.
is_first_try() {
    [ -e "$TOOL_LOG.$tool" ] && /bin/rm "$TOOL_LOG.$tool" && return 1
    : >"$TOOL_LOG.$tool"
}

schannel="Download error (35) SSL connect error [$PACKAGE_SERVER/ok/conda/noarch/repodata.json]
schannel: next InitializeSecurityContext failed:"

case "$TOOL_FAULT $tool $* " in
*" --ssl-no-revoke "*)
    echo "$tool --ssl-no-revoke" >>"$TOOL_LOG"
    ;;
"no-revocation-list micromamba "*" --dry-run "*)
    fail "$schannel CRYPT_E_NO_REVOCATION_CHECK (0x80092012)"
    ;;
"revoked micromamba "*" --dry-run "*)
    fail "$schannel CRYPT_E_REVOKED (0x80092010)"
    ;;
"firewall-$tool $tool "*)
    export http_proxy=http://127.0.0.1:1 HTTP_PROXY=http://127.0.0.1:1
    unset no_proxy NO_PROXY
    ;;
"app-control uv pip compile "*)
    fail "error: Failed to query Python interpreter: Diese Datei wurde blockiert. (os error 4551)"
    ;;
"scanner uv pip install --prefix "*)
    # It leaves a package that looks installed, and lacks a file.
    if is_first_try; then
        "$real" "$@" && /bin/rm "$4"/lib/*/site-packages/torch/version.py
        fail "error: failed to rename file: Zugriff verweigert (os error 5)"
    fi
    ;;
"scanner uv venv "*)
    is_first_try && fail "error: Failed to update Windows PE resources (os error -2147024786)"
    ;;
"scanner micromamba "*" --offline "*)
    is_first_try && "$real" "$@" && fail "The file is being used by another process."
    ;;
"slow-scanner uv pip install "*)
    fail "error: failed to rename file: Zugriff verweigert (os error 5)"
    ;;
esac
exec "$real" "$@"
