#!/usr/bin/env bash
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"
world=$root/testdata/show/sidesteps.txt

test_level_flag_prints_what_the_subcommand_prints() {
    local level=0 subcommand
    for subcommand in show simple-directions closest-neighbor backtrack; do
        level=$((level + 1))
        mazewalk "$subcommand" "$world" >wanted 2>/dev/null
        expect 0 mazewalk -level "$level" <"$world"
        diff wanted out
        is_empty err
        mazewalk --level "$level" - <"$world" | diff wanted -
    done
    refused "give 1, 2, 3 or 4" mazewalk -level 5
    refused "give 1, 2, 3 or 4" mazewalk -level
    refused "the input is empty" mazewalk -level 1 </dev/null
}

test_level_flag_reads_numbers_as_scanf_would() {
    printf '0 0\n1 1\n1\n0 1\n' | mazewalk -level 1 >wanted
    printf '0 0 1 1\n1 0 1 0\n' >table.txt
    mazewalk -level 1 <table.txt | diff wanted -
    expect 0 mazewalk show table.txt
    has err "in this matrix 1 is read as a block"
    refused "--legend has 'wall=1'" mazewalk show --legend wall=1 table.txt
}

test_every_subcommand_has_help_with_an_example() {
    expect 0 mazewalk --help
    local subcommands subcommand
    subcommands=$(sed -n '/^Subcommands:/,/^$/s/^  \([a-z-]*\) .*/\1/p' out)
    [[ $subcommands == *wall-follow* ]] || fail "no list of subcommands"
    for subcommand in $subcommands; do
        expect 0 mazewalk "$subcommand" --help
        grep -A1 '^Example:' out | grep -q "mazewalk $subcommand" || fail "no example for $subcommand"
    done
    mazewalk --version | grep -qx 'mazewalk [0-9.]*'
}

test_mistyped_words_get_the_nearest() {
    refused "did you mean wall-follow?" mazewalk wal-folow
    refused "did you mean simple-directions?" mazewalk simple
    refused "did you mean --steps?" mazewalk backtrack --stpes
    refused "did you mean --size?" mazewalk show -size 4
    refused "did you mean --version?" mazewalk --verison
    refused "no subcommand" mazewalk
}

test_bad_options() {
    refused "over the limit" mazewalk show --size 2000000 "$world"
    refused "give N or ROWSxCOLUMNS" mazewalk show --size 3x "$world"
    refused "--size needs a value" mazewalk show --size
    refused "give one of right, left" mazewalk wall-follow --hand up "$world"
    refused "give a whole number from 0, or all" mazewalk wall-follow --moves -1 "$world"
    refused "do not go together" mazewalk backtrack --steps --json "$world"
    refused "show has no option '--steps'" mazewalk show --steps "$world"
    refused "one argument too many" mazewalk show "$world" "$world"
}

test_unreadable_input() {
    refused 'cannot open no\x1bfile' mazewalk show $'no\033file'
    refused "cannot read ." mazewalk show .
    refused "binary data" mazewalk show /dev/zero
    refused "binary data" mazewalk wumpus-replay "$program"
    truncate -s 3G huge
    refused "over the limit of 2 GiB" mazewalk show huge
}

test_closed_pipe_and_full_disk() {
    { mazewalk show --size 3000 "$world" 2>err && echo 0 >status || echo $? >status; } | head -c 1 >/dev/null
    equal "$(cat status)" 2
    has err "cannot write the output"
    [[ -w /dev/full ]] || skip "no /dev/full"
    expect 2 bash -c 'mazewalk show >/dev/full' <"$world"
    has err "No space left"
}

test_terminal_gets_a_hint() {
    command -v script >/dev/null || skip "no script command"
    script -qec "mazewalk show" /dev/null </dev/null >out || true
    has out "waiting for a world on standard input"
}

test_long_walks_need_no_stack() {
    printf '0 0\n1999 1999\n2\n1998 1999\n1999 1998\n' >sealed
    ulimit -s 512
    mazewalk backtrack --size 2000 sealed 2>/dev/null | tr -cd '*' | wc -c >out
    equal "$(($(cat out)))" $((2000 * 2000 - 4))
}

run_selected_test
