#!/usr/bin/env bash
# The class's page for 1,000 students in Chromium, a third of them with a fault. Part of scripts/bench.
printf 'base = "spaces"\n[by_hand]\nquestions = 2\nstyle = 1\n' >page.toml
mkdir -p kinds slips
"${root:?}/scripts/slips.py" "$root/testdata/first-years/slips.tsv" slips 19
for source in slips/*.c "$root"/testdata/first-years/*.c "$root"/testdata/first-years/*.c; do
    kind=$(mktemp -d kinds/XXXXXX)
    { cat "$source" && printf '// Answers:\n// 1. It is linear.\n'; } >"$kind/a1.c"
done
kinds=(kinds/*)
mkdir thousand
for ((i = 0; i < 1000; i++)); do cp -r "${kinds[i % ${#kinds[@]}]}" "thousand/student$i"; done
# The copies then come from the cache.
for class in kinds thousand; do
    mazewalk grade -q --exercise page.toml --cache page-cache --class $class --html page.html >/dev/null || true
done
row "the page's size" "$(calculate "$(wc -c <page.html) / 1e6") MB"
PYTHONPATH=$root/tests/helpers python3 -B "$root/scripts/benchmarks/page.py" page.html
