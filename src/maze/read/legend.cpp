#include "maze/read/legend.hpp"

#include <vector>

#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

constexpr std::array all_roles = {Role::block, Role::floor, Role::start, Role::goal};

/// A comma can be a cell too, so a part ends only at a comma before a word and `=`.
std::size_t end_of_part(std::string_view text) {
    for (std::size_t comma = text.find(','); comma < text.size(); comma = text.find(',', comma + 1)) {
        const std::size_t word = text.find_first_not_of(' ', comma + 1);
        std::size_t end = word;
        while (end < text.size() && is_letter(text[end])) ++end;
        if (end < text.size() && end > word && text[end] == '=') return comma;
    }
    return text.size();
}

Role role_named_in(std::string_view part) {
    const std::size_t equals = part.find('=');
    for (const Role role : all_roles)
        if (equals < part.size() - 1 && lowered(trim(part.substr(0, equals))) == name_of(role)) return role;
    throw Error(
        formatted("--legend has {}; give the characters of block, floor, start or goal, as in "
                  "'block=*,floor=O.,start=A,goal=F'",
                  in_quotes(part)));
}

}  // namespace

std::string_view name_of(Role role) {
    constexpr std::array<std::string_view, 4> names = {"block", "floor", "start", "goal"};
    return names[static_cast<std::size_t>(role)];
}

Legend::Legend(std::string_view text) {
    while (true) {
        const std::string_view part = text.substr(0, end_of_part(text));
        const Role role = role_named_in(part);
        for (const char32_t c : code_points(part.substr(part.find('=') + 1))) {
            if (const std::optional<Role> other = role_of(c); other && other != role)
                throw Error(formatted("--legend makes {} both {} and {}; keep one of them", in_quotes(c),
                                      name_of(*other), name_of(role)));
            characters_[static_cast<std::size_t>(role)] += c;
        }
        if (part.size() == text.size()) return;
        text.remove_prefix(part.size() + 1);
    }
}

std::optional<Role> Legend::role_of(char32_t character) const {
    for (const Role role : all_roles)
        if (characters_[static_cast<std::size_t>(role)].find(character) != std::u32string::npos) return role;
    return std::nullopt;
}

Legend Legend::with(Role role, std::u32string_view characters) const {
    Legend longer = *this;
    longer.characters_[static_cast<std::size_t>(role)] += characters;
    return longer;
}

std::string Legend::as_option() const {
    std::vector<std::string> parts;
    for (const Role role : all_roles)
        if (states(role))
            parts.push_back(
                formatted("{}={}", name_of(role), to_utf8(characters_[static_cast<std::size_t>(role)])));
    return "--legend " + shell_word(printable(join(parts, ",")));
}

}  // namespace mazewalk
