#!/usr/bin/env bash
# shellcheck source=tests/grader/classes/downloads.sh
source "$(dirname "$0")/downloads.sh"

make_class() {
    put "$right" "class/Zoë O'Neil/a1.c"
    put "$right" class/nested/project/src/a1.c
    put "$right" class/nested/__MACOSX/project/._a1.c
    put prompt.c "class/renamed/final version.c"
    put "$right" class/notepad/a1.c.txt
    put "$right" class/two/old.c && put prompt.c class/two/new.c
    put "$right" class/backup/a1.c && put prompt.c class/backup/draft.c
    put "$right" class/bare.c
    put "$root/README.md" class/missing/essay.pdf
    put "$right" class/__MACOSX/._bare.c
    mkdir class/empty class/linked && ln -s "$right" class/linked/a1.c
    make_zip class/zipped.zip "work/a1.c=$right"
}

slow_test_a_class_as_it_comes_in_a_folder_a_zip_and_shards() {
    make_class
    expect 1 grade --class class --csv marks.csv
    rows marks.csv >rows.txt
    diff - rows.txt <<'ROWS'
Zoë O'Neil|15|
backup|15|choice-of-file: a1.c was marked, and not dra
bare|15|
empty|0|not marked: nothing was handed in: there are
linked|0|not marked: nothing was handed in: there are
missing|0|not marked: no program in C, C++, Java or Py
nested|15|
notepad|15|
renamed|14.5|
two|0|not marked: more than one file could be the 
zipped|15|
ROWS
    rm class/linked/a1.c
    python3 -m zipfile -c download.zip class
    for shard in 1 2 3; do grade --class download.zip --jobs "$shard" --shard "$shard/3" --csv "$shard.csv" >/dev/null || true; done
    { cat 1.csv && tail -q -n +2 2.csv 3.csv; } | cmp - marks.csv
    refused "from 1 to N" grade --class class --shard 0/3
}

test_a_download_given_as_one_submission_points_to_class() {
    make_zip download.zip "leeann_102_9004_a1.c=$right" "roycyd_103_9005_a1.c=prompt.c"
    expect 1 grade download.zip
    has out "give their folder to --class"
}

test_a_students_page_gives_the_cause_and_not_the_teachers_remedy() {
    put "$root/README.md" "class/ann/essay; final.pdf"
    expect 1 grade --class class --feedback pages
    has out "pass --run"
    has pages/ann.html "essay; final.pdf, and no Buggle class"
    lacks pages/ann.html "pass --run"
}

test_names_and_output_stay_text_in_every_report() {
    { printf '#define ACT "escapes"\n#define SECRET ""\n#define OUTSIDE ""\n#define VICTIM 0\n#define PORT 0\n' && cat "$solutions/unruly.c"; } >noisy.c
    faulty columns-first
    put noisy.c 'class/=1+1/a1.c'
    printf '/* WRITTEN ANSWERS\n</pre><script>alert(2)</script> \e[2J\xff */\n' >>columns-first.c
    printf 'student,item,marks,reason\n<script>alert(1)<script>,total,0,"=2+2 <script>alert(3)</script> ]]> \e[2J"\n' >adjust.csv
    put columns-first.c 'class/<script>alert(1)<script>/a1.c'
    put prompt.c $'class/"quoted", \e[2J\xff\nname/a1.c'
    LC_ALL=de_DE.UTF-8 expect 1 grade --class class --csv marks.csv --junit junit.xml --json report.json --html report.html \
        --feedback pages --adjust adjust.csv 2>/dev/null
    mazewalk grade --list --class class >list.txt
    equal "$(cd pages && LC_ALL=C && echo *)" "1_1.html quoted_2Jÿ_name.html script_alert_1_script.html"
    for report in out list.txt marks.csv junit.xml report.json report.html pages/*; do
        iconv -f UTF-8 -t UTF-8 "$report" >/dev/null
        lacks "$report" $'\e'
    done
    rows marks.csv >rows.txt
    has rows.txt "'=1+1|0|"
    has rows.txt '"quoted", \x1b[2J\xff\nname|14.5|'
    equal "$(json '.submissions | length')" 3
    PYTHONPATH=$root/tests/helpers python3 -B - <<'PYTHON'
import xml.etree.ElementTree as tree
from browser import Browser

suites = tree.parse("junit.xml").getroot()
assert [suite.get("failures") for suite in suites] == ["1", "1", "3"]
assert "<script>alert(1)</script> ]]>" in suites[2][0][0].text
assert all(float(case.get("time")) >= 0 for case in suites.iter("testcase"))
assert all(float(suite.get("time")) > 0 for suite in suites)

with Browser() as page:
    page.open("report.html")
    assert page.value("document.scripts.length") == 2
    assert "columns before rows" in page.text("#mistakes")
    assert "<script>alert(1)<script>: Level 3 is solved without recursion." in page.value("document.getElementById('review').textContent")
    page.click("#s1 summary")
    page.wait_for("document.querySelector('#s1 .form')")
    assert all(f"<script>alert({n})<" in page.text("#s1") for n in (1, 2))
    assert "<script>alert(3)<" in page.value("document.querySelector('#s1 [name=total] ~ .reason').value")
    page.download("#save").rename("saved.csv")
    assert page.value("document.querySelector('#s1 svg .differences').getBoundingClientRect().width") > 0
    page.open("report.html", width=380)
    assert page.fits_screen(380)
    page.open("pages/script_alert_1_script.html", width=380)
    assert page.value("document.scripts.length") == 0 and page.fits_screen(380)
    assert all(f"<script>alert({n})<" in page.text("body") for n in (1, 2, 3))
PYTHON
    has saved.csv ",total,0,'=2+2 <script>"
    expect 0 mazewalk grade --list --class class --adjust saved.csv
}

test_an_interrupt_leaves_nothing_behind() {
    echo 'int main(void) { for (;;) {} }' >hang.c
    mkdir tmp reports && echo earlier >reports/marks.csv
    TMPDIR=$scratch/tmp mazewalk grade hang.c hang.c --time-limit 60 --csv reports/marks.csv --html reports/marks.html &
    local grader=$! status=0
    until runs_from "$scratch/tmp/*/build0*"; do
        kill -0 "$grader" || fail "the grader ended too soon"
        sleep 0.1
    done
    kill -INT "$grader"
    wait "$grader" || status=$?
    equal "$status $(ls -A tmp) $(ls -A reports) $(cat reports/marks.csv)" "130  marks.csv earlier"
    if grep -las "$scratch/tm[p]/" /proc/[0-9]*/cmdline || runs_from "$scratch/tmp"; then fail "a process outlived the grader"; fi
}

