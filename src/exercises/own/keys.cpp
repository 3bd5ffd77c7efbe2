#include <algorithm>

#include "exercises/own/answers.hpp"
#include "exercises/own/base.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk::own {
namespace {

using namespace exercise_file;

constexpr std::int64_t longest_side = 2000;

Value symbols(std::string& member, std::size_t count, bool may_be_empty) {
    return text(member, [=](std::string_view given) -> std::string {
        if ((code_points(given).size() == count && printable(given) == given) ||
            (may_be_empty && given.empty()))
            return "";
        return formatted("give {}{}", counted(static_cast<std::int64_t>(count), "character"),
                         may_be_empty ? ", or \"\" for none" : "");
    });
}

Value file_name_value(std::string& member) {
    return text(member, [](std::string_view given) -> std::string {
        const bool is_plain = !contains(given, '/') && printable(given) == given && given != "." &&
                              given != ".." && given.size() < 100;
        return is_plain ? "" : R"(give a file's name without a folder, as in "input.txt", or "" for none)";
    });
}

void add_world_keys(Mazes& mazes, Keys& keys) {
    Movement& movement = mazes.movement;
    keys.table = "world";
    keys.add("rows", "The least and the most rows of a maze, any rim included.",
             range(mazes.rows.least, mazes.rows.most, 1, longest_side));
    keys.add("columns", "The same for columns.",
             range(mazes.columns.least, mazes.columns.most, 1, longest_side));
    keys.add("square", "Whether there are always as many rows as columns.", flag(mazes.is_square));
    keys.add("rim", "Whether a wall runs all round.", flag(mazes.rim));
    keys.add(
        "ends",
        R"(The start and the end are "anywhere", in opposite "corners", or "gaps" in the left and right rim.)",
        choice(mazes.ends, {"anywhere", "corners", "gaps"}));
    keys.add("always_reachable", "Whether every maze has a route.", flag(mazes.always_reachable));
    keys.add("blocks", "Whether a maze may have blocks.", flag(mazes.has_blocks));
    keys.add("loops", "Whether passages may form loops. Without them there is one route at most.",
             flag(mazes.has_loops));
    keys.add("diagonals",
             R"(Diagonal steps: "never", "clear" where both cells beside the step are free, or "always".)",
             choice(movement.diagonals, {"never", "clear", "always"}));
    keys.add("diagonal_cost", "A diagonal step costs so many times a straight one.",
             factor(movement.diagonal_cost));
    keys.add(
        "costs",
        R"(A step costs 1 ("none"), the digit of the cell entered ("enter"), or 1 plus any rise ("climb").)",
        choice(movement.costs, {"none", "enter", "climb"}));
    keys.add("digits", "With costs, the least and the greatest digit of a free cell.",
             range(mazes.digits.least, mazes.digits.most, 0, 9));
    keys.add("ends_digit", "With costs, the digit that the symbol of a start or an end stands for.",
             whole_number(mazes.ends_digit, 0, 9));
    keys.add("start_costs", R"(With costs = "enter", whether the start's own digit is paid too.)",
             flag(movement.start_costs));
}

/// Why the input does not tell a program the whole maze; empty if it does.
std::string what_the_input_lacks(const Mazes& mazes) {
    const Form form = form_of(mazes.text);
    const bool has_grid = has(form, Slot::grid);
    const auto tells = [&](Slot side, Slot other, Range range) {
        return has_grid || has(form, side) || range.least == range.most ||
               (mazes.is_square && has(form, other));
    };
    if (!has_grid && (mazes.has_digits() || (mazes.has_blocks && !has(form, Slot::blocks))))
        return mazes.has_digits() ? "the input does not give the costs; add {grid} to its text"
                                  : "the input does not give the blocks; add {grid} or {blocks} to its text";
    if (!tells(Slot::rows, Slot::columns, mazes.rows) || !tells(Slot::columns, Slot::rows, mazes.columns))
        return "the input does not give the size; add {rows} and {columns} to its text";
    for (const auto& [slot, symbol] : {std::pair(Slot::start, mazes.start), std::pair(Slot::end, mazes.end)})
        if (mazes.ends == Ends::anywhere && !has(form, slot) && (!has_grid || symbol.empty()))
            return formatted(
                R"(the input does not say where {0} is; add {0} to its text, draw it with a symbol, or set ends = "corners")",
                name_of(slot));
    return "";
}

std::optional<Clash> clash_among(const Mazes& mazes) {
    if (mazes.movement.start_costs && mazes.movement.costs != Costs::enter)
        return Clash{{"world.start_costs"}, R"(that needs costs = "enter")"};
    if (std::string fix = flaw_in_symbols(Notation(mazes)); !fix.empty())
        return Clash{{"symbols", "world"}, fix};
    if (std::string fix = what_the_input_lacks(mazes); !fix.empty())
        return Clash{{"input.text", "symbols", "world"}, fix};
    const std::vector<SituatedMaze> samples = trial_mazes(mazes);
    if (samples.empty())
        return Clash{{"world"},
                     "then no maze meets [world]. A maze needs two free cells inside any rim, a rim needs "
                     "blocks, and a square needs a size that both rows and columns allow"};
    for (const auto& [maze, situation] : samples) {
        const std::string input = input_for(maze, mazes);
        try {
            if (maze_in(input, mazes) == maze) continue;
        } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): it is refused below.
        }
        return Clash{
            {"input", "symbols"},
            formatted("then this input cannot be read back in one way; put something between its parts:\n{}",
                      trim_right(input))};
    }
    return std::nullopt;
}

}  // namespace

