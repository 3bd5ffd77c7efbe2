// Mazes as people make them up: any characters, any spelling. None may be read as another maze.
#include <gmock/gmock.h>

#include <set>

#include "helpers/worlds.hpp"
#include "maze/read/picture.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk::testing {
namespace {

using ::testing::HasSubstr;

struct Characters {
    char32_t block, floor, start, goal;
};

/// What stands before the first row and after the last, and around and within each row.
struct Spelling {
    std::string_view top, left, between, right, row_break, bottom;
};

constexpr std::array<Spelling, 13> spellings = {{
    {"", "", "", "", "\n", "\n"},
    {"[", "['", "', '", "']", ",\n ", "]\n"},
    {"", "", " ", "", "\n", "\n"},
    {"", "", ",", "", "\n", "\n"},
    {"", " ", "\t", "\t", "\r\n", ""},
    {"", "", ", ", ",", "\n", "\n"},
    {"", "", ";", "", "\n", "\n"},
    {"", "[", "][", "]", "\n", "\n"},
    {"[", "[", ",", "]", ",", "]"},
    {"[", "[", " ", "]", "\n ", "]\n"},
    {"maze = [\n", "    \"", "", "\"", ",\n", "\n]\n"},
    {"int maze[R][C] = {", "{", ", ", "}", ",\n", "};\n"},
    {"[", "", " ", "", "; ", "]\n"},
}};

template <typename Choices>
auto one_of(const Choices& choices, std::mt19937& random) {
    return choices[random() % std::size(choices)];
}

/// From 4 x 4 to 11 x 11, with a rim or without, and with at least two blocks and two free cells.
World random_maze(std::mt19937& random) {
    while (true) {
        const Size size = {4 + static_cast<int>(random() % 8), 4 + static_cast<int>(random() % 8)};
        const auto anywhere = [&] {
            return Position{static_cast<int>(random() % size.rows),
                            static_cast<int>(random() % size.columns)};
        };
        World world(size);
        const Position goal = anywhere();
        world.start = anywhere();
        world.add_goal(goal);
        const bool has_rim = random() % 2 == 0;
        const unsigned density = 15 + random() % 30;
        int blocks = 0;
        for (int row = 0; row < size.rows; ++row) {
            for (int column = 0; column < size.columns; ++column) {
                const Position at = {row, column};
                const bool is_rim = row % (size.rows - 1) == 0 || column % (size.columns - 1) == 0;
                if (at == goal || at == world.start || !((has_rim && is_rim) || random() % 100 < density))
                    continue;
                world.block(at);
                ++blocks;
            }
        }
        if (world.start != goal && blocks >= 2 && size.cells() - blocks >= 4) return world;
    }
}

std::string written(const World& world, const Characters& as, const Spelling& spelling) {
    std::vector<std::string> rows;
    for (int row = 0; row < world.size().rows; ++row) {
        std::vector<std::string> cells;
        for (int column = 0; column < world.size().columns; ++column) {
            const Position at = {row, column};
            const char32_t c = world.is_blocked(at) ? as.block
                               : at == world.start  ? as.start
                               : world.is_goal(at)  ? as.goal
                                                    : as.floor;
            cells.push_back(to_utf8({&c, 1}));
        }
        rows.push_back(
            std::string(spelling.left).append(join(cells, spelling.between)).append(spelling.right));
    }
    return std::string(spelling.top).append(join(rows, spelling.row_break)).append(spelling.bottom);
}

/// The values that a message gives for an option, as a shell would take them.
std::vector<std::string> offers_of(std::string_view option, std::string_view message) {
    std::vector<std::string> offers;
    for (std::size_t at = message.find(option); at < message.size(); at = message.find(option, at)) {
        at += option.size();
        const bool is_quoted = message[at] == '\'';
        const std::string_view rest = message.substr(at + (is_quoted ? 1 : 0));
        offers.emplace_back(rest.substr(0, rest.find_first_of(is_quoted ? "'" : " ;")));
    }
    return offers;
}

/// A walker refuses a world without a start or a goal, and asks for --start or --goal.
bool is_read_as(const World& world, const std::string& text, ReadOptions options) {
    const World read = parse(text, options);
    if (!read.start) options.start = world.start;
    if (read.goal_count() == 0) options.goal = world.first_goal();
    return error_of(text, options).empty() && parse(text, options) == world;
}

/// Whether the options that the refusals offer, pasted as they stand, lead to this world.
bool advice_leads_to(const World& world, const std::string& text, const ReadOptions& options, int rounds) {
    const std::string error = error_of(text, options);
    if (error.empty()) return is_read_as(world, text, options);
    const auto leads_there = [&](const ReadOptions& next) {
        return rounds > 0 && advice_leads_to(world, text, next, rounds - 1);
    };
    for (const std::string& legend : offers_of("--legend ", error))
        if (leads_there({.format = options.format, .legend = Legend(legend)})) return true;
    for (const std::string& format : offers_of("--format ", error))
        if (leads_there({.format = format, .legend = options.legend})) return true;
    return false;
}

Legend legend_for(const Characters& as) {
    return Legend()
        .with(Role::block, {&as.block, 1})
        .with(Role::floor, {&as.floor, 1})
        .with(Role::start, {&as.start, 1})
        .with(Role::goal, {&as.goal, 1});
}

std::vector<Characters> likely_characters() {
    std::vector<std::pair<char32_t, char32_t>> markers = {{'2', '3'}};
    for (const char32_t start : std::u32string_view(U"SsAPM@"))
        for (const char32_t goal : std::u32string_view(U"EeGBFX$")) markers.emplace_back(start, goal);
    std::vector<Characters> all;
    for (const char32_t block : std::u32string_view(U"#%Xx█*+W@1=|B■")) {
        for (const char32_t floor : std::u32string_view(U". Oo0_-*P·")) {
            for (const auto& [start, goal] : markers) {
                const std::u32string used =
                    code_points(lowered(to_utf8(std::u32string{block, floor, start, goal})));
                if (std::set(used.begin(), used.end()).size() == used.size())
                    all.push_back({block, floor, start, goal});
            }
        }
    }
    return all;
}

/// With these nothing is left to the user but which of two readings is meant.
bool has_usual_letters(const Characters& as) {
    const bool is_like_a_drawing =
        (as.block == '+' && as.floor == '-') || (as.block == '|' && as.floor == 'o');
    return is_among(as.start, U"SA") && is_among(as.goal, U"EGF") && as.block != 'B' && as.floor != 'P' &&
           !is_like_a_drawing;
}

TEST(HomeMadeMaze, InAnyLikelyCharactersItIsReadAsItselfOrRefusedWithTheOptionThatReadsIt) {
    std::mt19937 random(1);
    for (const Characters& as : likely_characters()) {
        const World world = random_maze(random);
        // The first two spellings are all that can show a blank at the end of a row.
        const std::size_t choices = random() % 3 > 0 ? 1 : as.floor == ' ' ? 2 : 5;
        const std::string text = written(world, as, spellings[random() % choices]);
        const std::string error = error_of(text);
        if (error.empty()) {
            ASSERT_TRUE(is_read_as(world, text, {})) << text << warnings_of(text);
        } else if (!advice_leads_to(world, text, {}, 2)) {
            ASSERT_FALSE(has_usual_letters(as)) << text << error;
            ASSERT_THAT(error, HasSubstr("--legend")) << text;
        }

        const ReadOptions stated = {.legend = legend_for(as)};
        ASSERT_EQ(error_of(text, stated), "") << text;
        ASSERT_TRUE(parse(text, stated) == world) << text;
        ASSERT_EQ(warnings_of(text, stated), "") << text;
    }
}

TEST(HomeMadeMaze, AMatrixInAnySpellingIsReadAsItself) {
    std::mt19937 random(2);
    for (int round = 0; round < 100; ++round) {
        const World world = random_maze(random);
        const auto [rows, columns] = world.size();
        const std::array<std::string, 6> sizes = {"",
                                                  formatted("{} {}\n", rows, columns),
                                                  formatted("{},{}\n\n", columns, rows),
                                                  formatted("{}x{}\n", rows, columns),
                                                  formatted("{}\n{}\n", rows, columns),
                                                  formatted("{}\n", rows)};
        const ReadOptions placed = {.start = world.start, .goal = world.first_goal()};
        for (const Spelling& spelling : spellings) {
            const std::string size = one_of(sizes, random);
            const std::string text = size + written(world, {'1', '0', '0', '0'}, spelling);
            ASSERT_EQ(error_of(text, placed), "") << text;
            ASSERT_TRUE(parse(text, placed) == world) << text;
            ASSERT_THAT(warnings_of(text, placed), HasSubstr("1 is read as a block")) << text;
            ASSERT_EQ(error_of("Maze 7\n" + text, placed), "") << text;
            ASSERT_TRUE(parse("Maze 7\n" + text, placed) == world) << text;

            ReadOptions inverted = placed;
            inverted.legend = Legend(round % 2 == 0 ? "block=0" : "floor=1");
            ASSERT_TRUE(parse(size + written(world, {'0', '1', '1', '1'}, spelling), inverted) == world)
                << text;

            const std::string numbered = size + written(world, {'1', '0', '2', '3'}, spelling);
            ASSERT_NE(error_of(numbered), "") << numbered;
            ASSERT_TRUE(advice_leads_to(world, numbered, {}, 1)) << numbered << error_of(numbered);
        }
    }
}

TEST(HomeMadeMaze, AMatrixWithACellTooFewOrTooManyIsRefused) {
    std::mt19937 random(3);
    for (int round = 0; round < 100; ++round) {
        const World world = random_maze(random);
        for (const Spelling& spelling : spellings) {
            std::string text = written(world, {'1', '0', '0', '0'}, spelling);
            const std::size_t cell = text.find_first_of("01", random() % text.find_last_of("01"));
            if (round % 2 == 0)
                text.erase(cell, 1);
            else
                text.insert(cell, "0" + std::string(spelling.between));
            ASSERT_NE(error_of(text), "") << text;
        }
    }
}

TEST(HomeMadeMaze, TwoGapsInAClosedRimAreTheStartAndTheGoal) {
    const World lettered = parse("#S###\n#...#\n###E#\n");
    for (const char* text : {"# ###\n#   #\n### #\n", "#.###\n#...#\n###.#\n", "*.***\n*...*\n***.*\n",
                             "XOXXX\nXOOOX\nXXXOX\n", "10111\n10001\n11101\n"})
        EXPECT_TRUE(parse(text) == lettered) << text;
    EXPECT_TRUE(parse("# ###\n#   #\n### #\n", {.start = Position{2, 3}}) == parse("#E###\n#...#\n###S#\n"));
    // One wide gap, three gaps, and two gaps beside a letter.
    for (const char* text : {"#  ##\n#   #\n#####\n", "# # #\n#   #\n### #\n", "# ###\n# S #\n### #\n"})
        EXPECT_EQ(parse(text).goal_count(), 0) << text;
}

TEST(HomeMadeMaze, ThePictureSettlesWhatAStarIs) {
    const World world = parse("#####\n#S..#\n##.E#\n#####\n");
    for (const char* text :
         {"*****\n*S..*\n**.E*\n*****\n", "*****\n*S  *\n** E*\n*****\n", "*****\n*S..*\n*#.E*\n*****\n",
          "XXXXX\nXS**X\nXX*EX\nXXXXX\n", "#####\n#S*.#\n##+E#\n#####\n"}) {
        EXPECT_TRUE(parse(text) == world) << text;
        EXPECT_EQ(warnings_of(text), "") << text;
    }
    const std::string open = "S++\n..+\n..E\n";
    EXPECT_EQ(error_of(open),
              "1: this grid does not show what '+' stands for; pass --legend block=+ or --legend floor=+");
    const std::string banner(33, '=');
    EXPECT_TRUE(parse(banner + "\nLevel 2:\n" + banner + "\n" + open) == parse("S..\n...\n..E\n"));
}

TEST(HomeMadeMaze, ATableOfOtherNumbersIsAListOnlyIfNoneIsLeftOver) {
    const World world = parse("0 0\n4 4\n2\n1 0\n2 3\n");
    EXPECT_TRUE(parse("0 0 4\n4 2 1\n0 2 3\n") == world);
    const std::string longer = "0 0 4\n4 2 1\n0 2 3\n1 1 1\n";
    EXPECT_THAT(error_of(longer), HasSubstr("--format coordinates"));
    EXPECT_TRUE(parse(longer, {.format = "coordinates"}) == world);
    EXPECT_TRUE(parse(longer, {.reads_as_scanf = true}) == world);
}

TEST(HomeMadeMaze, MoreNumbersThanTheMapHasRoomForAreNotLeftOver) {
    std::string flat = "0 0 0 1 0";
    for (int i = 0; i < 25; ++i) flat += " 1 0";
    EXPECT_THAT(warnings_of(flat), HasSubstr("the numbers after the last block are ignored"));
    EXPECT_THAT(error_of(flat + " 1"), HasSubstr("51 numbers left over"));
    EXPECT_EQ(error_of(flat + " 1", {.format = "coordinates"}), "");
}

TEST(Legend, StatesAnyOfTheRolesInAnyCharacters) {
    const World world = parse("S.#\n#.E\n");
    EXPECT_TRUE(parse("a,=\n=,z\n", {.legend = Legend("floor=,,block==, START=a,goal=z")}) == world);
    EXPECT_TRUE(parse("S.x\nx.X\n", {.legend = Legend("goal=X")}) == world);
    EXPECT_TRUE(parse("S#.\n.#E\n", {.legend = Legend("block=.")}) == world);
    EXPECT_TRUE(parse("S.\n .E\n", {.legend = Legend("block= ")}) == world);
    EXPECT_TRUE(parse("Soh\nhoE\n", {.legend = Legend("block=H,floor=O")}) == world);
    EXPECT_THAT(warnings_of("0 0\n4 4\n0\n", {.legend = Legend("block=x")}),
                HasSubstr("--legend is ignored"));
    for (const char* wrong : {"", "block", "block=", "wall=#", "block=#,floor=#", "block=#,exit=E"})
        EXPECT_THROW(Legend{wrong}, Error) << wrong;
}

}  // namespace
}  // namespace mazewalk::testing
