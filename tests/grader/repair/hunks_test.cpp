#include "grader/repair/hunks.hpp"

#include <gmock/gmock.h>

#include "grader/repair/slips/slips.hpp"

namespace mazewalk::testing {
namespace {

TEST(Hunks, HoldWholeLinesInTheOrderOfTheSource) {
    const SourceFiles files = {{"a1.c", "int a = 1;\nint b = 2;\nint c = 3;\n"}};
    const std::vector<Hunk> hunks = hunks_of(files, {{{0, 30, 31}, "4"}, {{0, 8, 9}, "0"}});
    EXPECT_EQ(hunks, (std::vector<Hunk>{{{0, 1}, {"int a = 1;"}, {"int a = 0;"}},
                                        {{0, 3}, {"int c = 3;"}, {"int c = 4;"}}}));
}

TEST(Hunks, APatchKeepsTheFilesOwnLineEnds) {
    const SourceFiles files = {{"a1.c", "a;\nb;\n", "a1.c", "a;\r\nb;\r\n"}};
    EXPECT_THAT(unified_diff(files, hunks_of(files, {{{0, 3, 4}, "c"}})),
                ::testing::EndsWith("@@ -1,2 +1,2 @@\n a;\r\n-b;\r\n+c;\r\n"));
}

TEST(Misprints, ShowWhatWasPrintedInPlaceOfWhat) {
    EXPECT_THAT(misprints_in("got stuck.\n", "got stuck!\n"),
                ::testing::Contains(Misprint{" stuck", "\n", "!", "."}));
}

}  // namespace
}  // namespace mazewalk::testing
