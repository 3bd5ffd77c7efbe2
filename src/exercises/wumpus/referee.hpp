#pragma once

#include "grader/model/fault.hpp"
#include "wumpus/rules/game.hpp"
#include "wumpus/rules/knowledge.hpp"

namespace mazewalk {

/// Plays the server's part in one game with a student's program.
class Referee {
public:
    /// The cave must outlive it.
    explicit Referee(const wumpus::Cave& cave);

    /// The first room, which the program gets unasked.
    std::string opening() const;
    /// Takes more of the program's output, and gives the replies; nothing once the game is over.
    std::optional<std::string> answer(std::string_view output);

    wumpus::Fate fate() const { return game_.fate(); }
    int moves() const { return moves_; }
    const std::string& transcript() const { return transcript_; }
    /// What lost the game, if it was more than bad luck.
    const std::optional<Mistake>& mistake() const { return mistake_; }

private:
    bool is_over() const { return mistake_ || game_.fate() != wumpus::Fate::playing; }
    std::string take_line(std::string_view line);
    std::optional<Mistake> blame_for_loss() const;

    wumpus::Game game_;
    wumpus::Knowledge knowledge_;
    wumpus::Request request_;
    std::string unfinished_line_;
    std::string transcript_;
    std::optional<Mistake> mistake_;
    int here_;
    int moves_ = 0;
};

}  // namespace mazewalk
