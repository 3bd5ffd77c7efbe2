#!/usr/bin/env bash
# The machine's trouble is never the student's, and its compiler's version changes no mark.
# shellcheck source=tests/helpers/submissions.sh
source "$(dirname "$0")/../../helpers/submissions.sh"

mkdir suite
mazewalk generate blocks --seed 1 >suite/test0.txt
mazewalk -level 1 suite/test0.txt >suite/test0-level1-out.txt
grade() { mazewalk grade --suite suite --hints map --json report.json "$@"; }
starting_with() { edited "$programs/right.c" '    if (scanf(' "    $1"$'\n    if (scanf('; }

# with_tools COMMAND...: the programs in local/bin stand before the system's, in a mount namespace of the test's own.
with_tools() {
    chmod -R a+rx local
    unshare --mount true 2>/dev/null || skip "no mount namespace can be made here"
    # shellcheck disable=SC2016  # for the inner shell
    unshare --mount sh -c 'mount --bind local /usr/local && exec "$@"' sh "$@"
}

test_a_thread_that_waits_for_a_core_is_not_asleep() {
    # The first thread sleeps while the second, at the lowest priority, shares its core with a busy process.
    { echo '#include <pthread.h>
#include <time.h>
static void *work(void *nothing) { while (clock() < CLOCKS_PER_SEC / 30) {} return nothing; }'
        starting_with 'pthread_t other; pthread_create(&other, 0, work, 0); pthread_join(other, 0);'; } >a1.c
    cc a1.c -o a1 -pthread
    local core
    core=$(taskset -cp $$ | grep -oE '[0-9]+$')
    for _ in {1..12}; do taskset -c "$core" setsid timeout 60 sh -c 'while :; do :; done' & done
    expect 0 taskset -c "$core" mazewalk grade --suite suite --time-limit 0.1 a1
}

test_a_compiler_without_memory_stops_the_marking_and_is_not_cached() {
    (ulimit -v 250000 && mazewalk --version >/dev/null 2>&1) || skip "this build cannot start under a memory limit"
    { echo '#include <iostream>' && cat "$programs/right.c"; } >a1.cpp
    (ulimit -v 250000 && refused "ulimit -v" grade --cache cache a1.cpp)
    expect 0 grade --cache cache a1.cpp
    has err "0 of 1 results came from the cache"
    # A soft limit is simply raised.
    (ulimit -S -v 250000 && expect 0 grade a1.cpp)
}

test_a_file_size_limit_is_not_the_students() {
    starting_with 'FILE *log = tmpfile(); for (n = 0; n < 3000000; n++) fputc(0, log);' >a1.c
    expect 0 grade a1.c
    (ulimit -f 2000 && refused "ulimit -f" grade a1.c)
}

test_a_disk_with_no_room_for_a_programs_own_file_stops_the_marking() {
    unshare -rm true 2>/dev/null || skip "cannot mount a small disk"
    starting_with 'FILE *log = fopen("log", "w"); for (n = 0; n < 3000000; n++) if (fputc(0, log) < 0) return 0;' >a1.c
    mkdir tmp
    # shellcheck disable=SC2016  # for the inner shell
    refused "the disk is full" unshare -rm sh -c 'mount -t tmpfs -o size=2m none tmp &&
        TMPDIR=$PWD/tmp mazewalk grade --suite suite a1.c'
}

test_a_compiler_that_is_killed_gives_no_zero() {
    mkdir -p local/bin download
    # It builds nothing but the empty program by which the machine is checked.
    printf '#!/bin/sh\ncase "$*" in *=trivial*) exec /usr/bin/clang "$@" ;; esac\nkill -KILL $$\n' >local/bin/clang
    printf '%s\n' 'Student,ID,Section,Lab (72)' 'Points Possible,,,4' Ada,101,Tue, >book.csv
    cp "$right" download/ada_101_9001_a1.c
    refused "the compiler crashed" with_tools mazewalk grade --suite suite --class download --cache cache
    printf '#!/bin/sh\n' >download/ben_102_9002_a1.sh
    expect 2 with_tools mazewalk grade --suite suite --class download --gradebook book.csv --gradebook-out filled.csv
    has err "mark them by hand: ada"
    cmp book.csv filled.csv
    equal "$(ls cache)" ""
}

test_a_compiler_whose_programs_cannot_start_gives_no_zero() {
    mkdir -p local/{bin,lib/new}
    echo 'int newer;' | cc -shared -x c - -o local/lib/new/libnewer.so
    printf '#!/bin/sh\nexec /usr/bin/clang "$@" -L/usr/local/lib/new -lnewer\n' >local/bin/clang
    refused "libnewer.so => not found" with_tools mazewalk grade --suite suite "$right"
}

test_a_compiler_that_takes_too_long_is_called_that() {
    mkdir -p local/bin
    # Sleeping reaches a limit sooner than working does.
    printf '#!/bin/sh\ncase "$*" in *=trivial*) exec /usr/bin/clang "$@" ;; esac\necho Stack dump >&2\nsleep 60\n' >local/bin/clang
    echo 'int main(void) {}' >slow.c
    expect 1 with_tools mazewalk grade --suite suite --cache cache slow.c
    has out "Not marked: the compiler was stopped: it took too long"
    lacks out "The compiler says"
    equal "$(ls cache)" ""
}

