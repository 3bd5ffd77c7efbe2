#include <gmock/gmock.h>

#include "grader/report/gradebook/adjustments.hpp"
#include "grader/report/gradebook/gradebook_file.hpp"
#include "helpers/exercises.hpp"
#include "support/format.hpp"
#include "support/random.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

using ::testing::HasSubstr;
using Cells = std::vector<std::vector<std::string>>;

ClassList four_students(const Platform* platform = nullptr) {
    ClassList list{platform};
    for (const auto& [label, name, id] : {std::tuple{"Ada Lovelace", "Ada Lovelace", "101"},
                                          {"Ann Lee (102)", "Ann Lee", "102"},
                                          {"Ann Lee (103)", "Ann Lee", "103"},
                                          {"Zoë Müller", "Zoë Müller", "007"}})
        list.submissions.push_back({.label = label, .student = {name, id}});
    return list;
}

Exercise with_questions() {
    return testing::changed("spaces", "[by_hand]\nquestions = 2");
}

/// As "student item marks reason" for each, or as the error with its line.
std::string adjustments_in(std::string_view bytes) {
    try {
        Warnings warnings;
        const auto lists =
            read_adjustments(bytes, rubric_of(with_questions()), four_students().submissions, warnings);
        std::string text;
        for (std::size_t student = 0; student < lists.size(); ++student)
            for (const auto& [one, line] : lists[student].given)
                text += formatted("{} {} {} {}\n", student, one.item, marks_text(one.marks), one.reason);
        return text;
    } catch (const InputError& error) {
        return formatted("{}: {}", error.line, error.what());
    }
}

/// One of the ways in which spreadsheets save a table.
struct Habits {
    explicit Habits(Random& random)
        : separator(",;\t"[random.below(3)]),
          line_end(std::array{"\n", "\r\n", "\r"}[random.below(3)]),
          decimal_commas(separator == ';' || random.percent(20)),
          marks_order(random.percent(50)),
          quotes_all(random.percent(50)),
          empty_rows(random.percent(50)),
          small_headings(random.percent(50)),
          ends_last_line(random.percent(50)) {}

    std::string save(const Cells& rows) const {
        std::vector<std::string> lines;
        for (std::vector<std::string> row : rows) {
            for (std::string& cell : row) {
                if (lines.empty() && small_headings) cell = lowered(cell);
                if (decimal_commas && hundredths_in(cell)) cell = replace_all(cell, ".", ",");
                if (quotes_all || cell.find_first_of({separator, '"', '\n'}) != std::string::npos)
                    cell = '"' + replace_all(cell, "\"", "\"\"") + '"';
            }
            lines.push_back(join(row, {&separator, 1}));
            if (empty_rows) lines.emplace_back(lines.size() % 4 == 1 ? row.size() - 1 : 0, separator);
        }
        return (marks_order ? "\xEF\xBB\xBF" : "") + join(lines, line_end) + (ends_last_line ? line_end : "");
    }

    char separator;
    const char* line_end;
    bool decimal_commas, marks_order, quotes_all, empty_rows, small_headings, ends_last_line;
};

TEST(Adjustments, ReadAlikeHoweverASpreadsheetSavesThem) {
    const Cells rows = {{"Student", "Item", "Marks", "Reason"},
                        {"ADA LOVELACE", "Questions", "1.5", "Good; but \"why\", not how"},
                        {"103", "level 2", "6.00", "On appeal,\nsee the mail"},
                        {"Muller, Zoe", "total", "-0.25", ""},
                        {"7", "Total", "+1", "Found a slip in the handout"}};
    Random random(1);
    for (int round = 0; round < 100; ++round) {
        const std::string saved = Habits(random).save(rows);
        ASSERT_EQ(adjustments_in(saved),
                  "0 questions 1.5 Good; but \"why\", not how\n2 Level 2 6 On appeal,\nsee the mail\n"
                  "3 total -0.25 \n3 total 1 Found a slip in the handout\n")
            << saved;
    }
}

TEST(Adjustments, AnIdMayHaveBeenSavedAsANumber) {
    EXPECT_EQ(adjustments_in("student,item,marks\n7.0,total,1\n"), "3 total 1 \n");
    EXPECT_THAT(adjustments_in("student,item,marks\n7.50,total,1\n"), HasSubstr("no student is called"));
}

TEST(Adjustments, ASlipIsRefusedWithItsLine) {
    for (const auto& [row, error] : std::vector<std::pair<std::string, std::string>>{
             {"Ada Lovelac,total,1,", "did you mean 'Ada Lovelace'?"},
             {",total,1,", "it names no student"},
             {"Ann Lee,total,1,", "could be Ann Lee (102) or Ann Lee (103)"},
             {"101,style,1,", "give one of questions, Level 1, Level 2, Level 3, Level 4, total"},
             {"101,questions,2.25,", "questions is out of 2"},
             {"101,Level 2,-1,", "give from 0 to 6"},
             {"101,total,100,", "give from -17 to 17"},
             {"101,questions,101%,", "questions is out of 2"},
             {"101,final,17.5,", "give from 0 to 17"},
             {"101,questions,one,", "give a number"},
             {"101,questions,1,5", "do not fit the headings"},
             {"101,questions,1,5,Good", "do not fit the headings"},
             {"101,questions,1,\"Good\n102,questions,2,", "opens with a quote"},
             {"Ann Lee (102),questions,1,", "line 2 has already given questions"}}) {
        const std::string said =
            adjustments_in("student,item,marks,reason\n102,questions,2,\n\n" + row + '\n');
        EXPECT_THAT(said, HasSubstr(error));
        EXPECT_TRUE(said.starts_with("4: ")) << said;
    }
    EXPECT_THAT(adjustments_in("101,questions,1,Good\n"), HasSubstr("1: it has no headings"));
    EXPECT_THAT(adjustments_in({"PK\3\4\0\0", 6}), HasSubstr("save it as CSV"));
}

