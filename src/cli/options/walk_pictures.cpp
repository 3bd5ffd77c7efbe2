#include "cli/options/walk_pictures.hpp"

#include "buggle/film.hpp"
#include "render/playback.hpp"
#include "render/walk_picture.hpp"
#include "support/format.hpp"
#include "wumpus/view/cave_picture.hpp"
#include "wumpus/view/replay_report.hpp"

namespace mazewalk::cli {
namespace {

std::string step_heading(std::size_t step, std::string_view reason) {
    return formatted("Step {}: {}", step, reason);
}

std::pair<int, int> place_in_text(Position at, Look look) {
    if (look == Look::drawn) return {2 * at.row + 1, 4 * at.column + 2};
    return {at.row, look == Look::brackets ? 3 * at.column + 1 : at.column};
}

void check_length(std::int64_t steps, const World& world, const Arguments& arguments) {
    constexpr std::int64_t most_traced_cells = 200'000'000;
    check_picture_size(steps, most_pictured_steps, "steps");
    if (arguments.has("trace"))
        check_picture_size(steps * world.size().cells(), most_traced_cells,
                           "cells in all the maps of a trace");
}

std::string title_of(const Task& task) {
    std::string title = task.level().wording.title;
    if (title.ends_with(':')) title.pop_back();
    return title.empty() ? std::string(task.level().name) : title;
}

Frame frame_of(std::size_t step, std::string_view reason, const Scene& scene, Look look) {
    Sink map;
    write_map(map, scene, look);
    return {step_heading(step, reason), map.take(), place_in_text(*scene.buggle(), look)};
}

}  // namespace

Pictures pictures_of(const Task& task, const World& world, const Walk& walk, Look look,
                     const Arguments& arguments) {
    const std::optional<std::string> unsaid = count_left_unsaid(task, walk);
    return pictures_of(task, world, walk,
                       unsaid ? *unsaid : sentence_for(task, walk.outcome, counts_of(walk))->line, look,
                       arguments);
}

Pictures pictures_of(const Task& task, const World& world, const Walk& walk, const std::string& sentence,
                     Look look, const Arguments& arguments) {
    check_length(std::ssize(walk.log), world, arguments);
    // A picture has shapes for the usual symbols, whichever the text uses.
    const Scene scene{world, &walk, task.style()};
    const std::string title = title_of(task);
    return {[=] { return figure_of(scene, title, sentence); },
            [=] { return film_of(scene, title, sentence); },
            [=](const std::function<void(const Frame&)>& show) {
                Playback playback(task.scene(scene.world, scene.walk));
                do {
                    show(frame_of(playback.step(), playback.reason(), playback.scene(), look));
                } while (playback.advance());
            }};
}

Pictures pictures_of(const Task& task, const buggle::Story& story, const buggle::Shown& left,
                     const SourceFiles& sources, Look look, const Arguments& arguments) {
    const std::size_t deeds = deeds_worth_watching(story);
    check_length(static_cast<std::int64_t>(deeds), story.world(), arguments);
    const std::string title = title_of(task);
    const std::string sentence = sentence_for(task, left.walk.outcome, counts_of(left.walk))->line;
    return {[=, &left] {
                return figure_of({left.world, &left.walk, task.style()}, title, sentence);
            },
            [=, &story, &sources] { return film_of(story, deeds, sources, title, sentence); },
            [=, &story, &sources](const std::function<void(const Frame&)>& show) {
                std::size_t step = 0;
                for_each_shot(story, deeds, sources, [&](const buggle::Shot& shot) {
                    const buggle::Shown now(story.world(), shot.snapshot);
                    const std::string line = shot.lines.substr(0, shot.lines.find('\n'));
                    show(frame_of(step++, line.empty() ? shot.deed : formatted("{}; {}", shot.deed, line),
                                  task.scene(now.world, &now.walk), look));
                });
            }};
}

Pictures pictures_of(const wumpus::Replay& game) {
    check_picture_size(std::ssize(game.knowledge.visited()), 150, "visited rooms");
    check_picture_size(game.steps(), 2000, "steps in a cave");
    return {[&] { return wumpus::figure_of(game); }, [&] { return wumpus::film_of(game); },
            [&](const std::function<void(const Frame&)>& show) {
                wumpus::for_each_step(game, [&](std::size_t step, const wumpus::Knowledge& knowledge,
                                                const std::string& reason) {
                    Sink map;
                    wumpus::write_rooms(map, knowledge);
                    wumpus::write_deductions(map, knowledge.deduce());
                    show({step_heading(step, reason), map.take()});
                });
            }};
}

}  // namespace mazewalk::cli
