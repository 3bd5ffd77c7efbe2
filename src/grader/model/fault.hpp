#pragma once

#include "grader/model/trial.hpp"

namespace mazewalk {

using Lines = std::vector<std::string>;

/// Where a run first leaves the rules.
struct Departure {
    std::string kind;      ///< Its words fit every test. Tests of one kind are one fault.
    std::string sentence;  ///< Says what the rules call for in this test, and what was done.
    std::string place;     ///< A sentence that says where that is, if `sentence` does not.
    std::optional<std::size_t> marks_before;  ///< If it is a step: the marks that earlier steps left.
    /// False if the run can also be read otherwise. It is then counted, but never shown in place of a sure
    /// one.
    bool is_sure = true;
};

/// What one run does wrong, in its exercise's words.
struct Mistake {
    std::string id;    ///< Stable, for scripts; empty if only its departure is known.
    std::string name;  ///< Without an id, it is the kind of the departure.
    std::string detail;
    bool layout_only = false;
    Departure departure;  ///< Empty where the name says all.

    /// Compares only what stays the same from test to test.
    bool is_same_as(const Mistake& other) const {
        return id == other.id && layout_only == other.layout_only && departure.kind == other.departure.kind;
    }
};
using Mistakes = std::vector<Mistake>;

/// The sentence of the mistake's departure, or else its name.
inline const std::string& headline_of(const Mistake& mistake) {
    return mistake.departure.sentence.empty() ? mistake.name : mistake.departure.sentence;
}

/// A mistake of which only the departure is known.
inline Mistake departing(const std::string& kind, std::string sentence) {
    return {.name = kind, .departure = {kind, std::move(sentence)}};
}

/// The mistake of printing what another level asks for.
constexpr const char* other_level_id = "other-level";

/// What to tell a student whose run did not end by itself.
Mistake mistake_for(const Run& run, const sandbox::Limits& limits);

/// Cases that went wrong alike.
struct Fault {
    struct Showing {
        CasePtr test;
        std::optional<std::size_t> marks_before;  ///< Copied from this test's departure.
    };

    Mistake mistake;  ///< Worded for the smallest case.
    Trial smallest;
    std::vector<Showing> showings;  ///< The level's cases that are sure to show it, the clearest first.
    int tests = 0;                  ///< Counts the tests that are only put down to it too.
    std::optional<UndefinedBehaviour> undefined;  ///< What a checked build finds in the smallest case.
    std::string explanation;  ///< Says in which situations it shows, or what the checked build found.
};

/// A verified change to the student's source.
struct Fix {
    struct Part {
        std::string file;
        int line = 0;  ///< The first line that goes, or the one before which the new ones come.
        Lines removed, added;

        bool operator==(const Part&) const = default;
    };

    std::vector<Part> parts;
    bool is_the_only_one = true;  ///< If false, the level needs the other fixes too.
    Hundredths marks = 0;         ///< What the level earns once it is mended.
};

/// What a fault may come from, in words that no person reads.
struct Cause {
    std::string text;
    bool is_likeliest = true;
};

/// A fault as a student is shown it, with its lines and its fix.
struct Advice {
    Mistake mistake;
    int tests = 0;
    std::string explanation;

    // The smallest case.
    int size = 0;
    std::string input, expected, actual;
    std::string errors;   ///< The end of standard error, if the run printed nothing or ended badly.
    std::string command;  ///< It builds the program and reproduces the fault, in a shell.
    /// Markup that the exercise has made for a page: the two results side by side, and a player for the run.
    std::string pictures, film;
    std::string drawing;  ///< The pictures as text, where the outputs do not show as much.

    std::vector<QuotedLine> lines;  ///< The likeliest first.
    std::optional<Fix> fix;
    /// A fault is shown as one with an earlier fault that could have its likeliest cause.
    std::vector<Cause> causes;
};

/// With the input and the outputs of the smallest case as they are, and no command, pictures or lines.
Advice plain_advice(const Fault& fault);

}  // namespace mazewalk
