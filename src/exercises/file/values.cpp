#include <algorithm>
#include <cmath>

#include "exercises/file/keys.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk::exercise_file {
namespace {

constexpr std::size_t longest_text = 200;
constexpr int second = 1000;

template <typename Type>
const Type& needs(const Toml& given, std::string_view fix) {
    if (given.as<Type>() == nullptr) refuse(given, fix);
    return *given.as<Type>();
}

std::string quoted_list(std::span<const std::string_view> names, std::string_view separator) {
    return formatted("\"{}\"", join(names, formatted("\"{}\"", separator)));
}

std::int64_t whole_in(const Toml& given, std::int64_t least, std::int64_t most, std::string_view fix) {
    const std::int64_t number = needs<std::int64_t>(given, fix);
    if (number < least || number > most) refuse(given, fix);
    return number;
}

/// The number times `scale`, which must make it whole.
std::int64_t scaled_in(const Toml& given, int scale, std::int64_t least, std::int64_t most,
                       std::string_view fix) {
    constexpr double rounding = 1e-6;
    const double number =
        scale * (given.as<std::int64_t>() != nullptr ? static_cast<double>(*given.as<std::int64_t>())
                                                     : needs<double>(given, fix));
    const bool fits = number >= static_cast<double>(least) - rounding &&
                      number <= static_cast<double>(most) && std::abs(number - std::round(number)) < rounding;
    if (!fits) refuse(given, fix);
    return std::llround(number);
}

Toml unscaled(std::int64_t number, int scale) {
    return number % scale == 0 ? Toml{number / scale} : Toml{static_cast<double>(number) / scale};
}

Toml list_of(const std::vector<std::string>& texts) {
    Toml::List list;
    for (const std::string& text : texts) list.items.push_back({text});
    return Toml{list};
}

Toml marks_entry(std::string_view name, Hundredths marks) {
    return {unscaled(marks, one_mark).value, std::string(name)};
}

Hundredths marks_in(const Toml& given) {
    constexpr int most = 1000;
    constexpr int quarters = one_mark / quarter_mark;
    return quarter_mark *
           static_cast<Hundredths>(scaled_in(given, quarters, 0, most * quarters,
                                             formatted("give marks from 0 to {}, in steps of 0.25", most)));
}

int side_in(const Toml& given) {
    return static_cast<int>(whole_in(given, Exercise::least_size, Exercise::most_size,
                                     formatted("give the map's side as a whole number from {} to {}",
                                               Exercise::least_size, Exercise::most_size)));
}

const std::string& text_in(const Toml& given) {
    const std::string& text = needs<std::string>(given, "give a text in quotes");
    if (printable(text) != text || text.size() > longest_text)
        refuse(given, formatted("give one line of at most {} visible characters", longest_text));
    return text;
}

/// The items of a list, each under the list's key.
std::vector<Toml> items_in(const Toml& given, std::string_view fix) {
    std::vector<Toml> items = needs<Toml::List>(given, fix).items;
    for (Toml& item : items) item.key = "an item of " + given.key;
    return items;
}

void check_holes(const Toml& given, std::string_view text, const Holes& holes) {
    std::vector<std::string_view> allowed;
    for (const Hole hole : holes.all()) allowed.push_back(name_of(hole));
    for (std::size_t open = 0; (open = text.find('{', open)) != std::string_view::npos; ++open) {
        const std::size_t close = text.find('}', open);
        if (close == std::string_view::npos) break;
        const std::string_view hole = text.substr(open, close - open + 1);
        if (std::ranges::count(allowed, hole) == 0)
            refuse(given, allowed.empty()
                              ? formatted("no number goes into this line, so remove {}", hole)
                              : formatted("{} stands for nothing; use {}", hole, join(allowed, " or ")));
        if (contains(text.substr(close), hole)) refuse(given, formatted("use {} only once", hole));
        const auto runs_on = [](char c) { return is_digit(c) || c == '{'; };
        if ((open > 0 && is_digit(text[open - 1])) || (close + 1 < text.size() && runs_on(text[close + 1])))
            refuse(given, formatted("put a blank or a sign between {} and the number beside it", hole));
    }
    for (const Hole hole : holes.needed)
        if (!contains(text, name_of(hole)))
            refuse(given, formatted("put {} where that number goes", name_of(hole)));
}

}  // namespace

void refuse(const Toml& given, std::string_view fix) {
    throw InputError(given.line, formatted("{} is {}; {}", abridged(given.key, longest_text),
                                           abridged(given.text(), longest_text / 2), fix));
}

Value flag(bool& member) {
    return {[&] { return Toml{member}; },
            [&](const Toml& given) { member = needs<bool>(given, "give true or false, without quotes"); }};
}

