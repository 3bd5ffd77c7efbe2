#pragma once

#include <span>

#include "grader/model/examiner.hpp"

namespace mazewalk {

// The first half of the pipeline: build -> run -> judge -> score. After it the marks are final.

/// Builds the program for the plan's sizes, by the guess at where its size is written with which it does
/// best. If no guess changes the size of its outputs, it is built as it is. Its prompts are
/// dropped, unless the expected outputs have them.
void build_for(const Plan& plan, Program& program, const Judge& judge, const CheckedSizes& checked);
/// Those that even a right program needs.
CheckedSizes usual_checks(const Plan& plan);
/// Whether a program that has been built so has written its size as a bare number, where the plan has others.
bool size_has_no_name(const Plan& plan, const Program& program);

/// Runs each case on its input. It runs ahead in batches. Wrong runs count from a batch only for as long as
/// those that are made again come out just as wrong alone.
Runner input_runner(Program& program, int worker);

/// Turns cases into trials.
class Tester {
public:
    Tester(Runner runner, Judge judge) : runner_(std::move(runner)), judge_(std::move(judge)) {}
    /// It allows for the faults of earlier levels.
    Tester(Examiner& examiner, const TrialsOf& earlier, int worker);

    /// The trial of the first case. Those that follow, and are wanted, may be run along with it.
    Trial first_of(std::span<const CasePtr> cases, bool is_impatient = false,
                   const std::function<bool(const Case&)>& is_wanted = {});

private:
    Runner runner_;
    Judge judge_;
    std::map<CasePtr, Run> run_ahead_;
};

/// Runs a level's cases, at each size that the program is built for, but gives up on a situation whose runs
/// waste too much time.
Trials run_level(const Plan& plan, std::size_t level, Program& program, Tester tester);

/// The situations at the base size, in the order of their first tests.
std::vector<Score::OfSituation> situations_in(const Trials& trials, int base_size);

/// What a level's score depends on besides its own trials.
struct Charges {
    Hundredths layout_cost = 0;  ///< 0 once an earlier level has paid it.
    bool size_has_no_name = false;
};

Score score_of(const Plan& plan, std::size_t level, const Trials& trials, const Overview& overview,
               Charges charges);
Hundredths most_with_a_size_fault(const Score& score);

struct MarkedLevel {
    Trials trials;  ///< The foregone trials are left out.
    Overview overview;
    Score score;
    std::int64_t runs = 0;
    double seconds = 0;
};
using MarkedLevels = std::vector<MarkedLevel>;

/// Runs, judges and scores every level of a program that has been built.
MarkedLevels mark_levels(Examiner& examiner);

}  // namespace mazewalk
