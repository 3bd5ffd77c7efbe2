#include "exercises/route/answer.hpp"

#include <algorithm>
#include <cmath>

#include "support/format.hpp"

namespace mazewalk::route {

namespace {

bool has_whole_costs(const Movement& movement) {
    return movement.diagonals == Diagonals::never ||
           movement.diagonal_cost == std::floor(movement.diagonal_cost);
}

int decimals_of(const AnswerForms& forms) {
    return has_whole_costs(forms.mazes.movement) ? 0 : static_cast<int>(forms.level.decimals);
}

}  // namespace

std::vector<std::string> AnswerForms::map_of(const Terrain& maze, const Track& route) const {
    std::vector<std::string> rows = rows_of(maze, mazes);
    for (std::size_t i = 0; i < route.size(); ++i) {
        // No way leads out of the end, so it has no arrow.
        if ((maze.is_an_end(route[i]) && !level.path_covers_ends) ||
            (!mazes.arrows.empty() && i + 1 == route.size()))
            continue;
        rows[route[i].row][route[i].column] =
            mazes.arrows.empty()
                ? own::role::path
                : own::role::arrows.at(std::ranges::find(step_offsets, route[i + 1] - route[i]) -
                                       step_offsets.begin());
    }
    return rows;
}

std::string AnswerForms::cost_text(double cost) const {
    return formatted("{:.{}f}", cost, decimals_of(*this));
}

bool AnswerForms::agrees_with_cost(const std::string& numeral, double cost) const {
    const double rounding = has_whole_costs(mazes.movement) ? 0 : std::pow(10.0, -decimals_of(*this)) / 2;
    return std::abs(std::strtod(numeral.c_str(), nullptr) - cost) < rounding + 1e-6;
}

Filling AnswerForms::filling_for(const Terrain& maze, const Track& route, const Movement& movement) const {
    Filling filling;
    for (const own::Piece& piece : route.empty() ? no_path : found) {
        if (!is_a_slot(piece.slot)) continue;
        Content& content = filling[piece];
        switch (piece.slot) {
            case Slot::map: content.rows = map_of(maze, route); break;
            case Slot::route: content.places = route; break;
            case Slot::moves:
                for (std::size_t i = 1; i < route.size(); ++i)
                    content.places.push_back(route[i] - route[i - 1]);
                break;
            case Slot::steps: content.text = std::to_string(route.size() - 1); break;
            case Slot::cells: content.text = std::to_string(route.size()); break;
            case Slot::cost: content.text = cost_text(movement.cost_of(maze, route)); break;
            case Slot::rows: content.text = std::to_string(maze.size.rows); break;
            case Slot::columns: content.text = std::to_string(maze.size.columns); break;
            case Slot::number: content.text = "0"; break;
            default: break;
        }
    }
    return filling;
}

std::string AnswerForms::text_for(const Terrain& maze, const Track& route) const {
    return printed(route.empty() ? no_path : found, filling_for(maze, route, mazes.movement), notation);
}

}  // namespace mazewalk::route
