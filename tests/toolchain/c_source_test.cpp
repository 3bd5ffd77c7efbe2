#include "toolchain/c_source.hpp"

#include <gtest/gtest.h>

namespace mazewalk {
namespace {

TEST(CSource, ReplacesOnlyTheValueOfTheSizeMacro) {
    EXPECT_EQ(with_map_size("#define NN 5\n # define\tN (5) /* side\n*/", "N", 12),
              "#define NN 5\n # define\tN 12 /* side\n*/");
    EXPECT_EQ(with_map_size("#define SIDE 5\n#define N 0", "SIDE", 12), "#define SIDE 12\n#define N 0");
    EXPECT_FALSE(with_map_size("/*\n#define N 5\n*/\n#define N(x) x\n// don't\nenum { N = 5 };", "N", 12));
    EXPECT_EQ(with_map_size("char* s = \"/*\"; char c = '\"';\n#define N 5", "N", 4),
              "char* s = \"/*\"; char c = '\"';\n#define N 4");
}

}  // namespace
}  // namespace mazewalk
