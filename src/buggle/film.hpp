#pragma once

#include "buggle/story.hpp"
#include "render/player_page.hpp"

namespace mazewalk::buggle {

/// The deeds that are worth watching: after the last change to the world, one more move is enough.
std::size_t deeds_worth_watching(const Story& story);

struct Shot {
    const Snapshot& snapshot;
    Position done_at;        ///< The only cell that the deed can have changed.
    std::string deed;        ///< As in "in move 3, turn left, to face north".
    std::string lines;       ///< One for each call that led to it, with its text; empty without sources.
    bool is_a_step = false;  ///< One of Story::steps.
};

/// The start, and then each of so many deeds that can be seen or was refused.
void for_each_shot(const Story& story, std::size_t deeds, const SourceFiles& sources,
                   const std::function<void(const Shot&)>& visit);

Film film_of(const Story& story, std::size_t deeds, const SourceFiles& sources, std::string_view title,
             std::string_view sentence);

/// For a report, which may hold the films of a whole class: a very long one stops early, and says so.
Film short_film_of(const Story& story, std::size_t deeds, const SourceFiles& sources, std::string_view title);

}  // namespace mazewalk::buggle