TEST(Adjustments, GiveTheTotalThatTheirRowsSay) {
    const auto total_after = [](const std::string& rows) {
        Result result{.marking = {{{"Level 1", {LevelState::tested, 225, 400}}}},
                      .by_hand = {{"questions", 200}}};
        Warnings warnings;
        adjust(result, read_adjustments("student,item,marks\n" + rows, rubric_of(with_questions()),
                                        four_students().submissions, warnings)[0]);
        return formatted("{} of {}", marks_text(result.total()), marks_text(result.most()));
    };
    EXPECT_EQ(total_after("101,Level 1,3\n101,questions,1.5\n101,total,-1\n101,total,0.25"), "3.75 of 6");
    EXPECT_EQ(total_after("101,total,-3"), "0 of 4");
    EXPECT_EQ(total_after("101,questions,1.333"), "3.58 of 6");
    EXPECT_EQ(total_after("101,total,-10%"), "2.03 of 4");
    EXPECT_EQ(total_after("101,total,-10%\n101,questions,75%\n101,total,-10 %"), "3.01 of 6");
    EXPECT_EQ(total_after("101,final,5\n101,total,-1"), "5 of 6");
    EXPECT_EQ(total_after("101,total,2\n101,total,-1"), "3.25 of 4");
    EXPECT_THROW(total_after("101,total,2"), InputError);
}

/// Ada gets 14.5, the Anns 1 and 2, and Zoë 0.25.
std::string filled(std::string_view bytes, const Platform* platform) {
    GradebookFile book(bytes, {}, four_students(platform), {15 * one_mark, 14 * one_mark});
    std::size_t student = 0;
    for (const Hundredths marks : {1450, 100, 200, 25})
        book.fill(student++, {.marking = {{{.score = {.marks = marks}}}}});
    return book.bytes();
}

TEST(Gradebook, OnlyTheMarksChangeHoweverASpreadsheetSavedIt) {
    // A cell "?M" is empty at first, and M once it is filled.
    const std::vector<std::pair<const Platform*, Cells>> books = {
        {&canvas_platform,
         {{"Student", "ID", "Section", "Lab; one (72)", "Current Score"},
          {"Points Possible", "", "", "15.00", "(read only)"},
          {"Lovelace, Ada", "101", "=A1 \"B\"", "?14.5", "80.25"},
          {"Lee, Ann", "103", "", "?2", ""},
          {"Müller, Zoë", "7", "", "?0.25", ""},
          {"Lee, Ann", "104", "", "", ""}}},
        {&moodle_platform,
         {{"Identifier", "Full name", "Status", "Grade", "Maximum Grade", "Feedback comments"},
          {"Participant 101", "Ada Lovelace", "Submitted", "?14.5", "15.00", "Two,\nlines"},
          {"Participant 102", "Ann Lee", "Submitted", "?1", "15.00", ""}}},
        {&blackboard_platform,
         {{"Last Name", "First Name", "Username", "Weight", "Lab 1 [Total Pts: 15 Score] |664617"},
          {"Lovelace", "Ada", "101", "0.5", "?14.5"},
          {"Lee", "Ann", "102", "0.5", "?1"}}},
        {&brightspace_platform,
         {{"Username", "Last Name", "First Name", "Weight", "Lab Points Grade <Numeric MaxPoints:15>", "End"},
          {"#ada", "Lovelace", "Ada", "0.5", "?14.5", "#"},
          {"#ann", "Lee", "Ann", "0.5", "", "#"}}}};
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        const auto& [platform, cells] = books[round % books.size()];
        Cells before = cells;
        Cells after = cells;
        for (std::size_t row = 0; row < cells.size(); ++row)
            for (std::size_t i = 0; i < cells[row].size(); ++i)
                if (cells[row][i].starts_with('?')) {
                    before[row][i].clear();
                    after[row][i].erase(0, 1);
                }
        const Habits habits(random);
        ASSERT_EQ(filled(habits.save(before), platform), habits.save(after));
    }
}

TEST(Gradebook, AnotherFileIsRefused) {
    EXPECT_THAT([] { filled("student,item,marks,reason\n", nullptr); },
                ::testing::ThrowsMessage<InputError>(HasSubstr("no gradebook that mazewalk knows")));
    EXPECT_THAT([] { filled("Student,ID,Section,Lab (1)\nAl Other,5,,\n", &canvas_platform); },
                ::testing::ThrowsMessage<InputError>(HasSubstr("no row has the id or the name")));
}

}  // namespace
}  // namespace mazewalk
