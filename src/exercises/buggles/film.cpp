#include "exercises/buggles/film.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "maze/render/names.hpp"
#include "maze/render/pictures.hpp"
#include "maze/render/svg_map.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk::buggle {
namespace {

Outcome outcome_of(const Task& task, const Replay& replay, const Shown& shown) {
    const Cell cell = shown.world.cell(shown.walk.end);
    const bool ends_well = replay.log().ending == Ending::done;
    const auto any_side = [&](auto test) {
        return std::ranges::any_of(clockwise, [&](Direction side) {
            return shown.world.can_step(cell, side) && test(shown.world.neighbour(cell, side));
        });
    };
    if (task.walker()->needs_trail) {
        if (shown.walk.bagels_left == 0) return Outcome::all_eaten;
        const auto has_bagel = [&](Cell one) { return shown.world.is_goal(one); };
        return ends_well && (has_bagel(cell) || any_side(has_bagel)) ? Outcome::out_of_moves
                                                                     : Outcome::lost_trail;
    }
    if (replay.world().is_goal(cell)) return Outcome::found;
    std::set<std::pair<Position, Direction>> taken;
    for (const Step& step : replay.steps())
        if (!taken.emplace(replay.before(step.action).at, step.direction).second && ends_well)
            return Outcome::circling;
    return ends_well && replay.is_still_busy() ? Outcome::out_of_moves : Outcome::stuck;
}

/// Empty for an action that cannot be seen.
std::string words_for(Act act, const Pose& after, Size size) {
    const auto place = [&] { return buggle_place(after.at, size); };
    const std::string_view heading = compass_names[index_of(after.heading)];
    const char* painting = after.brush == Brush::up ? "with the brush up" : "with the brush down";
    switch (act) {
        case Act::forward: return formatted("forward to {}, {}", place(), painting);
        case Act::backward: return formatted("backward to {}, {}", place(), painting);
        case Act::forward_refused: return "forward, into a wall";
        case Act::backward_refused: return "backward, into a wall";
        case Act::left: return formatted("turn to her left, to face {}", heading);
        case Act::right: return formatted("turn to her right, to face {}", heading);
        case Act::face: return formatted("face {}", heading);
        case Act::jump: return formatted("jump to {}", place());
        case Act::eat: return formatted("pick up the bagel at {}", place());
        case Act::eat_refused: return formatted("pick up at {}, where there is no bagel", place());
        case Act::drop: return formatted("drop a bagel at {}", place());
        case Act::drop_refused: return formatted("drop a bagel at {}, which has one", place());
        case Act::paint: return formatted("paint {}", place());
        case Act::wipe: return formatted("paint {} white", place());
        default: return "";
    }
}

std::string lines_of(const Site& site, const SourceFiles& sources) {
    constexpr std::size_t most_calls = 3;
    std::vector<std::string> lines;
    for (std::size_t i = 0; i < std::min(site.size(), most_calls) && !sources.empty(); ++i)
        lines.push_back((i > 0 ? "from " : "") + line_text(quoted(sources, site[i].place)));
    return join(lines, "\n");
}

std::string caption_with(const std::string& words, const std::string& lines) {
    return lines.empty() ? words : words + '\n' + lines;
}

/// Something that goes wrong, to be said right after that action.
struct Failure {
    std::size_t action;
    std::string words;
    Site site;
};

Failure failure_of(const Finding& finding, const Replay& replay) {
    const Mistake& mistake = finding.mistake;
    const bool is_the_ending =
        replay.log().ending != Ending::done && mistake.is_same_as(bad_ending(replay).mistake);
    const Log& log = replay.log();
    if (!is_the_ending)
        return {finding.action, formatted("Fault: {}.", headline_of(mistake)),
                finding.action < replay.size() ? log.site_of(finding.action) : Site()};
    return {replay.size(), formatted("The run ends early: {}. {}", headline_of(mistake), mistake.detail),
            log.last_site};
}

/// Draws each bagel and each patch of paint for the frames in which it is there.
class Patches {
public:
    explicit Patches(const World& world) {
        const Snapshot start(world);
        for_each_position(world.size(), [&](Position at) { show(start, at, 0); });
    }

    void show(const Snapshot& snapshot, Position at, std::size_t frame) {
        set({svg::Layer::visited, at}, snapshot.is_painted(at), frame);
        set({svg::Layer::marks, at}, snapshot.is_painted(at) && !snapshot.has_bagel(at), frame);
        set({svg::Layer::bagels, at}, snapshot.has_bagel(at), frame);
    }

    std::string finish(std::size_t frames) {
        while (!since_.empty()) set(since_.begin()->first, false, frames);
        return shapes_[svg::Layer::visited] + shapes_[svg::Layer::marks] + shapes_[svg::Layer::bagels];
    }

private:
    using Patch = std::pair<svg::Layer, Position>;

    void set(Patch patch, bool is_there, std::size_t frame) {
        if (is_there) {
            since_.try_emplace(patch, frame);
        } else if (const auto gone = since_.extract(patch)) {
            shapes_[patch.first] +=
                formatted(R"(<g data-from="{}" data-until="{}">{}</g>)", gone.mapped(), frame - 1,
                          svg::path_element(patch.first, svg::cell_shape(patch.first, patch.second)));
        }
    }

