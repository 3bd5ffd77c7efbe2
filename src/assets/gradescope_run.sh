#!/usr/bin/env bash
cd "${AUTOGRADER:-/autograder}" || exit 2
mkdir -p results
# Students' programs run as another user, and these are not theirs to see.
chmod 700 source results submission
[[ ! -e submission_metadata.json ]] || chmod 600 submission_metadata.json

# In a function, the options are on no command line but mazewalk's, which hides its seed.
mark() { exec source/mazewalk grade --jobs 1 --gradescope results/results.json @OPTIONS@ submission; }
export -f mark
# Gradescope allows 10 minutes, half a core and 768 MB.
timeout 540 bash -c mark
# Any other status means that the grader or the machine failed. That leaves no results, and so no wrong mark.
(($? <= 1))