Exercise exercise_on(const Base& base, std::vector<Weighed> parts) {
    // These are the standards that gcc builds by without flags. Strict ISO C would hide getline and strdup.
    Exercise exercise{.levels = {{.name = "Level 1", .number = 1, .parts = std::move(parts)}},
                      .own_base = &base,
                      .assignment = assignment_of};
    exercise.building = {{"-Wall", "-std=gnu17", "-lm"}, {"-Wall", "-std=gnu++17", "-lm"}};
    return exercise;
}

void shape_by(const Toml::Table& file, Exercise& exercise) {
    constexpr std::int64_t most_levels = 20;
    for (const Toml& entry : file.entries) {
        if (is_word_of(entry.key, "world symbols input") && !exercise.mazes) {
            exercise.mazes.emplace();
            exercise.levels[0].own.tests.clear();
        }
    }
    const auto levels = std::ranges::find(file.entries, "level", &Toml::key);
    if (levels == file.entries.end() || levels->as<Toml::Table>() == nullptr) return;
    const std::vector<Toml>& tables = levels->as<Toml::Table>()->entries;
    for (const Toml& table : tables)
        if (const auto number = parse_integer(table.key);
            number && (*number < 1 || *number > std::min(std::ssize(tables), most_levels)))
            throw InputError(
                table.line,
                formatted("there is no level {}; number the levels from 1 without a gap, up to {}", *number,
                          most_levels));
    while (std::ssize(exercise.levels) < std::min(std::ssize(tables), most_levels)) {
        Level next = exercise.levels.back();
        next.name = formatted("Level {}", ++next.number);
        exercise.levels.push_back(std::move(next));
    }
}

void add_maze_keys(Exercise& exercise, Keys& keys) {
    Mazes& mazes = *exercise.mazes;
    add_world_keys(mazes, keys);
    keys.table = "symbols";
    keys.add("block", "A cell that cannot be entered.", symbols(mazes.block, 1, false));
    keys.add("free", "Any other cell. With costs, a digit stands in its place.",
             symbols(mazes.free, 1, false));
    keys.add("start", R"(The start; "" if it is not drawn.)", symbols(mazes.start, 1, true));
    keys.add("end", "The same for the end.", symbols(mazes.end, 1, true));
    keys.add("path", "A cell of the route, on a {map}.", symbols(mazes.path, 1, false));
    keys.add("arrows", R"(In place of that: the ways up, right, down and left out of a cell, as in "^>v<".)",
             symbols(mazes.arrows, 4, true));
    keys.table = "input";
    keys.add("text", "The input, with {rows}, {columns}, {grid}, {start}, {end}, {block_count} and {blocks}.",
             text(mazes.text, [](std::string_view given) {
                 return flaw_in_form(given, {Slot::rows, Slot::columns, Slot::grid, Slot::start, Slot::end,
                                             Slot::block_count, Slot::blocks});
             }));
    keys.add("position", "How a position is written.", position_value(mazes.position),
             [&mazes] { return mazes.position.empty() ? R"(write it as in "{row} {column}")" : ""; });
    keys.add("first_index", "The number of the top row and of the left column.",
             whole_number(mazes.first_index, 0, 1));
    keys.add("between_cells", "What stands between the cells of a row, in {grid} and {map}.",
             text(mazes.between_cells, [](std::string_view given) {
                 return contains(given, '\n') ? "a row is one line, so leave out the line break" : "";
             }));
}

