#!/usr/bin/env bash
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

# Runs the `$ ` lines of each console block, and compares both streams with the lines below them.
# A line of "..." stands for any text.
check_examples() {
    local page=$1 line command="" pattern="" inside=false
    finish() {
        [[ -n $command ]] || return 0
        local actual
        actual=$(bash -c "${command//scripts\/run/mazewalk}" 2>&1 </dev/null || true)
        # shellcheck disable=SC2053  # the right side is a pattern
        [[ $actual$'\n' == ${pattern:-$'\n'} ]] || fail "$page: $command printed:"$'\n'"$actual"
        examples=$((examples + 1))
        command="" pattern=""
    }
    while IFS= read -r line; do
        if [[ $line == '```'* ]]; then
            finish
            [[ $line == '```console' ]] && inside=true || inside=false
        elif ! $inside; then
            continue
        elif [[ $line == '$ '* ]]; then
            finish
            command=${line#'$ '}
        elif [[ $line == ... ]]; then
            pattern+='*'
        else
            # shellcheck disable=SC2001  # older shells cannot refer to the match
            pattern+=$(sed 's/[][*?\\()|+@!]/\\&/g' <<<"$line")$'\n'
        fi
    done <"$page"
}

test_examples_print_what_the_docs_show() {
    ln -s "$root/testdata" "$root/expected" "$root/tests" .
    examples=0
    for page in "$root/README.md" "$root"/docs/*.md; do check_examples "$page"; done
    ((examples >= 10)) || fail "only $examples examples were found"
}

# The ids that known_mistakes_test.cpp lists are reached by its property test, which fails if one is not.
test_every_documented_mistake_is_reached_by_a_test() {
    local id ids
    # shellcheck disable=SC2016  # the backticks are Markdown's
    ids=$({ grep '^|' "$root/docs/named-mistakes.md" && sed -n '/^| id |/,$p' "$root/docs/wumpus.md"; } |
        grep -oE '`[a-z][a-z-]*`' | tr -d '`')
    (($(wc -w <<<"$ids") > 55)) || fail "too few ids were found"
    for id in $ids; do
        grep -qrE "(\"|:|: | |$(printf '\t'))$id(\"|\)| |$(printf '\t')|\$)" "$root"/tests/{exercises,grader,wumpus} "$root"/testdata/{submissions,buggles}/faults.tsv "$root/testdata/own/variants.tsv" ||
            fail "no test reaches $id"
    done
}

test_every_key_of_an_exercise_file_is_documented() {
    local key
    for key in $(for name in spaces trail maze wumpus; do mazewalk generate exercise --exercise $name; done | grep -o '^[a-z_]*'); do
        has "$root/docs/exercise-files.md" "\`$key\`"
    done
}

test_every_key_of_an_own_exercise_is_documented() {
    local key
    cat "$root"/docs/{exercise-files,your-own-assignment}.md >pages
    for key in $(for name in route plain; do mazewalk generate exercise --exercise $name; done | grep -o '^[a-z_]*'); do
        has pages "\`$key\`"
    done
}

test_links_lead_somewhere() {
    local page link file
    anchors_of() { sed -n 's/^##* //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'; }
    for page in "$root/README.md" "$root"/docs/*.md; do
        for link in $(grep -o ']([^):]*)' "$page" | sed 's/^](//; s/.$//' || true); do
            file=$(dirname "$page")/${link%#*}
            [[ $link != '#'* ]] || file=$page
            [[ -e $file ]] || fail "$page links to $link"
            [[ $link != *'#'* ]] || grep -qx -- "${link#*#}" <(anchors_of "$file") || fail "$page links to $link"
        done
    done
}

run_selected_test
