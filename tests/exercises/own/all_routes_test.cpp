// The judge of `route`, against a second implementation that lists every route and prints it by hand.
#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "helpers/own.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/random.hpp"
#include "support/text.hpp"

namespace mazewalk::testing {
namespace {

struct NaiveRules {
    std::string diagonals, costs, rule, form;
    double diagonal_cost = 1;
    bool covers_ends = false;

    std::string file() const {
        const std::map<std::string, std::string> texts = {
            {"moves", "{steps} {cost}\\n{moves}"}, {"route", "{route}\\n{cells}"},
            {"map", "{map}\\ncost {cost}"},        {"arrows", "{map}\\n{steps}"},
            {"both", "{moves}\\n{map}"},           {"cost", "{cost}"}};
        return formatted(
            "base = 'route'\n[world]\nrows = [1, 3]\ncolumns = [2, 3]\ndiagonals = '{}'\ndiagonal_cost = "
            "{}\ncosts = '{}'\ndigits = [0, 3]\n"
            "[symbols]\nstart = ''\nend = ''\narrows = '{}'\n[input]\ntext = "
            "\"{{start}}\\n{{end}}\\n{{grid}}\\n\"\n"
            "[level.1]\nrule = '{}'\nfound = \"{}\\n\"\nbetween_moves = ','\npath_covers_ends = {}\n",
            diagonals, diagonal_cost, costs, form == "arrows" ? "^>v<" : "", rule, texts.at(form),
            covers_ends);
    }

    bool allows(const Terrain& maze, Position from, Position to) const {
        const bool is_diagonal = from.row != to.row && from.column != to.column;
        if (maze[to] == '#' || (is_diagonal && diagonals == "never")) return false;
        return !is_diagonal || diagonals == "always" ||
               (maze[{from.row, to.column}] != '#' && maze[{to.row, from.column}] != '#');
    }

    double cost(const Terrain& maze, const Track& route) const {
        double sum = 0;
        for (std::size_t i = 1; i < route.size(); ++i) {
            const int before = std::max(0, maze[route[i - 1]] - '0'), now = std::max(0, maze[route[i]] - '0');
            const bool is_diagonal =
                route[i - 1].row != route[i].row && route[i - 1].column != route[i].column;
            sum += (costs == "none"    ? 1
                    : costs == "enter" ? now
                                       : 1 + std::max(0, now - before)) *
                   (is_diagonal ? diagonal_cost : 1);
        }
        return sum;
    }

