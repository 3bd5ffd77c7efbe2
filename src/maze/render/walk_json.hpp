#pragma once

#include <string_view>

#include "maze/world/walk.hpp"
#include "support/sink.hpp"

namespace mazewalk {

/// What a walker knows besides its path.
enum class JsonExtras : std::uint8_t { none, dead_ends, heading, bagels, length };

/// The count to report; none where the walker has no answer without a path.
using StepCount = std::optional<std::int64_t>;

// These stream: a path may have hundreds of millions of cells, which no JSON tree could hold. They write
// only numbers and our own names, so nothing needs escaping.
void write_walk_json(Sink& out, std::string_view walker, const World& world, const Walk& walk,
                     StepCount steps, JsonExtras extras);
void write_world_json(Sink& out, const World& world);

}  // namespace mazewalk
