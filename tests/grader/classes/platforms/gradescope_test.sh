#!/usr/bin/env bash
# shellcheck source=tests/grader/classes/downloads.sh
source "$(dirname "$0")/../downloads.sh"

test_from_the_export_to_the_gradebook() {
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
  :history:
  - :id: 5
    :submitters:
    - :name: Former Partner
  :results:
    output: |+
      Done

...
submission_12:
  :submitters:
  - :name: Lost Folder
    :sid: '9'
submission_13:
  :submitters:
  - :name: Ann Lee
    :sid: '10'
...
submission_14:
  :submitters:
  - :name: Ann Lee
    :sid: '12'
YAML
    local top=assignment_1_export
    make_zip export.zip $top/submission_metadata.yml=metadata $top/handout.pdf=notes \
        "$top/submission_11/a1.c=$right" "$top/submission_13/a1.c=$right" $top/submission_14/a1.c=prompt.c
    lists export.zip <<'LIST'
Ann Lee (10)|10|a1.c|
Ann Lee (12)|12|a1.c|
Lost Folder|9|not marked: nothing was handed in: there are no files|
Partner|b@example.org|a1.c|
Renée Roy|007|a1.c|
LIST
    has err "5 students in the layout gradescope"
    has err "no student's work: handout.pdf"

    # Gradescope's ids are the university's, which Canvas has beside its own.
    cat >book.csv <<'CSV'
Student,ID,SIS User ID,SIS Login ID,Section,Spaces (72)
Points Possible,,,,,15
"Roy, Renée",501,7,renee,Tue,
"Partner, Pat",502,8,b@example.org,Tue,
"Lee, Ann",503,12,ann2,Tue,
"Lee, Ann",504,10,ann1,Tue,
"Folder, Lost",505,9,lost,Tue,
CSV
    fills export.zip book.csv
    sed '/,50[124],/s/$/15/; /,503,/s/$/14.5/' book.csv | same filled.csv
    has marks.csv ",007,"
}

test_damaged_metadata_is_refused_with_its_line() {
    put "$right" export/submission_11/a1.c
    printf 'submission_11:\n  :submitters:\n  - :name: [Ada\n' >export/submission_metadata.yml
    refused "submission_metadata.yml:4:" grade --class export
    lists export --layout entries <<<"submission_11||a1.c|"
}

run_selected_test
