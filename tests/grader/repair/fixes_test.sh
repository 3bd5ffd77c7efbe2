#!/usr/bin/env bash
# Which fixes are offered, and which are not.
# shellcheck source=tests/helpers/small_exercise.sh
source "$(dirname "$0")/../../helpers/small_exercise.sh"

write_sums() {
    cat >a1.c <<'END'
#include <stdio.h>
#define IS_LARGER(a, b) ((a) - (b) > 0)

struct totals { int sum, largest; };

int larger(int a, int b) {
    if (IS_LARGER(a, b)) return a;
    return b;
}

int main(void) {
    struct totals all = {0, 0};
    int count, number;
    scanf("%d", &count);
    for (int i = 0; i < count; i++) {
        scanf("%d", &number);
        all.sum += number;
        all.largest = larger(all.largest, number);
    }
    printf("Sum: %d\nLargest: %d\n", all.sum, all.largest);
    return 0;
}
END
}

slow_test_slips_in_c_are_undone() {
    sums_exercise
    write_sums
    is_mended_to a1.c 'larger(all.largest' 'larger(all.sum'
    is_mended_to a1.c $'    return b;\n' ''
    is_mended_to a1.c 'Largest: %d' 'Largest: %c'
    is_mended_to a1.c 'Sum: %d' 'Summ: %d'
    is_mended_to a1.c '(a) - (b)' '(a) + (b)'
}

slow_test_slips_in_cpp_are_undone() {
    sums_exercise
    printf '%s\n' '#include <cstdio>' '#include <initializer_list>' 'int shown = 0;' \
        'void take(int &sum, int number) { sum += number; }' 'int main() {' \
        '    int count = 0, sum = 0, largest = 0, number = 0;' '    std::scanf("%d", &count);' \
        '    while (std::scanf("%d", &number) == 1) {' '        take(sum, number);' \
        '        if (number > largest) largest = number;' '    }' \
        '    for (int value : {sum, largest})' \
        '        std::printf(shown++ == 0 ? "Sum: %d\n" : "Largest: %d\n", value);' '}' >a1.cpp
    is_mended_to a1.cpp 'int &sum' 'int sum'
    is_mended_to a1.cpp '{sum, largest}' '{largest, sum}'
    is_mended_to a1.cpp 'shown = 0' 'shown = 1'
}

test_an_answer_is_not_written_in() {
    sums_exercise
    rm tests/[2-8].*
    printf '#include <stdio.h>\nint main(void) { printf("Sum: \\nLargest: \\n"); return 0; }\n' >a1.c
    expect 1 grade a1.c --patch fix.patch
    is_empty fix.patch
}

slow_test_a_flag_that_is_never_set_is_set() {
    edited "$right" 'stuck = 1; break;' 'break;' >a1.c
    expect 1 mazewalk grade a1.c --patch fix.patch
    patch -s a1.c fix.patch
    diff a1.c "$right"
}

slow_test_a_count_is_taken_back_at_a_dead_end() {
    edited "$root/testdata/other-styles/planner.c" $'        g->length--;\n' '' >a1.c
    expect 0 mazewalk grade a1.c --patch fix.patch
    equal "$(grep '^[+-] ' fix.patch | tr -d ' ')" '+g->length--;'
}

slow_test_entering_the_start_again_is_one_fault() {
    edited "$root/testdata/first-years/handout.c" '    if (MAP[r][c] == EMPTY) MAP[r][c] = PATH;' "$(printf '    %s\n' \
        "if (MAP[r][c] == 'X' || MAP[r][c] == PATH || MAP[r][c] == TRIED) return false;" \
        'if (MAP[r][c] != START) MAP[r][c] = PATH;')" | sed -E '/Search\(MAP, r/s/IsOpen\([^)]*\) && //' >a1.c
    expect 0 mazewalk grade a1.c --json report.json
    equal "$(json '[.submissions[0].levels[].faults[].mistake] | join(" ")')" start-revisited
}

run_selected_test
