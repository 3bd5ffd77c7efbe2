#include "toolchain/file_opening.hpp"

#include <algorithm>

#include "submission/file_names.hpp"
#include "support/text.hpp"
#include "toolchain/c_source.hpp"

namespace mazewalk {

std::optional<QuotedLine> file_opening_in(const SourceFiles& files) {
    for (std::size_t file = 0; file < files.size(); ++file) {
        const std::string& text = files[file].content;
        if (contains(text, '\0') || (file > 0 && is_document(files[file].name))) continue;
        // In C, `open` is as likely to be the student's own word for a free cell.
        const std::string_view openers = has_extension(files[file].name, ".py") ? "open"
                                         : has_extension(files[file].name, ".java")
                                             ? "File FileReader FileInputStream Files"
                                             : "fopen freopen ifstream";
        const std::string code = code_only(text);
        const std::vector<std::string_view> lines = split_lines(text);
        for (std::size_t line = 0; const std::string_view words : split_lines(code)) {
            const std::string_view written = trim(lines[line++]);
            const bool writes = contains(written, "\"w\"") || contains(written, "'w'");
            if (!writes && !written.starts_with('#') && !written.starts_with("import ") &&
                std::ranges::any_of(tokens_of(words), [&](auto token) { return is_word_of(token, openers); }))
                return quoted(files, {file, static_cast<int>(line)});
        }
    }
    return std::nullopt;
}

}  // namespace mazewalk
