#include <gmock/gmock.h>

#include "helpers/worlds.hpp"
#include "support/text.hpp"

namespace mazewalk::testing {
namespace {

using ::testing::StartsWith;

constexpr std::array<std::string_view, 10> samples = {
    "0 0\n4 4\n1\n1 0\n",
    "[S][ ][X]\n[ ][ ][E]\n",
    "+---+---+\n| o |   |\n+   +   +\n|  ^ XXX|\n+---+---+\n",
    "..o\n#.o\n>oo\n",
    "#S.#\n#..E\n",
    "****\n*S.*\n*.F*\n****\n",
    "S . #\n# . E\n",
    "type octile\nheight 1\nwidth 3\nmap\n.@T\n",
    "BuggleWorld: A b\nSize: 1x1\nCell(0,0): red,baggle,topwall,leftwall,\n",
    "Dimension: (2, 1)\nWall: (2, 1); West\n"};

std::string as_utf16(std::string_view ascii, bool big) {
    std::string bytes = big ? "\xFE\xFF" : "\xFF\xFE";
    for (const char c : ascii) bytes += big ? std::string{'\0', c} : std::string{c, '\0'};
    return bytes;
}

std::vector<std::string> as_people_save(const std::string& text) {
    const std::string crlf = replace_all(text, "\n", "\r\n");
    return {crlf,
            replace_all(text, "\n", "\r"),
            replace_all(text, "\n", "\r\r\n"),
            "\xEF\xBB\xBF" + crlf,
            as_utf16(crlf, false),
            as_utf16(text, true),
            text.substr(0, text.size() - 1),
            "\n \n" + text + "\n\t\n",
            replace_all(text, "\n", " \t\n"),
            replace_all(text, " ", "\xC2\xA0"),
            replace_all(text, " ", "\xA0"),
            "    " + replace_all(text, "\n", "\n    "),
            "\t" + replace_all(text, "\n", "\n\t"),
            lowered(text)};
}

TEST(ReadWorld, FilesAsPeopleSaveThemGiveTheSameWorld) {
    for (const std::string_view sample : samples) {
        for (const std::string& saved : as_people_save(std::string(sample))) {
            ASSERT_EQ(error_of(saved), "") << saved;
            EXPECT_TRUE(parse(saved) == parse(sample)) << saved;
            EXPECT_EQ(warnings_of(saved), "") << saved;
        }
    }
}

TEST(ReadWorld, AMatrixAsPeopleSaveItGivesTheSameWorld) {
    for (const std::string matrix : {"2 3\n0 1 0\n0 0 1\n", "010\n001\n", "[[0, 1, 0],\n [0, 0, 1]]\n"})
        for (const std::string& saved : as_people_save(matrix))
            EXPECT_TRUE(parse(saved, {.start = Position{0, 0}, .goal = Position{0, 2}}) ==
                        parse("S#E\n..#\n"))
                << saved;
}

TEST(ReadWorld, BytesMayArriveOneAtATime) {
    for (const std::string& saved : as_people_save(std::string(samples[2]))) {
        Warnings warnings;
        const auto trickle = [source = source_of(saved)](std::span<char> buffer) {
            return source(buffer.first(1));
        };
        EXPECT_TRUE(read_world(trickle, {}, warnings).world == parse(samples[2])) << saved;
    }
}

TEST(ReadWorld, SkipsATitleWithAWarning) {
    for (const std::string_view sample : std::span(samples).subspan(1, 8)) {
        for (const std::string title : {"Maze 1", "# my maze", "2025 exam maze", "overview"}) {
            const std::string titled = title + "\n\n" + std::string(sample);
            EXPECT_TRUE(parse(titled) == parse(sample));
            EXPECT_EQ(warnings_of(titled), "1: skipped the title '" + title + "'\n");
        }
    }
}

TEST(ReadWorld, AMistypedFirstRowIsNoTitle) {
    EXPECT_THAT(error_of("(S][ ][X]\n[ ][ ][E]\n"), StartsWith("1: "));
    EXPECT_THAT(error_of("..0oo\n..o..\nooo..\n"), StartsWith("1: "));
    EXPECT_THAT(error_of("x---+---+\n| o |   |\n+---+---+\n"), StartsWith("1: "));
}

TEST(ReadWorld, LineNumbersCountBlankLines) {
    EXPECT_EQ(error_of("\r\n0 0\r\n\r\n4 4\r\n1\r\n\r\n4 4\r\n"),
              "7: the block (4, 4) is on the end; move or remove it");
}

TEST(ReadWorld, PrintedReportsReadBackAsTheSameWorld) {
    std::mt19937 random(4);
    const Exercise& spaces = default_exercise();
    for (int round = 0; round < 500; ++round) {
        const World world = random_world(random, 9, 20, round % 2 * 30);
        for (const Symbols symbols : {Symbols::levels, Symbols::buggles}) {
            Sink shown;
            if (symbols == Symbols::levels && !world.has_thin_walls())
                write_report(shown, tasks_of(spaces)[0], world, nullptr);
            else
                write_map(shown, {world, nullptr, symbols}, Look::drawn);
            ASSERT_TRUE(parse(shown.take()) == world);
        }
        for (const Walker& walker : walkers()) {
            World left = world;
            const Walk walk = walker.walk(world, {});
            if (walker.symbols == Symbols::buggles)
                std::tie(left.start, left.heading) = std::tie(walk.end, walk.heading);
            if (walk.bagels_eaten > 0) left.clear_goals();
            const std::string report = report_of(walker.name, world, {});
            ASSERT_TRUE(parse(report) == left) << report;
            ASSERT_EQ(warnings_of(report), "");
        }
    }
}

TEST(ReadWorld, RowsWiderThanOnePieceSurviveDrawingAndReading) {
    World world({300, 20000});
    world.start = {0, 16384};
    world.add_goal({299, 19999});
    world.block({150, 16383});
    EXPECT_TRUE(parse(report_of("simple-directions", world, {})) == world);
}

}  // namespace
}  // namespace mazewalk::testing
