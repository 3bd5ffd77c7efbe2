#pragma once

#include <optional>
#include <string>
#include <vector>

#include "exercises/old/map_figures.hpp"
#include "exercises/walks/sample.hpp"
#include "grader/model/fault.hpp"
#include "grader/model/source_files.hpp"
#include "maze/render/pictures.hpp"

namespace mazewalk {

/// A verified change to the student's source.
struct Fix {
    struct Part {
        std::string file;
        int line = 0;  ///< The first that goes, or the one before which the new ones come.
        Lines removed, added;

        bool operator==(const Part&) const = default;
    };
    std::vector<Part> parts;
    std::string claim;  ///< As in "With this change, Level 3 earns 4 of 4".
};

/// One distinct thing that is wrong, with the simplest test that shows it.
struct Fault {
    Mistake mistake;
    int tests = 0;          ///< How many showed it.
    int size = 0;           ///< Of the map, where the exercise fixes it.
    std::string size_text;  ///< As in "N = 5".
    std::string input;
    std::string expected;
    std::string actual;
    std::vector<MapFigure> maps;
    std::string explanation;        ///< In which situations it shows, or what the sanitizers said.
    std::string errors;             ///< The end of standard error, if the run printed nothing or ended badly.
    std::string command;            ///< Builds the program and reproduces it, in a shell.
    std::vector<QuotedLine> lines;  ///< The likeliest first.
    std::optional<Fix> fix;
    std::optional<Film> film;  ///< The student's own buggle in that world.
};

/// The tests of one situation, as far as they were judged.
struct SituationResult {
    std::string name;
    int tests = 0;
    std::map<Part, int> failures;  ///< For each part that has any.

    int tests_right_in(Part part) const { return tests - (failures.contains(part) ? failures.at(part) : 0); }
    bool passed() const { return tests > 0 && failures.empty(); }
};

enum class LevelState : std::uint8_t { tested, shows_no_walk, no_tests, not_run };

struct LevelResult {
    std::string name;
    std::vector<Weighed> parts;
    Hundredths marks = 0;
    Hundredths most = 0;
    bool bonus = false;
    LevelState state = LevelState::not_run;
    std::vector<SituationResult> situations;
    std::map<std::string, bool, std::greater<>> other_sizes;  ///< Whether each kind is free of a size fault.
    std::vector<Fault> faults;
    std::string summary;
    /// Marks were lost to a rule that the course's own files might see differently.
    bool disputable = false;
    double seconds = 0;  ///< That its tests took.

    bool has_full_marks() const { return marks == most || state == LevelState::no_tests; }
};

/// With no marks yet.
LevelResult blank_result(const Level& level);
Hundredths bonus_of(const std::vector<LevelResult>& levels);

enum class Reason : std::uint8_t {
    not_marked,
    disputed_rule,
    undefined_behaviour,
    one_size,
    ignores_level,
    no_recursion,
    small_fix,
    no_marks,
    choice_of_file
};
/// Its id in reports.
std::string_view name_of(Reason reason);

/// Something for a person to look at.
struct ReviewItem {
    Reason reason;
    std::string text;
};

struct SourceText {
    std::string name;  ///< As in a QuotedLine.
    std::string text;
};

/// A `by_hand` item of the exercise. It counts once it is given.
struct HandMark {
    std::string name;
    Hundredths most = 0;
    std::optional<Hundredths> marks;
};

/// A person's change to the marks, or comment on them.
struct Adjustment {
    enum class Kind : std::uint8_t { by_hand, level, added_to_total, final_total, comment };

    Kind kind = Kind::comment;
    std::string item;
    Hundredths marks = 0;
    std::string reason;
    std::optional<Hundredths> before;     ///< For a level, or a final total.
    std::optional<std::int64_t> percent;  ///< In hundredths, if that share of the total is added.
};

struct Result {
    std::string student;
    std::string id;
    bool late = false;
    std::string file;
    /// Why nothing could be run, as an Unmarkable says it; empty if it was.
    std::string problem;
    std::string cause_of_problem;  ///< Without the remedy.
    /// Whether the program may be right for all that: it was not found or read, or mazewalk failed on it.
    bool is_unseen = false;
    std::string own_failure;  ///< How mazewalk or the compiler failed on it, before or after the marks.
    std::string compiler_output;
    std::string notation;       ///< How the faults write a place and draw a map.
    std::string overall_fault;  ///< One that spoils every level, and so comes before them.
    std::vector<LevelResult> levels;
    std::vector<HandMark> by_hand;
    std::vector<Adjustment> adjustments;
    std::vector<ReviewItem> review;
    std::vector<std::string> notes;
    std::vector<std::string> style;
    std::string patch;  ///< Every fix, as a unified diff.
    std::vector<SourceText> sources;
    std::string written_answers;
    std::int64_t runs = 0;
    bool is_from_cache = false;

    /// Never below 0.
    Hundredths total() const;
    /// With the bonus.
    Hundredths most() const;
    /// False while a mark that a person gives is still to come.
    bool is_final() const;
    /// The bonus aside.
    bool has_full_marks() const;
};

}  // namespace mazewalk
