#include <gtest/gtest.h>

#include "grader/languages/scanner.hpp"
#include "support/format.hpp"

namespace mazewalk {
namespace {

TEST(WrittenAnswers, AreTheCommentsBelowTheHeading) {
    EXPECT_EQ(written_answers_in("/* Put your WRITTEN ANSWERS at the end. */\nint main(void) {}\n"
                                 "/*=========\n * WRITTEN ANSWERS\n *=========*/\n"
                                 "/* 1. It is O(n*n).\n *\n *\n * 2. No. */\n"
                                 "char *s = \"/* no answer */\";\n// 3. Yes.\n",
                                 ""),
              "1. It is O(n*n).\n\n2. No.\n3. Yes.");
    EXPECT_EQ(written_answers_in("print(1)\n# Written answers:\n# 1. Linear.\n", ""), "1. Linear.");
}

TEST(WrittenAnswers, AreNoneWithoutIt) {
    EXPECT_EQ(written_answers_in("// Walks the map.\nchar *s = \"WRITTEN ANSWERS\";\n// Done.\n", ""), "");
    for (const char* comment : {"the answer", "Written for assignment 1", "answers are kept in an array",
                                "Any questions? Ask me.", "Level 1", "question 12"})
        EXPECT_EQ(written_answers_in(formatted("// {}\n// Done.\n", comment), ""), "") << comment;
}

TEST(WrittenAnswers, AreFoundUnderAnyHeadingThatMeansThem) {
    for (const char* heading :
         {"Answers to questions:", "ANSWERS", "My answers to the written questions", "--- Questions ---",
          "Part B: short answer questions", "Responses (2 marks)", "Written answer", "Questions & Answers",
          "Answers to questions 1-3.", "WRITTEN ANSWERS TO THE THREE PUZZLES"})
        for (const std::string& source :
             {formatted("// Walks.\nint n;\n/* {}\n   1. Linear. */\n", heading),
              formatted("n = 7 // 2\n# {}\n# 1. Linear.\n", heading),
              formatted("art = \"\"\"\n*\n\"\"\"\n\"\"\"{}\n1. Linear.\n\"\"\"\nprint(2)\n", heading)})
            EXPECT_EQ(written_answers_in(source, ""), "1. Linear.") << source;
}

TEST(WrittenAnswers, TakeInNoCodeAfterTripleQuotesThatOpenNoString) {
    for (const char* line : {R"(x = 1  # not a """ string)", R"(x = '"""')"})
        EXPECT_EQ(
            written_answers_in(formatted("{}\n# Answers\n# 1. Linear.\nprint(x)  # Shows it.\n", line), ""),
            "1. Linear.");
}

TEST(WrittenAnswers, KeepWhatStandsOnTheHeadingsLine) {
    EXPECT_EQ(written_answers_in("// Answers: 1. Linear.\n// 2. No.\n", ""), "1. Linear.\n2. No.");
    EXPECT_EQ(written_answers_in("// Walks.\n// Q1) Linear.\n// Q2) No.\n", ""), "Q1) Linear.\nQ2) No.");
}

TEST(WrittenAnswers, AreLookedForUnderTheTeachersHeadingFirst) {
    constexpr std::string_view source = "// Answers\n// are below.\n// ÜBERLEGUNGEN (Teil 2):\n// Linear.\n";
    EXPECT_EQ(written_answers_in(source, "Überlegungen"), "Linear.");
    EXPECT_EQ(written_answers_in("// Answers\n// Linear.\n", "Überlegungen"), "Linear.");
}

}  // namespace
}  // namespace mazewalk
