#include "exercises/own/form.hpp"

#include <algorithm>

#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk::own {
namespace {

constexpr std::array<std::string_view, 19> slot_names = {
    "",     "",        "grid",        "map",   "start", "end",  "blocks", "route", "moves", "text",
    "rows", "columns", "block_count", "steps", "cells", "cost", "number", "row",   "column"};

/// The "{name}" that starts the text, whether or not a slot has that name; empty if there is none.
std::string_view braced_name(std::string_view text) {
    const std::size_t end =
        text.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_", 1);
    return text.starts_with('{') && end > 1 && end < text.size() && text[end] == '}' ? text.substr(0, end + 1)
                                                                                     : "";
}

std::string flaw_at(const Form& form, std::size_t index) {
    const Piece& piece = form[index];
    const Piece edge = {Slot::line_end};
    const Piece& before = index > 0 ? form[index - 1] : edge;
    const Piece& after = index + 1 < form.size() ? form[index + 1] : edge;
    const std::string name = name_of(piece.slot);
    if (piece.nth > 0 && piece.slot != Slot::number && piece.slot != Slot::text)
        return formatted("use {} only once", name);
    if (holds_cells(piece.slot) && (before.slot != Slot::line_end || after.slot != Slot::line_end))
        return formatted("put {} on a line of its own", name);
    if (is_a_slot(after.slot))
        return formatted(
            "nobody could tell where {} ends and {} begins, so put a blank or a sign between them", name,
            name_of(after.slot));
    const bool touches_a_digit = (!before.words.empty() && is_digit(before.words.back())) ||
                                 (!after.words.empty() && is_digit(after.words[0]));
    if (piece.slot != Slot::text && touches_a_digit)
        return formatted("put a blank or a sign between {} and the digit beside it", name);
    for (std::size_t i = index + 1;
         piece.slot == Slot::text && i < form.size() && form[i].slot != Slot::line_end; ++i)
        if (is_a_slot(form[i].slot))
            return formatted("{{text}} would swallow {}, so put that before it or on another line",
                             name_of(form[i].slot));
    return "";
}

std::string printed_row(std::string_view cells, const Notation& notation) {
    const std::u32string between = code_points(notation.between_cells);
    std::u32string row;
    for (const char cell : cells) {
        if (!row.empty()) row += between;
        row += contains(notation.roles, cell) ? notation.symbols[notation.roles.find(cell)] : cell;
    }
    return to_utf8(row);
}

std::string printed_slot(Slot slot, const Content& content, const Notation& notation) {
    std::vector<std::string> items;
    for (const std::string& row : content.rows) items.push_back(printed_row(row, notation));
    for (const Position at : content.places) {
        if (slot == Slot::moves)
            items.push_back(
                notation.move_names.at(std::ranges::find(step_offsets, at) - step_offsets.begin()));
        else
            items.push_back(printed(notation.position,
                                    {{{Slot::row}, {std::to_string(at.row + notation.first_index)}},
                                     {{Slot::column}, {std::to_string(at.column + notation.first_index)}}},
                                    notation));
    }
    return content.text + join(items, holds_cells(slot)     ? "\n"
                                      : slot == Slot::moves ? notation.between_moves
                                                            : notation.between_positions);
}

void add_symbol(Notation& notation, char cell, std::string_view symbol) {
    if (symbol.empty()) return;
    notation.roles += cell;
    notation.symbols += code_points(symbol)[0];
}

}  // namespace

std::string name_of(Slot slot) {
    return formatted("{{{}}}", slot_names[static_cast<std::size_t>(slot)]);
}

Form form_of(std::string_view text) {
    Form form;
    while (!text.empty()) {
        const std::string_view name = braced_name(text);
        const auto known =
            name.empty() ? slot_names.end() : std::ranges::find(slot_names, name.substr(1, name.size() - 2));
        if (known != slot_names.end()) {
            const auto slot = static_cast<Slot>(known - slot_names.begin());
            form.push_back({slot, static_cast<int>(std::ranges::count(form, slot, &Piece::slot))});
        } else if (text[0] == '\n') {
            form.push_back({Slot::line_end, 0, "\n"});
        } else {
            if (form.empty() || form.back().slot != Slot::words) form.emplace_back();
            form.back().words += text[0];
        }
        text.remove_prefix(known != slot_names.end() ? name.size() : 1);
    }
    return form;
}

bool has(std::span<const Piece> form, Slot slot) {
    return std::ranges::count(form, slot, &Piece::slot) > 0;
}

std::string flaw_in_form(std::string_view text, const std::vector<Slot>& allowed) {
    std::vector<std::string> names(allowed.size());
    std::ranges::transform(allowed, names.begin(), [](Slot slot) { return name_of(slot); });
    for (std::size_t at = 0; at < text.size(); ++at)
        if (const std::string_view name = braced_name(text.substr(at));
            !name.empty() && std::ranges::count(names, name) == 0)
            return formatted("{} stands for nothing here; use {}", name, join(names, ", "));
    const Form form = form_of(text);
    for (std::size_t i = 0; i < form.size(); ++i)
        if (std::string flaw = is_a_slot(form[i].slot) ? flaw_at(form, i) : ""; !flaw.empty()) return flaw;
    return "";
}

const Content* content_of(const Filling& filling, Slot slot) {
    const auto found = filling.find({slot});
    return found == filling.end() ? nullptr : &found->second;
}

Notation::Notation(const Mazes& mazes)
    : between_cells(mazes.between_cells), position(form_of(mazes.position)), first_index(mazes.first_index) {
    if (mazes.has_blocks) add_symbol(*this, role::block, mazes.block);
    if (!mazes.has_digits()) add_symbol(*this, role::free, mazes.free);
    for (std::int64_t digit = mazes.digits.least; mazes.has_digits() && digit <= mazes.digits.most; ++digit)
        add_symbol(*this, static_cast<char>('0' + digit), std::to_string(digit));
    add_symbol(*this, role::start, mazes.start);
    add_symbol(*this, role::end, mazes.end);
}

Notation::Notation(const Mazes& mazes, const LevelSettings& level) : Notation(mazes) {
    if (!level.position.empty()) position = form_of(level.position);
    between_positions = level.between_positions;
    between_moves = level.between_moves;
    move_names.assign(level.move_names.begin(),
                      level.move_names.begin() + std::ssize(mazes.movement.offsets()));
    if (mazes.arrows.empty()) {
        add_symbol(*this, role::path, mazes.path);
    } else {
        roles += role::arrows;
        symbols += code_points(mazes.arrows);
    }
}

std::string printed(const Form& form, const Filling& filling, const Notation& notation) {
    std::string text;
    bool is_a_line_of_nothing = false;
    for (const Piece& piece : form) {
        const auto content = filling.find(piece);
        // A list of no blocks takes no line.
        if (!is_a_line_of_nothing || piece.slot != Slot::line_end) text += piece.words;
        if (content != filling.end()) text += printed_slot(piece.slot, content->second, notation);
        is_a_line_of_nothing = piece.slot == Slot::blocks && text.ends_with('\n');
    }
    return text;
}

}  // namespace mazewalk::own
