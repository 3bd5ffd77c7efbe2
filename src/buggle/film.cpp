#include "buggle/film.hpp"

#include <algorithm>
#include <map>

#include "render/names.hpp"
#include "render/svg_route.hpp"
#include "render/walk_picture.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk::buggle {
namespace {

/// Empty for a deed that cannot be seen.
std::string words_for(Act act, const Pose& after, Size size) {
    const auto place = [&] { return buggle_place(after.at, size); };
    const std::string_view heading = compass_names[index_of(after.heading)];
    const char* painting = after.brush == Brush::up ? "with the brush up" : "with the brush down";
    switch (act) {
        case Act::forward: return formatted("forward to {}, {}", place(), painting);
        case Act::backward: return formatted("backward to {}, {}", place(), painting);
        case Act::forward_refused: return "forward, into a wall";
        case Act::backward_refused: return "backward, into a wall";
        case Act::left: return formatted("turn left, to face {}", heading);
        case Act::right: return formatted("turn right, to face {}", heading);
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

std::size_t deeds_worth_watching(const Story& story) {
    constexpr std::size_t enough_of_a_loop = 100;
    const Ending ending = story.log().ending;
    if (ending == Ending::done) return story.end_of_move(story.last_move_that_changes() + 1);
    const std::size_t last_move = story.end_of_move(story.move_of(story.size()) - 1);
    return ending == Ending::exception ? story.size() : std::min(story.size(), last_move + enough_of_a_loop);
}

void for_each_shot(const Story& story, std::size_t deeds, const SourceFiles& sources,
                   const std::function<void(const Shot&)>& visit) {
    Replay replay(story.world());
    visit({replay.now(), replay.pose().at, "the start"});
    auto step = story.steps().begin();
    std::map<int, std::string> lines_by_site;
    for (std::size_t deed = 0; deed < deeds; ++deed) {
        replay.apply(story.log().deeds[deed]);
        const std::string words = words_for(story.act(deed), replay.pose(), story.world().size());
        if (words.empty()) continue;
        const bool is_a_step = step != story.steps().end() && step->deed == deed;
        if (is_a_step) ++step;
        const auto [lines, is_new] = lines_by_site.try_emplace(story.log().deeds[deed].site);
        if (is_new) lines->second = lines_of(story.log().site_of(deed), sources);
        const std::int64_t move = story.move_of(deed);
        visit({replay.now(), story.before(deed).at,
               move > 0 ? formatted("in move {}, {}", move, words) : words, lines->second, is_a_step});
    }
}

Film film_of(const Story& story, std::size_t deeds, const SourceFiles& sources, std::string_view title,
             std::string_view sentence) {
    std::vector<GridStep> steps;
    for (const Step& step : story.steps())
        if (step.deed < deeds) steps.push_back({step.direction});
    svg::RoutePen pen(*story.world().start, steps);
    auto step = steps.begin();
    Patches patches(story.world());
    Film film;
    for_each_shot(story, deeds, sources, [&](const Shot& shot) {
        const svg::RoutePen::Stroke stroke = shot.is_a_step ? pen.step(*step++) : svg::RoutePen::Stroke{};
        grow(film, svg::Layer::route, stroke.line);
        grow(film, svg::Layer::arrows, stroke.arrow);
        patches.show(shot.snapshot, shot.done_at, film.captions.size());
        add_frame(film, shot.snapshot.buggle.at, shot.snapshot.buggle.heading,
                  shot.lines.empty() ? shot.deed : shot.deed + '\n' + shot.lines);
    });
    World bare = story.world();
    bare.clear_goals();
    const Walk for_the_legend(story.world());
    set_backdrop(film, {story.world(), &for_the_legend, Symbols::buggles}, bare,
                 patches.finish(film.captions.size()), title, sentence);
    return film;
}

Film short_film_of(const Story& story, std::size_t deeds, const SourceFiles& sources,
                   std::string_view title) {
    constexpr std::size_t most_deeds = 10'000;
    Film film = film_of(story, std::min(deeds, most_deeds), sources, title, "Your buggle's walk");
    if (deeds > most_deeds) {
        std::string& caption = film.captions.back();
        caption.insert(std::min(caption.find('\n'), caption.size()),
                       "; the buggle goes on, but the film stops here");
    }
    return film;
}

}  // namespace mazewalk::buggle
