# shellcheck shell=sh
# The `drain` service. It requires the controller's services, so Pebble stops it before them.
# On SIGTERM it lets the controller go on accepting while the pod's endpoints are withdrawn, and
# then lets it finish what it has.
#
# $1: a file with the seconds for which to go on accepting
# $2: the most seconds for finishing
# $3: the controller's own script, which may replace `pause` and `finish`

accept_file=$1
finish_seconds=$2

pause() {
    sleep "$1"
}

# Enough for a controller that finishes its requests on SIGTERM.
finish() {
    :
}

# shellcheck source=/dev/null
. "$3"

drain() {
    trap '' TERM
    read -r accept_seconds < "$accept_file"
    pause "$accept_seconds"
    finish "$finish_seconds"
    exit 0
}

trap drain TERM
while :; do
    # In the background, since a shell runs no trap while it waits for a command.
    pause 3600 &
    wait $! 2> /dev/null # Or the shell would log that SIGTERM has ended it.
done
