#!/bin/sh
# HAProxy drops every connection on SIGTERM. On SIGUSR1 it finishes them, and then exits.

finish() {
    read -r master < /var/run/haproxy.pid || return
    kill -USR1 "$master" || return
    polls=$(($1 * 5))
    while [ "$polls" -gt 0 ] && kill -0 "$master" 2> /dev/null; do
        pause 0.2
        polls=$((polls - 1))
    done
}
