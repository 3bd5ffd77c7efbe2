#pragma once

#include "exercises/buggles/attempt.hpp"
#include "exercises/buggles/replay.hpp"

namespace mazewalk::buggle {

// What a buggle did wrong, in the exercise's terms. Each sentence is true of its actions, whichever code made
// them.

/// Which actions to suspect.
enum class Trouble : std::uint8_t {
    none,        ///< No line is to blame.
    action,      ///< The action itself.
    ending,      ///< Where the run ended.
    loop,        ///< Any action of the loop in which the run ended.
    refusal,     ///< An action that could not be done.
    wrong_step,  ///< The step, and how it was chosen.
    no_step,     ///< How the buggle chose to stay.
    no_meal,     ///< Where the buggle should have eaten.
    going_on,    ///< An action after the end.
    brush,       ///< A step with the brush set wrongly.
    last_cell,   ///< What the buggle does on the last cell.
    slowness,    ///< A move that takes no step.
};

struct Finding {
    Mistake mistake;
    Trouble trouble = Trouble::none;
    std::size_t action = 0;
    std::size_t since = 0;  ///< The first action after the buggle's last right step.
    /// The step that the rules call for there, if any.
    std::optional<Direction> way;
    std::size_t shown_actions = SIZE_MAX;  ///< The world shows it after so many actions.
    bool spoils_walk = false;              ///< It is a wrong choice, which may show in many ways.
    bool fits_other_hand = false;
};

/// Empty if every part is earned. What follows from one of them is left out.
std::vector<Finding> findings_in(const Attempt& attempt);

/// Renames a wrong step, once the other hand has explained every wrong step.
void name_other_hand(Finding& finding, const Task& task);

// The kinds of finding, a file for each. They fill in the mistake, the trouble and the action.

/// The finding for a log that does not end as done, or that breaks the rules.
Finding bad_ending(const Replay& replay);
Finding forbidden_action(const Replay& replay, std::size_t action);
/// Nothing if the steps are right as far as they go and the run ended badly, or if they do no harm.
std::optional<Finding> walk_finding(const Attempt& attempt);
/// The buggle has taken this step after the end.
Finding going_on(const Attempt& attempt, std::size_t action);
std::vector<Finding> paint_findings(const Attempt& attempt);

/// `kind` tells apart the faults of one id.
Mistake mistake_at(const Replay& replay, std::size_t action, Mistake named, std::string sentence,
                   std::string_view kind = "");

/// One call of a student's method that answers a question, such as isWallToRight().
struct HelperCall {
    std::string method;
    std::size_t begin = 0, end = 0;  ///< The range of its actions.
    std::size_t depth = 0;           ///< How many calls lie outside it.

    /// Where one of its actions is, within the method itself.
    SourcePlace place_of(const Replay& replay, std::size_t action) const;
};

/// Those among the actions from `begin` up to `end` that have returned, inner ones before those that hold
/// them.
std::vector<HelperCall> helper_calls(const Replay& replay, std::size_t begin, std::size_t end,
                                     const SourceFiles& sources);

struct Suspects {
    std::vector<SourcePlace> lines;  ///< At most three, the likeliest first.
    std::string remark;              ///< A sentence about one of the student's methods, if it stands out.
};

/// Chooses lines from the sites of the actions around a finding.
Suspects suspects_for(const Finding& finding, const Replay& replay, const SourceFiles& sources);

}  // namespace mazewalk::buggle
