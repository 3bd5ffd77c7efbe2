#!/usr/bin/env bash
# shellcheck source=tests/grade/submissions.sh
source "$(dirname "$0")/submissions.sh"

mazewalk generate suite --out suite --seed 1 --count 30 -q
grade() { mazewalk grade --suite suite "$@"; }
make_zip() { python3 "$root/tests/helpers/make_zip.py" "$@"; }
put() { mkdir -p "$(dirname "$2")" && cp "$1" "$2"; }

# Each student's name, total and note, as a CSV reader sees them. None of these solutions recurses.
rows() {
    python3 -c 'import csv, re, sys
for row in csv.DictReader(open(sys.argv[1], encoding="utf-8-sig", newline="")):
    print(row["student"], row["total"], re.sub("no-recursion: [^;]*(; )?", "", row["note"]).rstrip("; ")[:44], sep="|")' "$1"
}

make_class() {
    faulty prompt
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
missing|0|not marked: no C or C++ source and no execut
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

test_a_canvas_download() {
    make_zip submissions.zip "leeann_101_9001_a1-2.c=$right" "leeann_101_9002_notes_v_2.txt=$root/README.md" \
        "leeann_LATE_102_9003_a1.c=$right" "de_la_cruzana_103_text.html=$root/README.md" "anon_x7Kp2_9004_a1.c=$right"
    expect 1 grade --class submissions.zip --csv marks.csv
    equal "$(rows marks.csv | cut -c-28 | tr '\n' /)" "anon_x7Kp2|15|/de_la_cruzana|0|not marked: /leeann (101)|15|/leeann (102)|15|late/"
}

test_a_gradescope_export() {
    cat >metadata <<'YAML'
---
submission_11:
  :submitters:
  - :name: "Ren\xE9e Roy"
    :sid: '007'
    :email: a@example.org
  - :name: Partner
    :sid:
    :email: b@example.org
  :created_at: 2025-04-01 10:00:00.000000000 Z
submission_12:
  :submitters:
  - :name: Lost Folder
    :sid: '9'
YAML
    make_zip export.zip assignment_1_export/submission_metadata.yml=metadata "assignment_1_export/submission_11/a1.c=$right"
    expect 1 grade --class export.zip --csv marks.csv
    equal "$(rows marks.csv | cut -d: -f1 | tr '\n' /)" "Lost Folder|0|not marked/Partner|15|/Renée Roy|15|/"
    has marks.csv ",007,"
}

test_a_bad_archive_is_refused_for_that_student_alone() {
    make_zip bomb.zip "a1.c=$right" padding=zeros:200000000
    head -c 100 bomb.zip >cut.zip
    make_zip class.zip "good/a1.c=$right" "climber/../../a1.c=$right" "linker/a1.c=link:$right" bomb.zip=bomb.zip cut.zip=cut.zip "../stray.c=$right"
    expect 1 grade --class class.zip --json report.json
    equal "$(json '[.submissions[] | "\(.student) \(.total)"] | join(",")')" "bomb 0,climber 0,cut 0,good 15,linker 0"
    for reason in "unpacks to more than" "leads outside it" "damaged" "is a link"; do has out "$reason"; done
    has err "../stray.c"
    refused "is no zip" grade --class cut.zip
}

test_names_and_output_stay_text_in_every_report() {
    { printf '#define ACT "escapes"\n#define SECRET ""\n#define OUTSIDE ""\n#define VICTIM 0\n#define PORT 0\n' && cat "$solutions/unruly.c"; } >noisy.c
    faulty prompt
    faulty columns-first
    put noisy.c 'class/=1+1/a1.c'
    put columns-first.c 'class/<script>alert(1)<script>/a1.c'
    put prompt.c $'class/"quoted", \e[2J\xff\nname/a1.c'
    LC_ALL=de_DE.UTF-8 expect 1 grade --class class --csv marks.csv --junit junit.xml --json report.json --html report.html 2>/dev/null
    for report in out marks.csv junit.xml report.json report.html; do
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

with Browser() as page:
    page.open("report.html")
    assert page.value("document.scripts.length") == 0
    assert "columns before rows" in page.text("#mistakes")
    assert page.value("document.querySelector('#spread').getBoundingClientRect().bottom") < 800
    page.click("#review details:last-of-type summary")
    assert "<script>alert(1)<script>: Level 3 is solved without recursion." in page.text("#review")
    page.click("#s1 summary")
    assert "<script>alert(1)<script>" in page.text("#s1")
    assert page.value("document.querySelector('#s1 svg .differences').getBoundingClientRect().width") > 0
    page.open("report.html", width=380)
    assert page.fits_screen(380)
PYTHON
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
