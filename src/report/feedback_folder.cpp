#include "report/feedback_folder.hpp"

#include <set>

#include "render/page.hpp"
#include "report/html_student.hpp"
#include "support/format.hpp"
#include "support/names.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

/// Only letters and digits are kept, so it is one plain name on any system.
std::string page_stem(const Student& student) {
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

FeedbackFolder::FeedbackFolder(const os::Path& folder, const std::vector<Submission>& submissions) {
    namespace fs = std::filesystem;
    // Some disks do not tell letter cases or the forms of an accent apart.
    std::set<std::vector<std::string>> taken;
    for (const Submission& submission : submissions) {
        const std::string stem = page_stem(submission.student);
        std::string name = stem;
        for (int count = 2; !taken.insert(name_words(name)).second; ++count)
            name = formatted("{}-{}", stem, count);
        const os::Path& page = pages_.emplace_back(folder / (name + ".html"));
        std::error_code missing;
        const fs::file_status status = fs::symlink_status(page, missing);
        if (fs::exists(status) &&
            (!fs::is_regular_file(status) || os::file_start(page, page_signature.size()) != page_signature))
            throw Error(
                formatted("--feedback would replace {}, which is no page of mazewalk's; nothing was "
                          "written. Give --feedback a folder of its own",
                          page.string()));
    }
    os::make_folders(folder);
}

void FeedbackFolder::write(std::size_t student, const Result& result) const {
    os::write_whole(pages_[student], student_page(result));
}

}  // namespace mazewalk
