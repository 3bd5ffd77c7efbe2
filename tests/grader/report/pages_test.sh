#!/usr/bin/env bash
# The class's page and the students' own, in a real browser.
# shellcheck source=tests/grader/classes/downloads.sh
source "$(dirname "$0")/../classes/downloads.sh"
export PYTHONPATH=$root/tests/helpers

answered() { cat "$1" && printf '/* Answers to questions:\n   The answer of %s. */\n' "$2"; }

# Ada and Zoë earn 15 and 14.5, and are listed for their lack of recursion. Émile loses marks at Level 2.
make_class() {
    faulty columns-first
    mkdir -p "$1"/{Zoë,Ada,Ben,Émile}
    answered "$right" Ada >"$1/Ada/a1.c"
    answered prompt.c Zoë >"$1/Zoë/a1.c"
    answered columns-first.c Émile >"$1/Émile/a1.c"
    printf 'base = "spaces"\nhints = "line"\n[by_hand]\nquestions = 3\nstyle = 2\n' >lab.toml
}

slow_test_a_tutor_marks_saves_and_runs_the_command() {
    make_class "the class"
    printf '%s\n' student,item,marks,reason 'zoe,total,-10%,"Late, by a day"' 'Ada,,,Earlier words' >earlier.csv
    local mark=(grade --exercise lab.toml --cache cache --json report.json)
    expect 1 "${mark[@]}" --class "the class" --adjust earlier.csv --html class.html --feedback pages
    has out "Marks by hand are still to come for 4 students."
    cp -r "the class" twins
    expect 1 "${mark[@]}" --class twins --html twins.html
    python3 -B - <<'PYTHON'
import json, os, subprocess
from browser import ENTER, Browser

def run(command):
    assert subprocess.run(["bash", "-c", command], env={**os.environ, "HOME": os.getcwd()}, stdout=subprocess.DEVNULL).returncode == 1

with Browser() as page:
    def cells(student):
        return page.texts(f"#s{student} .cells > *")

    def focus():
        return page.value("[document.activeElement.closest('.student').id, document.activeElement.name]")

    page.open("class.html")
    assert (page.text("#full"), page.text("#awaited"), page.text("#state")) == ("0", "4", "")
    assert page.texts("#sort .cells > *") == ["total", "L1", "L2", "L3", "L4", "questions", "style", "change"]
    assert cells(2) == ["13.05", "3.5", "6", "4", "1", "–", "–", "-1.45"]

    page.press("n")
    assert focus() == ["s0", "questions"] and "The answer of Ada." in page.text("#s0 .answers")
    form, code = page.box("#s0 .form"), page.box("#s0 .source")
    assert code["right"] <= form["left"] and code["top"] < form["bottom"] and form["top"] < code["bottom"]
    for typed, problem in ("3.5", "Give from 0 to 3."), ("ten", "Give a number"), ("-1", "Give from 0 to 3."):
        page.type("#s0 [name=questions]", typed)
        page.press(ENTER)
        assert problem in page.text("#s0 .by-hand .problem") and cells(0)[0] == "15" and focus() == ["s0", "questions"]
    page.click("#save")
    assert page.text("#state") == "Not saved: mend the mark for Ada first."
    page.type("#s0 [name=questions]", "3")
    page.press(ENTER)
    page.press("2")
    assert cells(0)[0] == "20" and page.text("#full") == "1" and page.text("#s0 .total") == "Total: 20 of 20."
    page.type("#s0 [name=total]", "1")
    assert "That would make 21 of 20." in page.text("#s0 .changes")
    page.type("#s0 [name=total]", "")
    page.type("#s0 textarea", '=1+1, "nice"' + ENTER + "<b>n</b>")
    page.click("#s0 [type=checkbox]")
    page.press("n")
    assert focus() == ["s1", "questions"] and page.text("#needing") == "3 students still need you."
    page.type("#s1 [name=final]", "7,5")
    page.type("#s1 [name=final] ~ .reason", "2")
    page.press(ENTER)
    assert focus() == ["s2", "questions"] and cells(1)[0] == cells(1)[-1].lstrip("+") == "7.5"
    page.type("#s2 [name=questions]", "50%")
    page.type("#s2 [name='Level 1']", "4")
    assert cells(2) == ["14.85", "4", "6", "4", "1", "1.5", "–", "-1.65"]

    page.open("twins.html")
    assert cells(0)[0] == "15" and page.text("#state") == "" and page.texts("#strays") == []
    page.open("class.html")
    totals = [cells(student)[0] for student in range(4)]
    assert totals[:3] == ["20", "7.5", "14.85"] and page.text("#state") == "Unsaved work on 3 students."
    saved = page.download("#save").read_text(encoding="utf-8-sig")
    assert "Ada,settled: no-recursion,,\n" in saved and "\"'=1+1" in saved and "Saved." in page.text("#state")
    command = page.text("#command")

    # What she types while the class is marked again is kept too.
    page.click("#s2 summary")
    page.wait_for("document.querySelector('#s2 .form')")
    page.type("#s2 [name=style]", "1")
    assert page.texts("#command") == []
    run(command)
    marked = json.load(open("report.json"))["submissions"]
    assert [f"{one['total']:g}" for one in marked] == totals
    reasons = [[given["reason"] for given in one["adjustments"] if given["reason"]] for one in marked]
    assert reasons == [['=1+1, "nice"\n<b>n</b>'], ["2"], ["Late, by a day"], []]
    page.open("class.html")
    assert page.text("#state") == "Unsaved work on 1 student." and cells(2)[0] == "15.75"
    assert page.texts("#review a[href^='#s']") == ["Émile"]

    # Another file of hers may be another assignment's, so the page asks.
    with open("the class/Zoë/a1.c", "a") as source:
        source.write("// Mended.\n")
    run(command)
    page.open("class.html")
    assert cells(2)[0] == "14.85" and "Zoë" in page.text("#strays")
    page.click("#take-strays")
    assert cells(2)[0] == "15.75"

    page.open("pages/Zoë.html")
    rows = dict(zip(page.texts("#marks th"), page.texts("#marks td")))
    assert "Changed by a person, from 3.5." in rows["Level 1"] and "Late, by a day" in rows["Change to the total"]
    assert rows["Total"] == "14.85 of 18" and "costs no marks" not in page.text("body")
PYTHON
    lacks pages/Ada.html settled
}