void add_level_keys(Exercise& exercise, Level& level, Keys& keys) {
    keys.add(
        "title", "The level's name in the feedback and the reports.", line(level.name, {}),
        [&exercise, &level] {
            const std::string name = lowered(trim(level.name));
            const auto is_named_so = [&](const Level& other) { return lowered(trim(other.name)) == name; };
            const bool is_taken = is_word_of(name, "student total final id note") ||
                                  std::ranges::count_if(exercise.levels, is_named_so) > 1 ||
                                  std::ranges::any_of(exercise.by_hand, [&](const auto& item) {
                                      return lowered(trim(item.first)) == name;
                                  });
            return is_taken || name.empty() ? "that cannot head a column of the marks; choose another name"
                                            : "";
        });
    keys.add("arguments", R"(The program's arguments. "{input}" is the name of a file that holds the input.)",
             texts(level.own.arguments));
    keys.add("reads", "A file of this name holds the input too. It is always on standard input.",
             file_name_value(level.own.reads));
    keys.add("writes", "The file of this name is the output, in place of standard output.",
             file_name_value(level.own.writes), [&level] {
                 return !level.own.writes.empty() && level.own.writes == input_file_of(level.own)
                            ? "that is the input's file; choose another name"
                            : "";
             });
    exercise.own_base->add_keys(exercise, level, keys);
}

std::optional<Clash> clash_in(const Exercise& exercise) {
    if (std::optional<Clash> clash = exercise.mazes ? clash_among(*exercise.mazes) : std::nullopt)
        return clash;
    for (const Level& level : exercise.levels) {
        std::optional<Clash> clash = exercise.own_base->clash_in(exercise, level);
        if (!clash) continue;
        for (std::string& key : clash->keys)
            if (!contains(key, '.')) key = formatted("level.{}.{}", level.number, key);
        clash->keys.insert(clash->keys.end(),
                           {formatted("level.{}", level.number), "world", "symbols", "input"});
        return clash;
    }
    return std::nullopt;
}

std::vector<SituatedMaze> trial_mazes(Mazes mazes) {
    // Two digits in a position show what one would hide.
    constexpr std::int64_t side = 12;
    const bool can_be_square =
        std::max(mazes.rows.least, mazes.columns.least) <= std::min(mazes.rows.most, mazes.columns.most);
    if (mazes.is_square && !can_be_square) return {};
    const Form input = form_of(mazes.text);
    for (const auto& [range, slot] :
         {std::pair(&mazes.rows, Slot::rows), std::pair(&mazes.columns, Slot::columns)})
        if (has(input, slot) || has(input, Slot::grid) || range->least != range->most)
            *range = {std::min(range->least, side), std::min(range->most, side)};
    return test_mazes(mazes, 0, 40);
}

std::string flaw_in_symbols(const Notation& notation) {
    for (const char32_t symbol : notation.symbols)
        if (std::ranges::count(notation.symbols, symbol) > 1)
            return formatted("then {} stands for two things in a maze; change one of the symbols",
                             in_quotes(symbol));
    return "";
}

Value position_value(std::string& member) {
    return text(member, [](std::string_view given) -> std::string {
        const Form form = form_of(given);
        if (std::string flaw = flaw_in_form(given, {Slot::row, Slot::column}); !flaw.empty() || given.empty())
            return flaw;
        return has(form, Slot::row) && has(form, Slot::column) && !has(form, Slot::line_end)
                   ? ""
                   : "give one line with {row} and {column}";
    });
}

}  // namespace mazewalk::own
