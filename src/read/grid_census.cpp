#include "read/grid_census.hpp"

#include <algorithm>

#include "read/reading.hpp"
#include "read/report_lines.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

constexpr char foreign = '\x7F';

constexpr std::array<char, 128> plain_forms = [] {
    std::array<char, 128> forms{};
    for (char c = 0; c < foreign; ++c)
        forms[c] = is_letter(c) ? static_cast<char>(to_lower(c) - 'a' + 'A') : c;
    forms['x'] = forms['X'] = '#';
    forms[foreign] = foreign;
    return forms;
}();

}  // namespace

GridCensus::GridCensus(Reading& reading) {
    std::string row;
    bool last_is_blank = false;
    while (const std::optional<Line> line = reading.lines.next()) {
        if (line->text.empty() ||
            (rows.size().rows > 0 && is_position_line(trim(line->text), reading.options)))
            continue;
        if (top_line_ == 0) top_line_ = line->number;
        while (line_of_row(rows.size().rows) < line->number) rows.append("", line->number);
        if (is_ascii(line->text)) {
            row.resize(line->text.size());
            std::ranges::transform(line->text, row.begin(), [](char c) { return plain_forms[c]; });
        } else {
            row.clear();
            for (const char32_t c : code_points(line->text)) {
                row += c < plain_forms.size() ? plain_forms[c] : c == U'█' ? '#' : foreign;
                if (row.back() == foreign && first_foreign_.empty()) first_foreign_ = in_quotes(c);
            }
        }
        last_is_blank = trim(row).empty();
        has_blank_margin = has_blank_margin || (last_is_blank && rows.size().rows == 0);
        rows.append(row, line->number);
        if (!last_is_blank) count(row, line->number);
    }
    has_blank_margin = has_blank_margin || last_is_blank || all_start_blank_ || all_end_blank_;
    has_inner_blanks = has_inner_blanks || has(' ');
    is_spaced_out = is_spaced_out && has(' ') && (trimmed_size.rows > 1 || has('.'));
}

void GridCensus::count(std::string_view row, std::int64_t line) {
    const std::string_view cells = trim(row);
    for (const char c : cells)
        if (!has(c)) first_lines_[static_cast<unsigned char>(c)] = line;
    for (std::size_t at = 1; is_spaced_out && at < cells.size(); at += 2)
        is_spaced_out = cells[at] == ' ' && cells[at - 1] != ' ';

    const std::size_t indent = cells.data() - row.data();
    has_inner_blanks = has_inner_blanks || indent != indent_.value_or(indent);
    indent_ = indent;
    all_start_blank_ = all_start_blank_ && indent > 0;
    all_end_blank_ = all_end_blank_ && is_blank(row.back());
    if (trimmed_size.rows++ == 0) trimmed_size.columns = static_cast<int>(cells.size());
    if (std::ssize(cells) != trimmed_size.columns && !ragged)
        ragged = {line, ragged_row_message(std::ssize(cells), trimmed_size.columns)};
}

bool GridCensus::has_any(std::string_view characters) const {
    return std::ranges::any_of(characters, [&](char c) { return has(c); });
}

std::optional<Warning> GridCensus::stranger(std::string_view known) const {
    std::optional<Warning> earliest;
    for (std::size_t code = 0; code < plain_forms.size(); ++code) {
        const auto c = static_cast<char>(code);
        if (has(c) && !contains(known, c) && (!earliest || first_line(c) < earliest->line))
            earliest = {first_line(c),
                        c == foreign && !first_foreign_.empty() ? first_foreign_ : in_quotes(c)};
    }
    return earliest;
}

}  // namespace mazewalk
