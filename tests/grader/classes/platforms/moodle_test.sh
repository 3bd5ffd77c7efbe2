#!/usr/bin/env bash
# shellcheck source=tests/grader/classes/downloads.sh
source "$(dirname "$0")/../downloads.sh"

test_from_the_download_to_the_gradebook() {
    make_zip work.zip "src/a1.c=$right"
    local files=("Ada Lovelace_5501_assignsubmission_file/a1.c=$right"
        "Ada Lovelace_5501_assignsubmission_onlinetext/onlinetext.html=notes"
        "Ann Lee_5502_assignsubmission_file/a1.c=$right" "Ann Lee_5503_assignsubmission_file/a1.c=prompt.c"
        "Zoë Müller_5504_assignsubmission_file/work.zip=work.zip"
        "Ben_Only Text_5505_assignsubmission_onlinetext/onlinetext.html=notes"
        "Team Red_5506_assignsubmission_file/a1.c=prompt.c")
    make_zip folders.zip "${files[@]}" README.txt=notes
    make_zip older.zip "${files[@]/\//_/}"
    make_zip flat.zip "${files[@]/\//_}"
    local download
    for download in folders older flat; do
        expect 0 mazewalk grade --list --class $download.zip
        has err "6 students in the layout moodle"
        cut -f 1-3 out | sed 's/not marked.*/none/' | tr '\t' '|' >students
        same students <<'LIST'
Ada Lovelace|5501|a1.c
Ann Lee (5502)|5502|a1.c
Ann Lee (5503)|5503|a1.c
Ben_Only Text|5505|none
Team Red|5506|a1.c
Zoë Müller|5504|work.zip/src/a1.c
LIST
    done

    # The team's own number is also that of a participant who is not in it.
    cat >book.csv <<'CSV'
Identifier,"Full name","Email address",Status,Group,Grade,"Maximum Grade","Grade can be changed","Last modified (grade)"
"Participant 5501","Ada Lovelace",a@example.org,"Submitted for grading - 2 hours late",,,14.75,Yes,-
"Participant 5503","Ann Lee",b@example.org,"Submitted for grading",,,14.75,Yes,-
"Participant 5502","Ann Lee",c@example.org,"Submitted for grading",,,14.75,Yes,-
"Participant 5504","Zoë Müller",d@example.org,"Submitted for grading",,,14.75,Yes,-
"Participant 5505","Ben_Only Text",e@example.org,"Submitted for grading",,,14.75,Yes,-
"Participant 5506","Al Absent",f@example.org,"No submission",,,14.75,Yes,-
"Participant 5507","Cy One",g@example.org,"Submitted for grading","Team Red",,14.75,Yes,-
"Participant 5508","Di Two",h@example.org,"Submitted for grading","Team Red",,14.75,Yes,-
CSV
    fills folders.zip book.csv --cache cache --scale none
    sed '/ 550[124]/s/,14.75/14.75&/; / 550[378]/s/,14.75/14.5&/' book.csv >wanted.csv
    same filled.csv <wanted.csv
    has err "capped at 14.75: Ada Lovelace; Ann Lee (5502); Zoë Müller"
    has err "stay as they are: Al Absent (line 7)"

    in_german() {
        echo 'ID,"Vollständiger Name",E-Mail-Adresse,Status,Gruppe,Bewertung,Bestwertung,"Bewertung kann geändert werden","Zuletzt geändert (Bewertung)"'
        sed -E '1d; s|Participant |Teilnehmer/in|; s/14\.([0-9]+)/"14,\1"/g; s/Yes/Ja/' "$1"
    }
    in_german book.csv >german.csv
    fills folders.zip german.csv --cache cache --scale none
    in_german wanted.csv | same filled.csv
}

run_selected_test
