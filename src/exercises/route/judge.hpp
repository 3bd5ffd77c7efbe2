#pragma once

#include "exercises/own/base.hpp"
#include "exercises/route/answer.hpp"

namespace mazewalk::route {

constexpr Part verdict_part = {"verdict", "saying rightly whether there is a route"};
constexpr Part route_part = {"route", "a route that leads from the start to the end by allowed steps"};
constexpr Part best_part = {"best", "choosing the route as the exercise's rule says"};
constexpr Part count_part = {"count", "the numbers, such as the number of steps"};

/// One maze at one level.
struct Question {
    const AnswerForms& forms;
    const Terrain& maze;
    Movement movement;               ///< A known mistake may change it.
    const Said* teachers = nullptr;  ///< Her own answer, if there is one.

    /// As in "(2, 3)".
    std::string name_of(Position at) const;
};

/// What is wrong with a route.
struct Flaw {
    Mistake mistake;
    std::optional<Position> at;
};

/// The route that an output gives, in whichever forms it does.
struct Traced {
    Track route;  ///< It may be empty for a map, whose marks need not show their order.
    Track marks;
    std::optional<Flaw> flaw;
    bool is_settled = true;  ///< If false, a map has the benefit of the doubt, and its route is not known.
    bool is_cheapest = false;

    std::int64_t steps() const { return std::ssize(route.empty() ? marks : route) - 1; }
};
Traced trace(const Question& question, const Said& said, const Cheapest& best);

/// A way to write a right route wrongly.
struct Misprint {
    Mistake mistake;
    Slot slot;
    void (*undo)(Content& content, const Question& question);

    /// Nothing if the output has no such slot.
    std::optional<Said> undone_in(Said said, const Question& question) const;
};
std::span<const Misprint> misprints();

struct Judged {
    Said said;
    Traced traced;
    Track right_route;
    bool says_found = false;
    /// The four parts by their own names, whether or not the level has them.
    Parts wrong_parts;
    Mistakes mistakes;
};
Judged judge(const Question& question, Said said);

/// The well-known mistakes of a first search.
std::vector<own::Theory> theories_for(const AnswerForms& forms);
/// Draws the output's route beside a right one.
void draw_routes(const Question& question, const Judged& judged, Advice& advice);

}  // namespace mazewalk::route
