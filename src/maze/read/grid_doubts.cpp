#include <algorithm>

#include "maze/read/grid_reading.hpp"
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

}  // namespace

void refuse_two_letters(const Picture& picture, Role role, const PictureSymbol& one,
                        const PictureSymbol& other) {
    const auto option_for = [&](const PictureSymbol& letter) {
        return picture.options.legend.with(role, {&letter.character, 1}).as_option();
    };
    throw GridAdvice(other.first_line,
                     formatted("either {0} or {1} could be the {2}; pass {3} or {4} or --{2} ROW,COLUMN",
                               in_quotes(one.character), in_quotes(other.character), name_of(role),
                               option_for(one), option_for(other)));
}

void refuse_strays(const Picture& picture, std::span<PictureSymbol* const> strays,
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

}  // namespace mazewalk
