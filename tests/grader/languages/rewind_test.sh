#!/usr/bin/env bash
# A batch rewinds a C or C++ program between its runs. Each must go as it would alone.
# shellcheck source=tests/helpers/submissions.sh
source "$(dirname "$0")/../../helpers/submissions.sh"

# batch_of TEXT...: each follows its length, which must be under 256.
batch_of() {
    for text in "$@"; do printf "\\$(printf %o ${#text})\\0\\0\\0%s" "$text"; done
}

# goes_as_alone SOURCE [PROCESSES]: four runs in a batch print what they print alone, and take so many processes.
goes_as_alone() {
    local inputs=(1 20 300 4) input compiler=clang
    [[ $1 == *.c ]] || compiler=clang++
    $compiler -w "$1" "$(dirname "$program")/embedded/steady.o" -Wl,--wrap=main,-z,now -o built
    : >processes
    batch_of "${inputs[@]}" | MAZEWALK_BATCH=1 MAZEWALK_RUN_MS=60000 ./built -abc 3<&- | tr -d '\0' >together
    equal "$(sort -u processes | wc -l)" "${2:-1}"
    for input in "${inputs[@]}"; do
        printf %s "$input" | ./built -abc 3<&- 2>errors
        printf '=mazewalk:errors=%s=mazewalk:end-of-run=' "$(<errors)"
    done >alone
    diff alone together || fail "$1 differs in a batch"
}

# with_main NAME DECLARATIONS STATEMENTS: they have the input in `number`.
with_main() {
    printf '#include <%s.h>\n' errno pthread stdio stdlib string unistd >"$1"
    cat >>"$1" <<END
$2
int main(int count, char** words) {
    int number;
    FILE* log = fopen("processes", "a");
    fprintf(log, "%d\n", getpid());
    if (scanf("%d", &number) != 1) return 0;
    $3
    return 0;
}
END
}

test_nothing_of_one_run_is_left_for_the_next() {
    with_main variables.c 'int total = 5, zero; __thread int own; void bye(void) { printf("%d", total); }' '
        static int calls;
        total += number, zero += number, own += number;
        printf("%d %d %d %d %c %d\n", zero, own, ++calls, rand(), *++words[1], fileno(log));
        words[0][0]++, fprintf(stderr, "%c", words[0][0]);
        atexit(bye), fclose(stdin), setvbuf(stdout, NULL, _IONBF, 0);
        exit(0);'
    goes_as_alone variables.c
    with_main memory.c 'int deep(int fill) { int cells[5000], was = cells[9]; return cells[9] = fill, was; }' '
        int *small = malloc(40), *large = calloc(90000, 1), *larger = calloc(90000, 1);
        printf("%d %d %d %d %d\n", small[3], small[-1], large[999], larger[20000], deep(number));
        small[3] = large[999] = larger[20000] = number;'
    goes_as_alone memory.c
    with_main objects.cpp '#include <iostream>
        #include <vector>
        struct Seen : std::vector<int> { Seen() : vector(2) {} ~Seen() { std::cout << size() << at(0); } } seen;' '
        std::ios::sync_with_stdio(false);
        seen[0] += number, seen.push_back(number);
        std::cout << number << std::hex << std::cin.fail();
        std::cin >> number;'
    goes_as_alone objects.cpp
}

test_a_program_that_cannot_be_rewound_gets_a_process_for_each_run() {
    with_main large.c 'int cells[1000000];' 'printf("%d", cells[999999] += number);'
    with_main block.cpp 'int* cells = new int[100000]();' 'printf("%d", cells[99999] += number);'
    with_main thread.c 'int total; void* add(void* more) { total += *(int*)more; }' '
        pthread_t other;
        pthread_create(&other, NULL, add, &number), pthread_join(other, NULL), printf("%d", total);'
    with_main destructor.c '__attribute__((destructor)) void bye(void) { puts("bye"); }' 'printf("%d", number);'
    with_main abrupt.c '' 'printf("%d", number), fflush(NULL), _exit(0);'
    for source in large.c block.cpp thread.c destructor.c abrupt.c; do goes_as_alone $source 4; done
}

test_undefined_behaviour_is_found_in_a_later_run_of_a_batch() {
    mkdir tests
    for number in {1..9}; do echo "$number" | tee "tests/$number.in" >"tests/$number.out"; done
    # `calls` would hide each of them if it kept its value.
    for fault in 'cells[number] = 0;:stray' 'if (*(int*)malloc(4)) calls++;:unset'; do
        printf '#include <stdio.h>\n#include <stdlib.h>\nint cells[5], calls;\nint main(void) {\n    int number;
    scanf("%%d", &number), printf("%%d\\n", number);\n    if (++calls == 1 && number == 5) { %s }\n}\n' "${fault%:*}" >"${fault#*:}.c"
        expect 0 mazewalk grade --exercise plain --suite tests "${fault#*:}.c"
        has out "at ${fault#*:}.c:7."
    done
}

run_selected_test
