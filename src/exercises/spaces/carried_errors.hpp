#pragma once

#include <mutex>

#include "exercises/old/trial.hpp"
#include "exercises/spaces/own_map.hpp"
#include "exercises/walks/cases/answer_key.hpp"

namespace mazewalk {

/// Keeps a fault of reading or drawing from being charged again at the levels after the one that shows it.
class CarriedErrors {
public:
    /// Gives the trials of the plan's level with that index. It may wait for them.
    using TrialsOf = std::function<const std::vector<Trial>&(std::size_t)>;

    CarriedErrors(AnswerKey& key, Program& program, TrialsOf trials_of)
        : key_(key), program_(program), trials_of_(std::move(trials_of)) {}

    /// Judges a failed trial again, if an earlier fault shows on its input. Safe to call from any worker.
    void allow_for(Trial& trial, int worker);

    /// The earlier levels whose faults were allowed for at this one.
    std::string sources_for(const LevelPlan& level);

private:
    const std::optional<Drawing>& faulty_drawing();
    /// The symbol that the first walk's level draws paths with, if that is wrong and this level is later.
    std::optional<char> faulty_path_for(const Task& task);
    std::shared_ptr<const Question> question_in(const OwnMap::Reading& reading, const TestCase& test);
    void judge_on(const std::vector<OwnMap>& maps, Trial& trial);

    AnswerKey& key_;
    Program& program_;
    TrialsOf trials_of_;
    std::once_flag drawing_known_, path_known_;
    std::optional<Drawing> drawing_;
    bool prints_wrong_maps_ = false;  ///< If not, its fault is only that it crashes or hangs.
    std::optional<char> path_;
};

}  // namespace mazewalk
