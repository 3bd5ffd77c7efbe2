#!/usr/bin/env bash
# shellcheck source=tests/grader/classes/downloads.sh
source "$(dirname "$0")/downloads.sh"

test_zip64_and_tar_at_both_levels() {
    put "$right" work/a1.c && mkdir class
    zip -qr -fz class/ada.zip work
    tar -czf class/ben.tar.gz work
    tar -cf class/cy.tar ./work
    tar -czf class/di.tgz work
    zip -qr - work | cat >class/ed.zip
    zip -qr -fz class.zip class
    tar -czf class.tar.gz class
    tar -cf class.tar -C class .
    local download
    for download in class class.zip class.tar.gz class.tar; do
        lists $download <<'LIST'
ada||ada.zip/work/a1.c|
ben||ben.tar.gz/work/a1.c|
cy||cy.tar/work/a1.c|
di||di.tgz/work/a1.c|
ed||ed.zip/work/a1.c|
LIST
    done
    expect 0 grade --class class.zip --shard 1/5
}

test_names_in_each_encoding() {
    python3 - "$right" <<'PYTHON'
import struct, sys, zipfile, zlib

class RawName(zipfile.ZipInfo):
    def _encodeFilenameFlags(self):
        return self.filename.encode("latin-1"), 0

with zipfile.ZipFile("class.zip", "w") as archive:
    archive.write(sys.argv[1], "Flagged Žofie/a1.c")
    for raw, unicode in [("Unflagged Zoë/a1.c".encode(), None), ("Renée/a1.c".encode("cp437"), None),
                         ("山田/a1.c".encode("shift_jis"), None), ("山本/a1.c".encode("shift_jis"), None),
                         (b"Windows\\a1.c", None), (b"_ukasz/a1.c", "Łukasz/a1.c")]:
        info = RawName(raw.decode("latin-1"))
        if unicode:
            info.extra = struct.pack("<HHBI", 0x7075, 5 + len(unicode.encode()), 1, zlib.crc32(raw)) + unicode.encode()
        archive.writestr(info, open(sys.argv[1]).read())
PYTHON
    LC_ALL=C lists class.zip <<'LIST'
Flagged Žofie||a1.c|
Renée||a1.c|
Unflagged Zoë||a1.c|
Windows||a1.c|
ÄRôc||a1.c|
ÄRû{||a1.c|
Łukasz||a1.c|
LIST
}

test_a_stray_archive_beside_a_good_source_costs_nothing() {
    local name
    for name in empty hollow cut old locked; do put "$right" "class/$name/a1.c"; done
    : >class/empty/tests.zip
    make_zip class/hollow/tests.zip
    make_zip class/old/backup.zip a1.c=prompt.c
    head -c 100 class/old/backup.zip >class/cut/tests.zip
    zip -qj -P secret class/locked/tests.zip notes
    expect 0 grade --class class --csv marks.csv
    has marks.csv "a1.c was marked, and not backup.zip/a1.c."
    has out "Note: Passed over: tests.zip is damaged"
}

test_a_bad_archive_is_refused_for_that_student_alone() {
    make_zip bomb.zip a1.c=zeros:70000000
    head -c 100 bomb.zip >cut.zip
    make_zip class.zip "good/a1.c=$right" "climber/../../a1.c=$right" "linker/a1.c=link:$right" bomb.zip=bomb.zip cut.zip=cut.zip "../stray.c=$right"
    expect 1 grade --class class.zip --json report.json
    equal "$(json '[.submissions[] | "\(.student) \(.total)"] | join(",")')" "bomb 0,climber 0,cut 0,good 15,linker 0"
    for reason in "unpacks to more than 64 MiB" "leads outside the archive" "damaged" "is a link"; do has out "$reason"; done
    has err "../stray.c"
}

test_a_download_that_was_cut_short_is_no_smaller_class() {
    local name download
    for name in ada ben cy di; do put "$right" "class/$name/a1.c" && head -c 20000 /dev/urandom >"class/$name/photo.png"; done
    zip -qr class.zip class && tar -czf class.tar.gz class && tar -cf class.tar class
    for download in class.zip class.tar.gz class.tar; do
        head -c 60000 $download >"cut-$download"
        refused "download it again" grade --class "cut-$download"
    done
}

run_selected_test
