#include <algorithm>

#include "maze/read/picture.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

std::u32string characters_of(std::span<PictureSymbol* const> symbols) {
    std::u32string characters;
    for (const PictureSymbol* symbol : symbols) characters += symbol->character;
    return characters;
}

[[noreturn]] void refuse_readings(std::span<PictureSymbol* const> doubtful, const Legend& one,
                                  const Legend& other) {
    std::vector<std::string> quoted;
    for (const char32_t c : characters_of(doubtful)) quoted.push_back(in_quotes(c));
    const bool is_one = quoted.size() == 1;
    throw GridAdvice(std::ranges::min(doubtful, {}, &PictureSymbol::first_line)->first_line,
                     formatted("this grid does not show what {} stand{} for; {}pass {} or {}",
                               joined_with_and(quoted), is_one ? "s" : "",
                               is_one && doubtful[0]->is_lone() ? "correct it if it is mistyped, or " : "",
                               one.as_option(), other.as_option()));
}

[[noreturn]] void refuse_two_letters(const Picture& picture, Role role, const PictureSymbol& one,
                                     const PictureSymbol& other) {
    const auto option_for = [&](const PictureSymbol& letter) {
        return picture.options.legend.with(role, {&letter.character, 1}).as_option();
    };
    throw GridAdvice(other.first_line,
                     formatted("either {0} or {1} could be the {2}; pass {3} or {4} or --{2} ROW,COLUMN",
                               in_quotes(one.character), in_quotes(other.character), name_of(role),
                               option_for(one), option_for(other)));
}

/// `strays` occur once each, and the picture lacks the roles in `lacking`. Neither is empty.
[[noreturn]] void refuse_strays(const Picture& picture, std::span<PictureSymbol* const> strays,
                                std::span<const Role> lacking) {
    const Legend& stated = picture.options.legend;
    const std::u32string first = characters_of(strays.first(1));
    if (strays.size() == 2 && lacking.size() == 2) {
        const std::u32string second = characters_of(strays.last(1));
        refuse_readings(strays, stated.with(Role::start, first).with(Role::goal, second),
                        stated.with(Role::start, second).with(Role::goal, first));
    }
    const Role as_terrain = leaning_of(first[0]) < Leaning::either ? Role::block : Role::floor;
    refuse_readings(strays.first(1), stated.with(lacking[0], first),
                    stated.with(lacking.size() == 2 ? lacking[1] : as_terrain, first));
}

bool shows_floor(Picture& picture) {
    return picture.has(usual_floor) || picture.has_role(Role::floor);
}

/// B may be a block, and E empty. A letter is no start or goal if it is all round the grid, or all over a
/// grid with no other floor, or if a grid without walls has it several times and a single F or X too.
PictureSymbols markers_among(Picture& picture, std::u32string_view characters) {
    const bool has_floor = shows_floor(picture);
    const bool has_likelier_goal =
        std::ranges::any_of(picture.open_among(U"FX"), &PictureSymbol::is_lone) &&
        std::ranges::all_of(picture.open_among(usual_blocks), &PictureSymbol::is_lone);
    PictureSymbols markers = picture.open_among(characters);
    std::erase_if(markers, [&](const PictureSymbol* symbol) {
        return is_among(symbol->character, marker_letters) && !symbol->is_lone() &&
               (symbol->makes_rim || (symbol->is_plentiful && !has_floor) || has_likelier_goal);
    });
    return markers;
}

/// Of the letters that could have the role, a grid must use just one, unless an option gives the place.
void settle_markers(Picture& picture, Role role, std::u32string_view characters, bool is_placed) {
    if (picture.options.legend.states(role) || picture.has_role(role)) return;
    const PictureSymbols markers = markers_among(picture, characters);
    const auto rival = std::ranges::find_if(markers, [&](const PictureSymbol* symbol) {
        return is_among(symbol->character, marker_letters) &&
               !is_among(symbol->character, {&markers[0]->character, 1});
    });
    if (rival != markers.end() && !is_placed) refuse_two_letters(picture, role, *markers[0], **rival);
    if (rival == markers.end())
        for (PictureSymbol* marker : markers) marker->role = role;
}

