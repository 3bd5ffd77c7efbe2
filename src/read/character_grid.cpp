#include <algorithm>

#include "read/formats.hpp"
#include "read/grid_census.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

enum class Meaning : std::uint8_t { floor, block, start, goal };

/// What the characters of one kind of grid mean.
struct Dialect {
    std::string_view blocks, floor, starts, goals;
    std::optional<Meaning> others;  ///< Without one, other characters are an error.
    bool blanks_are_cells = false;
    Family family = Family::spaces;
    std::string_view advice;
};

constexpr std::string_view buggle_symbols = "^>V<";

[[noreturn]] void refuse_guess(std::int64_t line, std::string_view what, std::string_view one,
                               std::string_view other) {
    throw InputError(line, formatted("{}; pass --format {} for the first, or --format {} for the second",
                                     what, one, other));
}

/// Of the letters that could mark it, the grid must use just one, unless a flag settles the matter.
std::string_view one_letter(const GridCensus& census, std::string_view letters, std::string_view role,
                            bool flag_given) {
    std::string used;
    std::ranges::copy_if(letters, std::back_inserter(used), [&](char c) { return census.has(c); });
    if (used.size() > 1 && !flag_given)
        throw InputError(census.first_line(used[1]),
                         formatted("either {0} or {1} could be the {2}; remove one, or pass --{2} ROW,COLUMN",
                                   used[0], used[1], role));
    return used.size() == 1 ? letters.substr(letters.find(used[0]), 1) : "";
}

Dialect lettered_dialect(const GridCensus& census, const ReadOptions& options) {
    return {"#%",
            ". +*SAPEGB",
            one_letter(census, "SAP", "start", options.start.has_value()),
            one_letter(census, "EGB", "goal", options.goal.has_value()),
            std::nullopt,
            census.has_inner_blanks ? census.has(' ') || !census.has('.') : !census.has('.'),
            Family::spaces,
            "a lettered grid; use # for a block, . or a blank for floor, and S and E"};
}

Dialect dialect_named(std::string_view format, const GridCensus& census, const ReadOptions& options) {
    if (format == "bagels")
        return {"#",          ".*",  buggle_symbols,  "O",
                std::nullopt, false, Family::buggles, "a grid of bagels; use . o # or one of ^ > v <"};
    if (format == "pacman") return {"%#", "", "P", ".", Meaning::floor};
    Dialect dialect = lettered_dialect(census, options);
    if (format == "cs50") return {"#%", " SAPEGB", dialect.starts, dialect.goals, Meaning::block, true};
    return dialect;
}

std::string_view tell_format(const GridCensus& census) {
    const bool has_letters = census.has_any("SEAB");
    if (census.is_spaced_out && !census.has('%'))
        throw InputError(census.line_of_row(0),
                         "the blanks could be floor or only space between cells; pass --format grid for the "
                         "first, or remove them");
    if (census.has('P') && (census.has_any("EB") || (census.has('G') && !census.has('%'))))
        refuse_guess(census.first_line('P'),
                     "this could be a Pac-Man layout, whose goals are the dots, or a lettered grid, whose "
                     "goal is a letter",
                     "pacman", "grid");
    if (!has_letters && (census.has('P') || (census.has('%') && census.has('.') && census.has(' '))))
        return "pacman";
    if (!has_letters && !census.has('G') &&
        (census.has('O') || census.has_any(buggle_symbols) || (census.has('.') && !census.stranger(".#"))))
        return "bagels";
    const bool is_cs50 = census.has('A') && census.has('B') && !census.has_any("SE");
    const char doubtful = is_cs50 ? '.' : census.has('*') ? '*' : '+';
    if (census.has(' ') && census.has(doubtful))
        refuse_guess(census.first_line(doubtful),
                     formatted("{} could be floor, as in a lettered grid, or a wall, as in a CS50 maze",
                               in_quotes(doubtful)),
                     "grid", "cs50");
    return is_cs50 && !census.has('.') ? "cs50" : "grid";
}

std::array<Meaning, 128> meanings_of(const Dialect& dialect) {
    std::array<Meaning, 128> meanings{};
    meanings.fill(dialect.others.value_or(Meaning::floor));
    for (const auto& [characters, meaning] :
         {std::pair(dialect.floor, Meaning::floor), std::pair(dialect.blocks, Meaning::block),
          std::pair(dialect.starts, Meaning::start), std::pair(dialect.goals, Meaning::goal)})
        for (const char c : characters) meanings[c] = meaning;
    return meanings;
}

void check_characters(const GridCensus& census, const Dialect& dialect, Warnings& warnings) {
    const std::optional<Warning> stranger =
        census.stranger(formatted("{}{}{}{}", dialect.blocks, dialect.floor, dialect.starts, dialect.goals));
    if (stranger && !dialect.others)
        throw InputError(stranger->line,
                         formatted("{} has no meaning in {}", stranger->message, dialect.advice));
    if (stranger && dialect.others == Meaning::block)
        warnings.push_back(
            {stranger->line, formatted("{} is read as a wall, as CS50 does", stranger->message)});
    if (!dialect.blanks_are_cells && census.ragged)
        throw InputError(census.ragged->line, census.ragged->message);
    if (dialect.blanks_are_cells && census.has_blank_margin)
        warnings.push_back({0,
                            "blanks are floor in this grid, so those along its edge are cells that lead "
                            "round it; remove them if they are not meant"});
}

}  // namespace

bool opens_character_grid(Opening opening) {
    const std::string line = lowered(replace_all(trim(opening[0].text).substr(0, 300), "█", "#"));
    const std::size_t others =
        line.find_first_not_of(contains(line, '%') ? "#%x.o*+^>v< segabp1234" : "#%x.o*+^>v< segabp");
    // A word such as "pages" is a title, though each of its letters has a meaning.
    const auto letters = std::ranges::count_if(line, [](char c) { return contains("segabp", c); });
    const bool is_cut_block = others != std::string::npos && others > 290;
    return (others == std::string::npos || is_cut_block) &&
           (letters <= 2 || line.find_first_of("#%.") != std::string::npos);
}

ParsedWorld read_character_grid(Reading& reading) {
    GridCensus census(reading);
    const Dialect dialect =
        dialect_named(reading.options.format.empty() ? tell_format(census) : reading.options.format, census,
                      reading.options);
    check_characters(census, dialect, reading.warnings);

    const std::array<Meaning, 128> meanings = meanings_of(dialect);
    const Size size = dialect.blanks_are_cells ? census.rows.size() : census.trimmed_size;
    StartFinder start;
    int row = size.rows;
    World map = census.rows.build_world(size, [&](World& world, int stored_row, std::string_view cells) {
        if (!dialect.blanks_are_cells && (cells = trim(cells)).empty()) return;
        --row;
        for (int column = 0; column < std::ssize(cells); ++column) {
            const Meaning meaning = meanings[cells[column]];
            if (meaning == Meaning::block)
                world.block({row, column});
            else if (meaning == Meaning::goal)
                world.add_goal({row, column});
            else if (meaning == Meaning::start)
                start.found({row, column}, census.line_of_row(stored_row), buggle_heading(cells[column]));
        }
    });
    start.apply_to(map);
    return {std::move(map), dialect.family};
}

}  // namespace mazewalk