# The page works totals out for itself, so it is held to --adjust on random entries.
slow_test_the_page_and_adjust_agree_on_every_total_and_refusal() {
    make_class kinds
    local mark=(grade --exercise lab.toml --hints map --cache cache) i
    expect 1 "${mark[@]}" --class kinds
    mkdir class
    for i in {10..24}; do
        cp -r kinds/Ada "class/=Ada, \"$i\"" && cp -r kinds/Ben "class/Ben $i" && cp -r kinds/Émile "class/Émile $i"
    done
    printf '%s\n' student,item,marks,reason 'Émile 24,style,1,In another shard' >earlier.csv
    expect 1 "${mark[@]}" --class class --adjust earlier.csv --shard 1/2 --html shard.html
    expect 1 "${mark[@]}" --class class --html class.html --json report.json
    python3 -B - <<'PYTHON'
import csv, json, random, subprocess
from browser import Browser

TYPED = ["0", "1", "2", "0.5", "1,25", "1.005", "3", "-1", "+.5", "\u22122", "-10%", "33.33%", "100%", "7", "19", "21", "x", "1 2"]
ITEMS = ["questions", "style", "questions", "style", "Level 1", "Level 2", "Level 4", "total", "total", "final"]
chance = random.Random(1)

def marked(file):
    command = "mazewalk grade --suite suite --exercise lab.toml --hints map --cache cache --class class --json -"
    return subprocess.run([*command.split(), "--adjust", file], capture_output=True, text=True)

with Browser() as page:
    def enter(student, item, typed):
        return page.value(f"""(box => {{
            box.value = {json.dumps(typed)};
            box.dispatchEvent(new Event("input", {{bubbles: true}}));
            return box.closest(".form").querySelector("[aria-invalid=true]") !== null;
        }})(document.querySelector("#s{student} [name='{item}']"))""")

    page.open("class.html")
    page.value("document.querySelectorAll('.student').forEach(row => row.open = true)")
    page.wait_for("document.querySelectorAll('.student .form').length === 45")
    names, refused = page.texts(".student .name"), {}
    for student, name in enumerate(names):
        entered = {}
        for item in chance.choices(ITEMS, k=5):
            typed = chance.choice(TYPED)
            if enter(student, item, typed):
                refused[item, typed] = [[name, *row, ""] for row in {**entered, item: typed}.items()]
                assert not enter(student, item, entered.get(item, ""))
            else:
                entered[item] = typed
    results = json.loads(marked(page.download("#save")).stdout)["submissions"]
    totals = [f"Total: {one['total']:g} of {one['max_total']:g}{'' if one['final'] else ', so far'}." for one in results]
    assert page.texts(".form .total") == totals and len(set(totals)) > 25
    assert page.text("#full") == str(sum(one["full_marks"] and one["final"] for one in results))
    assert page.text("#mean") == f"{sum(one['total'] for one in results) / 45:.1f}"

    assert len(refused) > 20
    for rows in chance.sample(list(refused.values()), 20):
        with open("refused.csv", "w") as file:
            csv.writer(file).writerows([["student", "item", "marks", "reason"], *rows])
        assert marked("refused.csv").returncode == 2, rows

    page.open("shard.html")
    assert "Émile 24,style,1,In another shard" in page.download("#save").read_text()
PYTHON
}

