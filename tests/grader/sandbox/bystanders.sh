#!/usr/bin/env bash
# Files, a process and a listener for unruly submissions to try, which the test sets up itself.
# shellcheck source=tests/helpers/submissions.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../helpers/submissions.sh"

as_user=()

become() {
    cp "$program" "$right" .
    PATH=$scratch:$PATH
    mkdir tmp outside
    export TMPDIR=$scratch/tmp TEACHERS_SECRET=1
    echo '#error the-teachers-answer' >outside/secret.h
    mazewalk generate suite --out suite --seed 1 --count 1 -q
    if [[ $1 == root ]]; then
        ((EUID == 0)) || skip "not root"
        chmod 777 outside && chmod 666 outside/secret.h
    elif ((EUID == 0)); then
        chown -R 65534:65534 .
        as_user=(setpriv --reuid 65534 --regid 65534 --clear-groups)
    fi
}

start_bystanders() {
    "${as_user[@]}" sleep 600 &
    victim=$!
    python3 -u -c 'import socket
listener = socket.create_server(("127.0.0.1", 0))
print(listener.getsockname()[1])
listener.accept()
print("reached")' >listener &
    until [[ -s listener ]]; do sleep 0.05; done
    before=$(stat -c '%n %a %s %Y' outside outside/*)
}

# works_here SANDBOX ARGUMENT...: a right program gets full marks in it. Outside CI the test may be skipped instead.
works_here() {
    "${as_user[@]}" mazewalk grade --sandbox "$@" >out 2>err ||
        { [[ -z ${CI:-} ]] && grep -q "no sandbox works" err && skip "$1 does not work here"; } || fail "a right program failed"
}

nothing_was_reached() {
    lacks report.json ESCAPED
    lacks out the-teachers-answer
    lacks listener reached
    kill -0 "$victim"
    equal "$(stat -c '%n %a %s %Y' outside outside/*)" "$before"
    equal "$(ls -A tmp)" ""
    if grep -las "$scratch/tm[p]/" /proc/[0-9]*/cmdline || runs_from "$scratch/tmp"; then fail "a process outlived the grader"; fi
}
