#include "maze/read/picture.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace mazewalk {
namespace {

/// Blank floor may lie only at the ends of rows, where the census does not count it.
bool has_floor_only_at_edges(const GridCensus& grid, const std::vector<GridSymbol>& used) {
    const auto most_floor_like =
        std::ranges::max(used, {}, [](const GridSymbol& symbol) { return leaning_of(symbol.character); });
    const Leaning leaning = leaning_of(most_floor_like.character);
    if (leaning == Leaning::floor || std::ranges::count(used, false, &GridSymbol::is_lone) > 1) return false;
    const bool may_have_blanks = grid.long_row || grid.short_row || grid.has_blank_margin();
    return grid.has_inner_blanks || (may_have_blanks && leaning != Leaning::mostly_floor);
}

}  // namespace

char32_t in_other_case(char32_t c) {
    return c <= 'z' && is_letter(static_cast<char>(c)) ? c ^ ('a' - 'A') : c;
}

bool is_among(char32_t character, std::u32string_view characters) {
    return std::ranges::any_of(characters,
                               [&](char32_t c) { return c == character || c == in_other_case(character); });
}

Leaning leaning_of(char32_t character) {
    constexpr std::array<std::pair<std::u32string_view, Leaning>, 4> leanings = {{
        {usual_blocks, Leaning::block},
        {U"1W@|=▓▒■⬛", Leaning::mostly_block},
        {U"0O_-·□⬜", Leaning::mostly_floor},
        {usual_floor, Leaning::floor},
    }};
    for (const auto& [characters, leaning] : leanings)
        if (is_among(character, characters)) return leaning;
    return Leaning::either;
}

Picture::Picture(const GridCensus& grid, const Reading& reading, bool was_table)
    : census(grid), options(reading.options), is_report(reading.is_report), is_table(was_table) {
    const std::vector<GridSymbol> used = grid.symbols();
    for (const GridSymbol& symbol : used) {
        std::optional<Role> role = options.legend.role_of(symbol.character);
        // A legend may tell x from X, so its letter stands for the other case only if it is not there itself.
        const char32_t twin = in_other_case(symbol.character);
        if (!role && std::ranges::count(used, twin, &GridSymbol::character) == 0)
            role = options.legend.role_of(twin);
        symbols.push_back({symbol, role});
    }
    if (has_floor_only_at_edges(grid, used))
        symbols.push_back({{' ', ' ', used[0].first_line, used[0].first_line}, options.legend.role_of(' ')});
}

PictureSymbols Picture::open_among(std::u32string_view characters) {
    PictureSymbols open = open_besides();
    std::erase_if(open,
                  [&](const PictureSymbol* symbol) { return !is_among(symbol->character, characters); });
    return open;
}

PictureSymbols Picture::open_besides(std::u32string_view characters) {
    PictureSymbols open;
    for (PictureSymbol& symbol : symbols)
        if (!symbol.role && !is_among(symbol.character, characters)) open.push_back(&symbol);
    return open;
}

bool Picture::has_role(Role role) const {
    return std::ranges::count(symbols, role, &PictureSymbol::role) > 0;
}

bool Picture::has_as(Role role, char32_t character) const {
    return std::ranges::any_of(symbols, [&](const PictureSymbol& symbol) {
        return symbol.character == character && symbol.role == role;
    });
}

void Picture::settle(std::u32string_view characters, Role role) {
    for (PictureSymbol* symbol : open_among(characters)) symbol->role = role;
}

}  // namespace mazewalk
