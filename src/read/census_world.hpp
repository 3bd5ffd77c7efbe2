#pragma once

#include "read/grid_census.hpp"

namespace mazewalk {

/// The world that a character grid or a matrix shows. It uses up the census's rows.
ParsedWorld world_of_census(GridCensus& census, Reading& reading, bool is_table);

}  // namespace mazewalk
