#!/usr/bin/env bash
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"
export PYTHONPATH=$root/tests/helpers
sidesteps=$root/testdata/simple-directions/sidesteps.txt

test_a_trace_ends_with_the_final_map_and_the_report() {
    local case
    for case in simple-directions/sidesteps closest-neighbour/winding backtrack/end-shut-off trail-follow/gap trail-follow/one-bagel wall-follow/small; do
        expect 0 mazewalk "${case%/*}" --trace "$root/testdata/$case.txt"
        sed -n '/^=====/,$p' out | diff - "$root/expected/$case.out"
        sed '/^=====/,$d' out | tac | sed '/^Step/,$d' | tac | grep . | diff - <(grep '^[[+|]' "$root/expected/$case.out")
    done
    expect 0 mazewalk simple-directions --trace "$sidesteps"
    has out "Step 1: row step blocked, sidestep right"
    expect 0 mazewalk wumpus-replay --trace "$root/testdata/wumpus-replay/cave-pit.txt"
    has out "Step 2: to 3, a certain pit"
    # For a buggle, "left" is only ever her own.
    printf '+---+---+\n| o   o^|\n+---+---+\n' >world
    expect 0 mazewalk trail-follow --trace world
    has out "Step 1: bagel on her left, step west"
}

test_an_animation_restores_the_terminal() {
    refused "needs a terminal" mazewalk simple-directions --animate "$sidesteps"
    TERM=xterm script -qec "mazewalk simple-directions --animate --delay 0 '$sidesteps'" /dev/null </dev/null >out
    has out "Step 8"
    has out $'\e[?25h\e[?1049l====='
    TERM=xterm expect 130 script -qec "timeout --foreground --preserve-status -s INT 2 mazewalk simple-directions --animate --delay 60000 '$sidesteps'" /dev/null </dev/null
    has out $'\e[?25h\e[?1049l'
    lacks out "Step 1"
}

test_pictures_leave_the_report_alone_and_are_valid() {
    local case
    for case in show/drawn backtrack/end-shut-off trail-follow/drawn wall-follow/small wumpus-replay/two-games; do
        expect 0 mazewalk "${case%/*}" --svg picture.svg "$root/testdata/$case.txt"
        diff out "$root/expected/$case.out"
        python3 -c 'import xml.etree.ElementTree as tree; assert len(tree.parse("picture.svg").findall(".//{*}text")) > 4'
    done
    refused "too large to picture" mazewalk simple-directions --size 1025 --html large.html "$sidesteps"
    refused "cannot write" mazewalk simple-directions --svg missing/picture.svg "$sidesteps"
    equal "$(ls -A)" $'err\nout\npicture.svg'
}

test_a_diagonal_route_is_pictured_like_any_other() {
    printf 'S..#\n...#\n#..E\n' >world
    expect 0 mazewalk shortest-path --diagonal --svg route.svg --html route.html --trace world
    has out "Step 1: along a shortest route, step right and down"
    has out "Step 3: along a shortest route, step right"
    has route.svg 'd="M10 10l20 20l20 20h20"'
    has route.svg "took 3.82842712 steps"
    has route.html '"poses":[10,10,1,30,30,1,50,50,1,70,50,1]'
    refused "a scenario has no pictures" mazewalk shortest-path --scenario world --svg none.svg world
}

test_the_readme_picture_is_current() {
    MAZEWALK=mazewalk "$root/scripts/draw-readme-picture" walk.svg
    cmp walk.svg "$root/docs/walk.svg"
}

