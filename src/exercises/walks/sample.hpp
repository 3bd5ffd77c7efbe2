#pragma once

#include <memory>
#include <set>

#include "exercises/walks/answer/answer.hpp"

namespace mazewalk {

/// A world and the right answer to a task in it. Every student's sample shares it.
struct Question {
    Task task;
    World world;
    Answer right;
    /// False if a teacher's own output is the right one, and the task's rules do not give it. Nothing may
    /// then be said about rules.
    bool follows_rules = true;
    /// Unread lines that the teacher's output has in every world. They tell nothing, so they are layout.
    Lines fixed_lines;
};

std::shared_ptr<const Question> question_for(const Task& task, World world);
std::shared_ptr<const Question> question_for(const Task& task, World world, const std::optional<Walk>& walk);
/// Takes a teacher's own output as the right answer.
std::shared_ptr<const Question> question_answered_by(const Task& task, World world, std::string text,
                                                     Lines fixed_lines = {});

/// One output beside the right one.
class Sample {
public:
    Sample(std::shared_ptr<const Question> question, std::string output);

    const Task& task() const { return question_->task; }
    const World& world() const { return question_->world; }
    bool follows_rules() const { return question_->follows_rules; }
    /// Where the exercise accepts two readings of a rule, or any shortest route, this follows the program's.
    const Answer& expected() const { return other_reading_ ? *other_reading_ : question_->right; }
    const Answer& actual() const { return actual_ ? *actual_ : expected(); }

    bool is_exact() const { return !actual_; }
    /// Whether it has the expected output's unread lines, but for the fixed ones, exactly and in order.
    bool matches_unread_lines() const;
    const Parts& wrong_parts() const { return wrong_parts_; }
    bool has_right_map() const { return actual().map == expected().map; }
    /// Right, but perhaps for its layout.
    bool content_is_right() const { return wrong_parts_.empty(); }

    /// The sample as it would be if the program had drawn this map.
    Sample with_map(Map map) const;

private:
    void accept_other_readings();
    void accept_other_route();
    Parts judged() const;

    std::shared_ptr<const Question> question_;
    std::shared_ptr<const Answer> other_reading_;
    std::optional<Answer> actual_;  ///< Nothing if it is the expected one to the byte.
    Parts wrong_parts_;
};

/// For a walker that finds a shortest route, of which any is right: what is wrong with the output's map.
/// Empty if it marks such a route and nothing else.
std::string flaw_in_route(const Sample& sample);

// What the marks on a wrong map look like, whichever rule made them.

using Places = std::set<Position>;

/// The given map, with the start and the end put back where the right map has them and a mark hides them.
Map with_ends_restored(const Task& task, const Map& right, Map given);

struct Differences {
    Places extra_marks, missing_marks, marked_blocks;
    bool other = false;  ///< More than marks differ, or it is no walk from a start to an end.

    bool only_adds_marks() const { return !other && missing_marks.empty() && marked_blocks.empty(); }
};
Differences differences_in(const Sample& sample);

/// Whether all these cells can be reached from the start over marks and the end, and over blocks if
/// `bridged`.
bool are_joined_to_start(const Sample& sample, const Places& cells, bool bridged = false);

/// The further cells that the output marks, if the rules say stuck and it has their walk and then more steps
/// that hang together.
std::optional<Places> detour_in(const Sample& sample);
/// A detour with nothing else wrong: it leaves the start and the end alone, and counts each cell that it
/// marks.
bool is_sound_detour(const Sample& sample);

}  // namespace mazewalk
