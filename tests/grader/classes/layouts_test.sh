#!/usr/bin/env bash
# Who is a student, where no platform says so or where that is not plain.
# shellcheck source=tests/grader/classes/downloads.sh
source "$(dirname "$0")/downloads.sh"

test_wrappers_handouts_and_reports_are_no_students() {
    put "$right" "download/Week 3/submissions/ada/a1.c"
    put prompt.c "download/Week 3/submissions/ben/a1.c"
    put notes "download/Week 3/handout.pdf"
    put "$solutions/unfinished.c" "download/Week 3/submissions/a1.c"
    put notes download/README.md
    lists download <<<$'ada||a1.c|\nben||a1.c|'
    has err "passed over as no student's work: README.md, a1.c and handout.pdf"

    local class="download/Week 3/submissions"
    expect 1 grade --hints map --class download --csv "$class/marks.csv" --html download/class.html \
        --feedback "$class/pages" --cache "$class/cache"
    has out "1 of 2 students have full marks"
    tar -czf download.tar.gz download
    lists download <<<$'ada||a1.c|\nben||a1.c|'
    lists download.tar.gz <<<$'ada||a1.c|\nben||a1.c|'
}

test_one_students_folders_are_no_class() {
    put "$right" download/ada/project/src/a1.c
    put notes download/ada/project/docs/notes.txt
    lists download <<<"ada||project/src/a1.c|project/docs/notes.txt"

    put "$right" download/ben/a1.c
    for level in 1 2 3; do
        put notes "download/ben/level_${level}_1_in.txt"
        put prompt.c "download/ben/checks/test_level$level.c"
    done
    expect 0 mazewalk grade --list --class download
    same err <<<"mazewalk: 2 students in the layout entries"
}

test_names_that_only_look_like_a_platforms() {
    local name
    for name in 1001_ada 1002_ben 1003_cy; do put "$right" "download/a1_2025_$name.c"; done
    refused "it can be read in two ways: as canvas, with 1 student (a1), or as entries, with 3 students" grade --class download
    lists download --layout entries <<'LIST'
a1_2025_1001_ada||a1_2025_1001_ada.c|
a1_2025_1002_ben||a1_2025_1002_ben.c|
a1_2025_1003_cy||a1_2025_1003_cy.c|
LIST
    refused "it has no name that moodle would write" grade --class download --layout moodle
    refused "--layout" grade --class download --layout sakai
    refused "--layout needs --class" grade "$right" --layout canvas
}

test_work_added_to_a_download_is_never_lost() {
    put "$right" download/lovelaceada_101_9001_a1.c
    put "$right" download/leeben_102_9002_a1.c
    put "$right" download/emailed_by_cy.c
    local students=$'emailed_by_cy||emailed_by_cy.c|\nleeben|102|a1.c|\nlovelaceada|101|a1.c|'
    lists download <<<"$students"
    has err "each marked as a student without an id: emailed_by_cy.c"

    put "$right" "download/Di Two_5501_assignsubmission_file/a1.c"
    refused "or as moodle, with 1 student (Di Two)" grade --class download
}

test_a_class_beside_a_student_is_refused() {
    local name
    for name in ada ben cy; do put "$right" "download/submissions/$name/a1.c"; done
    put "$right" download/solution/a1.c
    refused "submissions is one student, or it holds 3 students (ada, ben and cy)" grade --class download
}

run_selected_test
