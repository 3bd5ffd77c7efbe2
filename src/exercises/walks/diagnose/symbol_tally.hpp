#pragma once

#include <set>

#include "exercises/walks/answer/answer.hpp"

namespace mazewalk {

/// Other characters for some of a task's symbols: each of `right` is drawn as its twin in `drawn`.
struct Relabelling {
    std::string right;
    std::string drawn;

    /// The map as it would be in the task's symbols.
    Map undone(Map map) const;
    /// Keeps only the symbols that show in this map of the program's.
    Relabelling shown_in(const Map& map) const;
};

/// Finds out whether maps are the right ones in other symbols.
class SymbolTally {
public:
    explicit SymbolTally(const Task& task) : task_(task) {}

    /// False once no one-to-one change of symbols turns each right map so far into the drawn one.
    bool add(const Map& right, const Map& drawn);
    /// Nothing if there is no such change. A start or an end that a mark hides does not count against it.
    std::optional<Relabelling> relabelling() const;

private:
    bool pair_up(char right, char drawn);

    Task task_;
    Relabelling pairs_;                     ///< The unchanged symbols too.
    std::set<std::pair<char, char>> ends_;  ///< Paired last, when the marks are known.
};

}  // namespace mazewalk
