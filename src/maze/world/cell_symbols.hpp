#pragma once

#include <array>

namespace mazewalk {

/// The character that stands for each kind of cell in a map.
struct CellSymbols {
    char start = 'S';
    char end = 'E';
    char block = 'X';
    char path = '+';
    char dead_end = '*';
    char free = ' ';

    static constexpr std::array<char CellSymbols::*, 6> kinds = {&CellSymbols::path,  &CellSymbols::dead_end,
                                                                 &CellSymbols::start, &CellSymbols::end,
                                                                 &CellSymbols::block, &CellSymbols::free};

    /// Whether a walk left this symbol.
    constexpr bool is_mark(char symbol) const { return symbol == path || symbol == dead_end; }
    constexpr bool is_start_or_end(char symbol) const { return symbol == start || symbol == end; }
    /// Whether a map without a walk can have it.
    constexpr bool is_bare(char symbol) const {
        return symbol == free || symbol == block || is_start_or_end(symbol);
    }

    /// What `other` has for one of these symbols; `otherwise` for any other character.
    constexpr char translated(char symbol, const CellSymbols& other, char otherwise) const {
        for (const auto kind : kinds)
            if (symbol == this->*kind) return other.*kind;
        return otherwise;
    }

    bool operator==(const CellSymbols&) const = default;
};

}  // namespace mazewalk
