#pragma once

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

}  // namespace mazewalk::wumpus
