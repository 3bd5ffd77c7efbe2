#!/usr/bin/env bash
# shellcheck source=tests/grader/classes/downloads.sh
source "$(dirname "$0")/downloads.sh"

# signed SOURCE NAME: with a written answer that no one else has.
signed() { cat "$1" && printf '/* WRITTEN ANSWERS */\n// The answer of %s.\n' "$2"; }

test_from_the_download_to_the_gradebook() {
    faulty detour-round-block
    mkdir download
    signed "$right" Ada >download/lovelaceada_101_9001_a1.c
    signed detour-round-block.c Ben >download/leeben_LATE_102_9002_a1.c
    { signed "$right" Cyd && echo "Sent from my phone"; } >download/roycyd_103_9003_a1.c
    printf 'base = "spaces"\n[by_hand]\nquestions = 2\n' >lab.toml
    local mark=(grade --exercise lab.toml --class download --cache cache --csv marks.csv --html class.html --json report.json)

    lists download <<<$'leeben|102|a1.c|\nlovelaceada|101|a1.c|\nroycyd|103|a1.c|'
    expect 1 "${mark[@]}"
    has err "0 of 3 results came from the cache"
    has marks.csv $'id,note,questions\r'
    has marks.csv no-recursion
    equal "$(json '[.submissions[].total][1:] | join(" ")') $(json '.submissions[1].written_answers')" "15 0 The answer of Ada."

    printf '%s\n' student,item,marks,reason 'Ada Lovelace,questions,1.5,Second answer incomplete' \
        '102,Level 2,6,Detour accepted on appeal' 'Ben Lee,total,-1,One day late' 'Di Lee,total,1,' >adjust.csv
    cp marks.csv first.csv
    refused "adjust.csv:5: no student is called 'Di Lee'" "${mark[@]}" --adjust adjust.csv
    cmp marks.csv first.csv
    sed -i '$d' adjust.csv
    sed -i '$d' download/roycyd_103_9003_a1.c
    printf '%s\r\n' 'Student,ID,Section,Lab (72)' 'Points Possible,,,17' '"Lee, Ben",102,Tue,' '"Lovelace, Ada",101,Tue,' \
        '"Roy, Cyd",103,Tue,' '"Absent, Al",104,Tue,' >book.csv
    expect 1 "${mark[@]}" --adjust adjust.csv --feedback pages --gradebook book.csv --gradebook-out upload.csv
    has err "2 of 3 results came from the cache"
    equal "$(totals)" "14 16.5 15"
    equal "$(awk -F, 'NR > 1 { print $NF }' marks.csv | tr -d '\r' | tr '\n' /)" "/1.5//"
    sed '/101/s/Tue,/&16.5/' book.csv | same upload.csv
    has err "no marks for questions yet: leeben; roycyd"

    equal "$(echo pages/*)" "pages/leeben_102.html pages/lovelaceada_101.html pages/roycyd_103.html"
    local text
    for text in "Total: 14 of 15" "Detour accepted on appeal" "One day late" "The answer of Ben."; do has pages/leeben_102.html "$text"; done
    for text in "Total: 16.5 of 17" "Second answer incomplete" "The answer of Ada."; do has pages/lovelaceada_101.html "$text"; done
    for text in leeben lovelace Ben Ada 16.5 appeal incomplete; do lacks pages/roycyd_103.html "$text"; done
    for text in roycyd lovelace Cyd Ada 16.5 incomplete; do lacks pages/leeben_102.html "$text"; done
    cat pages/* >all.html
    for text in no-recursion "$scratch" ' src=' '<link'; do lacks all.html "$text"; done
}

test_a_penalty_or_a_written_mark_gives_no_zero_for_a_program_that_was_not_read() {
    local who
    for who in ada_1 ben_2 cyd_3 di_4; do put notes "download/${who}01_9001_a1.rar"; done
    echo "Sent from my phone" | cat "$right" - >download/eve_501_9002_a1.c
    printf 'base = "spaces"\n[by_hand]\nquestions = 2\n' >lab.toml
    printf '%s\n' student,item,marks,reason 101,total,-1,Late 201,questions,2, '301,Level 1,2,Run by hand' \
        '401,total,0,No work' 501,total,-1,Late {1,3,4,5}01,questions,0, 201,total,-10%,Late >adjust.csv
    printf '%s\n' 'Student,ID,Section,Lab (72)' 'Points Possible,,,17' Ada,101,Tue, Ben,201,Tue, Cyd,301,Tue, \
        Di,401,Tue, Eve,501,Tue, >book.csv
    fills download book.csv --exercise lab.toml --adjust adjust.csv
    sed '/Cyd/s/$/2/; /Di/s/$/0/; /Eve/s/$/0/' book.csv | same filled.csv
    has err "a mark with --adjust: ada; ben"
    has err "any marks that you gave them: cyd; di; eve"
}

slow_test_the_cache_changes_no_report_and_notices_each_change() {
    faulty columns-first
    put columns-first.c class/ada/a1.c
    cached() {
        expect 1 grade --class class --cache cache --html class.html --json report.json --junit junit.xml --patch fix.diff "${@:2}"
        has err "$1 of 1 results came from the cache"
        cat out class.html report.json junit.xml fix.diff >"reports$1"
    }
    cached 0
    cached 1
    cmp reports0 reports1

    local entry=(cache/*)
    printf X | dd of="${entry[0]}" bs=1 seek=300 conv=notrunc status=none
    cached 0
    cached 1
    : >"${entry[0]}"
    cached 0

    cached 0 --hints map
    cached 0 --hints map --ignore-space
    printf 'base = "spaces"\nlayout_cost = 1\n' >lab.toml
    cached 0 --hints map --exercise lab.toml
    echo >>class/ada/a1.c
    cached 0 --hints map
    mazewalk generate suite --out suite --seed 2 --count 30 --force -q
    cached 0 --hints map
    mkdir rebuilt && { cat "$program" && echo; } >rebuilt/mazewalk && chmod +x rebuilt/mazewalk
    PATH=$PWD/rebuilt:$PATH cached 0 --hints map
    cached 1 --hints map --jobs 1
}

test_no_name_leaves_the_feedback_folder_or_takes_anothers_page() {
    mkdir export
    local name number=0
    for name in ../../escaped /tmp/escaped .. Zoe ZOË 'a\b:c' "$(printf 'long%.0s' {1..100})"; do
        printf "submission_%s:\n  :submitters:\n  - :name: '%s'\n    :sid: ../1\n" $((++number)) "$name"
    done >export/submission_metadata.yml
    expect 1 grade --class export --feedback deep/er/pages
    equal "$(find . -name '*.html' -printf '%h\n' | uniq -c | xargs)" "7 ./deep/er/pages"
    equal "$(find deep -type f | iconv -f UTF-8 -t ASCII//TRANSLIT | sort -fu | wc -l)" 7

    echo mine >deep/er/pages/escaped_1.html
    refused "no page of mazewalk's" grade --class export --feedback deep/er/pages
}

test_the_teachers_files_are_never_replaced() {
    put "$right" class/ada/a1.c
    echo student,item,marks,reason >adjust.csv
    printf 'Student,ID,Section,Lab (72)\nAda,1,,\n' >book.csv
    refused "nothing was written" grade --class class --adjust adjust.csv --csv adjust.csv
    refused "nothing was written" grade --class class --gradebook book.csv --gradebook-out book.csv
    refused "--gradebook needs --gradebook-out" grade --class class --gradebook book.csv
    refused "needs the name of a folder" grade --class class --feedback -
    refused notes grade --class class --cache notes
}

run_selected_test
