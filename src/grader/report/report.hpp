#pragma once

#include <list>
#include <memory>
#include <span>

#include "grader/intake/submission.hpp"
#include "grader/languages/toolchain.hpp"
#include "grader/model/result.hpp"
#include "grader/report/gradebook/adjustments.hpp"
#include "support/json.hpp"
#include "support/sink.hpp"

namespace mazewalk {

struct ReportContext {
    const Rubric& rubric;
    std::uint64_t seed = 0;
    std::span<const Submission> submissions;  ///< Those that are marked, which may be a part of the class.

    // With these the class's page takes a person's marks, and hands them back.

    std::span<const Submission> whole_class;
    std::span<const StudentsAdjustments> adjustments;  ///< There is one for each of the whole class.
    std::string command;                               ///< It marks the class again, and has no --adjust.
    std::string place_digest;                          ///< It is of where the submissions lie.
    std::string settings_digest;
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

/// A name for each student's file or folder that is plain on any system, and no one else's.
std::vector<std::string> file_names_for(std::span<const Submission> submissions);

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

/// A folder with a folder for each student, which holds the source files that are marked, as the tools that
/// look for copying take them. It stays as it was until `commit`.
class SourcesFolder {
public:
    /// Throws Error if it would replace anything but its own earlier files, unchanged.
    SourcesFolder(os::Path folder, std::span<const Submission> submissions, const Recipe& recipe);

    /// Writes the files, and removes the others that an earlier run wrote.
    void commit() const;
    /// The labels of the students of whom it has no file.
    const std::vector<std::string>& left_out() const { return left_out_; }

private:
    os::Path folder_;
    std::map<std::string, std::string> texts_;  ///< The key is the path within the folder.
    std::vector<os::Path> stale_;
    std::vector<std::string> left_out_;
};

}  // namespace mazewalk