test_signals_to_itself_work_as_they_do_outside() {
    starting_with 'raise(SIGTERM);' | sed '1i#include <signal.h>' >raises.c
    starting_with 'signal(SIGUSR1, SIG_IGN); if (raise(SIGUSR1) != 0) return 0;' | sed '1i#include <signal.h>' >ignores.c
    starting_with 'if (fork() == 0) abort(); wait(&n); if (WTERMSIG(n) != SIGABRT) return 0;' |
        sed '1i#define _POSIX_C_SOURCE 200809L\n#include <signal.h>\n#include <sys/wait.h>\n#include <unistd.h>' >forks.c
    expect 1 grade raises.c ignores.c forks.c
    equal "$(totals)" "0 4 4"
    has out "signal 15"
    expect 1 grade --sandbox fallback raises.c ignores.c
    equal "$(totals)" "0 4"
    ((EUID == 0)) || return 0
    cc "$solutions/deny.c" -o deny -lseccomp
    local on_an_old_kernel=(./deny landlock mazewalk grade --suite suite --json report.json --sandbox fallback raises.c ignores.c)
    refused "chmod o-rwx raises.c" "${on_an_old_kernel[@]}"
    chmod o-rwx raises.c ignores.c suite
    expect 1 "${on_an_old_kernel[@]}"
    equal "$(totals)" "0 4"
}

test_the_fallback_hides_command_lines_and_lets_files_move() {
    cat >a1.c <<'C'
#define _GNU_SOURCE
#include <glob.h>
#include <sched.h>
#include <stdio.h>
#include <sys/stat.h>
int main(void) {
    glob_t found;
    cpu_set_t cores;
    glob("/proc/[0-9]*/cmdline", 0, 0, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        FILE *file = fopen(found.gl_pathv[i], "r");
        char line[300] = "";
        size_t length = file ? fread(line, 1, sizeof line - 1, file) : 0;
        for (size_t at = 0; at < length; at++) line[at] = line[at] ? line[at] : ' ';
        if (__builtin_strstr(line, "--seed")) puts(__builtin_strstr(line, "--seed"));
        if (file) fclose(file);
    }
    mkdir("inner", 0700);
    fclose(fopen("mine", "w"));
    sched_getaffinity(0, sizeof cores, &cores);
    printf("moved %d, pinned %d\n", rename("mine", "inner/mine"), sched_setaffinity(0, sizeof cores, &cores));
}
C
    expect 1 grade --sandbox fallback --seed 424242 a1.c
    has report.json '"actual":"moved 0, pinned 0\n"'
    expect 1 grade --no-sandbox --seed 424242 a1.c
    has report.json '--seed ******'
    lacks out 424242
}

test_newer_compilers_build_what_clang_14_builds() {
    mkdir -p local/bin
    # As clang 16 and gcc 14 do by default.
    printf '#!/bin/sh\nexec /usr/bin/clang -Werror=%s "$@"\n' \
        'implicit-function-declaration -Werror=implicit-int -Werror=int-conversion -Werror=incompatible-pointer-types' >local/bin/clang
    starting_with 'static unused; long at = &n; char *bytes = &n;' >old-habits.c
    expect 0 with_tools mazewalk grade --suite suite "$programs/no-stdlib.c" old-habits.c
    lacks out "could not be checked"
}

slow_test_gcc_gives_the_marks_that_clang_gives() {
    edited "$programs/right.c" 'int main' 'void main' | sed '/void main/,$s/return [01];/return;/' >void-main.c
    local files=("$programs"/{no-stdlib,unset-count,raises-a-signal,colour}.c void-main.c)
    unshare --mount true 2>/dev/null || skip "no mount namespace can be made here"
    # shellcheck disable=SC2016  # for the inner shell
    expect 1 unshare --mount sh -c 'mount --bind /dev/null "$(realpath /usr/bin/clang)" && exec "$@"' sh \
        mazewalk grade --hints map --json report.json "${files[@]}"
    has out "[-Werror=main]"
    equal "$(totals)" "15 14 9 14.5 0"
}

# set_up_on SYSTEM VERSION
set_up_on() {
    printf 'ID=%s\nVERSION_ID="%s"\n' "$@" >os-release
    AUTOGRADER=$PWD unshare --mount sh -c 'mount --bind os-release /etc/os-release && exec bash source/setup.sh'
}

test_the_gradescope_package_names_the_image_that_it_needs() {
    unshare --mount true 2>/dev/null || skip "no mount namespace can be made here"
    mazewalk generate autograder -q && unzip -q autograder.zip -d source
    expect 0 set_up_on ubuntu 22.04
    expect 1 set_up_on ubuntu 18.04
    has err "Ubuntu 22.04"
    expect 1 set_up_on fedora 38
}

run_selected_test