    std::string text(const Terrain& maze, const Track& route, int miscount = 0) const {
        std::vector<std::string> moves, places, rows(maze.size.rows);
        for_each_position(maze.size, [&](Position at) {
            rows[at.row] += costs == "none" && maze[at] != '#' ? '.' : maze[at];
        });
        for (std::size_t i = 0; i < route.size(); ++i) {
            places.push_back(formatted("{} {}", route[i].row, route[i].column));
            const bool is_last = i + 1 == route.size();
            const int down = is_last ? 0 : route[i + 1].row - route[i].row,
                      right = is_last ? 0 : route[i + 1].column - route[i].column;
            if (!is_last)
                moves.push_back(std::string(down < 0   ? "U"
                                            : down > 0 ? "D"
                                                       : "") +
                                (right < 0   ? "L"
                                 : right > 0 ? "R"
                                             : ""));
            if ((covers_ends || (i > 0 && !is_last)) && !(form == "arrows" && is_last))
                rows[route[i].row][route[i].column] = form != "arrows" ? '*'
                                                      : down < 0       ? '^'
                                                      : down > 0       ? 'v'
                                                      : right > 0      ? '>'
                                                                       : '<';
        }
        const std::int64_t steps = std::ssize(moves) + miscount;
        const std::string sum = formatted("{:.{}f}", cost(maze, route) + miscount,
                                          diagonals != "never" && diagonal_cost != 1 ? 2 : 0);
        if (form == "moves") return formatted("{} {}\n{}\n", steps, sum, join(moves, ","));
        if (form == "route") return formatted("{}\n{}\n", join(places, " "), steps + 1);
        if (form == "map") return formatted("{}\ncost {}\n", join(rows, "\n"), sum);
        if (form == "arrows") return formatted("{}\n{}\n", join(rows, "\n"), steps);
        return form == "both" ? formatted("{}\n{}\n", join(moves, ","), join(rows, "\n")) : sum + '\n';
    }
};

/// Every way on from `route` that enters no cell twice, through walls too, wherever it ends.
void list_ways(const Terrain& maze, bool has_diagonals, Track& route, std::vector<Track>& all) {
    if (route.size() > 1) all.push_back(route);
    if (route.back() == maze.end) return;
    for_each_position(maze.size, [&](Position next) {
        const int rows = std::abs(next.row - route.back().row),
                  columns = std::abs(next.column - route.back().column);
        if ((has_diagonals ? std::max(rows, columns) : rows + columns) != 1 ||
            std::ranges::count(route, next) > 0)
            return;
        route.push_back(next);
        list_ways(maze, has_diagonals, route, all);
        route.pop_back();
    });
}

void compare_with_every_route(const NaiveRules& rules, Random& random, int& passed, int& failed) {
    constexpr int tried_of_each_kind = 12;
    own::Answers answers = answers_to(rules.file());
    for (const own::Test& test : answers.tests(0, random.next(), 10)) {
        const Terrain& maze = *test.maze;
        std::vector<Track> ways, legal;
        Track start = {maze.start};
        list_ways(maze, rules.diagonals != "never", start, ways);
        double least = HUGE_VAL;
        for (const Track& way : ways) {
            const auto is_barred = [&](Position from, Position to) { return !rules.allows(maze, from, to); };
            if (way.back() != maze.end || std::ranges::adjacent_find(way, is_barred) != way.end()) continue;
            legal.push_back(way);
            least = std::min(least, rules.cost(maze, way));
        }
        std::set<std::string> right;
        for (const Track& way : legal)
            if (rules.rule == "any" || rules.cost(maze, way) < least + 1e-9)
                right.insert(rules.text(maze, way));
        if (legal.empty()) right = {"NO\n"};
        EXPECT_TRUE(right.contains(test.expected)) << rules.file() << test.input << test.expected;

        std::vector<std::string> outputs = {"NO\n", ""};
        std::vector<std::string> some_right(right.begin(), right.end());
        for (int i = 0; i < tried_of_each_kind; ++i) {
            outputs.push_back(some_right[random.below(std::ssize(some_right))]);
            outputs.push_back(rules.text(maze, ways[random.below(std::ssize(ways))]));
            if (!legal.empty())
                outputs.push_back(
                    rules.text(maze, legal[random.below(std::ssize(legal))], i % 3 == 0 ? 1 : 0));
        }
        for (const std::string& output : std::set(outputs.begin(), outputs.end())) {
            const own::Verdict verdict = answers.verdict_on(test, output);
            ASSERT_EQ(right.contains(output), verdict.assessment.wrong_parts.empty())
                << rules.file() << test.input << output;
            ASSERT_EQ(right.contains(output), verdict.mistakes().empty())
                << rules.file() << test.input << output;
            ++(right.contains(output) ? passed : failed);
        }
    }
}

TEST(AllRoutes, NoRightAnswerLosesAMarkAndNoWrongOnePasses) {
    Random random(::testing::UnitTest::GetInstance()->random_seed() *
                  std::uint64_t{::testing::GTEST_FLAG(shuffle)});
    int passed = 0, failed = 0;
    for (const char* rule : {"shortest", "any"})
        for (const std::string form : {"moves", "route", "map", "arrows", "both", "cost"})
            for (const char* costs : {"none", "enter", "climb"})
                for (const std::string diagonals : {"never", "clear", "always"}) {
                    if ((form == "arrows" && diagonals != "never") ||
                        (form == "cost" && rule == std::string("any")))
                        continue;
                    ASSERT_NO_FATAL_FAILURE(compare_with_every_route(
                        {diagonals, costs, rule, form, random.percent(50) ? 1.5 : 1, random.percent(50)},
                        random, passed, failed));
                }
    EXPECT_GT(passed, 500);
    EXPECT_GT(failed, 2000);
}

std::string random_text(std::vector<std::string> slots, Random& random) {
    constexpr std::array<std::string_view, 16> words = {
        " ", " ", "\\n", "\\n", ", ", ": ", "-", "Route", " Done", "(", ")", ".", " -> ", "N", "\\n\\n", "é"};
    random.shuffle(slots);
    std::string text;
    for (const std::string& slot : slots) {
        for (int count = random.between(text.empty() ? 0 : 1, 2); count > 0; --count)
            text += words[random.below(words.size())];
        text += slot == "{map}" || slot == "{grid}" ? "\\n" + slot + "\\n" : slot;
    }
    return text + (random.percent(80) ? "\\n" : "");
}

TEST(AllRoutes, ARandomTextIsRefusedOrElseReadsBackAsItWasPrinted) {
    Random random(::testing::UnitTest::GetInstance()->random_seed() *
                  std::uint64_t{::testing::GTEST_FLAG(shuffle)});
    const auto one_of = [&](const std::vector<std::string>& choices) {
        return choices[random.below(std::ssize(choices))];
    };
    int accepted = 0;
    for (int round = 0; round < 120; ++round) {
        std::vector<std::string> slots;
        for (const char* slot : {"{map}", "{moves}", "{route}", "{steps}", "{cost}", "{rows}"})
            if (random.percent(40)) slots.emplace_back(slot);
        const std::string file = formatted(
            "base = 'route'\n[world]\nrows = [1, 11]\ncolumns = [2, 4]\n[symbols]\n{}\n[input]\ntext = "
            "\"{}\"\nbetween_cells = '{}'\nposition = '{}'\nfirst_index = {}\n"
            "[level.1]\nfound = \"{}\"\nno_path = \"{}\"\nbetween_moves = \"{}\"\nbetween_positions = "
            "\"{}\"\nmove_names = {}\n",
            one_of({"", "free = ' '", "block = '1'\nfree = '0'", "block = '█'\npath = '·'"}),
            random_text({"{rows}", "{columns}", "{start}", "{end}", one_of({"{grid}", "{blocks}"})}, random),
            one_of({"", " ", ","}), one_of({"{row} {column}", "({row}, {column})", "{column}-{row}"}),
            random.below(2), random_text(slots, random), one_of({"NO\\n", "-1\\n", "0\\n", "{map}\\n", ""}),
            one_of({"", " ", "\\n", ", "}), one_of({"", " ", "\\n", "->"}),
            one_of({"{}", "{ up = '^', right = '>', down = 'v', left = '<' }",
                    "{ up = '1', right = '2', down = '3', left = '4' }",
                    "{ up = 'N', right = 'O', down = 'Down', left = 'W' }"}));
        try {
            read_exercise(file);
        } catch (const InputError& error) {
            EXPECT_GT(error.line, 1) << file;
            continue;
        }
        ++accepted;
        own::Answers answers = answers_to(file);
        for (const own::Test& test : answers.tests(0, random.next(), 20)) {
            ASSERT_EQ(own::maze_in(test.input, *answers.exercise().mazes), *test.maze) << file << test.input;
            ASSERT_EQ(wrong_in(answers.verdict_on(test, test.expected)), "")
                << file << test.input << test.expected;
        }
    }
    EXPECT_GT(accepted, 50);
}

}  // namespace
}  // namespace mazewalk::testing
