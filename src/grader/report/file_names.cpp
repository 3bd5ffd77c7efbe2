#include <set>

#include "grader/report/report.hpp"
#include "support/format.hpp"
#include "support/names.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

/// Only letters and digits are kept, so it is one plain name on any system.
std::string plain_name(const Student& student) {
    constexpr std::size_t most_characters = 50;
    std::u32string characters = code_points(student.name).substr(0, most_characters);
    if (student.id != student.name) characters += U' ' + code_points(student.id).substr(0, most_characters);
    std::string spaced;
    for (const char32_t character : characters) {
        const std::string text = to_utf8({&character, 1});
        const bool is_kept =
            is_ascii(text) ? is_letter(text[0]) || is_digit(text[0]) : printable(text) == text;
        if (spaced.size() < 200) spaced += is_kept ? text : " ";
    }
    return trim(spaced).empty() ? "student" : join(split_words(spaced), "_");
}

}  // namespace

std::vector<std::string> file_names_for(std::span<const Submission> submissions) {
    std::vector<std::string> names;
    // Some disks do not tell letter cases or the forms of an accent apart.
    std::set<std::vector<std::string>> taken;
    for (const Submission& submission : submissions) {
        const std::string stem = plain_name(submission.student);
        std::string& name = names.emplace_back(stem);
        for (int count = 2; !taken.insert(name_words(name)).second; ++count)
            name = formatted("{}-{}", stem, count);
    }
    return names;
}

}  // namespace mazewalk
