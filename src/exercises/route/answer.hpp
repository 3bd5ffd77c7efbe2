#pragma once

#include <set>
#include <string>

#include "exercises/own/mazes.hpp"

namespace mazewalk::route {

using own::Content;
using own::Filling;
using own::Slot;

/// What a program's output says.
struct Said {
    enum class Verdict : std::uint8_t {
        none,
        found,
        no_route,
        both,
        by_marks,  ///< The two texts are alike, so only the marks on the map tell.
    };
    Verdict verdict = Verdict::none;
    Filling filling;
    std::set<Slot> contradicted;  ///< It gives these twice, and not alike.
    std::string extra_line;
};

/// Whether a map has a symbol that the bare maze lacks.
bool has_marks(const Content& map);

/// The two texts of a level, which print an answer and read one back. The settings must outlive it.
struct AnswerForms {
    AnswerForms(const own::Mazes& own_mazes, const own::LevelSettings& own_level)
        : mazes(own_mazes),
          level(own_level),
          notation(mazes, level),
          found(own::form_of(level.found)),
          no_path(own::form_of(level.no_path)) {}

    const own::Mazes& mazes;
    const own::LevelSettings& level;
    own::Notation notation;
    own::Form found, no_path;

    bool lists_route() const { return has(found, Slot::moves) || has(found, Slot::route); }
    bool shows_route() const { return lists_route() || has(found, Slot::map); }

    /// The maze with the route's marks on it.
    std::vector<std::string> map_of(const Terrain& maze, const Track& route) const;
    std::string cost_text(double cost) const;
    /// Whether the numeral is that cost, to as many decimals as the level prints.
    bool agrees_with_cost(const std::string& numeral, double cost) const;
    /// What each slot holds for a legal route, or for none if it is empty.
    Filling filling_for(const Terrain& maze, const Track& route, const Movement& movement) const;
    std::string text_for(const Terrain& maze, const Track& route) const;

    /// An output that is not in either form to the letter is read line by line, ever more leniently.
    Said read(std::string_view output, Size size) const;
};

}  // namespace mazewalk::route
