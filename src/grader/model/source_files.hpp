#pragma once

#include <compare>
#include <string>
#include <vector>

namespace mazewalk {

struct SourceFile {
    std::string name;  ///< A path within the program's folder that is safe on a command line.
    std::string content;
    // As it was handed in. These are set where the content is tidied for a compiler.
    std::string path;
    std::string bytes;
};
using SourceFiles = std::vector<SourceFile>;

struct ProgramFiles {
    std::string path;                      ///< The program's path, as it was handed in.
    std::vector<SourceFile> files;         ///< The program, then the headers or modules beside it.
    std::vector<std::string> passed_over;  ///< Other files that could have been the program.

    bool has_harness = false;  ///< It is no whole program: code of the exercise's own calls it.

    const std::string& name() const { return files[0].name; }
};

struct SourcePlace {
    std::size_t file = 0;
    int line = 0;  ///< Lines count from 1.

    auto operator<=>(const SourcePlace&) const = default;
};

/// A line of the student's own source, for the feedback.
struct QuotedLine {
    std::string file;
    int number = 0;
    std::string text;
};

/// The file's name as the student knows it, made printable.
std::string name_of(const SourceFile& file);
QuotedLine quoted(const SourceFiles& files, const SourcePlace& place);
/// As in "a1.c:7:  return 0;".
std::string line_text(const QuotedLine& line);

/// Bytes of one file's content.
struct Span {
    std::size_t file = 0, begin = 0, end = 0;

    Span start() const { return {file, begin, begin}; }
    Span finish() const { return {file, end, end}; }
    Span through(const Span& last) const { return {file, begin, last.end}; }
    Span up_to(const Span& next) const { return {file, begin, next.begin}; }
    bool holds(const Span& other) const {
        return file == other.file && begin <= other.begin && other.end <= end;
    }
    bool overlaps(const Span& other) const {
        return file == other.file && begin < other.end && other.begin < end;
    }

    auto operator<=>(const Span&) const = default;
};

/// Text to stand in place of a span.
struct Change {
    Span span;
    std::string text;

    bool operator==(const Change&) const = default;
};
using Changes = std::vector<Change>;

std::string_view text_in(const SourceFiles& files, const Span& span);
/// The line of the span's first byte.
SourcePlace place_of(const SourceFiles& files, const Span& span);

/// The text of the span, with those of the changes that lie in it. They must not overlap. Insertions at one
/// place keep their order.
std::string changed_text(const SourceFiles& files, const Span& span, Changes changes);
SourceFiles changed_files(const SourceFiles& files, const Changes& changes);

}  // namespace mazewalk