test_the_page_plays_the_walk() {
    mazewalk simple-directions --html walk.html "$sidesteps" >/dev/null
    mazewalk wumpus-replay --html cave.html "$root/testdata/wumpus-replay/cave-won.txt" >/dev/null
    mazewalk generate maze --size 512 --seed 1 | mazewalk wall-follow -q --moves 100000 --html large.html --svg large.svg --steps >out
    equal "$(<out)" 100000
    (($(wc -c <large.html) < 6000000 && $(wc -c <large.svg) < 4000000)) || fail "the files are too large"
    python3 -B - <<'PYTHON'
from browser import END, LEFT, RIGHT, Browser

with Browser() as page:
    page.open("walk.html")
    light = page.value("getComputedStyle(document.body).backgroundColor")
    page.press(RIGHT)
    assert page.text("#rule") == "Step 1 of 8: row step blocked, sidestep right"
    assert page.value("document.getElementById('route').getTotalLength()") == 20
    page.press(END)
    page.press(LEFT)
    assert page.text("#count") == "Step 7 of 8:"
    for button, step in ("#back", 6), ("#next", 7), ("#reset", 0), ("#slider", 4):
        page.click(button)
        assert page.text("#count") == f"Step {step} of 8:"
    page.click("#reset")
    page.press(" ")
    page.wait_for("document.getElementById('play').innerText === 'Play'")
    assert page.text("#count") == "Step 8 of 8:"

    page.open("cave.html", width=360, height=700, dark=True)
    assert page.fits_screen(360) and page.value("getComputedStyle(document.body).backgroundColor") != light
    shown = "[...document.querySelectorAll('#picture text')].filter(t => t.getBoundingClientRect().width).map(t => t.textContent)"
    assert sorted(page.value(shown)) == ["0", "1", "2", "5"]
    page.press(END)
    assert "exit" in page.value(shown)

    page.open("large.html")
    page.press(END)
    assert page.text("#count") == "Step 100000 of 100000:"
PYTHON
}

test_zoom_follows_the_walker_and_a_broken_rule_is_said_first() {
    mazewalk wumpus-play -q --seed 3 | mazewalk wumpus-replay --html cave.html >/dev/null
    mazewalk generate maze --size 40 --seed 1 | mazewalk wall-follow -q --html maze.html >/dev/null
    local broken=$root/testdata/wumpus-replay/broken-no-such-way.txt
    expect 1 mazewalk wumpus-replay --html other.html "$broken"
    has other.html "This is game 2 of 2. Game 1 breaks a rule"
    expect 1 mazewalk wumpus-replay --html broken.html --game 1 "$broken"
    python3 -B - <<'PYTHON'
from browser import Browser

# The places to which the stage scrolls during the walk, or null if the walker is ever out of its sight.
FOLLOWED = """(() => {
  const [stage, actor, slider] = ['stage', 'actor', 'slider'].map(id => document.getElementById(id)), places = new Set();
  for (let step = 0; step <= slider.max; ++step) {
    slider.value = step;
    slider.dispatchEvent(new Event('input'));
    const seen = stage.getBoundingClientRect(), at = actor.getBoundingClientRect();
    if (at.left < seen.left || at.right > seen.right || at.top < seen.top || at.bottom > seen.bottom) return null;
    places.add(`${stage.scrollLeft} ${stage.scrollTop}`);
  }
  return places.size;
})()"""

with Browser() as page:
    page.open("cave.html", width=1280, height=720)
    assert page.value("document.querySelector('#picture text[font-size=\"16\"]').getScreenCTM().a") * 16 >= 23.5
    assert page.box("#controls")["bottom"] <= 720 and page.value(FOLLOWED) > 10
    assert page.texts("#alarm") == []
    page.click("#zoom")
    assert page.value(FOLLOWED) == 1

    page.open("maze.html", width=390, height=800)
    page.press("z")
    assert page.fits_screen(390) and page.value(FOLLOWED) > 10

    page.open("broken.html")
    rule = "room 1 has no way to 7"
    assert rule in page.text("#alarm") and page.box("#alarm")["bottom"] < page.box("#picture")["top"] < 250
    page.click("#picture")
    page.press("f")
    assert rule in page.text(".failing #caption") and page.box("#actor")["width"] > 0
PYTHON
}

run_selected_test
