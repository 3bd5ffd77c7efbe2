#include <algorithm>

#include "grader/report/pages/pages.hpp"
#include "grader/report/report.hpp"
#include "support/digest.hpp"
#include "support/format.hpp"
#include "support/html.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

constexpr std::string_view seal_opening = "<!-- mazewalk's page ";

/// It ends a page, and shows whether a person has changed the page since.
std::string seal_of(std::string_view page) {
    return formatted("{}{} -->\n", seal_opening, Digest().add(page).text());
}

enum class Found : std::uint8_t { students_page, changed_page, other_file };

Found look_at(const os::Path& path) {
    constexpr std::size_t head_bytes = 1000;
    const std::string head = std::filesystem::is_regular_file(std::filesystem::symlink_status(path))
                                 ? os::file_start(path, head_bytes)
                                 : "";
    if (!head.starts_with(page_signature) || !contains(head, formatted("<title>{}", student_page_title)))
        return Found::other_file;
    const std::string page = os::read_file(path, SIZE_MAX);
    const std::size_t seal = page.rfind(seal_opening);
    // The pages of earlier releases have none.
    return seal == std::string::npos || page.substr(seal) == seal_of(page.substr(0, seal))
               ? Found::students_page
               : Found::changed_page;
}

}  // namespace

FeedbackFolder::FeedbackFolder(const os::Path& folder, const std::vector<Submission>& submissions) {
    namespace fs = std::filesystem;
    for (const std::string& name : file_names_for(submissions)) pages_.push_back(folder / (name + ".html"));
    os::make_folders(folder);
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const bool is_wanted = std::ranges::count(pages_, entry.path()) > 0;
        const Found found = entry.path().extension() == ".html" ? look_at(entry) : Found::other_file;
        if (found == Found::changed_page || (is_wanted && found == Found::other_file))
            throw Error(
                formatted("--feedback would replace {}, which {}; nothing was written. Give --feedback a "
                          "folder of its own",
                          entry.path().string(),
                          found == Found::changed_page ? "has been changed since mazewalk wrote it"
                                                       : "is no page of mazewalk's for a student"));
        if (!is_wanted && found == Found::students_page) stale_.push_back(entry);
    }
}

void FeedbackFolder::write(std::size_t student, const Result& result) {
    const std::string page = student_page(result);
    os::AtomicFile& file = written_.emplace_back(pages_[student]);
    file.write(page + seal_of(page));
    file.close();
}

void FeedbackFolder::commit() {
    // On a disk that ignores letter case, a stale name may be that of a new page.
    for (const os::Path& page : stale_) std::filesystem::remove(page);
    for (os::AtomicFile& file : written_) file.commit();
}

}  // namespace mazewalk
