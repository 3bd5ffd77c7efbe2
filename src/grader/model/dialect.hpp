#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace mazewalk {

enum class Language : std::uint8_t { c, cpp, java, python };

/// What the search for a fix has to know about a language. A syntax tree names operators as C does.
struct Dialect {
    Language language;
    std::string_view line_feed;  ///< The statement that ends a line of output.
    /// Groups of its library's names that beginners take for one another, with a comma after each group.
    std::string_view twins;
    // The search counts its work in runs of a small C program.
    int runs_for_a_run = 1;
    int runs_for_a_start = 0;
    int most_rebuilds = 0;  ///< So many edits may be tried that need a build of their own.
    std::size_t most_bytes_in_a_function = SIZE_MAX;  ///< The edits that one traced function can hold.

    bool is(Language wanted) const { return language == wanted; }
    bool is_c_or_cpp() const { return is(Language::c) || is(Language::cpp); }
    bool is_indented() const { return is(Language::python); }
    /// Whether a function may use a name that is declared further down.
    bool knows_later_names() const { return !is_c_or_cpp(); }

    /// The usual one, as in ".py".
    std::string_view extension() const;
    /// As in "and" for "&&".
    std::string sign(std::string_view name) const;
    std::string statement(std::string_view code) const;
    std::string_view empty_statement() const { return is_indented() ? "pass" : ";"; }
};

}  // namespace mazewalk
