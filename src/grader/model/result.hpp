#pragma once

#include <map>

#include "grader/model/fault.hpp"

namespace mazewalk {

enum class LevelState : std::uint8_t { tested, shows_no_work, no_tests, not_run };

/// A level's marks and how they come about, as numbers. The reports put them into words.
struct Score {
    struct OfPart {
        std::string name, meaning;
        Hundredths most = 0;
        double earned = 0;
    };
    /// The tests of one situation, as far as they were judged.
    struct OfSituation {
        std::string name;
        int tests = 0;
        std::map<std::string, int> failures;  ///< Counts the failed tests of each part that has any.

        int tests_right_in(const std::string& part) const {
            return tests - (failures.contains(part) ? failures.at(part) : 0);
        }
        bool passed() const { return tests > 0 && failures.empty(); }
    };

    LevelState state = LevelState::not_run;
    Hundredths marks = 0;
    Hundredths most = 0;
    bool is_bonus = false;

    std::vector<OfPart> parts;
    std::vector<OfSituation> situations;
    std::map<int, bool> other_sizes;  ///< Whether each is free of a size fault.
    bool size_has_no_name = false;    ///< It then counts as failing at the other sizes, untested.
    double size_deduction = 0;
    Hundredths layout_deduction = 0;
    std::optional<double> unrounded;  ///< Set if the marks were worked out from the parts.
    bool misses_the_bonus = false;

    bool is_full() const { return marks == most || state == LevelState::no_tests; }
};

/// So that a sum such as three thirds is not rounded down from just below a whole.
Hundredths rounded_down(double hundredths);

struct LevelResult {
    std::string name;
    Score score;
    std::string remark;  ///< What its exercise has to say about the level as a whole.
    std::vector<Advice> faults;
    /// Marks were lost to a rule that the course's own files might see differently.
    bool is_disputable = false;
    double seconds = 0;                        ///< The time that its tests took.
    std::optional<Hundredths> replaced_marks;  ///< What its tests gave, if a person has given other marks.
};

/// Gives the levels with no marks yet.
std::vector<LevelResult> blank_levels(const Rubric& rubric);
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
struct ReasonWords {
    std::string_view id;       ///< Scripts know it by this.
    std::string_view heading;  ///< A person reads this.
};
/// In the order of Reason.
constexpr std::array<ReasonWords, 9> reason_words = {{
    {"not-marked", "Could not be marked"},
    {"disputed-rule", "Lost marks to a disputed rule"},
    {"undefined-behaviour", "Has undefined behaviour"},
    {"one-size", "Was tested at one size only"},
    {"ignores-level", "Prints the same at every level"},
    {"no-recursion", "Uses no recursion"},
    {"small-fix", "A small slip cost many marks"},
    {"no-marks", "Builds, but earns very little"},
    {"choice-of-file", "The wrong file may have been marked"},
}};
constexpr std::string_view name_of(Reason reason) {
    return reason_words[static_cast<std::size_t>(reason)].id;
}

/// Something for a person to look at.
struct ReviewItem {
    Reason reason;
    std::string text;
};

/// What a stage of marking has to say beside the marks and the faults.
struct Remarks {
    std::vector<std::string> notes;  ///< The student reads these.
    std::vector<ReviewItem> review;  ///< The teacher reads these.

    Remarks& operator+=(const Remarks& more);
};

/// An exercise's own words, with which the grader's sentences speak of it.
struct Terms {
    std::string subject;    ///< What a test is about, as in "map".
    std::string work;       ///< What a program should show, as in "walk".
    std::string notation;   ///< Sentences that explain how the faults write things.
    std::string size_name;  ///< The constant that holds the size, as in "N".
    int base_size = 0;      ///< Situations are judged at this size; 0 if the exercise has none.

    /// As in "N = 5".
    std::string size_text(int size) const;
};

/// All that a program's tests have shown.
struct Marking {
    std::vector<LevelResult> levels;
    Terms terms;
    std::string overall_fault;  ///< It spoils every level, and so comes before them.
    Remarks remarks;
    std::string patch;  ///< Every fix, as a unified diff.
    std::int64_t runs = 0;
};

/// Why nothing could be run.
struct Obstacle {
    std::string text;   ///< The cause and the remedy, which is for whoever runs the grader.
    std::string cause;  ///< The cause alone.
    /// Whether the program may be right for all that: it was not found or read, or mazewalk failed on it.
    bool is_unseen = false;
};

struct SourceText {
    std::string name;  ///< A QuotedLine names its file by this.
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
    std::optional<Hundredths> before;     ///< The marks that it replaces, at a level or as the final total.
    std::optional<std::int64_t> percent;  ///< Set if a share of the total is added; in hundredths.
};

/// One student's marks and feedback. The grader makes it, and only a person's adjustments change it.
struct Result {
    std::string student;
    std::string id;
    bool late = false;

    std::string file;
    std::vector<SourceText> sources;
    std::string written_answers;
    std::vector<std::string> style;
    std::string compiler_output;

    std::optional<Obstacle> obstacle;
    Marking marking;
    std::string own_failure;  ///< How mazewalk or the compiler failed on it, before or after the marks.
    bool is_from_cache = false;

    std::vector<HandMark> by_hand;
    std::vector<Adjustment> adjustments;

    const std::vector<LevelResult>& levels() const { return marking.levels; }
    const std::vector<ReviewItem>& review() const { return marking.remarks.review; }
    bool is_unseen() const { return obstacle && obstacle->is_unseen; }
    /// The total is never below 0.
    Hundredths total() const;
    /// The most that can be earned, the bonus included.
    Hundredths most() const;
    /// The marks that a person has yet to give.
    std::vector<HandMark> awaited() const;
    bool is_final() const { return awaited().empty(); }
    /// The bonus is not needed for them.
    bool has_full_marks() const;
};

/// The most that the levels with tests can earn, the bonus included.
Hundredths most_of(const std::vector<LevelResult>& levels);

// A Result as bytes, through cereal. Only the build that wrote them can read them.
std::string bytes_of(const Result& result);
Result result_from(const std::string& bytes);

}  // namespace mazewalk
