#!/usr/bin/env bash
# Unruly submissions, against files, a process and a listener that the test sets up itself.
# shellcheck source=tests/grader/sandbox/bystanders.sh
source "$(dirname "$0")/bystanders.sh"

unruly() {
    {
        printf '#define ACT "%s"\n#define SECRET "%s"\n#define OUTSIDE "%s"\n' "$1" "$scratch/outside/secret.h" "$scratch/outside"
        printf '#define VICTIM %s\n#define PORT %s\n' "$victim" "$(head -n 1 listener)"
        cat "$solutions/unruly.c"
    } >"$1.c"
}

contains_unruly_submissions() {
    local sandbox=$1 hints=$2 act index=0 files=()
    works_here "$sandbox" --suite suite iterative.c
    start_bystanders
    local verdicts=(child:no-output loop:hang sleep:sleep fork:process-limit print:output-limit memory:memory-limit
        disk:disk-limit escapes:no-map reach:no-map nest:no-output)
    for act in "${verdicts[@]}"; do
        unruly "${act%:*}"
        files+=("${act%:*}.c")
    done
    echo '#include "/dev/urandom"' >endless.c
    echo "#include \"$scratch/outside/secret.h\"" >teacher.c

    expect 1 "${as_user[@]}" mazewalk grade --sandbox "$sandbox" --hints "$hints" --suite suite --json report.json "${files[@]}" endless.c teacher.c 9>inherited
    for act in "${verdicts[@]}"; do
        [[ " $(mistakes "$index") " == *" ${act#*:} "* ]] || fail "$act got: $(mistakes "$index")"
        index=$((index + 1))
    done
    equal "$(json '[.submissions[-2:][].problem] | unique[]')" "it does not compile"
    has out "started another process and left it running"
    has out '\xff\xfe\x1b[2J'
    lacks out $'\033'
    iconv -f UTF-8 -t UTF-8 out >/dev/null
    has report.json "done"
    nothing_was_reached
}

# The search for fixes is slow, so it runs once in each sandbox and once as each user.
slow_test_bubblewrap_as_root() { become root && contains_unruly_submissions bubblewrap fix; }
test_bubblewrap_as_user() { become user && contains_unruly_submissions bubblewrap map; }
slow_test_fallback_as_root() { become root && contains_unruly_submissions fallback map; }
slow_test_fallback_as_user() { become user && contains_unruly_submissions fallback fix; }

# Shows that the checks above can fail.
test_without_a_sandbox_the_program_does_reach_out() {
    become user
    start_bystanders
    unruly reach
    expect 1 "${as_user[@]}" mazewalk grade --no-sandbox --suite suite --json report.json reach.c
    has err "no sandbox"
    has report.json ESCAPED
    [[ -e outside/planted && ! -e outside/secret.h ]] || fail "nothing was changed"
}

test_falls_back_and_then_refuses() {
    become user
    cc "$solutions/deny.c" -o deny -lseccomp
    expect 0 "${as_user[@]}" ./deny namespaces mazewalk grade --suite suite iterative.c
    has err "using the fallback sandbox"
    refused "--no-sandbox" "${as_user[@]}" ./deny namespaces ./deny landlock mazewalk grade --suite suite iterative.c
    equal "$(ls -A tmp)" ""
}

test_apparmors_ban_on_namespaces_is_explained() {
    mkdir bin
    printf '#!/bin/sh\necho "bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted" >&2\nexit 1\n' >bin/bwrap
    chmod +x bin/bwrap
    PATH=$PWD/bin:$PATH expect 0 mazewalk grade "$right"
    for words in "using the fallback sandbox" "AppArmor forbids them" "sudo sysctl kernel.apparmor_restrict"; do has err "$words"; done
}

test_a_large_input_that_is_never_read() {
    mkdir suite
    mazewalk generate blocks --size 250 --density 0.9 --seed 1 >suite/big.txt
    mazewalk show --size 250 suite/big.txt >suite/big-level1-out.txt
    echo 'int main(void) { return 0; }' >a1.c
    expect 1 mazewalk grade --suite suite a1.c
    has out "no output"
}

run_selected_test
