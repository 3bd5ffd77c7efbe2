#!/usr/bin/env bash
# Marking Buggle classes, with a real JDK.
# shellcheck source=tests/helpers/submissions.sh
source "$(dirname "$0")/../../helpers/submissions.sh"
buggles=$root/testdata/buggles
follower=$buggles/probe-up/FollowWorld.java
finder=$buggles/maze-plain/FindWorld.java

# slipped NAME: writes the folder NAME, from faults.tsv.
slipped() {
    mkdir -p all
    [[ -d all/$1 ]] || python3 -B "$root/scripts/slips.py" "$buggles/faults.tsv" all
    cp -r "all/$1" .
}

fault() { json ".submissions[${2:-0}].levels[0].faults[0] | $1"; }

slow_test_right_classes_get_full_marks() {
    expect 0 mazewalk grade --json report.json "$buggles"/{probe-up,by-hand,helper-classes,ticks,slow-turns}
    equal "$(totals) $(json '.exercise, ([.submissions[].runs >= 300] | all)' | xargs)" "10 10 10 10 10 trail true"
    expect 0 mazewalk grade --json report.json "$buggles"/maze-{plain,headings,ticks}
    equal "$(totals) $(json .exercise)" "10 10 10 maze"
}

# Each mark follows from the parts: see docs/buggles.md.
slow_test_a_fault_costs_its_own_parts_and_has_its_world_and_line() {
    local name names=(last-cell-unpainted probe-paints picks-up-every-move)
    for name in "${names[@]}"; do slipped "$name"; done
    expect 1 mazewalk grade --hints line --json report.json "${names[@]}"
    equal "$(totals)" "8 9 9"
    equal "$(fault '[.mistake, .input, .expected, .actual] | join("")')" \
        "$(printf '%s\n' 'last-cell+---+' '| o>|' +---+ +---+ '| *>|' +---+ +---+ '|  >|' +---+)"
    equal "$(fault '"\(.mistake) \(.lines[0].text) \(.input)"' 1)" $'probe-paints backward(); +---+---+\n| o>    |\n+---+---+'
    equal "$(fault '"\(.mistake) \(.lines[0].line)"' 2)" "no-bagel 13"

    local command
    command=$(fault .command 2)
    cd picks-up-every-move
    expect 1 bash -c "$command"
    has out "in move 2, pick up at (1, 1), where there is no bagel; FollowWorld.java:13:"
}

slow_test_a_maze_fault_is_named_and_follows_the_exercise_file() {
    slipped left-hand
    slipped walks-over-the-bagel
    expect 1 mazewalk grade --hints map --json report.json --html report.html left-hand walks-over-the-bagel
    equal "$(mistakes 0) $(mistakes 1) $(json '.submissions[1].total')" "wrong-hand moves-on 4"
    lacks out Finder.java:
    lacks report.html Finder.java:
    lacks report.html "</mark> <em>"
    printf 'base = "maze"\n[level.1]\nhand = "left"\nmarks.walk = 18\n' >left.toml
    expect 0 mazewalk grade --exercise left.toml left-hand --json report.json
    has report.json "found 8 of 8, painted 8 of 8, rests 2 of 2"
}

test_exits_are_rationed_and_hide_no_other_fault() {
    local number
    mkdir suite
    for number in {10..23}; do
        if ((number == 10)); then echo oo; else echo oo.; fi >"suite/test$number.txt"
        mazewalk trail-follow "suite/test$number.txt" >"suite/test$number-out.txt"
    done
    # She is right in the wider worlds but for the exit, and never leaves the first cell of the narrow one.
    edited "$follower" "paintCell(getColor());" "paintCell(getColor()); if (getPosition().x == 2) System.exit(0);" >exits.java
    edited exits.java "if (isFacingWall())" "if (isFacingWall() || BuggleWorld.currentWorld.cols < 3)" >FollowWorld.java
    expect 1 mazewalk grade --hints line --suite suite --json report.json FollowWorld.java
    equal "$(json '.submissions[0].levels[0].groups[0] | "\(.tests) \(.right.eaten) \(.right.rests)"')" "13 12 0"
    equal "$(mistakes 0)" "exit side-not-tried"
}

test_a_class_as_it_is_handed_in() {
    mkdir -p class/{ada/ps4/test,ben,cat,dan,eve}
    # The course's own sources, another task that does not compile, class files, and both exercises.
    cp "$follower" "$finder" class/ada/ps4/
    echo 'public class BuggleWorld extends javax.swing.JApplet { } class Buggle { }' >class/ada/ps4/BuggleWorld.java
    echo 'public class DeadEndWorld extends MazeWorld { unfinished' >class/ada/ps4/DeadEndWorld.java
    echo junk | tee class/ada/ps4/{Follower.class,FollowWorld.html,test/FollowWorld.class} >/dev/null
    edited "$follower" 'pickUpBagel();' 'pickUpBagel()' >class/ben/FollowWorld-1.java
    echo 'class Follower extends Mover { public void move() { } }' >class/cat/Follower.java
    cp "$finder" class/dan/
    expect 1 mazewalk grade --hints line --class class --json report.json --csv marks.csv
    equal "$(totals)" "10 0 0 0 0"
    has marks.csv student,total,FollowWorld,
    has err "for the maze classes of 2 submissions, run again with --exercise maze"
    has out "FollowWorld-1.java:13: error: ';' expected"
    has out "0 of 10, shows no walk"
    has out "its Buggle class is for another exercise; pass --exercise maze"

    refused "pass --exercise trail or --exercise maze" mazewalk grade class/ada
    refused "prints no report" mazewalk grade --reference "$follower" "$follower"
}

