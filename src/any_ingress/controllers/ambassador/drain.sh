#!/usr/bin/bash
# Envoy drops every connection on SIGTERM. Emissary's image has bash, but neither sleep nor curl.

# A pipe that nobody writes to.
exec {silent}<> <(:)

pause() {
    read -r -t "$1" -u "$silent"
}

admin() {
    exec {socket}<> /dev/tcp/127.0.0.1/8001 || return
    printf '%s %s HTTP/1.1\r\nHost: admin\r\nContent-Length: 0\r\nConnection: close\r\n\r\n' "$@" >&"$socket"
    while read -r -t 2 -u "$socket" line; do
        echo "$line"
    done
    exec {socket}>&-
}

has_clients() {
    local public='listener\.0\.0\.0\.0_[0-9]+\.downstream_cx_active: [1-9]'
    [[ $(admin GET '/stats?filter=downstream_cx_active$') =~ $public ]]
}

finish() {
    # From now on Envoy closes each connection after its next answer.
    admin POST /healthcheck/fail > /dev/null
    local deadline=$((SECONDS + $1))
    while ((SECONDS < deadline)) && has_clients; do
        pause 0.2
    done
}
