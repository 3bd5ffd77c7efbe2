#!/usr/bin/env bash
cd "${AUTOGRADER:-/autograder}" || exit 2
mkdir -p results
# Students' programs run as another user, and these are not theirs to see.
chmod 700 source results submission
[[ ! -e submission_metadata.json ]] || chmod 600 submission_metadata.json

# Gradescope allows 10 minutes, half a core and 768 MB.
timeout 540 source/mazewalk grade --jobs 1 --gradescope results/results.json @OPTIONS@ submission
status=$?
# Under an interpreter the time may have gone on its starting, which is not the student's doing.
is_interpreted=@IS_INTERPRETED@
if ((status == 124 && !is_interpreted)); then
    echo '{"score":0,"output_format":"text","output":"Marking took over 9 minutes: the program is far too slow."}' >results/results.json
    exit 0
fi
# Status 2 is the grader's own failure. It leaves no results, so that no student is given a mark for it.
((status <= 1))
