#include "grader/repair/hunks.hpp"

#include <algorithm>
#include <span>

#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

using Texts = std::vector<std::string>;

/// Widens the span to the start of its first line and the end of its last.
Span whole_lines(const SourceFiles& files, Span span) {
    const std::string& source = files[span.file].content;
    if (span.end == span.begin || source[span.end - 1] != '\n')
        span.end = std::min(source.find('\n', span.end), source.size() - 1) + 1;
    span.begin = span.begin == 0 ? 0 : source.rfind('\n', span.begin - 1) + 1;
    return span;
}

Texts lines_of(std::string_view text) {
    const std::vector<std::string_view> lines = split_lines(text);
    return {lines.begin(), lines.end()};
}

Hunk without_unchanged_lines(Hunk hunk) {
    const auto [removed, added] = std::ranges::mismatch(hunk.removed, hunk.added);
    hunk.place.line += static_cast<int>(removed - hunk.removed.begin());
    hunk.removed.erase(hunk.removed.begin(), removed);
    hunk.added.erase(hunk.added.begin(), added);
    while (!hunk.removed.empty() && !hunk.added.empty() && hunk.removed.back() == hunk.added.back()) {
        hunk.removed.pop_back();
        hunk.added.pop_back();
    }
    return hunk;
}

/// Splits the bytes into lines that keep their line feeds.
Texts ended_lines(std::string_view bytes) {
    Texts lines = lines_of(bytes);
    for (std::string& line : lines) line += '\n';
    if (!bytes.empty() && !bytes.ends_with('\n')) lines.back().pop_back();
    return lines;
}

void write_lines(std::string& diff, char sign, std::span<const std::string> lines) {
    for (const std::string& line : lines)
        diff += sign + line + (line.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
}

std::string range_text(std::size_t first, std::size_t count) {
    return formatted("{},{}", count == 0 ? first : first + 1, count);
}

/// The hunks have their lines as the file has them. Those that lie near each other share their context.
std::string diff_of(const Texts& lines, std::span<const Hunk> hunks) {
    constexpr std::size_t context = 3;
    const auto start_of = [](const Hunk& hunk) { return static_cast<std::size_t>(hunk.place.line - 1); };
    std::string diff;
    std::size_t grown = 0;
    while (!hunks.empty()) {
        const std::size_t first = start_of(hunks[0]) - std::min(start_of(hunks[0]), context);
        const std::size_t grown_before = grown;
        std::size_t next = first;
        std::string body;
        for (; !hunks.empty() && start_of(hunks[0]) <= next + 2 * context; hunks = hunks.subspan(1)) {
            write_lines(body, ' ', std::span(lines).subspan(next, start_of(hunks[0]) - next));
            write_lines(body, '-', hunks[0].removed);
            write_lines(body, '+', hunks[0].added);
            next = start_of(hunks[0]) + hunks[0].removed.size();
            grown += hunks[0].added.size() - hunks[0].removed.size();
        }
        const std::size_t count = std::min(next + context, lines.size()) - first;
        write_lines(body, ' ', std::span(lines).subspan(next, first + count - next));
        diff += formatted("@@ -{} +{} @@\n{}", range_text(first, count),
                          range_text(first + grown_before, count + grown - grown_before), body);
    }
    return diff;
}

std::string diff_of(const SourceFile& file, std::vector<Hunk> hunks) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    const Texts lines = ended_lines(file.bytes);
    // In UTF-16, or with carriage returns alone, the file has no lines that `patch` could tell.
    if (lines.size() != split_lines(file.content).size() || contains(file.bytes, '\0')) {
        Texts mended = lines_of(file.content);
        for (auto hunk = hunks.rbegin(); hunk != hunks.rend(); ++hunk) {
            const auto at = mended.begin() + hunk->place.line - 1;
            mended.insert(mended.erase(at, at + std::ssize(hunk->removed)), hunk->added.begin(),
                          hunk->added.end());
        }
        return diff_of(lines, std::vector<Hunk>{{{0, 1}, lines, ended_lines(join(mended, "\n") + '\n')}});
    }
    for (Hunk& hunk : hunks) {
        const auto first = lines.begin() + hunk.place.line - 1;
        hunk.removed.assign(first, first + std::ssize(hunk.removed));
        for (std::string& line : hunk.added) line += lines[0].ends_with("\r\n") ? "\r\n" : "\n";
        if (first == lines.begin() && !hunk.added.empty() && !hunk.removed.empty() &&
            file.bytes.starts_with(byte_order_mark))
            hunk.added[0].insert(0, byte_order_mark);
    }
    return diff_of(lines, hunks);
}

}  // namespace

std::vector<Hunk> hunks_of(const SourceFiles& files, Changes changes) {
    std::ranges::stable_sort(changes, {}, &Change::span);
    std::vector<Span> spans;
    for (const Change& change : changes) {
        const Span lines = whole_lines(files, change.span);
        if (!spans.empty() && spans.back().overlaps(lines))
            spans.back().end = std::max(spans.back().end, lines.end);
        else
            spans.push_back(lines);
    }
    std::vector<Hunk> hunks;
    for (const Span& span : spans) {
        Changes own = changes;
        // One that starts where the span ends belongs to the next line.
        std::erase_if(own,
                      [&](const Change& change) { return !span.holds(whole_lines(files, change.span)); });
        Hunk hunk = without_unchanged_lines({place_of(files, span), lines_of(text_in(files, span)),
                                             lines_of(changed_text(files, span, own))});
        if (hunk.removed != hunk.added) hunks.push_back(std::move(hunk));
    }
    return hunks;
}

std::string unified_diff(const SourceFiles& files, const std::vector<Hunk>& hunks) {
    std::string diff;
    for (std::size_t file = 0; file < files.size(); ++file) {
        std::vector<Hunk> own = hunks;
        std::erase_if(own, [&](const Hunk& hunk) { return hunk.place.file != file; });
        // The tab tells `patch` where a name with blanks ends.
        if (!own.empty())
            diff += formatted("--- {0}\t\n+++ {0}\t\n{1}", printable(files[file].path),
                              diff_of(files[file], std::move(own)));
    }
    return diff;
}

}  // namespace mazewalk
