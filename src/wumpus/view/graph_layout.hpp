#pragma once

#include <utility>
#include <vector>

#include "maze/render/svg_map.hpp"

namespace mazewalk {

/// Places the nodes of a connected graph so that their distances on the page follow those in the graph,
/// with about `spacing` for an edge. The result is wider than high, starts at 0,0, and is the same each time.
std::vector<svg::Point> lay_out_graph(int nodes, const std::vector<std::pair<int, int>>& edges, int spacing);

}  // namespace mazewalk
