#!/usr/bin/env bash
# shellcheck source=tests/grader/classes/downloads.sh
source "$(dirname "$0")/../classes/downloads.sh"

files() { (cd sources && find . -type f ! -name '.*' | LC_ALL=C sort | xargs); }

test_each_student_gets_a_folder_of_the_files_that_are_marked() {
    mkdir -p download work/src
    sed 's/$/\r/' "$right" >download/lovelaceada_101_9001_a1-1.c
    cp notes download/lovelaceada_101_9002_notes.txt
    { echo '#include "map.h"' && cat "$right"; } >work/src/a1.c
    echo '// Mine.' >work/src/map.h
    (cd work && zip -qr ../download/leeben_LATE_102_9003_work.zip .)
    cp "$right" "download/roycyd_103_9004_my work.c.txt"
    cp notes download/wudi_104_9005_essay.pdf
    expect 0 mazewalk grade --class download --list --sources sources
    equal "$(files)" "./leeben_102/a1.c ./leeben_102/map.h ./lovelaceada_101/a1.c ./roycyd_103/my_work.c"
    has err "no source file of: wudi"
    cmp sources/lovelaceada_101/a1.c "$right"
    equal "$(stat -c %a sources)" 700

    # A shard writes the whole class, since copying is looked for in all of it.
    rm download/leeben*
    echo mine >sources/skeleton.c
    expect 0 grade --class download --shard 1/3 --sources sources
    equal "$(files)" "./lovelaceada_101/a1.c ./roycyd_103/my_work.c ./skeleton.c"
    [[ ! -e sources/leeben_102 ]] || fail "an empty folder is left"
}

test_nothing_of_anyone_elses_is_replaced() {
    put "$right" class/ada/a1.c
    refused "lies in the input class" grade --class class --sources class/copies
    refused "lies in the input class" grade --class class --sources class
    refused "needs the name of a folder" grade --class class --sources -
    put notes sources/ada/a1.c
    refused "mazewalk did not write" grade --class class --sources sources
    rm -r sources
    expect 0 grade --class class --list --sources sources
    echo '// A note.' >>sources/ada/a1.c
    mv class/ada class/ben
    refused "has been changed since" grade --class class --sources sources
    equal "$(files)" ./ada/a1.c
}

run_selected_test
