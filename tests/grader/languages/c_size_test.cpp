#include <gmock/gmock.h>

#include "grader/languages/size.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// The source at size 12 by each guess, the likeliest first.
std::vector<std::string> resized(const std::string& source) {
    const std::vector<SourceFile> files = {{"a1.c", source}, {"uses.c", "use(N, n, SIDE);"}};
    const SizeNames size(size_clues_in(files), "N", 5, "");
    std::vector<std::string> all(size.guesses().count);
    for (std::size_t i = 0; i < all.size(); ++i)
        all[i] = changed_files(files, size.changes(files, i, 12))[0].content;
    return all;
}

TEST(SizeNames, IsFoundHoweverItIsWritten) {
    for (const std::string_view way :
         {" # define\tN (@) /* side\n*/", "#define N \\\n  @\n", "#define SIDE @u\nchar m[SIDE][SIDE];",
          "enum { A, N = @, B };", "static const int n = @;", "constexpr int n{@};",
          "int main() { int n = @, i = 0; }", "#define SIDE ((size_t)@)",
          "char* s = \"/*\"; char c = '\"';\n#define N @", "#define N 0\n#define SIDE @",
          "#define N 'N'\n#define SIDE @", "#ifdef A\n#define N @\n#else\n#define N @\n#endif"})
        EXPECT_THAT(resized(replace_all(way, "@", "5")), ElementsAre(replace_all(way, "@", "12")));
}

TEST(SizeNames, IsGuessedAtWhereSeveralNamesCouldBeIt) {
    EXPECT_EQ(resized("#define ITEMS 5\n#define R 5\n#define C R\nchar m[C][C];int t[ITEMS][2];").at(0),
              "#define ITEMS 5\n#define R 12\n#define C R\nchar m[C][C];int t[ITEMS][2];");
    EXPECT_THAT(resized("#define SIDE 5\n#define N (SIDE + 2)\nchar m[N][N];"),
                Contains("#define SIDE 12\n#define N (SIDE + 2)\nchar m[N][N];"));
    EXPECT_THAT(resized("#define N (2 + \\\n 3)\nint a;"), ElementsAre("#define N 12\n\nint a;"));
    EXPECT_THAT(resized("#define N 10\n"), ElementsAre("#define N 12\n"));
}

TEST(SizeNames, IsNotInCommentsComparisonsOrAnUnusedName) {
    EXPECT_THAT(resized("#define SIZE 5\nchar m[5][5];"), IsEmpty());
    EXPECT_THAT(resized("/*\n#define N 5\n*/\n#define N(x) 5\n// N = 5;\nint f(int n) { return n == 5; }"),
                IsEmpty());
}

}  // namespace
}  // namespace mazewalk
