#pragma once

#include <utility>
#include <vector>

#include "maze/render/pictures.hpp"
#include "maze/render/svg_map.hpp"
#include "support/sink.hpp"
#include "wumpus/rules/game.hpp"

namespace mazewalk::wumpus {

/// The cave as a graph, as far as the player came to know it.
svg::Figure figure_of(const Replay& game);
Film film_of(const Replay& game);

std::string sentence_of(const Replay& game);
/// Calls `visit` for the start and after each move, with what the player knew then and what that move was.
void for_each_step(
    const Replay& game,
    const std::function<void(std::size_t step, const Knowledge&, const std::string& reason)>& visit);

void write_rooms(Sink& out, const Knowledge& knowledge);
void write_deductions(Sink& out, const Deductions& deductions);
void write_replay_report(Sink& out, const Replay& game);
void write_replay_json(Sink& out, const Replay& game);

}  // namespace mazewalk::wumpus
namespace mazewalk {

/// Places the nodes of a connected graph so that their distances on the page follow those in the graph,
/// with about `spacing` for an edge. The result is wider than high, starts at 0,0, and is the same each time.
std::vector<svg::Point> lay_out_graph(int nodes, const std::vector<std::pair<int, int>>& edges, int spacing);

}  // namespace mazewalk
