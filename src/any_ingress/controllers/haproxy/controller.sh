#!/bin/sh
# Runs the controller, whose command is given, and ends it if it is stuck. Pebble starts it again,
# and HAProxy goes on serving meanwhile.
#
# After any failed reload, controller 3.2.11 forgets that it needs the backend behind its frontend
# for ssl-passthrough. HAProxy then rejects each configuration, which the controller leaves in
# `failed`, so no route would ever change again.

failed=/etc/haproxy/failed

is_stuck() {
    newest=
    for file in "$failed"/haproxy.cfg.*; do
        if [ -z "$newest" ] || [ "$file" -nt "$newest" ]; then
            newest=$file
        fi
    done
    grep -qs '^  default_backend ssl-backend$' "$newest" &&
        ! grep -q '^backend ssl-backend ' "$newest"
}

watch() {
    while sleep 2 && kill -0 "$1" 2> /dev/null; do
        if is_stuck; then
            echo "restarting the controller, which has lost its backend for ssl-passthrough"
            kill "$1"
            return
        fi
    done
}

rm -f "$failed"/haproxy.cfg.*
watch $$ &
exec "$@"