test_a_full_disk_leaves_nothing_behind() {
    mkdir tmp reports
    TMPDIR=$scratch/tmp expect 2 grade "$right" --csv reports/marks.csv --html /dev/full
    has err "No space left"
    equal "$(ls -A tmp)$(ls -A reports)" ""
    unshare -rm true 2>/dev/null || skip "cannot mount a small disk"
    # Each room runs out at another write: a folder, the sandbox's probe, the source or the compiler's.
    local room
    for room in nr_inodes={1..5} size=4k size=32k; do
        # shellcheck disable=SC2016  # for the inner shell
        refused "the disk is full" unshare -rm bash -c 'mount -t tmpfs -o "$1" none tmp
            TMPDIR=$PWD/tmp mazewalk grade "$0" --csv reports/marks.csv; status=$?; ls -A tmp; exit $status' "$right" "$room"
        lacks err sandbox
        equal "$(ls -A reports)" ""
    done
}

test_a_terminal_gets_a_progress_bar() {
    script -qec "mazewalk grade --suite suite $right $right" /dev/null </dev/null >out
    has out "] 1/2"
    # Each takes its time asleep, so the second ends over a second after the first.
    mkdir tests
    echo 1 | tee tests/1.in >tests/1.out
    printf '#!/bin/sh\nsleep 1.1\ncat\n' >slow.sh
    script -qec "mazewalk grade --exercise plain --suite tests --time-limit 5 --jobs 1 slow.sh slow.sh slow.sh" /dev/null </dev/null >out
    grep -qE '] 2/3, about [0-9]+ s left' out || fail "no time left is shown"
}

test_the_gradescope_package() {
    ((EUID == 0)) || skip "Gradescope runs it as root"
    faulty detour-round-block
    mazewalk generate autograder --out autograder.zip --reference detour-round-block.c --suite suite --ignore-space -q
    refused "--force" mazewalk generate autograder
    export AUTOGRADER=$scratch/autograder
    mkdir -p autograder/{submission,results}
    unzip -q autograder.zip -d autograder/source
    cp autograder/source/run_autograder autograder/
    bash autograder/source/setup.sh
    cc "$solutions/deny.c" -o deny -lseccomp
    run() { expect 0 ./deny namespaces ./deny landlock autograder/run_autograder && cp autograder/results/results.json report.json; }

    edited detour-round-block.c 'printf("\n");' 'printf(" \n");' >autograder/submission/a1.c
    run
    has err "fallback sandbox (rlimits, seccomp, another user)"
    equal "$(json '[.score, .output_format, (.tests[] | .name, .score, .max_score, .status)] | join(",")')" \
        "15,text,Level 1,4,4,passed,Level 2,6,6,passed,Level 3,4,4,passed,Level 4,1,1,passed"

    cat >autograder/submission/a1.c <<C
#include <stdio.h>
int main(void) {
    puts(fopen("$AUTOGRADER/results/results.json", "w") || fopen("$AUTOGRADER/run_autograder", "a") ||
         fopen("$AUTOGRADER/source/reference/detour-round-block.c", "r") ? "got in" : "kept out");
}
C
    run
    equal "$(json .score)" 0
    has report.json "| kept out"
}

run_selected_test
