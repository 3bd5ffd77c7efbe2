#pragma once

#include "support/error.hpp"
#include "support/line_reader.hpp"
#include "wumpus/rules/protocol.hpp"

namespace mazewalk::wumpus {

/// A cave, and the game that its file plays in it.
struct CaveFile {
    struct Move {
        int way;
        std::int64_t line;
    };
    Cave cave;
    std::vector<Move> moves;
    std::optional<int> guess;
};

bool opens_cave_file(LineReader& lines);
CaveFile read_cave_file(LineReader& lines);
std::string cave_text(const Cave& cave);

/// The file's moves as the rules answer them.
Dialogue play_moves(const CaveFile& file);

/// The games of a transcript, or the one game of a cave file. Throws InputError.
std::vector<Dialogue> read_games(ByteSource source, Warnings& warnings);

/// The cave of a cave file. Throws InputError.
Cave read_cave(ByteSource source, Warnings& warnings);

}  // namespace mazewalk::wumpus
