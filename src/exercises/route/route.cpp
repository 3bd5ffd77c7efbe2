#include <algorithm>

#include "exercises/built_in.hpp"
#include "exercises/own/matcher.hpp"
#include "exercises/route/judge.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk::route {

// The base `route`: mazewalk makes the mazes, and accepts every right route.

namespace {

using own::Clash;
using own::RouteRule;

bool has_counts(const own::Form& form) {
    return std::ranges::any_of(form, own::holds_a_number, &own::Piece::slot);
}

class RouteMarker : public own::Marker {
public:
    RouteMarker(const Exercise& exercise, const Level& level) : forms_(*exercise.mazes, level.own) {
        // The marks of a part that the level lacks go to the route, or else to the count, or else to the
        // verdict.
        const Part heir = forms_.shows_route()       ? route_part
                          : has_counts(forms_.found) ? count_part
                                                     : verdict_part;
        const auto lacks = [&](Part part) {
            if (part == verdict_part) return forms_.mazes.always_reachable;
            if (part == count_part) return !has_counts(forms_.found) && !has_counts(forms_.no_path);
            return part == best_part && level.own.rule == RouteRule::any ? !forms_.lists_route()
                                                                         : !forms_.shows_route();
        };
        std::ranges::copy_if(level.parts, std::back_inserter(parts_),
                             [&](const Weighed& one) { return one.first == heir || !lacks(one.first); });
        std::ranges::find(parts_, heir, &Weighed::first)->second += sum_of(level.parts) - sum_of(parts_);
        heir_ = heir;
    }

    std::vector<Weighed> parts() const override { return parts_; }

    std::string notation() const override {
        return formatted(
            "A cell is written (row, column), counting from ({0}, {0}) at the top left.\n"
            "In a drawing, S is the start, E the end, # a wall, * a cell of the route and ! where it goes "
            "wrong.\n"
            "Where several routes are right, 'expected' shows just one of them.\n",
            forms_.mazes.first_index);
    }

    std::optional<std::string> answer(const own::Test& test) const override {
        if (forms_.level.rule == RouteRule::reference) return std::nullopt;
        return forms_.text_for(*test.maze, cheapest_route(*test.maze, forms_.mazes.movement).route);
    }

    own::Assessment assess(const own::Test& test, std::string_view output) const override {
        const Size size = test.maze->size;
        const std::optional<Said> teachers =
            test.is_teachers ? std::optional(forms_.read(test.expected, size)) : std::nullopt;
        Judged judged = judge({forms_, *test.maze, forms_.mazes.movement, teachers ? &*teachers : nullptr},
                              forms_.read(output, size));
        own::Assessment assessment{
            .mistakes = judged.mistakes,
            .is_wrong_in_printing = judged.wrong_parts.empty() ||
                                    (forms_.shows_route() && judged.wrong_parts == Parts{count_part}),
            .tidied = tidied(judged),
            .extra_line = judged.said.extra_line};
        for (const Part part : judged.wrong_parts)
            assessment.wrong_parts.insert(std::ranges::count(parts_, part, &Weighed::first) > 0 ? part
                                                                                                : heir_);
        assessment.reading = std::move(judged);
        return assessment;
    }

    std::vector<own::Theory> theories() const override { return theories_for(forms_); }

    void illustrate(const own::Assessed& assessed, Advice& advice) const override {
        const auto& judged = std::any_cast<const Judged&>(assessed.assessment.reading);
        const Terrain& maze = *assessed.test.maze;
        // A wrong count is shown beside the program's own route, which is right too.
        if (assessed.assessment.is_wrong_in_printing && !judged.traced.route.empty() &&
            !has(forms_.found, Slot::number))
            advice.expected = forms_.text_for(maze, judged.traced.route);
        else
            draw_routes({forms_, maze, forms_.mazes.movement}, judged, advice);
    }

private:
    std::optional<std::string> tidied(const Judged& judged) const {
        const Said& said = judged.said;
        if (said.verdict == Said::Verdict::none || said.verdict == Said::Verdict::both ||
            !said.contradicted.empty())
            return std::nullopt;
        const own::Form& form = judged.says_found ? forms_.found : forms_.no_path;
        Filling filling = said.filling;
        for (const own::Piece& piece : form) {
            if (!is_a_slot(piece.slot) || piece.slot == Slot::text) continue;
            if (!filling.contains(piece) || contains(join(filling[piece].rows, ""), own::role::unknown))
                return std::nullopt;
            std::string& numeral = filling[piece].text;
            const double number = std::strtod(numeral.c_str(), nullptr);
            if (holds_a_number(piece.slot) && piece.slot != Slot::number)
                numeral = piece.slot == Slot::cost ? forms_.cost_text(number) : formatted("{:.0f}", number);
        }
        return printed(form, filling, forms_.notation);
    }