    std::map<Patch, std::size_t> since_;
    std::map<svg::Layer, std::string> shapes_;
};

}  // namespace

Shown::Shown(const World& original, const Snapshot& snapshot) : world(original), walk(original) {
    world.clear_goals();
    for_each_position(world.size(), [&](Position at) {
        if (snapshot.has_bagel(at))
            world.add_goal(at);
        else if (snapshot.is_painted(at))
            walk.marked.insert(world.cell(at));
    });
    walk.end = snapshot.buggle.at;
    walk.heading = snapshot.buggle.heading;
}

Shown as_a_walk(const Task& task, const Replay& replay) {
    Shown shown(replay.world(), replay.after(replay.size()));
    for (const Step& step : replay.steps()) shown.walk.route.push(step.direction);
    if (task.walker()->needs_trail) {
        shown.walk.bagels_left = shown.world.goal_count();
        shown.walk.bagels_eaten = std::ranges::count(replay.log().actions, Act::eat, &Action::act);
    }
    shown.walk.outcome = outcome_of(task, replay, shown);
    return shown;
}

std::size_t actions_worth_watching(const Replay& replay) {
    constexpr std::size_t enough_of_a_loop = 100;
    const Ending ending = replay.log().ending;
    if (ending == Ending::done) return replay.end_of_move(replay.last_move_that_changes() + 1);
    const std::size_t last_move = replay.end_of_move(replay.move_of(replay.size()) - 1);
    return ending == Ending::exception ? replay.size()
                                       : std::min(replay.size(), last_move + enough_of_a_loop);
}

void for_each_shot(const Replay& replay, std::size_t actions, const SourceFiles& sources,
                   const std::function<void(const Shot&)>& visit) {
    Simulation simulation(replay.world());
    visit({simulation.now(), simulation.pose().at, "the start"});
    auto step = replay.steps().begin();
    std::map<int, std::string> lines_by_site;
    for (std::size_t action = 0; action < actions; ++action) {
        simulation.apply(replay.log().actions[action]);
        const std::string words = words_for(replay.act(action), simulation.pose(), replay.world().size());
        if (words.empty()) continue;
        const bool is_a_step = step != replay.steps().end() && step->action == action;
        if (is_a_step) ++step;
        const auto [lines, is_new] = lines_by_site.try_emplace(replay.log().actions[action].site);
        if (is_new) lines->second = lines_of(replay.log().site_of(action), sources);
        const std::int64_t move = replay.move_of(action);
        visit({simulation.now(), replay.before(action).at,
               move > 0 ? formatted("in move {}, {}", move, words) : words, lines->second, is_a_step,
               action});
    }
}

Film film_of(const Replay& replay, const Cut& cut, const SourceFiles& sources, std::string_view title,
             std::string_view sentence) {
    const std::size_t actions = std::min(cut.actions, cut.most_actions);
    std::vector<Failure> failures;
    if (cut.fault) failures.push_back(failure_of(*cut.fault, replay));
    const bool has_the_ending = !failures.empty() && failures[0].action == replay.size();
    if (replay.log().ending != Ending::done && cut.actions >= actions_worth_watching(replay) &&
        !has_the_ending)
        failures.push_back(failure_of(bad_ending(replay), replay));

    std::vector<GridStep> steps;
    for (const Step& step : replay.steps())
        if (step.action < actions) steps.push_back({step.direction});
    svg::RoutePen pen(*replay.world().start, steps);
    auto step = steps.begin();
    Patches patches(replay.world());
    Film film;
    auto failure = failures.begin();
    const auto add_failures_before = [&](std::size_t action) {
        for (; failure != failures.end() && failure->action < action; ++failure)
            add_failure(film, caption_with(failure->words, lines_of(failure->site, sources)));
    };
    for_each_shot(replay, actions, sources, [&](const Shot& shot) {
        add_failures_before(shot.number);
        const svg::RoutePen::Stroke stroke = shot.is_a_step ? pen.step(*step++) : svg::RoutePen::Stroke{};
        grow(film, svg::Layer::route, stroke.line);
        grow(film, svg::Layer::arrows, stroke.arrow);
        patches.show(shot.snapshot, shot.done_at, film.captions.size());
        add_frame(film, shot.snapshot.buggle.at, shot.snapshot.buggle.heading,
                  caption_with(shot.action, shot.lines));
    });
    if (cut.actions > actions) {
        std::string& caption = film.captions.back();
        caption.insert(std::min(caption.find('\n'), caption.size()),
                       "; the buggle goes on, but the film leaves the rest out");
    }
    add_failures_before(SIZE_MAX);
    World bare = replay.world();
    bare.clear_goals();
    const Walk for_the_legend(replay.world());
    set_backdrop(film, {replay.world(), &for_the_legend, Symbols::buggles}, bare,
                 patches.finish(film.captions.size()), title, sentence);
    return film;
}

}  // namespace mazewalk::buggle
