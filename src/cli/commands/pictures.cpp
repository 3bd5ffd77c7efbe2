#include "cli/commands/pictures.hpp"

#include <unistd.h>

#include <algorithm>

#include "exercises/buggles/film.hpp"
#include "maze/render/pictures.hpp"
#include "maze/render/scene.hpp"
#include "support/format.hpp"
#include "support/os/files.hpp"
#include "support/os/interrupt.hpp"
#include "wumpus/view/view.hpp"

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

bool wants_pictures(const Arguments& arguments) {
    return std::ranges::any_of(picture_options,
                               [&](const Option& option) { return arguments.has(option.name); });
}

void check_picture_options(const Arguments& arguments) {
    arguments.allow_one_of({"trace", "animate", "json", "steps"});
    if (arguments.has("delay") && !arguments.has("animate"))
        throw Error("--delay sets the pace of an animation; add --animate");
    if (arguments.has("animate") && isatty(STDOUT_FILENO) == 0)
        throw Error("--animate needs a terminal as standard output; use --trace for a file or a pipe");
    for (const std::string_view name : {"svg", "html"})
        if (arguments.text(name) == "-")
            throw Error(formatted("standard output is kept for the report; give --{} a file name", name));
}

void check_picture_size(std::int64_t count, std::int64_t most, std::string_view what) {
    if (count > most)
        throw Error(formatted(
            "this is too large to picture: the limit is {} {}; use a smaller one, or only the text report",
            most, what));
}

void show_pictures(const Pictures& pictures, const Arguments& arguments, Console& console) {
    const std::chrono::milliseconds delay(arguments.integer("delay", 0, 60'000).value_or(200));
    std::vector<std::pair<std::string, std::string>> files;
    Sink text;
    if (const std::optional<std::string> path = arguments.text("svg")) {
        svg::write_document(text, pictures.figure());
        files.emplace_back(*path, text.take());
    }
    if (const std::optional<std::string> path = arguments.text("html")) {
        write_player_page(text, pictures.film());
        files.emplace_back(*path, text.take());
    }
    for (const auto& [path, content] : files) {
        const os::InterruptsHeld held;
        os::write_whole(path, content);
    }
    if (arguments.has("trace"))
        pictures.frames([&](const Frame& frame) {
            console.out << frame.heading << '\n' << frame.map << '\n';
        });
    if (arguments.has("animate")) animate(pictures.frames, delay, console);
}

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

Pictures pictures_of(const Task& task, const buggle::Replay& replay, const buggle::Shown& left,
                     const SourceFiles& sources, Look look, const Arguments& arguments) {
    const std::size_t actions = actions_worth_watching(replay);
    check_length(static_cast<std::int64_t>(actions), replay.world(), arguments);
    const std::string title = title_of(task);
    const std::string sentence = sentence_for(task, left.walk.outcome, counts_of(left.walk))->line;
    buggle::Cut cut{actions};
    if (const std::optional<std::size_t> action = replay.first_forbidden())
        cut.fault = forbidden_action(replay, *action);
    return {[=, &left] {
                return figure_of({left.world, &left.walk, task.style()}, title, sentence);
            },
            [=, &replay, &sources] { return film_of(replay, cut, sources, title, sentence); },
            [=, &replay, &sources](const std::function<void(const Frame&)>& show) {
                std::size_t step = 0;
                for_each_shot(replay, actions, sources, [&](const buggle::Shot& shot) {
                    const buggle::Shown now(replay.world(), shot.snapshot);
                    const std::string line = shot.lines.substr(0, shot.lines.find('\n'));
                    show(frame_of(step++, line.empty() ? shot.action : formatted("{}; {}", shot.action, line),
                                  task.scene(now.world, &now.walk), look));
                });
            }};
}

Pictures pictures_of(const wumpus::Replay& game, const std::string& remark) {
    check_picture_size(std::ssize(game.knowledge.visited()), 150, "visited rooms");
    check_picture_size(game.steps(), 2000, "steps in a cave");
    return {[&] { return wumpus::figure_of(game); },
            [&game, remark] {
                Film film = wumpus::film_of(game);
                film.figure.sentence += remark;
                return film;
            },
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