Value whole_number(std::int64_t& member, std::int64_t least, std::int64_t most) {
    return {[&] { return Toml{member}; },
            [&member, least, most](const Toml& given) {
                member =
                    whole_in(given, least, most, formatted("give a whole number from {} to {}", least, most));
            }};
}

Value seconds(std::int64_t& milliseconds, std::int64_t least_ms) {
    return {[&] { return unscaled(milliseconds, second); },
            [&milliseconds, least_ms](const Toml& given) {
                milliseconds =
                    scaled_in(given, second, least_ms, RunLimits::most_ms,
                              formatted("give seconds from {} to {}, with at most three decimals",
                                        unscaled(least_ms, second).text(), RunLimits::most_ms / second));
            }};
}

Value map_side(int& member) {
    return {[&] { return Toml{std::int64_t{member}}; }, [&](const Toml& given) { member = side_in(given); }};
}

Value map_sides(std::vector<int>& member) {
    return {[&] {
                Toml::List list;
                for (const int side : member) list.items.push_back({std::int64_t{side}});
                return Toml{list};
            },
            [&](const Toml& given) {
                member.clear();
                for (const Toml& item : items_in(given, "give a list of sizes, as in [4, 12], or []")) {
                    const int side = side_in(item);
                    if (std::ranges::count(member, side) > 0) refuse(given, "give each size once");
                    member.push_back(side);
                }
            }};
}

Value move_count(std::int64_t& member) {
    return {[&] { return member == all_moves ? Toml{std::string("all")} : Toml{member}; },
            [&](const Toml& given) {
                const bool all = given.as<std::string>() != nullptr && *given.as<std::string>() == "all";
                member = all ? all_moves
                             : whole_in(given, 1, INT32_MAX, R"(give a whole number from 1, or "all")");
            }};
}

Value marks(Hundredths& member) {
    return {[&] { return unscaled(member, one_mark); }, [&](const Toml& given) { member = marks_in(given); }};
}

Value marks_by_part(std::vector<Weighed>& member) {
    const auto get = [&] {
        Toml::Table table;
        for (const auto& [part, marks] : member) table.entries.push_back(marks_entry(part.name, marks));
        return Toml{table};
    };
    return {get, [&member, get](const Toml& given) {
                const std::string fix = "give marks for this level's parts, as in " + get().text();
                for (const Toml& entry : needs<Toml::Table>(given, fix).entries) {
                    const auto part =
                        std::ranges::find(member, entry.key, [](const auto& one) { return one.first.name; });
                    if (part == member.end())
                        throw InputError(entry.line, formatted("this level has no part {}; {}",
                                                               in_quotes(entry.key), fix));
                    part->second = marks_in(entry);
                }
            }};
}

Value marks_by_hand(ByHand& member, std::vector<std::string_view> taken) {
    return {
        [&] {
            Toml::Table table;
            for (const auto& [name, marks] : member) table.entries.push_back(marks_entry(name, marks));
            return Toml{table};
        },
        [&member, taken = std::move(taken)](const Toml& given) {
            for (const Toml& entry :
                 needs<Toml::Table>(given, "write [by_hand], and under it lines like style = 1").entries) {
                const bool is_taken = std::ranges::count(taken, lowered(trim(entry.key)), lowered) > 0;
                if (is_taken || trim(entry.key).empty() || printable(entry.key) != entry.key)
                    throw InputError(
                        entry.line,
                        formatted("{} cannot head a new column of the gradebook; choose another name",
                                  in_quotes(entry.key)));
                member.emplace_back(entry.key, marks_in(entry));
            }
        }};
}

Value line(std::string& member, LineRules rules) {
    return {[&] { return Toml{member}; },
            [&member, rules = std::move(rules)](const Toml& given) {
                const std::string& text = text_in(given);
                if (!text.empty() || !rules.may_be_empty) check_holes(given, text, rules.holes);
                if (!text.empty() && trim(text).empty())
                    refuse(given, R"(give something to see, or "" for no line)");
                member = text;
            }};
}

