#!/usr/bin/env bash
# Helpers for the tests of a class's download and gradebook.
# shellcheck source=tests/helpers/submissions.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../helpers/submissions.sh"

mazewalk generate suite --out suite --seed 1 --count 30 -q
grade() { mazewalk grade --suite suite "$@"; }
make_zip() { python3 "$root/tests/helpers/make_zip.py" "$@"; }
put() { mkdir -p "$(dirname "$2")" && cp "$1" "$2"; }
# same FILE: it holds exactly what is on standard input.
same() { diff - "$1" >&2 || fail "$1 is not as expected"; }

# An older try that earns 14.5, and something that is no program.
faulty prompt
echo "My notes" >notes

# Each student's name, total and note, as a CSV reader sees them. None of these solutions recurses.
rows() {
    python3 -c 'import csv, re, sys
for row in csv.DictReader(open(sys.argv[1], encoding="utf-8-sig", newline="")):
    print(row["student"], row["total"], re.sub("no-recursion: [^;]*(; )?", "", row["note"]).rstrip("; ")[:44], sep="|")' "$1"
}

# lists DOWNLOAD [OPTION...]: --list prints the lines on standard input, in which | stands for a tab.
lists() {
    expect 0 mazewalk grade --list --class "$@" </dev/null
    tr '|' '\t' | same out
}

# fills DOWNLOAD GRADEBOOK [OPTION...]: marks the class, and leaves the gradebook in filled.csv.
fills() { expect 1 grade --hints map --class "$1" --gradebook "$2" --gradebook-out filled.csv --csv marks.csv "${@:3}"; }
