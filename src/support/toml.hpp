#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace mazewalk {

/// A TOML value and where it stood. toml++, whose heavy header stays in toml.cpp, reads it.
struct Toml {
    struct List {
        std::vector<Toml> items;
    };
    /// The entries are in the file's order.
    struct Table {
        std::vector<Toml> entries;
    };

    /// Dates and times have no use here, and are held as monostate.
    std::variant<std::monostate, bool, std::int64_t, double, std::string, List, Table> value;
    std::string key;        ///< Its key in its table.
    std::int64_t line = 0;  ///< Lines count from 1.

    /// Null if it is of another type.
    template <typename Type>
    const Type* as() const {
        return std::get_if<Type>(&value);
    }
    /// The value on one line, as it would stand after `=`.
    std::string text() const;
};

/// Throws InputError.
Toml::Table parse_toml(std::string_view text);

/// Puts the key in quotes if it needs them.
std::string toml_key(std::string_view key);

}  // namespace mazewalk
