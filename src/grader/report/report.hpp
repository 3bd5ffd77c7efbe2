#pragma once

#include <list>
#include <memory>
#include <span>

#include "grader/intake/submission.hpp"
#include "grader/languages/toolchain.hpp"
#include "grader/model/result.hpp"
#include "support/json.hpp"
#include "support/sink.hpp"

namespace mazewalk {

struct ReportContext {
    const Rubric& rubric;
    std::uint64_t seed = 0;
    std::size_t submissions = 0;
};

/// A report takes the results one at a time, so that a class of any size needs little memory.
class Report {
public:
    virtual ~Report() = default;
    virtual void add(const Result& result) = 0;
    virtual void finish() {}
};

/// A whole number where it is one.
inline Json marks_json(Hundredths marks) {
    return marks % one_mark == 0 ? Json(marks / one_mark) : Json(static_cast<double>(marks) / one_mark);
}

Json review_json(const Result& result);

// How each report starts, by which an earlier one is known.

/// Without the byte-order mark, Excel garbles accents.
constexpr std::string_view csv_signature = "\xEF\xBB\xBFstudent,total";
constexpr std::string_view junit_signature =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"mazewalk\">\n";
constexpr std::string_view json_signature = R"({"version":1,"exercise":)";
constexpr std::string_view gradescope_signature = R"({"score":)";
constexpr std::string_view patch_signature = "--- ";

using MakeReport = std::unique_ptr<Report> (*)(Sink& out, const ReportContext& context);

std::unique_ptr<Report> make_csv_report(Sink& out, const ReportContext& context);
std::unique_ptr<Report> make_html_report(Sink& out, const ReportContext& context);
std::unique_ptr<Report> make_junit_report(Sink& out, const ReportContext& context);
std::unique_ptr<Report> make_json_report(Sink& out, const ReportContext& context);
std::unique_ptr<Report> make_gradescope_report(Sink& out, const ReportContext& context);
std::unique_ptr<Report> make_patch_report(Sink& out, const ReportContext& context);

/// For --list: a line for each student, with the name, the id, the program and what is passed over.
void list_students(std::span<const Submission> submissions, const Recipe& recipe, Sink& out);

/// One student's row of marks, which opens into the feedback.
std::string student_row(const Result& result, std::int64_t number, bool open);

/// The student's name follows this.
constexpr std::string_view student_page_title = "Feedback for ";

/// A whole page, with nothing of anyone else's and nothing that is meant for the teacher.
std::string student_page(const Result& result);

/// Whether its feedback has a walk to watch. A page with one needs `players_html` at its end.
bool has_players(const Result& result);
std::string players_html();

/// A folder with a page for each student of one class. It stays as it was until `commit`.
class FeedbackFolder {
public:
    /// Takes the whole class, so that all its shards agree on the pages' names. Throws Error if a page would
    /// replace anything but an earlier one.
    FeedbackFolder(const os::Path& folder, const std::vector<Submission>& submissions);

    void write(std::size_t student, const Result& result);
    /// Puts the new pages in place, and removes those that an earlier run wrote for anyone else.
    void commit();

private:
    std::vector<os::Path> pages_;
    std::vector<os::Path> stale_;
    std::list<os::AtomicFile> written_;
};

}  // namespace mazewalk
