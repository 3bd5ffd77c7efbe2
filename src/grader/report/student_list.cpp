#include <algorithm>

#include "grader/report/report.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

/// The program's file or why there is none, and then all else that was handed in and is not used.
std::pair<std::string, std::vector<std::string>> choice_in(const Submission& submission,
                                                           const Recipe& recipe) {
    try {
        const Opened handed_in = with_archives_opened(submission.list_files());
        const ProgramFiles program = toolchain_for(handed_in, recipe)->files();
        const auto is_used = [&](const HandedIn& file) {
            return file.path == program.path ||
                   std::ranges::any_of(program.files, [&](const SourceFile& used) {
                       return used.path.empty()
                                  ? file.path == std::string(folder_of(program.path)) + used.name
                                  : file.path == used.path;
                   });
        };
        std::vector<std::string> rest = program.passed_over;
        const Files unused = files_where(handed_in.files, [&](const HandedIn& file) {
            return !is_used(file) && std::ranges::count(rest, file.path) == 0;
        });
        if (!unused.empty()) rest.push_back(first_paths_of(unused));
        rest.insert(rest.end(), handed_in.unread.begin(), handed_in.unread.end());
        return {program.path, rest};
    } catch (const Unmarkable& problem) {
        return {formatted("not marked: {}", problem.what()), {}};
    }
}

}  // namespace

void list_students(std::span<const Submission> submissions, const Recipe& recipe, Sink& out) {
    for (const Submission& submission : submissions) {
        auto [program, passed_over] = choice_in(submission, recipe);
        for (std::size_t i = 1; i < submission.attempts.size(); ++i)
            if (!program.starts_with(submission.attempts[i] + '/'))
                passed_over.push_back("the earlier attempt " + submission.attempts[i]);
        out << formatted("{}\t{}\t{}\t{}\n", printable(submission.label), printable(submission.student.id),
                         printable(program), printable(join(passed_over, ", ")));
    }
}

}  // namespace mazewalk
