#include <gtest/gtest.h>

#include "grader/languages/scanner.hpp"

namespace mazewalk {
namespace {

TEST(WrittenAnswers, AreTheCommentsBelowTheHeading) {
    EXPECT_EQ(written_answers_in("/* Put your WRITTEN ANSWERS at the end. */\nint main(void) {}\n"
                                 "/*=========\n * WRITTEN ANSWERS\n *=========*/\n"
                                 "/* 1. It is O(n*n).\n *\n *\n * 2. No. */\n"
                                 "char *s = \"/* no answer */\";\n// 3. Yes.\n"),
              "1. It is O(n*n).\n\n2. No.\n3. Yes.");
    EXPECT_EQ(written_answers_in("print(1)\n# Written answers:\n# 1. Linear.\n"), "1. Linear.");
}

TEST(WrittenAnswers, AreNoneWithoutIt) {
    EXPECT_EQ(written_answers_in("// Walks the map.\nchar *s = \"WRITTEN ANSWERS\";\n// Done.\n"), "");
}

}  // namespace
}  // namespace mazewalk
