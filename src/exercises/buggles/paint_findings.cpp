#include <algorithm>

#include "exercises/buggles/finding.hpp"
#include "support/format.hpp"

namespace mazewalk::buggle {
namespace {

std::optional<Finding> stray_paint(const Attempt& attempt) {
    const Replay& replay = attempt.replay;
    const std::optional<std::size_t> action = replay.first(0, replay.size(), [&](std::size_t one) {
        const Pose& pose = replay.before(one);
        return (replay.act(one) == Act::paint || (is_step(replay.act(one)) && pose.brush == Brush::down)) &&
               attempt.left.is_painted(pose.at) && !attempt.should_be_painted(pose.at);
    });
    if (!action) return std::nullopt;
    if (const auto beyond = attempt.step_beyond_the_end(); beyond && *beyond <= *action)
        return going_on(attempt, *beyond);

    const Position at = replay.before(*action).at;
    const char* why = attempt.is_to_eat()       ? "never had a bagel"
                      : at == attempt.right.end ? "holds the bagel"
                                                : "is not on the buggle's way";
    const auto paints = [&](const Mistake& named, std::string_view how, Trouble trouble) {
        return Finding{mistake_at(replay, *action, named,
                                  formatted("{} {} and should stay clean, but the buggle paints it{}",
                                            replay.name_of(at), why, how),
                                  how),
                       trouble, *action};
    };
    const Mistake too_many = {"extra-cells", "painting a cell too many"};
    if (replay.act(*action) == Act::paint)
        return paints(too_many, " with paintCell() or setCellColor()", Trouble::action);
    if (std::ranges::count(replay.steps(), *action, &Step::action) > 0)
        return paints(too_many, " on the way through", Trouble::brush);
    return paints(
        {"probe-paints", "a probe that paints",
         "A probe is a step out to look and a step back. With the brush down, each step paints the cell "
         "that the buggle leaves."},
        " by stepping there to look and coming back", Trouble::brush);
}

std::optional<Finding> missing_paint(const Attempt& attempt) {
    const Replay& replay = attempt.replay;
    std::optional<Position> bare;
    attempt.right.for_each_on_path([&](Position at) {
        if (!bare && attempt.should_be_painted(at) && !attempt.left.is_painted(at)) bare = at;
    });
    // A run that was cut short might yet have painted the last cell.
    if (!bare || (*bare == attempt.right.end && replay.log().ending != Ending::done)) return std::nullopt;
    if (const auto beyond = attempt.step_beyond_the_end(); beyond && *bare == attempt.right.end)
        return going_on(attempt, *beyond);
    const auto lacks = [&](const Mistake& named, std::size_t action, std::string_view does, Trouble trouble) {
        return Finding{
            mistake_at(replay, action, named,
                       formatted("{} should be painted, but the buggle {}", replay.name_of(*bare), does),
                       does),
            trouble, action};
    };
    const auto is_there = [&](std::size_t action) { return replay.before(action).at == *bare; };

    if (const auto wipe = replay.last(0, replay.size(), [&](std::size_t action) {
            return is_there(action) &&
                   (replay.act(action) == Act::wipe ||
                    (is_step(replay.act(action)) && replay.before(action).brush == Brush::white));
        }))
        return lacks({"cell-not-marked", "a cell left unpainted", "White is the colour of the floor."}, *wipe,
                     "makes it white", Trouble::brush);
    for (const Step& step : replay.steps())
        if (is_there(step.action) && *bare != attempt.right.end)
            return lacks({"cell-not-marked", "a cell left unpainted"}, step.action,
                         "leaves it with the brush up", Trouble::brush);
    const std::optional<std::size_t> meal = replay.first(0, replay.size(), [&](std::size_t action) {
        return is_there(action) && replay.act(action) == Act::eat;
    });
    if (*bare != attempt.right.end || !meal)
        return lacks({"cell-not-marked", "a cell left unpainted"}, 0, "never paints it", Trouble::none);
    return lacks({"last-cell", "the last cell left unpainted",
                  "The brush paints only a cell that the buggle leaves. paintCell(getColor()) paints the one "
                  "underfoot."},
                 *meal, "eats its bagel, the last one, and never paints it", Trouble::last_cell);
}

}  // namespace

std::vector<Finding> paint_findings(const Attempt& attempt) {
    std::vector<Finding> findings;
    for (const auto find : {missing_paint, stray_paint})
        if (std::optional<Finding> finding = find(attempt)) findings.push_back(std::move(*finding));
    if (findings.size() == 2 && findings[0].mistake.is_same_as(findings[1].mistake)) findings.pop_back();
    return findings;
}

}  // namespace mazewalk::buggle
