#include "toolchain/source_files.hpp"

#include <algorithm>

namespace mazewalk {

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
