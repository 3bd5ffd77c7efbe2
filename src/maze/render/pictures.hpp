#pragma once

#include <map>

#include "maze/render/svg_map.hpp"

namespace mazewalk {

/// A figure and how it changes with each step. The page only shows these frames; it knows no rule.
/// Shapes with `data-from` and `data-until` attributes appear for those steps alone.
struct Film {
    /// A path that gets longer: its whole data, and how many characters each frame adds.
    struct GrowingPath {
        std::string data;
        std::vector<int> growth;
    };

    svg::Figure figure;
    std::vector<std::string> captions;         ///< Each frame has one. Lines after the first are code.
    std::map<std::string, GrowingPath> paths;  ///< The key is the element's id.
    /// For each frame, where the element `actor` is and how it is turned: x, y and quarter turns.
    std::vector<int> poses;
    std::vector<std::size_t> failures;  ///< The frames that say what went wrong. The page starts with those.
    /// The height of the smallest thing that has to be seen. Zooming in makes that as large as a headline.
    int detail = svg::cell_units / 2;
    bool starts_zoomed_in = false;
};

/// The player's elements, for assets::player_js to bring to life.
std::string player_html(const Film& film);
void write_player_page(Sink& out, const Film& film);

/// The world, and its finished walk if it has one.
svg::Figure figure_of(const Scene& scene, std::string_view title, std::string_view sentence);

/// The walk step by step. It needs the whole log.
Film film_of(const Scene& scene, std::string_view title, std::string_view sentence);

// The pieces of a film, for a walk that no Walk can hold.

/// Adds to the next frame's path of that layer.
void grow(Film& film, svg::Layer layer, std::string_view more);
void add_frame(Film& film, Position at, Direction heading, std::string caption);
/// Adds a frame in which nothing moves, and whose caption says what has gone wrong.
void add_failure(Film& film, std::string caption);
/// Draws `floor`, the `overlay` above it, the growing paths and the actor. The scene gives the legend.
void set_backdrop(Film& film, const Scene& scene, const World& floor, std::string overlay,
                  std::string_view title, std::string_view sentence);

}  // namespace mazewalk
