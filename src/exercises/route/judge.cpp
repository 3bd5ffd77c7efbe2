#include "exercises/route/judge.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk::route {
namespace {

using Verdict = Said::Verdict;
using own::RouteRule;

class Judge {
public:
    Judge(const Question& question, Said said)
        : question_(question),
          forms_(question.forms),
          maze_(question.maze),
          best_(cheapest_route(maze_, question.movement)) {
        judged_.said = std::move(said);
        judged_.right_route = best_.route;
        if (forms_.level.rule == RouteRule::reference && question.teachers != nullptr && !best_.route.empty())
            if (Traced hers = trace(question, *question.teachers, best_); !hers.flaw && !hers.route.empty())
                judged_.right_route = std::move(hers.route);
    }

    Judged run() {
        const bool has_route = !best_.route.empty();
        const Content* map = content_of(said().filling, Slot::map);
        // A route of one step leaves no marks between its ends.
        const auto shows_by_marks = [&] {
            return (map != nullptr && has_marks(*map)) ||
                   (has_route && !trace(question_, said(), best_).flaw);
        };
        judged_.says_found = said().verdict == Verdict::by_marks ? shows_by_marks()
                             : said().verdict == Verdict::both   ? has_route
                                                                 : said().verdict == Verdict::found;
        if (judged_.says_found && forms_.shows_route()) judged_.traced = trace(question_, said(), best_);
        if (said().verdict == Verdict::none || judged_.says_found != has_route) {
            charge({verdict_part, route_part, best_part, count_part}, wrong_verdict());
            return std::move(judged_);
        }
        if (said().verdict == Verdict::both)
            charge({verdict_part},
                   departing("two verdicts",
                             "your program says both that there is a route and that there is none"));
        if (has_route && forms_.shows_route()) judge_route();
        if (!has_route && has(forms_.no_path, Slot::map) &&
            (map == nullptr || map->rows != forms_.map_of(maze_, {})))
            charge(
                {route_part},
                departing("the maze is not shown as it is",
                          "there is no route, so the map should show the maze as it is, but yours does not"));
        for (const own::Piece& piece : has_route ? forms_.found : forms_.no_path)
            if (holds_a_number(piece.slot)) judge_number(piece);
        return std::move(judged_);
    }

private:
    const Said& said() const { return judged_.said; }

    void charge(const Parts& parts, Mistake mistake) {
        judged_.wrong_parts.insert(parts.begin(), parts.end());
        judged_.mistakes.push_back(std::move(mistake));
    }

    Mistake wrong_verdict() const {
        if (said().verdict == Verdict::none)
            return departing(
                "no answer in the exercise's format",
                formatted("there is {} route, but your program prints no answer in the exercise's format",
                          best_.route.empty() ? "no" : "a"));
        if (best_.route.empty())
            return departing("a route where there is none",
                             "no route leads to the end, but your program does not say so");
        return departing("a route is missed",
                         formatted("there is a route of {}, but your program says that there is none",
                                   counted(std::ssize(best_.route) - 1, "step")));
    }

    void judge_route() {
        walked_ = judged_.traced;
        if (walked_.flaw) {
            charge({route_part}, walked_.flaw->mistake);
            // A right route that is only written wrongly is charged once.
            for (const Misprint& misprint : misprints())
                if (const std::optional<Said> undone =
                        walked_.flaw ? misprint.undone_in(said(), question_) : std::nullopt)
                    if (Traced traced = trace(question_, *undone, best_); !traced.flaw && traced.is_settled)
                        walked_ = std::move(traced);
        }
        const std::optional<Mistake> broken = walked_.flaw ? std::nullopt : broken_rule();
        if (broken) charge({best_part}, *broken);
        if (walked_.flaw) judged_.wrong_parts.insert(best_part);
    }

