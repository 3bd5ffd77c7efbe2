#!/usr/bin/env bash
# No output destroys anything.
# shellcheck source=tests/helpers/submissions.sh
source "$(dirname "$0")/../helpers/submissions.sh"

mkdir -p work/class/ada
(
    cd work
    cp "$right" a1.c && cp "$right" a2.c && cp "$right" class/ada/a1.c && cp "$right" renamed
    cp "$root/testdata/backtrack/end-shut-off.txt" in.txt && cp in.txt in2.txt && cp in.txt class/ada/notes.md
    cp "$root/testdata/wumpus-replay/cave-won.txt" "$root/testdata/exercises/next-year.toml" .
    python3 -m zipfile -c dl.zip class && cp dl.zip download
    ln -s in.txt link.svg && ln in.txt hard.svg
    mazewalk generate suite --out suite --seed 1 --count 1 -q
)
contents() { find work -printf '%p ' -type f -exec cksum {} \; | sort; }

# harmless TEXT COMMAND: that shell command, in the folder work, is refused with TEXT and changes nothing.
harmless() {
    local before
    before=$(contents)
    refused "$1" bash -c "cd work && mazewalk $2"
    equal "$(contents)" "$before"
}

test_an_input_is_never_an_output() {
    harmless "--csv dl.zip is also an input" "grade --class dl.zip --csv dl.zip"
    harmless "is also an input" "backtrack in.txt --svg in.txt"
    harmless "is also an input" "show in.txt --svg link.svg"
    harmless "is also an input" "shortest-path link.svg --html hard.svg"
    harmless "is also an input" "wumpus-replay cave-won.txt --html ./class/../cave-won.txt"
    harmless "is also an input" "grade a1.c --exercise next-year.toml --junit next-year.toml"
    harmless "is also an input" "generate autograder --reference dl.zip --out dl.zip --force"
    harmless "is also the standard input" "backtrack --svg in.txt <in.txt"
    harmless "the file that is the standard input" "backtrack <in.txt >>in.txt"
    harmless "standard output goes into a1.c" "grade a1.c --csv - >>a1.c"
    harmless "a file of the input class" "grade --class class --json class/ada/notes.md"
    harmless "a file of the input suite" "grade a1.c --suite suite --csv suite/test0/test0.txt"
}

test_two_outputs_never_share_a_file() {
    harmless "--json z is also where --csv goes" "grade a1.c --csv z --json z"
    harmless "is also where --svg goes" "backtrack in.txt --svg z --html class/../z"
    harmless "is also where --csv goes" "grade a1.c --csv - --json /dev/stdout"
    harmless "where standard output or standard error goes" "grade a1.c --csv in2.txt >>in2.txt"
    expect 0 mazewalk grade work/a1.c --suite work/suite --csv /dev/null --json /dev/null
}

test_nobodys_work_is_replaced() {
    harmless "--csv a1.c would replace a source file" "grade --csv *.c"
    harmless "would replace a source file" "grade a1.c --html renamed"
    harmless "would replace an archive" "grade a1.c --gradescope dl.zip"
    harmless "would replace an archive" "backtrack in.txt --svg download"
    harmless "same kind as the input" "backtrack --svg in*.txt"
    harmless "would replace a source file" "generate autograder --out a1.c --force"
    harmless "would replace an archive" "generate autograder --out dl.zip --force"
    ln -sf ../../a1.c work/suite/test0/test0.txt
    harmless "would replace a source file" "generate suite --out suite --seed 1 --force -q"
}

test_an_earlier_output_is_replaced() {
    echo earlier | tee marks.csv >autograder.zip
    for _ in 1 2; do
        expect 0 mazewalk grade work/class --suite work/suite --csv marks.csv --{html=work/class/r.html,json=work/class/r.js} \
            --{junit=work/class/r.xml,gradescope=work/class/r.json}
        expect 0 mazewalk backtrack work/in.txt --svg picture.txt --html page.txt
        expect 0 mazewalk generate autograder --force
    done
    has marks.csv "work/class,15"
}

test_a_dash_is_the_standard_output_that_was_given() {
    local grade=(mazewalk grade work/a1.c -q --suite work/suite)
    "${grade[@]}" --csv marks.csv >/dev/null
    { echo before && "${grade[@]}" --csv - && "${grade[@]}" --csv /dev/stdout && echo "done"; } >log
    { echo before && cat marks.csv marks.csv && echo "done"; } | cmp - log
    python3 -c 'import socket, subprocess, sys
ours, theirs = socket.socketpair()
subprocess.run(sys.argv[1:], stdout=theirs, check=True)
sys.stdout.buffer.write(ours.recv(9999))' "${grade[@]}" --csv - | cmp - marks.csv
    refused "--csv is empty" "${grade[@]}" --csv ""
    refused "is not open" "${grade[@]}" --csv /dev/fd/77
    ((EUID == 0)) || return 0
    cp "$program" .
    setpriv --reuid 65534 --regid 65534 --clear-groups ./mazewalk "${grade[@]:1}" --csv - | cmp - marks.csv
}

run_selected_test
