#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grader/model/source_files.hpp"

namespace mazewalk {

/// Without a byte-order mark, as UTF-8 if it was UTF-16, and with LF line ends.
std::string normalised_source(std::string_view bytes);

/// The same length and lines, but with comments and the insides of literals blanked.
std::string code_only(std::string_view source);
/// The comments in order, each with its opening and closing marks.
std::vector<std::string_view> comments_in(std::string_view source);
/// Python's comments that have a line to themselves, and the insides of its strings in triple quotes.
std::vector<std::string_view> python_comments_in(std::string_view source);

/// Words, numbers and single signs. The end of a line is one too, unless a backslash continues the line.
std::vector<std::string_view> tokens_of(std::string_view code);
bool is_identifier(std::string_view token);

struct Include {
    std::string name;
    std::size_t at = 0;  ///< Where the name stands in the source.
    bool is_quoted = false;
};
std::vector<Include> includes_in(std::string_view source);

bool defines_main(std::string_view source);

/// How much of a file's start is enough to tell what it is.
constexpr std::size_t telling_bytes = 256 << 10;

/// Whether the start of a file of any name is that of a C or C++ program.
bool looks_like_a_program(std::string_view start);

/// The first line that opens a file to read it, in C, C++, Java or Python.
std::optional<QuotedLine> file_opening_in(const SourceFiles& files);

/// The text of the comments below `heading`, or else below one that plainly means written answers; empty if
/// there is none. The comments are C's, or Python's with its strings in triple quotes.
std::string written_answers_in(std::string_view source, std::string_view heading);

}  // namespace mazewalk
