#include <gmock/gmock.h>

#include "grader/languages/c/c.hpp"

namespace mazewalk {
namespace {

TEST(Style, SaysNothingOfTidyCode) {
    EXPECT_THAT(
        c_style_advice(
            "#define N 5\nconst int limit = 9;\nstruct cell { int row; };\ntypedef int number;\nint f(int);\n"
            "int main(void) {\n    puts(\"42\"); // 7\n    return 0;\n}\n"),
        ::testing::IsEmpty());
}

TEST(Style, SparesTheCoursesSkeleton) {
    EXPECT_THAT(c_style_advice("int main(int argc, char *argv[]) {\n    if (argc != 3) return 1;\n"
                               "    if (level == 3) {\n        LevelHeader(3);\n    }\n}\n"),
                ::testing::IsEmpty());
}

TEST(Style, NamesEachKindWithItsLines) {
    const std::string source = "int seen[9] = {0};\nint main(void) {\n    f(42);\n//" + std::string(80, '-') +
                               std::string(50, '\n') + "}\n";
    EXPECT_THAT(
        c_style_advice(source),
        ::testing::ElementsAre("Magic numbers (those without a name), on line 3: name them with #define.",
                               "Long functions (over 50 lines), on line 2: split them.",
                               "Long lines (over 80 characters), on line 4: break them.",
                               "Global variables, on line 1: pass them as parameters."));
}

}  // namespace
}  // namespace mazewalk
