#!/usr/bin/env bash
# Marks one row of testdata/feedback/submissions.tsv, and shows how its feedback differs from the expected.
# Usage: golden_feedback.sh MAZEWALK NAME
# shellcheck source=tests/helpers/submissions.sh
source "$(dirname "$0")/../helpers/submissions.sh"
name=$2
table=$root/testdata/feedback/submissions.tsv

"$root/scripts/slips.py" "$table" .
read -ra options < <(grep "^$name"$'\t' "$table" | cut -f 3)
submission=$(find . -maxdepth 1 \( -name "$name" -o -name "$name.*" \) -printf %f)
expect 1 mazewalk grade "${options[@]}" "$submission"
diff -u "$root/expected/feedback/$name.out" out
