#!/usr/bin/env bash
# shellcheck source=tests/grader/classes/downloads.sh
source "$(dirname "$0")/../downloads.sh"

test_from_the_download_to_the_gradebook() {
    echo '#define N 5' >map.h
    edited "$right" '#define N 5' '#include "map.h"' >includes.c
    put "$right" packed/a1.c && tar -czf a1.tar.gz -C packed a1.c
    make_zip submissions.zip \
        "lovelaceada_101_9001_a1-2.c=includes.c" "lovelaceada_101_9002_map-1.h=map.h" "lovelaceada_101_9003_notes_v_2.txt=notes" \
        "leeann_102_9004_a1.c=$right" "leeann_LATE_103_9005_a1.c=prompt.c" \
        "müllerzoë_104_9006_a1.tar-1.gz=a1.tar.gz" "de_la_cruzana_105_text.html=notes" \
        "droppedout_106_9007_a1.c=$right" "handout.pdf=notes" "__MACOSX/._leeann_102_9004_a1.c=notes"
    lists submissions.zip <<'LIST'
de_la_cruzana|105|not marked: no program in C, C++, Java or Python and no executable among text.html, and no Buggle class; for another language pass --run|
droppedout|106|a1.c|
leeann (102)|102|a1.c|
leeann (103)|103|a1.c|
lovelaceada|101|a1.c|notes_v_2.txt
müllerzoë|104|a1.tar.gz/a1.c|
LIST
    has err "6 students in the layout canvas"
    has err "passed over as no student's work: handout.pdf"

    cat >book.csv <<'CSV'
Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (71),"Spaces, explored (72)",Current Score,Labs (2026)
,,,,,,Manual Posting,,
    Points Possible,,,,,5.00,15.00,(read only),(read only)
"Lovelace, Ada",101,007,ada,Tue,4.00,,80.00,80.00
"Lee, Ann",103,008,ann2,Tue,,,,
"Lee, Ann",102,009,ann1,Wed,,3.00,,
"Müller, Zoë",104,010,zoe,Wed,,EX,,
"de la Cruz, Ana",105,011,ana,Wed,,,,
"Absent, Al",107,012,al,Wed,,,,
CSV
    refused "book.csv:1: the marks could go into several columns; pass --column with one of 'Lab 1 (71)', 'Spaces, explored (72)'" \
        grade --class submissions.zip --gradebook book.csv --gradebook-out filled.csv
    fills submissions.zip book.csv --column "spaces, explored" --replace-marks
    sed '/,101,/s/4.00,,/4.00,15,/; /,103,/s/Tue,,/Tue,,14.5/; /,102,/s/3.00/15/' book.csv | same filled.csv
    has err "enter their marks yourself: droppedout (106)"
    has err "stay as they are: Absent, Al (line 9)"
    has err "a mark with --adjust: de_la_cruzana"
    has err "excused, so their rows stay as they are: müllerzoë"
    rows marks.csv >rows.txt
    has rows.txt "leeann (103)|14.5|late"
    has rows.txt "müllerzoë|15|"
}

test_anonymous_names_and_a_file_handed_in_twice() {
    make_zip submissions.zip "anon_x7Kp2_9004_a1.c=$right" "LATE_anon_b2Qr9_9005_a1.c=$right" \
        "anon_c3St1_9001_a1.c=prompt.c" "anon_c3St1_9008_a1-1.c=$right"
    lists submissions.zip <<'LIST'
anon_b2Qr9|b2Qr9|a1.c|
anon_c3St1|c3St1|a1.c|anon_c3St1_9001_a1.c
anon_x7Kp2|x7Kp2|a1.c|
LIST
}

run_selected_test