Value symbol(char& member, std::string_view reserved) {
    return {[&] { return Toml{std::string(1, member)}; },
            [&member, reserved](const Toml& given) {
                const std::string& text = text_in(given);
                if (text.size() != 1) refuse(given, R"(give one ASCII character, as in "#")");
                if (contains(reserved, text[0]))
                    refuse(given, "the map already uses that character; choose another");
                member = text[0];
            }};
}

Value identifier(std::string& member) {
    return {[&] { return Toml{member}; },
            [&](const Toml& given) {
                const std::string& text = text_in(given);
                if (text.empty() || is_digit(text[0]) || !std::ranges::all_of(text, [](char c) {
                        return is_letter(c) || is_digit(c) || c == '_';
                    }))
                    refuse(given, R"(give the macro's name alone, as in "SIZE")");
                member = text;
            }};
}

Value compiler_flags(std::vector<std::string>& member) {
    return {[&] { return list_of(member); },
            [&](const Toml& given) {
                constexpr std::string_view fix =
                    R"(give a list with each flag in its own quotes, as in ["-Wall", "-lm"])";
                member.clear();
                for (const Toml& item : items_in(given, fix)) {
                    const std::string& text = text_in(item);
                    if (text.empty() || contains(text, " -")) refuse(item, fix);
                    member.push_back(text);
                }
            }};
}

Value text(std::string& member, std::function<std::string(std::string_view)> fix_for) {
    return {[&] { return Toml{member}; },
            [&member, fix_for = std::move(fix_for)](const Toml& given) {
                const std::string& text = needs<std::string>(given, "give a text in quotes");
                const std::string spaced = replace_all(text, "\t", " ");
                if (printable_lines(spaced) != spaced || text.size() > 10 * longest_text)
                    refuse(given, formatted("give at most {} visible characters", 10 * longest_text));
                if (const std::string fix = fix_for(text); !fix.empty()) refuse(given, fix);
                member = text;
            }};
}

Value texts(std::vector<std::string>& member) {
    return {[&] { return list_of(member); },
            [&](const Toml& given) {
                member.clear();
                for (const Toml& item : items_in(
                         given, R"(give a list with each word in its own quotes, as in ["-f", "{input}"])"))
                    member.push_back(text_in(item));
            }};
}

Value named_texts(std::span<std::string> member, std::span<const std::string_view> names) {
    const auto get = [=] {
        Toml::Table table;
        for (std::size_t i = 0; i < names.size(); ++i)
            table.entries.push_back({member[i], std::string(names[i])});
        return Toml{table};
    };
    return {
        get, [=](const Toml& given) {
            const std::string fix = "write it as in " + get().text();
            for (const Toml& entry : needs<Toml::Table>(given, fix).entries) {
                const auto name = std::ranges::find(names, entry.key);
                if (name == names.end() || text_in(entry).empty() || trim(text_in(entry)) != text_in(entry))
                    refuse(entry, fix);
                member[name - names.begin()] = text_in(entry);
            }
        }};
}

Value range(std::int64_t& least, std::int64_t& most, std::int64_t lowest, std::int64_t highest) {
    return {[&] {
                return Toml{Toml::List{{{least}, {most}}}};
            },
            [&least, &most, lowest, highest](const Toml& given) {
                const std::string fix = formatted(
                    "give the least and then the most, each from {} to {}, as in [2, 9]", lowest, highest);
                const std::vector<Toml> items =
                    given.as<std::int64_t>() != nullptr ? std::vector{given, given} : items_in(given, fix);
                if (items.size() != 2) refuse(given, fix);
                least = whole_in(items[0], lowest, highest, fix);
                most = whole_in(items[1], lowest, highest, fix);
                if (least > most) refuse(given, fix);
            }};
}

Value factor(double& member) {
    return {[&] { return Toml{member}; },
            [&](const Toml& given) {
                constexpr std::string_view fix = "give a number from 1 to 100, as in 1.5";
                member = given.as<double>() != nullptr ? *given.as<double>()
                                                       : static_cast<double>(needs<std::int64_t>(given, fix));
                if (std::isnan(member) || member < 1 || member > 100) refuse(given, fix);
            }};
}

std::size_t index_among(const Toml& given, std::span<const std::string_view> names) {
    const std::string fix = "give " + quoted_list(names, " or ");
    const auto found = std::ranges::find(names, lowered(needs<std::string>(given, fix)));
    if (found == names.end()) refuse(given, fix);
    return found - names.begin();
}

Value word(std::string& member, const std::vector<std::string_view>& names) {
    return {[&] { return Toml{member}; },
            [&member, names](const Toml& given) { member = names[index_among(given, names)]; }};
}

std::array<std::size_t, 4> order_among(const Toml& given, const FourNames& names) {
    const std::string fix = formatted("give each of the four once, as in [{}]", quoted_list(names, ", "));
    const std::vector<Toml> items = items_in(given, fix);
    std::array<std::size_t, 4> indices{};
    if (items.size() != indices.size()) refuse(given, fix);
    std::ranges::transform(items, indices.begin(),
                           [&](const Toml& item) { return index_among(item, names); });
    if (std::ranges::any_of(indices,
                            [&](std::size_t index) { return std::ranges::count(indices, index) > 1; }))
        refuse(given, fix);
    return indices;
}

}  // namespace mazewalk::exercise_file