test_without_a_jdk_the_grader_stops() {
    without_javac() {
        # shellcheck disable=SC2016  # for the inner shell
        unshare --mount sh -c 'mount --bind /dev/null "$(command -v javac)" && exec "$@"' sh "$@"
    }
    without_javac true || skip "no mount namespace can be made here"
    refused default-jdk-headless without_javac mazewalk grade --csv marks.csv "$follower"
    [[ ! -e marks.csv ]] || fail "a report was written"
}

test_the_gradescope_package_marks_a_class() {
    ((EUID == 0)) || skip "Gradescope runs it as root"
    mazewalk generate autograder --exercise trail --out autograder.zip -q
    export AUTOGRADER=$scratch/autograder
    mkdir autograder
    unzip -q autograder.zip -d autograder/source
    has autograder/source/setup.sh javac:default-jdk-headless
    slipped probe-paints
    mv probe-paints autograder/submission
    expect 0 autograder/source/run_autograder
    equal "$(jq .score autograder/results/results.json)" 9
    has autograder/results/results.json "backward();"
}

test_the_report_plays_her_walk_with_its_lines() {
    slipped probe-does-not-turn-back
    sed -i 's|boolean onLeft = isBagelAhead();|& // </script></template><b id="planted">|' probe-does-not-turn-back/FollowWorld.java
    expect 1 mazewalk grade --hints line --html report.html probe-does-not-turn-back
    PYTHONPATH=$root/tests/helpers python3 -B - <<'PYTHON'
from browser import END, HOME, LEFT, RIGHT, Browser

PLAYER = "document.querySelector('.player > div').shadowRoot"
with Browser() as page:
    def text(name):
        return page.value(f"{PLAYER}.getElementById('{name}').innerText")

    def bagels():
        return page.value(f"[...{PLAYER}.querySelectorAll('#picture .bagels')].filter(b => b.getBoundingClientRect().width).length")

    page.open("report.html", width=380)
    page.click(".player summary")
    page.wait_for(PLAYER)
    assert bagels() == 3
    page.press(RIGHT)
    assert (text("caption"), text("code")) == ("in move 1, pick up the bagel at (1, 1)", "FollowWorld.java:13:  pickUpBagel();")
    assert bagels() == 2
    for _ in range(6):
        page.press(RIGHT)
    assert 'from FollowWorld.java:43:  boolean onLeft = isBagelAhead(); // </script></template><b id="planted">' in text("code")
    page.press(END)
    page.press(LEFT)
    assert text("caption").startswith("in move 2, forward to (1, 1)")
    assert page.fits_screen(380) and page.value("document.getElementById('planted')") is None

    def is_failing():
        return page.value(f"{PLAYER}.querySelector('.failing') !== null")

    for clicked in "#stage", "#reset":
        page.value("document.activeElement.blur()")
        page.click(clicked, root=PLAYER)
        page.press(HOME)
        page.press(RIGHT)
        assert text("count").startswith("Step 1 ") and not is_failing()
        page.press(" ")
        assert text("play") == "Pause"
        page.press("f")
        assert is_failing() and text("alarm") == "Go to the fault (F)"
        assert text("caption")[len("Fault: "):-1] in page.text(".fault h3") and "FollowWorld.java:" in text("code")
PYTHON
}

slow_test_the_film_of_a_crash_or_an_endless_loop_says_so() {
    local change words
    printf '+---+---+\n| o>  o |\n+---+---+\n' >world
    while IFS='|' read -r change words; do
        edited "$root/testdata/buggles/probe-up/FollowWorld.java" 'pickUpBagel();' "pickUpBagel(); $change" >FollowWorld.java
        expect 1 mazewalk trail-follow --program FollowWorld.java --html run.html world
        expect 1 mazewalk grade --hints line --feedback pages FollowWorld.java
        PYTHONPATH=$root/tests/helpers python3 -B - "$words" <<'PYTHON'
import sys
from browser import Browser

with Browser() as page:
    page.open("run.html")
    assert sys.argv[1] in page.text("#alarm") and page.box("#alarm")["top"] < 150
    page.press("f")
    assert sys.argv[1] in page.text(".failing #caption") and "FollowWorld.java:13:" in page.text("#code")
    page.open("pages/FollowWorld_java.html")
    page.click(".player summary")
    page.wait_for("document.querySelector('.player > div').shadowRoot")
    page.press("f")
    assert sys.argv[1] in page.value("document.querySelector('.player > div').shadowRoot.querySelector('.failing #caption').innerText")
PYTHON
    done <<<'Integer.parseInt("x");|NumberFormatException
while (!isOverBagel()) left();|a move that never ends'
}

run_selected_test