slow_test_a_tutor_sorts_finds_and_works_through_the_review_list() {
    make_class class
    expect 1 grade --exercise lab.toml --class class --html class.html
    python3 -B - <<'PYTHON'
from browser import Browser

with Browser() as page:
    def names():
        return page.texts(".student .name")

    page.open("class.html", height=500)
    assert page.texts("#review summary") == ["Could not be marked (1)", "Uses no recursion (3)"]
    assert "Ben: nothing was handed in" in page.text("#review") and page.box("#review")["top"] < 200
    assert page.box("#mistakes .bar i")["width"] < 0.3 * page.box("#mistakes .bar")["width"]
    assert page.box("#students section")["bottom"] - page.box("#rows")["bottom"] < 30
    assert page.value("[...document.querySelectorAll('#sort button')].every(head => head.scrollWidth <= head.clientWidth && head.offsetHeight < 30)")
    page.click("#sort .name")
    assert names() == ["Ada", "Ben", "Émile", "Zoë"]
    page.click("#sort .cells button")
    assert names() == ["Ben", "Émile", "Zoë", "Ada"]
    page.click("#sort .cells button")
    assert names() == ["Ada", "Zoë", "Émile", "Ben"]
    page.type("#find", "emi")
    assert names() == ["Émile"] and page.text("#found") == "1 of 4"

    for link, shown in ("#review-not-marked a[href='#s1']", 4), ("#review-no-recursion a", 3):
        page.click(link)
        page.wait_for(f"document.querySelectorAll('.student:not([hidden])').length === {shown}")
        assert page.box("#review")["bottom"] < 0
        page.call("/back", {})
        page.wait_for(f"document.querySelector(\"{link}\").getBoundingClientRect().top > 0")
    assert names() == ["Ada", "Zoë", "Émile"]

    page.click("#review-no-recursion button")
    assert page.texts("#review summary") == ["Could not be marked (1)"]
    page.click("#review-not-marked a[href='#s1']")
    page.wait_for("document.querySelector('#s1:not([hidden]) .form')")
    page.type("#s1 [name=total]", "-1")
    assert page.texts("#review summary") == ["Could not be marked (1)"]
    page.type("#s1 [name='Level 1']", "2")
    assert page.texts("#review summary") == [] and page.text("#settled") == "Nothing. You have settled 4 items."

    page.open("class.html", width=390)
    page.press("n")
    assert page.fits_screen(390) and page.box("#s0 .name")["width"] > 300
PYTHON
}

slow_test_a_students_page_can_be_read_on_a_phone() {
    local name
    name=$(printf 'Long%.0s' {1..12})
    faulty no-sidestep
    put no-sidestep.c "class/$name/a1.c"
    expect 1 grade --class class --feedback pages
    python3 -B - "pages/$name.html" <<'PYTHON'
import sys
from browser import Browser

with Browser() as page:
    page.open(sys.argv[1], width=390, height=800)
    assert page.fits_screen(390) and page.box(".fault")["top"] < 250
    order = [page.box(part)["top"] for part in (".fault h3", ".maps", ".outputs", ".where", ".fix", ".arithmetic")]
    assert order == sorted(order) and "Marks by part" not in page.text("body")
    assert [len(page.texts(part)) for part in (".outputs .code", ".old", ".new")] == [2, 1, 1]
    assert page.value("[...document.querySelectorAll('.code, pre')].every(box => box.scrollWidth <= box.clientWidth)")
    assert "got stuck" in page.text(".outputs figure:last-child")

    line = page.text(".where div").split(maxsplit=1)[1]
    page.click(".where a")
    assert line in page.text("li:target") and 0 < page.box("li:target")["top"] < 800
    page.click(".arithmetic summary")
    assert "Marks by part" in page.text("body")

    page.open(sys.argv[1], width=1200)
    assert page.box(".outputs figure")["top"] == page.box(".outputs figure:last-child")["top"]
PYTHON
}

run_selected_test
