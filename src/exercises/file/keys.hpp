#pragma once

#include <functional>
#include <span>

#include "exercises/exercise.hpp"
#include "exercises/walks/answer/wording.hpp"
#include "support/toml.hpp"

namespace mazewalk::exercise_file {

// The kinds of value in an exercise file. Each is tied to a member of an Exercise, which must outlive it.

struct Value {
    std::function<Toml()> get;
    /// Throws InputError with the value's line and the fix.
    std::function<void(const Toml&)> set;
};

/// "KEY is VALUE; FIX"
[[noreturn]] void refuse(const Toml& given, std::string_view fix);

Value flag(bool& member);
Value whole_number(std::int64_t& member, std::int64_t least, std::int64_t most);
Value seconds(std::int64_t& milliseconds, std::int64_t least_ms);
Value map_side(int& member);
Value map_sides(std::vector<int>& member);
/// A whole number, or "all".
Value move_count(std::int64_t& member);

Value marks(Hundredths& member);
/// A table that gives some of these parts other marks.
Value marks_by_part(std::vector<Weighed>& member);
/// A table of names and marks. `taken` are the names of other columns in the gradebook.
Value marks_by_hand(ByHand& member, std::vector<std::string_view> taken);

/// What a line of the output may and must hold.
struct LineRules {
    Holes holes;
    bool may_be_empty = true;
};
Value line(std::string& member, LineRules rules);
/// One ASCII character that is not among `reserved`.
Value symbol(char& member, std::string_view reserved);
Value identifier(std::string& member);
Value compiler_flags(std::vector<std::string>& member);
/// A text of any number of lines. `fix_for` says how to mend one that will not do, and otherwise gives "".
Value text(std::string& member, std::function<std::string(std::string_view)> fix_for);
Value texts(std::vector<std::string>& member);
/// A table that gives some of these names other texts.
Value named_texts(std::span<std::string> member, std::span<const std::string_view> names);
/// A list of the least and the most, or one number for both.
Value range(std::int64_t& least, std::int64_t& most, std::int64_t lowest, std::int64_t highest);
Value factor(double& member);

/// The index of the name that is given.
std::size_t index_among(const Toml& given, std::span<const std::string_view> names);

/// One of the names, which stand for the member's values from 0 up.
template <typename Member>
Value choice(Member& member, const std::vector<std::string_view>& names) {
    return {[&member, names] { return Toml{std::string(names[static_cast<std::size_t>(member)])}; },
            [&member, names](const Toml& given) { member = static_cast<Member>(index_among(given, names)); }};
}

/// One of the names, as it is.
Value word(std::string& member, const std::vector<std::string_view>& names);

using FourNames = std::array<std::string_view, 4>;
/// The index of each name in a list that has all four, once each.
std::array<std::size_t, 4> order_among(const Toml& given, const FourNames& names);

template <typename Way>
Value order(std::array<Way, 4>& member, FourNames names) {
    return {[&member, names] {
                Toml::List list;
                for (const Way way : member)
                    list.items.push_back({std::string(names[static_cast<std::size_t>(way)])});
                return Toml{list};
            },
            [&member, names](const Toml& given) {
                const std::array<std::size_t, 4> indices = order_among(given, names);
                for (std::size_t i = 0; i < member.size(); ++i) member[i] = static_cast<Way>(indices[i]);
            }};
}

struct Key {
    std::string table;  ///< As in "level.2"; empty at the top of the file.
    std::string name;   ///< Empty for a key that is the whole table.
    std::string_view comment;
    Value value;
    /// Once every key is set: how to mend a clash of this one with another, or "".
    std::function<std::string()> clash;

    std::string path() const { return table + (table.empty() || name.empty() ? "" : ".") + name; }
};

/// Collects the keys of one table after another.
struct Keys {
    std::string table;
    std::vector<Key> all;

    void add(std::string_view name, std::string_view comment, Value value,
             std::function<std::string()> clash = {}) {
        all.push_back({table, std::string(name), comment, std::move(value), std::move(clash)});
    }
};

/// Every key that this exercise has, in the order of its file, each tied to its member. Reading, writing
/// and comparing exercise files all come from this list.
std::vector<Key> keys_of(Exercise& exercise);

}  // namespace mazewalk::exercise_file
