#!/usr/bin/env bash
# The sandbox costs an ordinary program nothing, and leaves no answer within its reach.
# shellcheck source=tests/helpers/submissions.sh
source "$(dirname "$0")/../../helpers/submissions.sh"
cases=$root/testdata/cases

# One test, of Level 1 alone.
mkdir suite
mazewalk generate blocks --seed 1 >suite/test0.txt
mazewalk -level 1 suite/test0.txt >suite/test0-level1-out.txt
grade() { mazewalk grade --suite suite --json report.json "$@"; }

test_temporary_files_work() {
    cc "$cases/uses-tmpfile.c" -o built
    expect 0 grade "$cases/uses-tmpfile.c" --sandbox fallback
    expect 0 mazewalk grade --json report.json "$cases/uses-tmpfile.c"
    equal "$(totals)" 15
    grep -q "fallback sandbox" err || expect 0 grade built
}

test_a_static_array_that_is_too_large_is_called_that() {
    edited "$right" '    read_map(map, &sr' 'static char big[1500 << 20]; memset(big, 1, sizeof big); read_map(map, &sr' >big.c
    expect 1 grade --time-limit 5 big.c
    equal "$(mistakes 0)" memory-limit
}

test_a_jvm_that_compiles_its_source_is_given_time_to_start() {
    cat >A1.java <<JAVA
public class A1 {
    public static void main(String[] words) throws Exception {
        java.io.File.createTempFile("map", null);
        System.out.print("$(sed 's/$/\\n/' suite/test0-level1-out.txt | tr -d '\n')");
    }
}
JAVA
    expect 0 grade --run 'java {}' --time-limit 0.1 A1.java
    expect 0 grade --run 'java {}' --sandbox fallback A1.java
}

slow_test_a_slow_start_is_allowed_for_after_hangs_too() {
    mazewalk generate suite --out all --seed 1 --count 20 -q
    rm all/*/*-level[134]-out.txt
    # It hangs unless the walk is a straight line, and takes a fifth of a second to start.
    edited "$right" 'int steps = 0' 'if (r != er && c != ec) for (;;) {} int steps = 0' >a1.c
    mkdir student && cc a1.c -o student/walker
    # shellcheck disable=SC2016  # for the script's own shell
    printf '#!/bin/sh\nsleep 0.2\nexec "$(dirname "$0")/walker" "$@"\n' >student/a1.sh
    expect 1 mazewalk grade --suite all --run 'sh {}' --json report.json student
    equal "$(json '.submissions[0].levels[1].groups[] | select(.name == "a straight line") | .passed')" true
}

test_a_script_has_its_helpers() {
    mkdir -p student/parts
    echo 'from parts.report import show; import helper; show(helper.TEXT)' >student/shortest.py
    printf 'TEXT = """%s"""\n' "$(<suite/test0-level1-out.txt)" >student/helper.py
    echo 'import shortest' >student/test_shortest.py
    echo 'show = print' >student/parts/report.py
    expect 0 grade --run 'python3 {}' student
}

test_a_runtime_that_fails_by_itself_stops_the_marking() {
    echo 'print(1' >a1.py
    refused "whatever the student's file holds" grade --run 'python3 missing-helper.py {}' a1.py
    has err missing-helper.py
    expect 1 grade --run 'python3 {}' a1.py
    has out SyntaxError
}

# In a mount namespace of the test's own, so that nothing is installed on the machine.
test_no_installed_answer_is_within_reach() {
    mkdir -p local/bin local/lib/course local/lib/mw/bin local/lib/mw/share/doc/mazewalk docs/mazewalk
    cp "$program" local/lib/mw/bin/mazewalk
    ln -s /usr/local/lib/mw/bin/mazewalk local/bin/mazewalk
    cp "$program" local/bin/renamed
    local sandbox place
    for place in docs/mazewalk local/lib/mw/share/doc/mazewalk local/lib/course local/lib; do cp "$right" "$place/a1.c"; done
    for place in share/doc/mazewalk local/lib/mw/share/doc/mazewalk local/lib/course local/lib; do
        echo "#include \"/usr/$place/a1.c\"" >"includes-${place//\//-}.c"
    done
    sed 's/mazewalk/renamed/g' "$cases/runs-the-key.c" >runs-a-copy.c
    printf '#!/bin/sh\nexec mazewalk "$@"\n' >key.sh
    installed() {
        # shellcheck disable=SC2016  # for the inner shell
        unshare --mount sh -c 'mount --bind local /usr/local && mount --bind docs /usr/share/doc && exec "$@"' sh "$@"
    }
    installed true || skip "no mount namespace can be made here"
    for sandbox in bubblewrap fallback; do
        expect 1 installed /usr/local/bin/mazewalk grade --sandbox $sandbox --suite suite --json report.json \
            --reference /usr/local/lib/course/a1.c "$cases/runs-the-key.c" runs-a-copy.c key.sh \
            includes-{share-doc-mazewalk,local-lib-mw-share-doc-mazewalk,local-lib-course,local-lib}.c
        # The last shows that the others would work if their files were not hidden.
        equal "$(totals)" "0 0 0 0 0 0 4"
    done
    # The teacher may use the key, and mark it, unless sanitizers make it larger than a submission may be.
    local files=("$right")
    (($(stat -c %s "$program") > 64 << 20)) || files+=("$program")
    expect 0 installed mazewalk grade --suite suite --reference key.sh "${files[@]}"
}

run_selected_test