/// A character that occurs once may be the start or the goal that the picture lacks. So may a single X.
void refuse_unknown_markers(Picture& picture) {
    std::vector<Role> lacking;
    if (!picture.has_role(Role::start) && !picture.options.start) lacking.push_back(Role::start);
    if (!picture.has_role(Role::goal) && !picture.options.goal) lacking.push_back(Role::goal);
    const bool may_have_marks = picture.is_report || picture.has(U".");
    const bool has_other_walls =
        std::ranges::any_of(picture.open_besides(U"X"), [](const PictureSymbol* symbol) {
            return !symbol->is_lone() && leaning_of(symbol->character) <= Leaning::either;
        });
    PictureSymbols strays = picture.open_besides(U"#%█. ");
    std::erase_if(strays, [&](const PictureSymbol* symbol) {
        return !symbol->is_lone() || (may_have_marks && is_among(symbol->character, mark_characters)) ||
               (!has_other_walls && is_among(symbol->character, U"X"));
    });
    if (!lacking.empty() && !strays.empty()) refuse_strays(picture, strays, lacking);
}

/// Lines of text among the rows bring more characters than any maze has roles for.
void refuse_text(Picture& picture) {
    constexpr std::size_t most_unknown = 4;
    const PictureSymbols unknown = picture.open_besides(U"#%X█. +*SAPEGBFO^>V<");
    const auto is_unseen = [](const PictureSymbol* symbol) { return symbol->character < ' '; };
    if (const auto unseen = std::ranges::find_if(unknown, is_unseen); unseen != unknown.end())
        throw GridAdvice((*unseen)->first_line,
                         formatted("{} has no meaning in a grid; remove it, or type blanks in its place",
                                   in_quotes((*unseen)->character)));
    if (unknown.size() > most_unknown)
        throw GridAdvice(
            unknown[0]->first_line,
            formatted("{} and {} more characters have no meaning in a grid; remove any line that "
                      "is not a row, or give their roles as in --legend 'block=*,floor=O'",
                      in_quotes(unknown[0]->character), unknown.size() - 1));
}

void settle_usual_terrain(Picture& picture, const GridKind& kind) {
    const bool has_floor = shows_floor(picture);
    // With the floor named as the block, what is left must be the floor, though it looks like a wall.
    const bool is_inverted =
        picture.has_role(Role::block) && !has_floor && picture.open_besides().size() == 1;
    if (!is_inverted) picture.settle(usual_blocks, Role::block);
    picture.settle(kind.others ? U" " : usual_floor, Role::floor);
    // The letters that lost to another one, or to an option.
    const bool is_complete = has_floor && picture.has_role(Role::block);
    for (PictureSymbol* letter : picture.open_among(U"SAPEGB"))
        if (letter->is_lone() || (is_complete && !letter->makes_rim)) letter->role = Role::floor;
}

void settle_others(Picture& picture, const GridKind& kind, Warnings& warnings) {
    const PictureSymbols others = picture.open_besides();
    for (PictureSymbol* symbol : others) symbol->role = kind.others;
    if (!others.empty())
        warnings.push_back(
            {others[0]->first_line, formatted("{} is read as {}, as {} does", in_quotes(others[0]->character),
                                              kind.others == Role::block ? "a wall" : "floor", kind.owner)});
}

}  // namespace

void refuse_terrain(const Picture& picture, std::span<PictureSymbol* const> open) {
    const Legend& stated = picture.options.legend;
    const std::u32string all = characters_of(open);
    if (picture.has_role(Role::floor) || open.size() == 1)
        refuse_readings(open, stated.with(Role::block, all), stated.with(Role::floor, all));
    const std::u32string first = all.substr(0, 1);
    const std::u32string rest = all.substr(1);
    refuse_readings(open, stated.with(Role::block, first).with(Role::floor, rest),
                    picture.has_role(Role::block) ? stated.with(Role::floor, all)
                                                  : stated.with(Role::block, rest).with(Role::floor, first));
}

void settle_roles(Picture& picture, const GridKind& kind, Warnings& warnings) {
    picture.settle(kind.blocks, Role::block);
    picture.settle(kind.floor, Role::floor);
    if (!kind.warning.empty()) warnings.push_back({0, std::string(kind.warning)});
    if (!kind.others) refuse_text(picture);

    settle_markers(picture, Role::start, kind.starts, picture.options.start.has_value());
    settle_markers(picture, Role::goal, kind.goals, picture.options.goal.has_value());
    if (!kind.others) {
        settle_markers(picture, Role::goal, U"F", picture.options.goal.has_value());
        refuse_unknown_markers(picture);
    }

    settle_usual_terrain(picture, kind);
    if (kind.others)
        settle_others(picture, kind, warnings);
    else
        follow_clues(picture, warnings);
}

}  // namespace mazewalk