    AnswerForms forms_;
    std::vector<Weighed> parts_;
    Part heir_;
};

void add_route_keys(Exercise& /*exercise*/, Level& level, exercise_file::Keys& keys) {
    using namespace exercise_file;
    own::LevelSettings& settings = level.own;
    const auto any_text = [](std::string& member) {
        return text(member, [](std::string_view) { return ""; });
    };
    keys.add(
        "rule",
        R"(Which route is right: any "shortest", "any" that enters no cell twice, or that of the "reference".)",
        choice(settings.rule, {"shortest", "any", "reference"}));
    keys.add("found",
             "The output if there is a route, with {map}, {moves}, {route}, {steps}, {cells}, {cost}, "
             "{rows}, {columns},\n# {number} for a number that only the reference knows, and {text} for "
             "anything on that line.",
             text(settings.found, [](std::string_view given) {
                 return own::flaw_in_form(
                     given, {Slot::map, Slot::moves, Slot::route, Slot::steps, Slot::cells, Slot::cost,
                             Slot::rows, Slot::columns, Slot::number, Slot::text});
             }));
    keys.add(
        "no_path", "The output if there is none.", text(settings.no_path, [](std::string_view given) {
            return own::flaw_in_form(given, {Slot::map, Slot::rows, Slot::columns, Slot::number, Slot::text});
        }));
    keys.add("move_names", "How {moves} writes each step.",
             named_texts(settings.move_names, own::step_names));
    keys.add("between_moves", "What stands between two moves.", any_text(settings.between_moves));
    keys.add("position", R"(How {route} writes a position; "" for as in the input.)",
             own::position_value(settings.position));
    keys.add("between_positions", "What stands between two positions.", any_text(settings.between_positions));
    keys.add("path_covers_ends", "Whether a {map} marks the start and the end too.",
             flag(settings.path_covers_ends));
    keys.add("decimals", "The decimals of {cost}, if diagonal_cost is not a whole number.",
             whole_number(settings.decimals, 0, 6));
}

std::optional<Clash> clash_in_moves(const AnswerForms& forms) {
    const std::vector<std::string>& names = forms.notation.move_names;
    for (const std::string& name : names)
        for (const std::string& other : names)
            if (&name != &other && (lowered(name) == lowered(other) ||
                                    (forms.level.between_moves.empty() && other.starts_with(name))))
                return Clash{
                    {"move_names", "between_moves", "found"},
                    formatted(
                        R"(then the moves {} and {} cannot be told apart; change move_names, or set between_moves = " ")",
                        in_quotes(name), in_quotes(other))};
    return std::nullopt;
}

std::optional<Clash> clash_in_meaning(const AnswerForms& forms) {
    const own::Mazes& mazes = forms.mazes;
    const own::Form& found = forms.found;
    const bool counts_steps = has(found, Slot::steps) || has(found, Slot::cells);
    if (has(found, Slot::map)) {
        if (std::string fix = own::flaw_in_symbols(forms.notation); !fix.empty())
            return Clash{{"symbols.arrows", "symbols.path", "found"}, fix};
        if (!mazes.arrows.empty() && mazes.movement.diagonals != Diagonals::never)
            return Clash{{"symbols.arrows"},
                         "four arrows cannot show diagonal steps; use path in their place"};
    }
    if (!forms.shows_route() && forms.level.rule != RouteRule::reference && mazes.has_loops) {
        const bool is_any = forms.level.rule == RouteRule::any;
        if (is_any ? counts_steps || has(found, Slot::cost) : counts_steps && !mazes.movement.is_uniform())
            return Clash{{"found"},
                         formatted("right routes may differ in their {}, so the output has to show the route "
                                   "too; add {{moves}}, {{route}} or {{map}}",
                                   is_any ? "length" : "steps, though not in their {cost}")};
    }
    if (mazes.always_reachable && !forms.shows_route() && !has_counts(found))
        return Clash{{"found"},
                     "then every maze has the same answer; add {steps}, {moves}, {route} or {map}"};
    return has(found, Slot::moves) ? clash_in_moves(forms) : std::nullopt;
}

/// Prints the answers to some mazes, and reads them back.
std::optional<Clash> clash_in_reading(const AnswerForms& forms) {
    const auto refusal = [](const std::string& text) {
        return Clash{{"found", "no_path"},
                     formatted("then this output cannot be read back in one way; make found and no_path "
                               "differ, and put something between their parts:\n{}",
                               trim_right(text))};
    };
    for (const auto& [maze, situation] : own::trial_mazes(forms.mazes)) {
        const Track route = cheapest_route(maze, forms.mazes.movement).route;
        const std::string text = forms.text_for(maze, route);
        const Judged judged = judge({forms, maze, forms.mazes.movement}, forms.read(text, maze.size));
        if (!judged.mistakes.empty() ||
            judged.said.filling != forms.filling_for(maze, route, forms.mazes.movement))
            return refusal(text);
        // A text such as "0" or "NO" may also be the answer to a maze that is not among these.
        const std::string none = forms.text_for(maze, {});
        const std::optional<Filling> as_found =
            own::Matcher(none, forms.notation, maze.size).read_whole(forms.found, own::Leniency::exact);
        const auto is_possible = [&](const auto& entry) {
            const bool may_be_free = entry.first.slot == Slot::cost &&
                                     forms.mazes.movement.costs == Costs::enter &&
                                     forms.mazes.digits.least == 0;
            return entry.first.slot == Slot::map      ? false
                   : holds_a_number(entry.first.slot) ? entry.second.text != "0" || may_be_free
                                                      : entry.second != Content();
        };
        if (as_found && !forms.mazes.always_reachable && !as_found->empty() &&
            std::ranges::all_of(*as_found, is_possible))
            return refusal(none);
    }
    return std::nullopt;
}

std::optional<Clash> clash_in_route(const Exercise& exercise, const Level& level) {
    const AnswerForms forms(*exercise.mazes, level.own);
    std::optional<Clash> clash = clash_in_meaning(forms);
    return clash ? clash : clash_in_reading(forms);
}

constexpr own::Base route_base = {
    add_route_keys, clash_in_route,
    [](const Exercise& exercise, const Level& level, const OpenProgram&) -> std::unique_ptr<own::Marker> {
        return std::make_unique<RouteMarker>(exercise, level);
    }};

}  // namespace

Exercise exercise() {
    Exercise made = own::exercise_on(route_base, {{verdict_part, 2 * one_mark},
                                                  {route_part, 4 * one_mark},
                                                  {best_part, 2 * one_mark},
                                                  {count_part, 2 * one_mark}});
    made.mazes.emplace();
    return made;
}

}  // namespace mazewalk::route
