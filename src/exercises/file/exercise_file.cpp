#include "exercises/file/exercise_file.hpp"

#include <algorithm>

#include "exercises/built_in.hpp"
#include "exercises/file/keys.hpp"
#include "exercises/own/base.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/line_reader.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

using exercise_file::Key;

constexpr std::int64_t file_format = 1;

/// Removes the entry of that name, and gives it.
std::optional<Toml> take(Toml::Table& table, std::string_view key) {
    const auto found = std::ranges::find(table.entries, key, &Toml::key);
    if (found == table.entries.end()) return std::nullopt;
    Toml entry = std::move(*found);
    table.entries.erase(found);
    return entry;
}

void check_format(const std::optional<Toml>& format) {
    if (!format) return;
    const auto* number = format->as<std::int64_t>();
    if (number != nullptr && *number > file_format)
        exercise_file::refuse(
            *format, formatted("this mazewalk reads format {}, so install a later one", file_format));
    if (number == nullptr || *number < 1)
        exercise_file::refuse(*format, formatted("write format = {}", file_format));
}

Exercise base_of(const std::optional<Toml>& base) {
    const std::vector<std::string_view> names = built_in_names();
    if (!base)
        throw InputError(1, formatted(R"(the file names no base; start it with base = "{}", or one of {})",
                                      names[0], join(std::span(names).subspan(1), ", ")));
    return built_ins()[exercise_file::index_among(*base, names)];
}

class KeySetter {
public:
    explicit KeySetter(Exercise& exercise) : base_(exercise.name), keys_(exercise_file::keys_of(exercise)) {}

    void set_all(const Toml::Table& table, const std::string& prefix) {
        for (const Toml& entry : table.entries) {
            const std::string path = prefix + toml_key(entry.key);
            if (const auto key = std::ranges::find(keys_, path, &Key::path); key != keys_.end()) {
                key->value.set(entry);
                given_.emplace_back(&*key, &entry);
            } else if (names_under(path + '.').empty()) {
                refuse_unknown(entry, prefix);
            } else if (const auto* inner = entry.as<Toml::Table>()) {
                set_all(*inner, path + '.');
            } else {
                exercise_file::refuse(entry,
                                      formatted("make it a table, as in [{}]", first_table_under(path)));
            }
        }
    }

    /// Of two keys that clash, the later one is blamed.
    void check_clashes() {
        std::ranges::stable_sort(given_, std::greater(),
                                 [](const auto& given) { return given.second->line; });
        for (const auto& [key, entry] : given_)
            if (const std::string fix = key->clash ? key->clash() : ""; !fix.empty())
                exercise_file::refuse(*entry, fix);
    }

    /// The last that the file has of those under a key or a table; null if it has none.
    const Toml* given_under(const std::string& path) const {
        const auto found = std::ranges::find_if(
            given_, [&](const auto& given) { return (given.first->path() + '.').starts_with(path + '.'); });
        return found == given_.end() ? nullptr : found->second;
    }

private:
    /// The keys and tables that stand directly under a prefix.
    std::vector<std::string> names_under(const std::string& prefix) const {
        std::vector<std::string> names;
        for (const Key& key : keys_) {
            const std::string path = key.path();
            if (!path.starts_with(prefix)) continue;
            const std::string name =
                path.substr(prefix.size(), path.find('.', prefix.size()) - prefix.size());
            if (std::ranges::count(names, name) == 0) names.push_back(name);
        }
        return names;
    }

    std::string first_table_under(const std::string& path) const {
        return std::ranges::find_if(keys_, [&](const Key& key) { return key.table.starts_with(path); })
            ->table;
    }

    [[noreturn]] void refuse_unknown(const Toml& entry, const std::string& prefix) const {
        std::vector<std::string> names = names_under(prefix);
        if (prefix.empty()) names.insert(names.end(), {"format", "base"});
        const std::string_view near = nearest(entry.key, {names.begin(), names.end()});
        const auto elsewhere = std::ranges::find(keys_, entry.key, &Key::name);
        std::string fix = formatted("the keys there are {}", join(names, ", "));
        if (elsewhere != keys_.end() && !entry.key.empty())
            fix = elsewhere->table.empty() ? "move it above the first [table]"
                                           : formatted("it belongs under [{}]", elsewhere->table);
        else if (2 * edit_distance(lowered(entry.key), near) < near.size())
            fix = formatted("did you mean {}?", near);
        throw InputError(
            entry.line,
            formatted("the {} exercise has no key {}{}; {}", base_, in_quotes(entry.key),
                      prefix.empty() ? "" : formatted(" under [{}]", prefix.substr(0, prefix.size() - 1)),
                      fix));
    }

    std::string_view base_;
    std::vector<Key> keys_;
    std::vector<std::pair<const Key*, const Toml*>> given_;
};

std::string assignments(const Key& key) {
    const Toml value = key.value.get();
    if (!key.name.empty()) return formatted("{} = {}\n", key.name, value.text());
    std::string lines;
    for (const Toml& entry : value.as<Toml::Table>()->entries)
        lines += formatted("{} = {}\n", toml_key(entry.key), entry.text());
    return lines;
}

std::string text_of_keys(const std::vector<Key>& keys, bool with_comments) {
    std::string text;
    std::string_view table;
    for (const Key& key : keys) {
        if (std::exchange(table, key.table) != key.table)
            text += formatted("{}[{}]\n", with_comments ? "\n" : "", table);
        if (with_comments) text += formatted("# {}\n", key.comment);
        text += assignments(key);
    }
    return text;
}

}  // namespace

Exercise read_exercise(std::string_view bytes) {
    if (bytes.size() > most_exercise_file_bytes)
        throw InputError(
            0,
            "this is too long for an exercise file; 'mazewalk generate exercise' prints one to start from");
    Toml::Table table = parse_toml(decoded_text(bytes));
    check_format(take(table, "format"));
    Exercise exercise = base_of(take(table, "base"));
    if (exercise.own_base != nullptr) own::shape_by(table, exercise);
    KeySetter setter(exercise);
    setter.set_all(table, "");
    setter.check_clashes();
    if (exercise.own_base == nullptr) return exercise;
    if (const std::optional<own::Clash> clash = own::clash_in(exercise)) {
        for (const std::string& key : clash->keys)
            if (const Toml* entry = setter.given_under(key)) exercise_file::refuse(*entry, clash->fix);
        throw InputError(1, clash->fix);
    }

    return exercise;
}

std::string exercise_text(const Exercise& exercise) {
    Exercise copy = exercise;
    return formatted(
        "# The version of this kind of file.\nformat = {}\n"
        "# The built-in exercise to start from. Any key below may be left out, and then keeps its value "
        "there.\n"
        "base = \"{}\"\n{}",
        file_format, exercise.name, text_of_keys(exercise_file::keys_of(copy), true));
}

std::string exercise_changes(const Exercise& from, const Exercise& to) {
    Exercise before = from;
    Exercise after = to;
    const std::vector<Key> old_keys = exercise_file::keys_of(before);
    std::vector<Key> changed;
    for (std::size_t i = 0; Key & key : exercise_file::keys_of(after))
        if (assignments(key) != assignments(old_keys[i++])) changed.push_back(std::move(key));
    return text_of_keys(changed, false);
}

}  // namespace mazewalk
