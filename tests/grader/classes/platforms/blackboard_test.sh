#!/usr/bin/env bash
# shellcheck source=tests/grader/classes/downloads.sh
source "$(dirname "$0")/../downloads.sh"

# attempt NAME USER TIME [FILE=SOURCE...]
attempt() {
    local start=download/Lab_1_$2_attempt_2025-10-$3 file
    mkdir -p download
    printf 'Name: %s (%s)\r\nAssignment: Lab_1\r\nCurrent Grade: Needs Grading\r\n' "$1" "$2" >"$start.txt"
    for file in "${@:4}"; do cp "${file#*=}" "${start}_${file%%=*}"; done
}

test_from_the_download_to_the_gradebook() {
    attempt "Ada Lovelace" alovelace 03-14-22-09 a1.c=prompt.c
    attempt "Ada Lovelace" alovelace 11-09-00-00 "a1.c=$right" notes.txt=notes
    attempt "Ann Lee" 20251001 03-15-00-00 "a1.c=$right"
    attempt "Ann Lee" 20251002 03-15-01-00 "a1_final.c=prompt.c"
    attempt "Zoë Müller" z_muller 03-16-00-00 "a1.c=$right"
    attempt "Zoë Müller" z_muller 04-16-00-00 answers.pdf=notes
    attempt "Ben Forgot" bforgot 03-17-00-00
    put notes download/handout.pdf
    (cd download && zip -q ../gradebook_Lab_1.zip ./*)
    lists gradebook_Lab_1.zip <<'LIST'
Ada Lovelace|alovelace|a1.c|notes.txt, the earlier attempt 2025-10-03-14-22-09
Ann Lee (20251001)|20251001|a1.c|
Ann Lee (20251002)|20251002|a1_final.c|
Ben Forgot|bforgot|not marked: nothing was handed in: there are no files|
Zoë Müller|z_muller|2025-10-03-16-00-00/a1.c|answers.pdf
LIST
    has err "5 students in the layout blackboard"
    has err "no student's work: handout.pdf"

    # Blackboard's own default is UTF-16, with tabs.
    tr , '\t' >book.txt <<'CSV'
"Last Name","First Name","Username","Student ID","Total [Total Pts: up to 15 Score] |664600","Lab 1 [Total Pts: 15] |664617"
"Lovelace","Ada","alovelace","","","Needs Grading"
"Lee","Ann","20251002","","","Needs Grading"
"Lee","Ann","20251001","","","Needs Grading"
"Müller","Zoë","z_muller","","","Needs Grading"
"Forgot","Ben","bforgot","","","Needs Grading"
"Absent","Al","aabsent","","",""
CSV
    iconv -f UTF-8 -t UTF-16 book.txt >book.xls
    fills gradebook_Lab_1.zip book.xls
    sed '/Ada\|Zo\|20251001/s/Needs Grading/15/; /20251002/s/Needs Grading/14.5/' book.txt | iconv -f UTF-8 -t UTF-16 | same filled.csv
    has marks.csv "The last of 2 attempts, 2025-10-11-09-00-00, counts."
    has marks.csv "The last of 2 attempts, 2025-10-04-16-00-00, has no program, so 2025-10-03-16-00-00/a1.c was marked."
}

test_numbers_as_user_names_without_receipts() {
    local user
    for user in 1001 1002 1003; do put "$right" "download/Lab_1_${user}_attempt_2025-10-03-14-22-09_a1.c"; done
    lists download <<'LIST'
1001|1001|a1.c|
1002|1002|a1.c|
1003|1003|a1.c|
LIST
}

run_selected_test
