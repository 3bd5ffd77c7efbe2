#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <vector>

#include "exercises/walks/answer/answer.hpp"
#include "grader/model/fault.hpp"

namespace mazewalk {

/// What a program does with a world: it reads it, walks it, and draws the walk. It starts out right, and
/// each known mistake changes one stage, so any number of them combine.
struct Behaviour {
    /// Gives nothing where the effect on that world is anyone's guess.
    using Misreading = std::function<std::optional<World>(const World&)>;
    using StepTest = std::function<bool(const World&, Position from, Direction)>;
    using Misdrawing = std::function<void(Map&, const World&, const std::optional<Walk>&)>;

    explicit Behaviour(const Task& task) : walker(task.walker()), rules(task.level().rules) {}

    std::vector<Misreading> misreadings;
    const Walker* walker;
    Rules rules;
    std::vector<StepTest> never_takes;
    std::vector<StepTest> overlooks_blocks_on;
    std::vector<Misdrawing> misdrawings;
};

struct KnownMistake {
    Mistake mistake;
    std::function<void(Behaviour&)> make;
};

struct Prediction {
    Answer answer;
    std::vector<LoggedStep> log;
};

/// What a program that behaves so would answer, if that can be known.
std::optional<Prediction> predict(const Task& task, const Behaviour& behaviour, const World& world);

/// Every order of the same four but this one.
template <typename Way>
std::vector<std::array<Way, 4>> other_orders(const std::array<Way, 4>& own) {
    std::vector<std::array<Way, 4>> orders;
    for (std::array<Way, 4> order = own; std::ranges::next_permutation(order), order != own;)
        orders.push_back(order);
    return orders;
}

/// Every known mistake that a program can make in this task, worded for the task's own rules and symbols.
std::vector<KnownMistake> known_mistakes(const Task& task);

/// Collects them. Each method is one way of going wrong.
struct Catalogue {
    Task task;
    std::vector<KnownMistake> mistakes;

    const Rules& rules() const { return task.level().rules; }

    void add(Mistake mistake, std::function<void(Behaviour&)> make);
    void with_rules(Mistake mistake, std::function<void(Rules&)> change);
    void misread(Mistake mistake, Behaviour::Misreading read);
    void barring(Mistake mistake, Behaviour::StepTest never_takes);
    void misdrawn(Mistake mistake, Behaviour::Misdrawing draw);
    void replacing(Mistake mistake, char from, char to);
};

void add_map_mistakes(Catalogue& known);
void add_walk_mistakes(Catalogue& known);
void add_buggle_mistakes(Catalogue& known);

// Those that are named in more than one way.
Mistake through_block(std::string detail);
Mistake no_sidestep(const Rules& rules);
Mistake end_priority();
Mistake rows_columns_swapped(std::string detail);
Mistake missing_direction(std::string detail);
Mistake fixed_size(const Exercise& exercise, std::string_view sign);
Mistake path_not_marked(const CellSymbols& symbols);

constexpr const char* wrong_hand_id = "wrong-hand";
constexpr const char* swapped_id = "rows-columns-swapped";
constexpr const char* wrong_symbol_id = "wrong-symbol";
constexpr const char* wrong_symbol_name = "the wrong symbol";
/// Each of `right` is drawn as the character at the same place in `drawn`.
Mistake wrong_symbols(const CellSymbols& symbols, std::string_view right, std::string_view drawn);

/// Adds every order but the right one.
template <typename Way>
void add_other_orders(Catalogue& known, std::array<Way, 4> Rules::*member,
                      const std::array<std::string_view, 4>& names) {
    const auto listed = [&](const std::array<Way, 4>& order) {
        std::string text;
        for (const Way way : order)
            text.append(text.empty() ? "" : ", ").append(names[static_cast<std::size_t>(way)]);
        return text;
    };
    const std::array<Way, 4> right = known.rules().*member;
    for (const std::array<Way, 4>& order : other_orders(right))
        known.with_rules(
            {"neighbour-order", "another neighbour order",
             "The order " + listed(order) + " gives this output; it should be " + listed(right) + "."},
            [=](Rules& rules) { rules.*member = order; });
}

}  // namespace mazewalk
