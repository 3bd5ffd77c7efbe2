#!/usr/bin/env bash
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

test_the_check_fails_for_each_broken_rule() {
    cp -r "$root/src" src
    expect 0 "$root/scripts/check-includes" src
    for breach in 'maze/walk "grader/model/rubric.hpp"' 'grader/report "maze/world/world.hpp"' \
        'grader/mark "grader/explain/explain.hpp"' 'grader/languages "exercises/exercise.hpp"' 'exercises <iostream>'; do
        echo "#include ${breach#* }" >"src/${breach% *}/new.cpp"
        expect 1 "$root/scripts/check-includes" src
        has out "${breach% *}/new.cpp"
        rm "src/${breach% *}/new.cpp"
    done
}

run_selected_test
