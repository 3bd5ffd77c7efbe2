#include <algorithm>
#include <cmath>

#include "support/format.hpp"
#include "support/unicode.hpp"
#include "wumpus/view/view.hpp"

namespace mazewalk::wumpus {
namespace {

using svg::Point;
using Places = std::map<int, Point>;  ///< The key is a room, or the exit.

constexpr int room_spacing = 64;
constexpr int room_radius = 15;
constexpr int number_height = 16;

enum class Kind : std::uint8_t {
    visited,
    start,
    safe,
    possible_pit,
    certain_pit,
    possible_wumpus,
    certain_wumpus,
    pit_or_wumpus,
    exit
};
enum class Passage : std::uint8_t { two_way, one_way, unknown };

/// Around 0,0. A shape tells the hazard; a dashed outline says that it is unvisited or uncertain.
std::string room_shape(Kind kind) {
    const auto look = [](std::string_view fill, std::string_view stroke, bool dashed) {
        return formatted(R"(fill="{}" stroke="{}" stroke-width="1.6" stroke-linejoin="round"{}/>)", fill,
                         stroke, dashed ? R"( stroke-dasharray="4 2.5")" : "");
    };
    const std::string circle = R"(<circle r="14" )", triangle = R"(<path d="M-24-12H24L0 27z" )",
                      diamond = R"(<path d="M0-22L22 0L0 22L-22 0z" )";
    switch (kind) {
        case Kind::visited: return circle + look("#dbeafe", "#1d4ed8", false);
        case Kind::start:
            return R"(<circle r="17.5" )" + look("#fff", "#15803d", false) + circle +
                   look("#dcfce7", "#15803d", false);
        case Kind::safe: return circle + look("#fff", "#15803d", true);
        case Kind::possible_pit: return triangle + look("#f1f5f9", "#475569", true);
        case Kind::certain_pit: return triangle + look("#1e293b", "#94a3b8", false);
        case Kind::possible_wumpus: return diamond + look("#fee2e2", "#b91c1c", true);
        case Kind::certain_wumpus: return diamond + look("#b91c1c", "#fca5a5", false);
        case Kind::pit_or_wumpus:
            return diamond + look("#fee2e2", "#b91c1c", true) + triangle + look("#f1f5f9", "#475569", true);
        case Kind::exit:
            return R"(<rect x="-17" y="-11" width="34" height="22" rx="4" )" +
                   look("#fef3c7", "#b45309", false);
    }
    return {};
}

Kind kind_of(int room, const Replay& game, const Knowledge& knowledge, const Deductions& known) {
    if (room == exit_way) return Kind::exit;
    if (knowledge.find(room) != nullptr) return room == game.route.front() ? Kind::start : Kind::visited;
    const bool lair = known.possible_wumpus && knowledge.may_hold_wumpus(room);
    if (lair && known.possible_wumpus->size() == 1) return Kind::certain_wumpus;
    if (std::ranges::binary_search(known.certain_pits, room)) return Kind::certain_pit;
    if (knowledge.clear_of_pits(room)) return lair ? Kind::possible_wumpus : Kind::safe;
    return lair ? Kind::pit_or_wumpus : Kind::possible_pit;
}

std::string room_with_label(int room, Kind kind, Point at, const RoomView* view) {
    const bool dark = kind == Kind::certain_pit || kind == Kind::certain_wumpus;
    std::string shapes =
        room_shape(kind) + formatted(R"(<text y="5" font-size="{}" font-weight="700" fill="{}">{}</text>)",
                                     room >= 0 && room < 100 ? number_height : 3 * number_height / 4,
                                     dark ? "#fff" : "#0f172a",
                                     room == exit_way ? "exit" : std::to_string(room));
    if (view != nullptr && view->sense != Sense{}) {
        const std::string sense = std::string(view->sense.draft ? "D" : "") + (view->sense.stench ? "S" : "");
        shapes += formatted(
            R"(<rect x="7" y="-21" width="{}" height="12" rx="6" fill="#475569"/><text x="{}" y="-12" font-size="8.5" font-weight="700" fill="#fff">{}</text>)",
            6 + 6 * sense.size(), 10 + 3 * sense.size(), sense);
    }
    return formatted(R"svg(<g text-anchor="middle" transform="translate({} {})">{}</g>)svg", at.x, at.y,
                     shapes);
}

/// `gap` keeps an arrow's tip outside the room that it points at.
std::string passage_shape(Point from, Point to, Passage passage, bool walked, double gap) {
    const std::string_view colour = walked ? "#2563eb" : "#7c8aa0";
    const std::string stroke =
        formatted(R"(fill="none" stroke="{}" stroke-width="{}")", colour, walked ? 3 : 1.3);
    const double length = std::hypot(to.x - from.x, to.y - from.y);
    if (length == 0)
        return formatted(R"(<circle cx="{}" cy="{}" r="9" {}/>)", from.x - 13, from.y + 13, stroke);
    const double x = (to.x - from.x) / length, y = (to.y - from.y) / length;
    const double short_by = passage == Passage::one_way ? gap + 9 : 0;
    std::string shapes = formatted(R"(<path d="M{} {}L{:.1f} {:.1f}" {}{}/>)", from.x, from.y,
                                   to.x - x * short_by, to.y - y * short_by, stroke,
                                   passage == Passage::unknown ? R"( stroke-dasharray="2 3")" : "");
    if (passage == Passage::one_way)
        shapes +=
            formatted(R"(<path d="M{:.1f} {:.1f}l{:.1f} {:.1f}l{:.1f} {:.1f}z" fill="{}"/>)", to.x - x * gap,
                      to.y - y * gap, -10 * x - 5 * y, -10 * y + 5 * x, 10 * y, -10 * x, colour);
    return shapes;
}

/// The shapes of the game after `step`, passages first.
std::vector<std::pair<int, std::string>> shapes_after(const Replay& game, const Places& places,
                                                      std::size_t step, const Knowledge& knowledge) {
    std::set<std::pair<int, int>> walked;
    for (std::size_t i = 0; i < step; ++i) walked.insert(std::minmax(game.route[i], game.route[i + 1]));
    std::vector<std::pair<int, std::string>> shapes;
    std::set<int> rooms;
    for (const RoomView& view : knowledge.visited()) {
        rooms.insert(view.room);
        for (const int way : std::set(view.ways.begin(), view.ways.end())) {
            rooms.insert(way);
            const RoomView* other = knowledge.find(way);
            const Passage passage = other != nullptr && other->leads_to(view.room) ? Passage::two_way
                                    : other != nullptr || way == exit_way          ? Passage::one_way
                                                                                   : Passage::unknown;
            if (passage != Passage::two_way || view.room <= way)
                shapes.emplace_back(
                    0, passage_shape(places.at(view.room), places.at(way), passage,
                                     walked.contains(std::minmax(view.room, way)), room_radius + 3));
        }
    }
    const Deductions known = knowledge.deduce();
    for (const int room : rooms)
        shapes.emplace_back(1, room_with_label(room, kind_of(room, game, knowledge, known), places.at(room),
                                               knowledge.find(room)));
    return shapes;
}

std::string explorer_at(Point here) {
    return formatted(R"(<circle cx="{}" cy="{}" r="25" fill="none" stroke="#dc2626" stroke-width="3"/>)",
                     here.x, here.y);
}

Places places_for(const Replay& game) {
    std::map<int, int> nodes;
    const auto node_of = [&](int room) {
        return nodes.emplace(room, static_cast<int>(nodes.size())).first->second;
    };
    std::vector<std::pair<int, int>> edges;
    for (const RoomView& view : game.knowledge.visited()) {
        const int from = node_of(view.room);
        for (const int way : view.ways) edges.emplace_back(from, node_of(way));
    }
    const std::vector<Point> points = lay_out_graph(static_cast<int>(nodes.size()), edges, room_spacing);
    Places places;
    for (const auto& [room, node] : nodes) places[room] = points[node];
    return places;
}

svg::Figure empty_figure(const Replay& game, const Places& places) {
    constexpr int border = 32;
    svg::Figure figure{.title = "Wumpus", .sentence = sentence_of(game), .left = -border, .top = -border};
    for (const auto& [room, at] : places) {
        figure.width = std::max(figure.width, at.x + 2 * border);
        figure.height = std::max(figure.height, at.y + 2 * border);
    }
    figure.scale = std::clamp(860.0 / figure.width, 1.0, 1.7);
    const auto small = [](const std::string& shape) {
        return formatted(R"svg(<g transform="translate(10 10)scale(.38)">{}</g>)svg", shape);
    };
    const auto way = [&](Passage passage, bool walked) {
        return small(passage_shape({-25, 0}, {25, 0}, passage, walked, 0));
    };
    figure.legend = {
        {small(room_shape(Kind::start)), "start"},
        {small(room_shape(Kind::visited)), "visited (D draft, S stench)"},
        {small(room_shape(Kind::safe)), "safe"},
        {small(room_shape(Kind::possible_pit)), "possible pit"},
        {small(room_shape(Kind::certain_pit)), "pit"},
        {small(room_shape(Kind::possible_wumpus)), "possible Wumpus"},
        {small(room_shape(Kind::certain_wumpus)), "Wumpus"},
        {R"(<circle cx="10" cy="10" r="9" fill="none" stroke="#dc2626" stroke-width="1.3"/>)", "explorer"},
        {way(Passage::two_way, true), "walked"},
        {way(Passage::two_way, false), "two-way"},
        {way(Passage::one_way, false), "one-way"},
        {way(Passage::unknown, false), "way back unknown"}};
    return figure;
}

}  // namespace

svg::Figure figure_of(const Replay& game) {
    const Places places = places_for(game);
    svg::Figure figure = empty_figure(game, places);
    for (const auto& [depth, shape] : shapes_after(game, places, game.steps(), game.knowledge))
        figure.shapes += shape + '\n';
    figure.shapes += explorer_at(places.at(game.route.back())) + '\n';
    return figure;
}

Film film_of(const Replay& game) {
    const Places places = places_for(game);
    Film film{.figure = empty_figure(game, places), .detail = number_height, .starts_zoomed_in = true};
    // Dashed outlines would be lost on a dark page, so the cave keeps a light ground.
    const auto ground = [](int left, int top, int width, int height) {
        return formatted(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="4" fill="#f8fafc"/>)", left, top,
                         width, height);
    };
    film.figure.shapes = ground(film.figure.left, film.figure.top, film.figure.width, film.figure.height);
    for (svg::LegendEntry& entry : film.figure.legend) entry.shapes.insert(0, ground(0, 0, 20, 20));
    std::map<std::pair<int, std::string>, std::vector<std::pair<std::size_t, std::size_t>>> spans;
    for_each_step(game, [&](std::size_t step, const Knowledge& knowledge, const std::string& reason) {
        film.captions.push_back(reason);
        const Point here = places.at(game.route[step]);
        film.poses.insert(film.poses.end(), {here.x, here.y, 0});
        for (auto& shape : shapes_after(game, places, step, knowledge)) {
            auto& shown = spans[std::move(shape)];
            if (shown.empty() || shown.back().second + 1 < step) shown.emplace_back(step, step);
            shown.back().second = step;
        }
    });
    if (game.broken_rule)
        add_failure(film, formatted("The game breaks a rule, at line {} of its record: {}.",
                                    game.broken_rule->line, printable(game.broken_rule->message)));
    for (const auto& [shape, shown] : spans)
        for (const auto& [from, until] : shown)
            film.figure.shapes +=
                formatted(R"(<g data-from="{}" data-until="{}">{}</g>)", from,
                          until + 1 == game.route.size() ? film.captions.size() : until, shape.second);
    film.figure.shapes += formatted(R"(<g id="actor">{}</g>)", explorer_at({}));
    return film;
}

}  // namespace mazewalk::wumpus
