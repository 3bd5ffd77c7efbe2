#!/usr/bin/env bash
# shellcheck source=tests/grader/classes/downloads.sh
source "$(dirname "$0")/../downloads.sh"

test_from_the_download_to_the_gradebook() {
    # By the alphabet, each student's last attempt would come first.
    make_zip download.zip index.html=notes handout.pdf=notes \
        "11-6203 - Ada Lovelace - 9 March 2026 1100/a1.c=prompt.c" "11-6203 - Ada Lovelace - 1 April 2026 0900/a1.c=$right" \
        "12-6203 - Zoë Müller-Roy - Mar 3, 2026 926 AM/a1.c=$right" "12-6203 - Zoë Müller-Roy - Mar 3, 2026 1226 PM/a1.c=prompt.c" \
        "13-6203 - Ann Lee - 3 March 2026 1100/a1.c=$right" "14-6203 - Ann Lee - 3 March 2026 1101/a1.c=prompt.c" \
        "15-6203 - Team Red - Cy One - 3 March 2026 1100/a1.c=prompt.c" "15-6203 - Team Red - Di Two - 10 March 2026 1100/a1.c=$right"
    lists download.zip <<'LIST'
Ada Lovelace|11|a1.c|the earlier attempt 9 March 2026 1100
Ann Lee (13)|13|a1.c|
Ann Lee (14)|14|a1.c|
Team Red|15|a1.c|the earlier attempt 3 March 2026 1100
Zoë Müller-Roy|12|a1.c|the earlier attempt Mar 3, 2026 926 AM
LIST
    has err "5 students in the layout brightspace"
    has err "no student's work: handout.pdf"
    lacks err index.html

    # The download's numbers are not these, so 11 is not Ada, and nothing tells one Ann from the other.
    cat >book.csv <<'CSV'
OrgDefinedId,Username,Last Name,First Name,Lab 1 Points Grade <Numeric MaxPoints:15>,End-of-Line Indicator
#900,#ada,Lovelace,Ada,,#
#901,#zoe,Muller-Roy,Zoe,,#
#902,#ann1,Lee,Ann,,#
#903,#ann2,Lee,Ann,,#
#11,#al,Absent,Al,,#
CSV
    fills download.zip book.csv
    sed '/ada/s/,,/,15,/; /zoe/s/,,/,14.5,/' book.csv | same filled.csv
    has err "enter their marks yourself: Ann Lee (13); Ann Lee (14); Team Red (15)"
    has err "stay as they are: Ann Lee (line 4); Ann Lee (line 5); Al Absent (line 6)"
}

run_selected_test
