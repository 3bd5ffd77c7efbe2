#pragma once

#include <mutex>

#include "exercises/spaces/own_map.hpp"
#include "exercises/walks/cases/answer_key.hpp"

namespace mazewalk {

/// Keeps a fault of reading or drawing from being charged again at the levels after the one that shows it.
class CarriedErrors {
public:
    CarriedErrors(AnswerKey& key, Program& program)
        : key_(key), program_(program), ahead_(program.workers()) {}

    /// Judges a failed run again, if an earlier fault shows on its input. Safe to call from any worker.
    void allow_for(const WalkTest& test, const Run& run, Judgement& judgement, const TrialsOf& earlier,
                   int worker);

    /// A sentence that says what was allowed for in a level's trials; empty if nothing was.
    std::string remark_on(const Task& task, const TrialsOf& earlier, const Trials& trials);

private:
    /// What the level that only draws has shown.
    struct Drawn {
        std::optional<Drawing> drawing;  ///< Set if any of its maps is wrong.
        bool prints_wrong_maps = false;  ///< If false, the level only crashes or hangs.
        bool always_fails = false;
        std::optional<sandbox::Verdict> only_verdict;  ///< Set if none of its runs ends, and all fail alike.
        /// The sizes that it has been charged for. True where all that it does draw is right.
        std::map<int, bool> faulty_sizes;
    };

    /// Runs of the level that only draws, on the inputs of another level's tests.
    struct Ahead {
        Runner runner;
        /// Each is made once, since the runner remembers those that are no use in a batch.
        std::map<std::shared_ptr<const Question>, CasePtr> cases;
        std::map<std::shared_ptr<const Question>, Run> runs;
    };

    Run run_without_walk(const WalkTest& test, bool is_impatient, int worker);
    const Drawn& drawn(const TrialsOf& earlier);
    /// The symbol that the first walk's level draws paths with, if that is wrong and this level is later.
    std::optional<char> faulty_path_for(const Task& task, const TrialsOf& earlier);
    void allow_for_own_map(const WalkTest& test, const Run& run, Judgement& judgement,
                           const TrialsOf& earlier, int worker);
    std::shared_ptr<const Question> question_in(const OwnMap::Reading& reading, const WalkTest& test);
    void judge_on(const std::vector<OwnMap>& maps, const WalkTest& test, Judgement& judgement);

    AnswerKey& key_;
    Program& program_;
    std::vector<Ahead> ahead_;  ///< Each worker has its own.
    std::once_flag drawn_known_, path_known_;
    Drawn drawn_;
    std::optional<char> path_;
};

}  // namespace mazewalk
