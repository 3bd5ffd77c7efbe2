#include "support/text.hpp"

#include <gtest/gtest.h>

#include "support/unicode.hpp"

namespace mazewalk {
namespace {

TEST(Text, ParsesOnlyWholeIntegers) {
    EXPECT_EQ(parse_integer("+7"), 7);
    EXPECT_EQ(parse_integer("-07"), -7);
    for (const auto* text : {"", "+", "+-1", "1.5", "1 ", "99999999999999999999"})
        EXPECT_FALSE(parse_integer(text)) << text;
}

TEST(Text, SplitsLines) {
    EXPECT_EQ(split_lines("a\n\nb"), (std::vector<std::string_view>{"a", "", "b"}));
    EXPECT_EQ(split_lines("a\n").size(), 1U);
}

TEST(Text, JoinsAListAsASentenceDoes) {
    EXPECT_EQ(joined_with_and(split_words("a")), "a");
    EXPECT_EQ(joined_with_and(split_words("a b")), "a and b");
    EXPECT_EQ(joined_with_and(split_words("a b c")), "a, b and c");
}

TEST(Unicode, PrintableSpellsOutWhatCouldSteerATerminal) {
    EXPECT_EQ(printable("Zo\xC3\xAB \x1b[2J\xFF\r\n\xC2\x9B"), "Zo\xC3\xAB \\x1b[2J\\xff\\r\\n\\u009b");
    EXPECT_EQ(printable("\xED\xA0\x80"), "\\xed\\xa0\\x80");
}

}  // namespace
}  // namespace mazewalk
