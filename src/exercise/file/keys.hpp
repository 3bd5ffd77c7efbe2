#pragma once

#include "exercise/file/values.hpp"

namespace mazewalk::exercise_file {

struct Key {
    std::string table;  ///< As in "level.2"; empty at the top of the file.
    std::string name;   ///< Empty for a key that is the whole table.
    std::string_view comment;
    Value value;
    /// Once every key is set: how to mend a clash of this one with another, or "".
    std::function<std::string()> clash;

    std::string path() const { return table + (table.empty() || name.empty() ? "" : ".") + name; }
};

/// Every key that this exercise has, in the order of its file, each tied to its member. Reading, writing
/// and comparing exercise files all come from this list.
std::vector<Key> keys_of(Exercise& exercise);

}  // namespace mazewalk::exercise_file
