#!/usr/bin/env bash
# The gradebook gets only numbers that the teacher meant, and nothing that a person typed is lost.
# shellcheck source=tests/grader/classes/downloads.sh
source "$(dirname "$0")/downloads.sh"

# Ada earns 15, and Ben 14.5.
put "$right" canvas/lovelaceada_101_9001_a1.c && put prompt.c canvas/leeben_102_9002_a1.c
printf 'base = "spaces"\n[by_hand]\nquestions = 2\n' >lab.toml
mark() { grade -q --hints map --cache cache "$@"; }
mark_lab() { mark --class canvas --exercise lab.toml "$@"; }
# book MOST ADA BEN
book() { printf '%s\n' 'Student,ID,Section,Lab (72)' "Points Possible,,,$1" "Ada Lovelace,101,Tue,${2:-}" "Ben Lee,102,Tue,${3:-}"; }
adjust() { printf '%s\n' student,item,marks,reason "$@" >adjust.csv; }
fill() { mark --gradebook book.csv --gradebook-out up.csv "$@"; }
nothing_was_written() { equal "$(compgen -G up.csv)$(compgen -G 'pages/*')$(find . -name '*.part')" ""; }

test_another_maximum_needs_a_word_from_the_teacher() {
    book 100 >book.csv
    refused "pass --scale column" fill --class canvas
    nothing_was_written
    expect 1 fill --class canvas --scale column
    book 100 100 96.67 | same up.csv
    expect 1 fill --class canvas --scale none
    book 100 15 14.5 | same up.csv
    book 14 >book.csv
    expect 1 fill --class canvas
    book 14 15 14.5 | same up.csv
    book 0 >book.csv
    refused "nothing can be scaled" fill --class canvas --scale column

    # A suite without Level 2 is out of 9.
    rm suite/*/*-level2-out.txt && book 15 >book.csv
    refused "the exercise is out of 9" fill --class canvas
    has err "no test of Level 2"
}

test_percentages_scales_and_locked_rows() {
    put prompt.c blackboard/Lab_ben_attempt_2025-10-03-14-22-09_a1.c
    board() { printf '%s\n' "Last Name,First Name,Username,Lab [Total Pts: $1] |664617" "Lee,Ben,ben,$2"; }
    for most in 15 100; do
        board "$most Percentage" "Needs Grading" >book.csv
        expect 1 fill --class blackboard
        board "$most Percentage" 96.67 | same up.csv
    done
    board "15 Letter" "" >book.csv
    refused "from a scale" fill --class blackboard

    put "$right" "moodle/Ada Lovelace_5501_assignsubmission_file/a1.c" && put prompt.c "moodle/Ben Lee_5502_assignsubmission_file/a1.c"
    sheet() {
        printf '%s\n' "Identifier,Full name,Grade,$1,Grade can be changed" "Participant 5501,Ada Lovelace,,$2,No" \
            "Participant 5502,Ben Lee,$3,$2,Yes"
    }
    sheet Scale $'"Fail\nPass"' "" >book.csv
    refused "from a scale" fill --class moodle --scale none
    sheet "Maximum grade" 10.00 "" >book.csv
    expect 1 fill --class moodle --scale column
    sheet "Maximum grade" 10.00 9.67 | same up.csv
    has err "so their rows stay as they are: Ada Lovelace"
}

test_a_mark_that_is_there_is_replaced_only_on_request() {
    book 15 15.00 13 >book.csv
    refused "Ben Lee (line 4) has 13, and would get 14.5" fill --class canvas --feedback pages
    lacks err Ada
    nothing_was_written
    expect 1 fill --class canvas --replace-marks
    book 15 15.00 14.5 | same up.csv

    { book 15 && echo "Cyd Roy,103,Tue,"; } >book.csv
    expect 1 fill --class canvas
    sed -i '/Cyd/s/$/12/' up.csv
    refused "in line 5, which this run leaves empty" fill --class canvas
    has up.csv 103,Tue,12
}

test_a_total_waits_for_its_marks_by_hand() {
    book 17 "" 17 >book.csv && adjust 101,questions,50%,
    expect 1 fill --class canvas --exercise lab.toml --adjust adjust.csv --feedback pages
    book 17 16 17 | same up.csv
    has err "no marks for questions yet: leeben"
    has pages/leeben_102.html "not final"
    lacks pages/lovelaceada_101.html "not final"
}

test_final_totals_percentages_and_comments() {
    book 15 >book.csv && adjust '101,total,15,Full marks on appeal'
    refused "adjust.csv:2: this would give lovelaceada 30 of 15" fill --class canvas --adjust adjust.csv --feedback pages
    nothing_was_written
    adjust '101,total,-1.0E+01%,Late' '101,,,Tidy code' '102,final,12.3,On appeal' '102,Level 2,,See me'
    expect 1 fill --class canvas --adjust adjust.csv --json report.json
    book 15 13.5 12.3 | same up.csv
    equal "$(totals)" "12.3 13.5"
    for text in "total: -1.5, which is 10% (Late)" "Comment: Tidy code" "final: 12.3 in place of 14.5" "Comment on Level 2: See me"; do
        has out "$text"
    done
}

test_the_table_of_marks_is_read_back_and_never_erased() {
    expect 1 mark_lab --csv marks.csv
    sed -i '/^leeben/s/\r$/1.5\r/' marks.csv && cp marks.csv typed.csv
    refused "'1.5' under 'questions' in line 2" mark_lab --csv marks.csv
    refused "nothing was written" mark_lab --html marks.csv
    cmp marks.csv typed.csv
    expect 1 mark_lab --adjust marks.csv --csv next.csv --json report.json
    equal "$(totals)" "16 15"

    # A mark that an earlier run wrote may change, but not one that was typed.
    adjust 102,questions,2, 101,total,-1,Late
    refused "which this run lacks" mark_lab --adjust adjust.csv --csv marks.csv
    expect 1 mark_lab --adjust adjust.csv --csv next.csv
    refused "next.csv:3: a level or the total has been changed" mark_lab --adjust next.csv
    sed 's/^leeben,14.5,3.5/leeben,15,4/' typed.csv >raised.csv
    refused "raised.csv:2: Level 1 has 4 in this row, but the program earns 3.5" mark_lab --adjust raised.csv

    book 17 >book.csv
    refused "a file of adjustments" mark_lab --csv adjust.csv
    refused "a gradebook" mark_lab --csv book.csv
    refused "a file of adjustments" mark_lab --gradebook book.csv --gradebook-out adjust.csv
}

test_the_feedback_folder_holds_one_run() {
    expect 1 mark --class canvas --feedback pages --html class.html
    mv class.html pages && echo mine >pages/notes.html
    expect 1 mark --class canvas --feedback pages --shard 1/2
    equal "$(cd pages && echo *)" "class.html leeben_102.html lovelaceada_101.html notes.html"
    rm canvas/leeben*
    cp pages/leeben_102.html page && sed -i 's/<h1>/<p>Well done!<h1>/' pages/leeben_102.html
    refused "has been changed" mark --class canvas --feedback pages
    cp page pages/leeben_102.html
    expect 0 mark --class canvas --feedback pages
    equal "$(cd pages && echo *)" "class.html lovelaceada_101.html notes.html"
}

test_excel_on_windows() {
    put "$right" class/oneilpat_101_9001_a1.c
    printf 'student,item,marks,reason\r\nPat O\x92Neil,total,-1.5E+00,Didn\x92t ask \x96 \x93late\x94 caf\xe9\r\n' >adjust.csv
    expect 1 mark --class class --adjust adjust.csv
    has out $'total: -1.5 (Didn\xe2\x80\x99t ask – \xe2\x80\x9clate\xe2\x80\x9d café)'
}

test_every_kind_of_archive() {
    put "$programs/right.7z" class/ada.7z && cp "$right" a1.c
    python3 - <<'PYTHON'
import struct, tarfile, zlib
for name, kind in ("ben.tar.xz", "xz"), ("cyd.tar.bz2", "bz2"):
    with tarfile.open("class/" + name, "w:" + kind) as archive:
        archive.add("a1.c")

def block(kind, flags, body):
    rest = struct.pack("<BHH", kind, flags, 7 + len(body)) + body
    return struct.pack("<H", zlib.crc32(rest) & 0xFFFF) + rest

source = open("a1.c", "rb").read()
entry = struct.pack("<IIBIIBBHI", len(source), len(source), 3, zlib.crc32(source), 0, 20, 0x30, 4, 0o100644) + b"a1.c"
open("class/di.rar", "wb").write(b"Rar!\x1a\x07\0" + block(0x73, 0, bytes(6)) + block(0x74, 0x8000, entry) + source + block(0x7B, 0, b""))
PYTHON
    expect 0 mark --class class --json report.json
    equal "$(json '[.submissions[] | .student, .total] | join(" ")')" "ada 15 ben 15 cyd 15 di 15"
}

test_a_browsers_copy_is_a_later_attempt() {
    put prompt.c "copies/ada_101_9001_a1.c" && put "$right" "copies/ada_101_9005_a1 (1).c"
    put prompt.c "copies/ben_102_9002_a1 (3).c" && put "$right" "copies/ben_102_9006_a1.c"
    put prompt.c folder/a1.c && put prompt.c "folder/a1 (2).c" && put "$programs/header-beside/a1.c" "folder/a1 (10).c"
    echo '#error' >folder/map.h && put "$programs/header-beside/map.h" "folder/map(1).h"
    expect 0 mark --class copies folder --json report.json
    is_empty err
    equal "$(json '[.submissions[] | .file, (.review | any(.reason == "choice-of-file"))] | join(" ")')" \
        "a1 (1).c true a1.c true a1 (10).c true"
}

test_groups_and_namesakes_fill_the_rows_that_can_be_known() {
    put prompt.c "bright/11-62 - Ada Lovelace- Mar 27, 2021 1159 PM - a1.c"
    put "$right" "bright/11-62 - Ada Lovelace- Mar 28, 2021 159 AM - a1.c"
    put prompt.c "bright/12-62 - N0123456 - Ann Lee- Mar 28, 2021 159 PM - a1.c"
    put "$right" "bright/13-62 - Ann Lee- Mar 28, 2021 159 PM - a1.c"
    put "$right" "bright/14-62 - 20210007 Di Wu- Mar 28, 2021 159 PM - a1.c"
    printf '%s\n' 'OrgDefinedId,Last Name,First Name,Lab Points Grade <Numeric MaxPoints:15>' '#900,Lovelace,Ada,' \
        '#N0123456,Lee,Ann,' '#902,Lee,Ann,' '#20210006,Wu,Di,' '#20210007,Wu,Di,' >book.csv
    expect 1 fill --class bright
    sed '/900\|902\|0007/s/$/15/; /N01/s/$/14.5/' book.csv | same up.csv
    has err "stay as they are: Di Wu (line 5)"

    put "$right" groups/teamred_101_9001_a1.c && rm up.csv
    book 15 >book.csv
    expect 0 fill --class groups
    book 15 15 | same up.csv
    has err "stay as they are: Ben Lee (line 4)"
    book 15 | sed '1s/$/,Group/; 3,$s/$/,Team Red/' >book.csv
    expect 0 fill --class groups
    sed '3,$s/Tue,/&15/' book.csv | same up.csv
}

run_selected_test