    std::optional<Mistake> broken_rule() const {
        if (forms_.level.rule == RouteRule::reference) {
            const auto differs = [&](const auto& entry) {
                const auto own = said().filling.find(entry.first);
                return entry.first.slot < Slot::text &&
                       (own == said().filling.end() || own->second != entry.second);
            };
            if (question_.teachers == nullptr || walked_.route == judged_.right_route ||
                std::ranges::none_of(question_.teachers->filling, differs))
                return std::nullopt;
            return departing("another route than the exercise's order gives",
                             "your route is legal, but the exercise's order of search gives another");
        }
        if (forms_.level.rule == RouteRule::any) {
            std::set<Position> entered;
            for (const Position at : walked_.route)
                if (!entered.insert(at).second)
                    return departing(
                        "a cell is entered twice",
                        formatted("your route is legal, but enters {} twice", question_.name_of(at)));
            return std::nullopt;
        }
        if (walked_.is_cheapest) return std::nullopt;
        const char* kind = "a route that is not the best";
        if (walked_.route.empty())
            return departing(kind, formatted("your map marks {}, and no best route runs through just those",
                                             counted(std::ssize(walked_.marks) - 2, "cell")));
        if (question_.movement.is_uniform())
            return departing(kind, formatted("your route is legal, but takes {} steps where {} will do",
                                             walked_.steps(), best_.route.size() - 1));
        return departing(kind, formatted("your route is legal, but costs {} where {} will do",
                                         forms_.cost_text(cost_of(walked_.route)),
                                         forms_.cost_text(cost_of(best_.route))));
    }

    double cost_of(const Track& route) const { return question_.movement.cost_of(maze_, route); }

    /// Nothing where any number will do.
    std::optional<double> number_for(const own::Piece& piece, const Traced& traced) const {
        const bool is_teachers = piece.slot == Slot::number ||
                                 (forms_.level.rule == RouteRule::reference && !forms_.shows_route());
        if (piece.slot == Slot::rows || piece.slot == Slot::columns)
            return piece.slot == Slot::rows ? maze_.size.rows : maze_.size.columns;
        if (is_teachers) {
            if (question_.teachers == nullptr || !question_.teachers->filling.contains(piece))
                return std::nullopt;
            return std::strtod(question_.teachers->filling.at(piece).text.c_str(), nullptr);
        }
        if (piece.slot == Slot::cost)
            return traced.route.empty() ? std::nullopt : std::optional(cost_of(traced.route));
        return traced.steps() + (piece.slot == Slot::cells ? 1 : 0);
    }

    void judge_number(const own::Piece& piece) {
        const std::string name = own::name_of(piece.slot);
        const std::string noun = piece.slot == Slot::cost ? "cost"
                                 : piece.slot == Slot::number
                                     ? "number"
                                     : "number of " + name.substr(1, name.size() - 2);
        const auto given = said().filling.find(piece);
        const auto agrees_with = [&](std::optional<double> right) {
            return !right || (piece.slot == Slot::cost
                                  ? forms_.agrees_with_cost(given->second.text, *right)
                                  : is_same_cost(std::strtod(given->second.text.c_str(), nullptr), *right));
        };
        const bool is_given = given != said().filling.end() && !said().contradicted.contains(piece.slot);
        const bool is_of_own_route =
            forms_.shows_route() && !walked_.flaw && piece.slot >= Slot::steps && piece.slot <= Slot::cost;
        const std::optional<double> right =
            number_for(piece, is_of_own_route ? walked_ : Traced{judged_.right_route});
        if (is_given && agrees_with(right)) return;
        // The count of a route that is not legal may follow from that, and is then no second fault.
        if (walked_.flaw && is_given && piece.slot != Slot::cost && agrees_with(number_for(piece, walked_)))
            return;
        if (walked_.flaw) return void(judged_.wrong_parts.insert(count_part));
        if (!is_given)
            return charge(
                {count_part},
                departing(formatted("the {} is missing", noun),
                          given == said().filling.end()
                              ? formatted("your program does not print the {}", noun)
                              : formatted("your program prints the {} twice, and not alike", noun)));
        charge({count_part}, departing(formatted("the {} is wrong", noun),
                                       formatted("the {} {} {}, but your program says {}", noun,
                                                 is_of_own_route ? "of your route is" : "should be",
                                                 piece.slot == Slot::cost ? forms_.cost_text(*right)
                                                                          : formatted("{}", *right),
                                                 given->second.text)));
    }

    const Question& question_;
    const AnswerForms& forms_;
    const Terrain& maze_;
    Cheapest best_;
    Judged judged_;
    Traced walked_;  ///< The output's route, with any misprint undone.
};

}  // namespace

Judged judge(const Question& question, Said said) {
    return Judge(question, std::move(said)).run();
}

}  // namespace mazewalk::route
