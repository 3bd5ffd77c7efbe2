#include <algorithm>

#include "maze/read/picture.hpp"
#include "support/format.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

/// What a clue is told about one open symbol.
struct Observed {
    Leaning leaning;
    bool is_mark;
    bool makes_rim;
    bool is_last;            ///< No other symbol is open.
    bool is_most_wall_like;  ///< No other open symbol looks as much like a wall.
    bool another_makes_rim;
    bool all_are_marks;
    bool has_blocks;  ///< Only the symbols that are settled so far count.
    bool has_floor;
    bool has_other_floor;  ///< There is floor that is no mark.
    bool floor_is_dots;
    bool floor_is_stated;
    bool is_report;
    bool is_named_grid;  ///< `--format` says that it is a grid.
};

struct Clue {
    Role role;
    std::string_view reason;
    bool (*holds)(const Observed&);
    /// For `+` and `*` it is the documented rule, and so no guess to warn of.
    bool is_rule_for_marks = false;
};

// The first clue that holds settles a symbol. The most wall-like symbol goes first.
constexpr std::array clues = {
    Clue{Role::floor, "a walker left it", [](const Observed& it) { return it.is_mark && it.is_report; },
         true},
    Clue{Role::floor, "nothing else could be the floor",
         [](const Observed& it) {
             return (it.is_last || it.all_are_marks) && it.has_blocks && !it.has_other_floor;
         },
         true},
    Clue{Role::block, "it runs round the rim",
         [](const Observed& it) {
             return it.makes_rim && it.is_most_wall_like && (it.has_floor || !it.is_last);
         },
         true},
    Clue{Role::floor, "a walker left it",
         [](const Observed& it) { return it.is_mark && it.has_blocks && it.floor_is_dots; }, true},
    Clue{Role::block, "nothing else looks like a wall",
         [](const Observed& it) {
             return it.leaning < Leaning::either && it.is_most_wall_like && !it.has_blocks &&
                    !it.another_makes_rim;
         }},
    Clue{Role::block, "the legend gives the floor",
         [](const Observed& it) { return it.is_last && it.floor_is_stated && !it.has_blocks; }},
    Clue{Role::floor, "the grid has nothing else",
         [](const Observed& it) { return it.leaning >= Leaning::either && it.is_last && !it.has_floor; }},
    Clue{Role::floor, "walkers leave such marks",
         [](const Observed& it) { return it.is_mark && it.is_named_grid; }},
};

bool is_plain_floor(const PictureSymbol& symbol) {
    return symbol.role == Role::floor && !is_among(symbol.character, mark_characters);
}

Observed evidence_for(const PictureSymbol& symbol, Picture& picture) {
    PictureSymbols others = picture.open_besides();
    std::erase(others, &symbol);
    const Leaning leaning = leaning_of(symbol.character);
    return {.leaning = leaning,
            .is_mark = is_among(symbol.character, mark_characters),
            .makes_rim = symbol.makes_rim,
            .is_last = others.empty(),
            .is_most_wall_like = std::ranges::all_of(
                others, [&](const PictureSymbol* other) { return leaning_of(other->character) > leaning; }),
            .another_makes_rim = std::ranges::any_of(others, &PictureSymbol::makes_rim),
            .all_are_marks = picture.has_only(mark_characters),
            .has_blocks = picture.has_role(Role::block) || picture.options.legend.states(Role::block),
            .has_floor = picture.has_role(Role::floor),
            .has_other_floor = std::ranges::any_of(picture.symbols, is_plain_floor),
            .floor_is_dots = picture.has_as(Role::floor, '.') && !picture.has_as(Role::floor, ' '),
            .floor_is_stated = picture.options.legend.states(Role::floor),
            .is_report = picture.is_report,
            .is_named_grid = picture.options.format == "grid" || picture.options.format == "bagels"};
}

}  // namespace

void follow_clues(Picture& picture, Warnings& warnings) {
    PictureSymbols open = picture.open_besides();
    std::ranges::stable_sort(open, {},
                             [](const PictureSymbol* symbol) { return leaning_of(symbol->character); });
    for (PictureSymbol* symbol : open) {
        const Observed evidence = evidence_for(*symbol, picture);
        const auto clue = std::ranges::find_if(clues, [&](const Clue& one) { return one.holds(evidence); });
        if (clue == clues.end()) continue;
        symbol->role = clue->role;
        if (!evidence.is_mark || !clue->is_rule_for_marks)
            warnings.push_back(
                {symbol->first_line,
                 formatted("{} is read as {}, since {}; if that is wrong, give its role with --legend",
                           in_quotes(symbol->character), clue->role == Role::block ? "a block" : "floor",
                           clue->reason)});
    }
    std::erase_if(open, [](const PictureSymbol* symbol) { return symbol->role.has_value(); });
    if (!open.empty()) refuse_terrain(picture, open);
}

}  // namespace mazewalk
