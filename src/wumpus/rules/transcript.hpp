#pragma once

#include "read/line_reader.hpp"
#include "support/error.hpp"
#include "wumpus/rules/protocol.hpp"

namespace mazewalk::wumpus {

/// The games of a transcript, or the one game of a cave file. Throws InputError.
std::vector<Dialogue> read_games(ByteSource source, Warnings& warnings);

/// The cave of a cave file. Throws InputError.
Cave read_cave(ByteSource source, Warnings& warnings);

}  // namespace mazewalk::wumpus
