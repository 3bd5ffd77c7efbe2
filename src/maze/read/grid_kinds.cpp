#include <algorithm>

#include "maze/read/picture.hpp"
#include "support/format.hpp"

namespace mazewalk {
namespace {

bool has_one(Picture& picture, std::u32string_view characters) {
    const PictureSymbols open = picture.open_among(characters);
    return open.size() == 1 && open[0]->is_lone();
}

bool states_terrain(const Picture& picture) {
    return picture.options.legend.states(Role::block) || picture.options.legend.states(Role::floor);
}

bool fits_matrix(Picture& picture) {
    return picture.has_only(U"01") && !states_terrain(picture);
}

/// Whether it is in the Pac-Man course's own characters, where any other one is floor.
bool is_course_pacman(Picture& picture) {
    const PictureSymbols walls = picture.open_among(U"%");
    return !walls.empty() && picture.has(U" ") && !picture.has(U"SEAB") &&
           (picture.has(U".") || (picture.has(U"P") && walls[0]->makes_rim && picture.has_only(U"% PO1234")));
}

bool fits_pacman(Picture& picture) {
    if (picture.is_table || picture.options.legend.states(Role::goal)) return false;
    return is_course_pacman(picture) ||
           (picture.has(U"P") && picture.has(U".") &&
            (picture.has_only(U"#X█ .POG") || picture.has_only(U"%.POG1234")) &&
            picture.open_among(usual_blocks).size() < 2 && picture.options.legend.empty());
}

bool fits_bagels(Picture& picture) {
    const Legend& legend = picture.options.legend;
    if (picture.has(marker_letters) || picture.has(U" ")) return false;
    if (picture.has(buggle_characters)) return true;
    if (legend.states(Role::start) || legend.states(Role::goal)) return false;
    if (!picture.has(U"O")) return picture.has(U".") && picture.has_only(U".#X█");
    // Walled in, with no place for the buggle and nothing but O between the walls, it is a maze.
    const bool is_walled_in =
        std::ranges::any_of(picture.open_among(usual_blocks), &PictureSymbol::makes_rim);
    if (is_walled_in && !picture.has(U".") && !picture.options.start) return false;
    // One odd character is a slip of the finger. Two may be a start and a goal.
    return picture.open_besides(U"#%X█.O*").size() <= (picture.has(U".") ? 1U : 0U);
}

bool has_cs50_letters(Picture& picture) {
    return picture.has(U"A") && has_one(picture, U"B") && !picture.has(U"SE") && picture.has(U" ") &&
           !states_terrain(picture);
}

bool fits_cs50(Picture& picture) {
    return has_cs50_letters(picture) && !picture.has(U".");
}

// The first that fits is taken. The last leaves everything to the picture.
constexpr std::array kinds = {
    GridKind{.fits = fits_matrix,
             .blocks = U"1",
             .floor = U"0",
             .warning = "in this matrix 1 is read as a block and 0 as floor; if it is the other way round, "
                        "say so with --legend block=0"},
    GridKind{.name = "pacman",
             .fits = fits_pacman,
             .starts = U"P",
             .goals = U".",
             .floor = U"OG1234",
             .others = Role::floor,
             .cuts_rows = true,
             .owner = "Pac-Man"},
    GridKind{.name = "bagels",
             .fits = fits_bagels,
             .starts = buggle_characters,
             .goals = U"O",
             .family = Family::buggles},
    GridKind{.name = "cs50", .fits = fits_cs50, .others = Role::block, .owner = "CS50"},
    GridKind{.name = "grid", .fits = [](Picture&) { return true; }},
};

[[noreturn]] void refuse_guess(const PictureSymbol& doubtful, std::string_view readings, std::string_view one,
                               std::string_view other) {
    throw GridAdvice(
        doubtful.first_line,
        formatted("{}; pass --format {} for the first, or --format {} for the second", readings, one, other));
}

void refuse_two_kinds(Picture& picture) {
    const bool ghost_may_be_goal = fits_pacman(picture) && !is_course_pacman(picture) &&
                                   (picture.has(U"%") ? has_one(picture, U"G") : picture.has(U"G"));
    if (ghost_may_be_goal)
        refuse_guess(*picture.open_among(U"P")[0],
                     "this could be a Pac-Man layout, whose goals are the dots, or a lettered grid, whose "
                     "goal is a letter",
                     "pacman", "grid");
    if (has_cs50_letters(picture) && picture.has(U"."))
        refuse_guess(*picture.open_among(U".")[0],
                     "'.' could be floor, as in a lettered grid, or a wall, as in a CS50 maze", "grid",
                     "cs50");
}

/// Whether every second column may be there only to space the cells out.
bool may_be_spaced_out(Picture& picture) {
    const GridCensus& census = picture.census;
    if (picture.is_table || !census.is_spaced_out() || !picture.has(U" ") || picture.has(U"%")) return false;
    if (census.has_blank_in_even_column)
        return std::ranges::any_of(picture.open_besides(U" "), &PictureSymbol::makes_rim);
    return census.trimmed_size.rows > 1 || picture.has(U".");
}

}  // namespace

const GridKind& kind_of(Picture& picture) {
    const std::string& format = picture.options.format;
    const auto named = std::ranges::find(kinds, format, &GridKind::name);
    if (!format.empty() && named != kinds.end()) return *named;
    if (may_be_spaced_out(picture))
        throw GridAdvice(picture.symbols[0].first_line,
                         "the blanks could be floor or only space between cells; pass --format grid for the "
                         "first, or remove them");
    refuse_two_kinds(picture);
    return *std::ranges::find_if(kinds, [&](const GridKind& kind) { return kind.fits(picture); });
}

}  // namespace mazewalk
