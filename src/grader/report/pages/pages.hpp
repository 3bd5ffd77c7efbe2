#pragma once

#include "grader/report/feedback.hpp"
#include "grader/report/gradebook/roster.hpp"
#include "grader/report/report.hpp"

namespace mazewalk {

// The pieces of the class's page and of a student's own.

/// What is wrong: each fault with its picture, its lines and its fix. The lines link to `sources_html`, and
/// `anchor` keeps those links apart from any other student's in the page.
std::string faults_html(const Result& result, Audience audience, std::string_view anchor);
/// What follows the faults and the marks: the arithmetic, the notes and the source files.
std::string sources_html(const Result& result, std::string_view anchor);
/// The id of a line that a fault or a fix names.
std::string line_id(std::string_view anchor, const Result& result, std::string_view file, int line);

/// Whether its feedback has a walk to watch. A page with one needs `players_html` at its end.
bool has_players(const Result& result);
std::string players_html();

/// The student's name follows this.
constexpr std::string_view student_page_title = "Feedback for ";
/// A whole page, with nothing of anyone else's and nothing that is meant for the teacher.
std::string student_page(const Result& result);

/// What the script of the class's page needs to take a person's marks: assets/marks.js reads it.
class MarkSheet {
public:
    explicit MarkSheet(const ReportContext& context);

    /// Takes the marked students in their order.
    void add(const Result& result);
    Json finish();

private:
    /// A name or an id that --adjust takes for that student of the class alone; empty if there is none.
    std::string name_for_the_file(std::size_t student) const;

    const ReportContext& context_;
    Roster roster_;
    std::size_t first_, next_;
    Json students_ = Json::array();
};

}  // namespace mazewalk
