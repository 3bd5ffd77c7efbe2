#include "grader/model/source_files.hpp"

#include <algorithm>

#include "support/format.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {

std::string name_of(const SourceFile& file) {
    return printable(file_name(file.path.empty() ? file.name : file.path));
}

QuotedLine quoted(const SourceFiles& files, const SourcePlace& place) {
    constexpr std::size_t most_bytes = 200;
    const std::string_view line = split_lines(files[place.file].content).at(place.line - 1);
    return {name_of(files[place.file]), place.line, abridged(replace_all(trim(line), "\t", " "), most_bytes)};
}

std::string line_text(const QuotedLine& line) {
    return formatted("{}:{}:  {}", line.file, line.number, line.text);
}

std::string_view text_in(const SourceFiles& files, const Span& span) {
    return std::string_view(files[span.file].content).substr(span.begin, span.end - span.begin);
}

SourcePlace place_of(const SourceFiles& files, const Span& span) {
    return {span.file,
            1 + static_cast<int>(std::ranges::count(text_in(files, {span.file, 0, span.begin}), '\n'))};
}

std::string changed_text(const SourceFiles& files, const Span& span, Changes changes) {
    std::ranges::stable_sort(changes, {}, &Change::span);
    std::string text;
    Span rest = span;
    for (const Change& change : changes) {
        if (!rest.holds(change.span)) continue;
        text.append(text_in(files, rest.up_to(change.span))).append(change.text);
        rest.begin = change.span.end;
    }
    return text.append(text_in(files, rest));
}

SourceFiles changed_files(const SourceFiles& files, const Changes& changes) {
    SourceFiles changed = files;
    for (std::size_t i = 0; i < files.size(); ++i)
        changed[i].content = changed_text(files, {i, 0, files[i].content.size()}, changes);
    return changed;
}

}  // namespace mazewalk
