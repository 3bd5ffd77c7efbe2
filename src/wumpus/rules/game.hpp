#pragma once

#include "support/error.hpp"
#include "wumpus/rules/knowledge.hpp"
#include "wumpus/rules/protocol.hpp"

namespace mazewalk::wumpus {

enum class Fate : std::uint8_t { playing, won, pit, wumpus, wrong_room, manual_exit };

/// The rules. Replay, play, serve and grade all go through this class.
class Game {
public:
    /// The cave must outlive the game.
    explicit Game(const Cave& cave, bool manual = false, std::string victory_token = "victory")
        : cave_(&cave), room_(cave.start), manual_(manual), victory_token_(std::move(victory_token)) {}

    Reply look() const { return {.view = cave_->view(room_)}; }
    /// A move that breaks a rule is refused and changes nothing.
    Reply move(int way, std::optional<int> named_room);
    Fate fate() const { return fate_; }

private:
    Reply lose(Fate fate, std::string message);

    const Cave* cave_;
    int room_;
    bool manual_;
    std::string victory_token_;
    Fate fate_ = Fate::playing;
};

enum class Ending : std::uint8_t { in_cave, died, found };

/// A game as far as it kept the rules.
struct Replay {
    Knowledge knowledge;
    std::vector<int> route;  ///< Every room entered, and -1 for the exit.
    Ending ending = Ending::in_cave;
    bool manual = false;
    bool won = false;
    std::optional<int> named_room;
    std::optional<Warning> broken_rule;
    Warnings warnings;

    std::int64_t steps() const { return std::ssize(route) - 1; }
};

/// The dialogue's first reply must be a room.
Replay replay(const Dialogue& dialogue);

}  // namespace mazewalk::wumpus
