#include "exercises/walks/diagnose/theory.hpp"

#include <algorithm>

#include "exercises/walks/diagnose/catalogue.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

/// With fewer wrong outputs than this, a theory must be one mistake that shows on the map and that nothing
/// contradicts.
constexpr std::size_t enough_wrong_outputs = 5;
/// A mistake that would show far more often than the program fails is not the program's.
constexpr std::size_t most_against_each = 5;
/// There are thousands of pairs, so one could fit a few outputs by chance, and each try must be cheap.
constexpr std::size_t enough_outputs_for_pairs = 30;
constexpr std::int64_t most_cells_for_pairs = 1024;

using Guess = std::vector<const KnownMistake*>;

/// Whether the sentence and the position lines agree, as far as they could be read.
bool words_agree(const Answer& predicted, const Answer& actual) {
    const bool in_other_words = !actual.layout.unread.empty();
    return (predicted.sentences == actual.sentences || (actual.sentences.empty() && in_other_words)) &&
           (predicted.positions == actual.positions || (actual.positions.empty() && in_other_words));
}

class TheorySearch {
public:
    TheorySearch(std::span<const Sample* const> wrong_outputs, std::span<const Sample* const> others)
        : task_(wrong_outputs[0]->task()), wrong_outputs_(wrong_outputs), others_(others) {}

    std::vector<Theory> best() {
        const std::vector<KnownMistake> known = known_mistakes(task_);
        consider({});
        for (const KnownMistake& one : known) consider({&one});
        if (!best_.empty() || !can_bear_pairs()) return std::move(best_);
        for (auto one = known.begin(); one != known.end(); ++one)
            for (auto other = one + 1; other != known.end(); ++other)
                if (one->mistake.id != other->mistake.id) consider({&*one, &*other});
        return std::move(best_);
    }

private:
    /// How much a theory assumes, then how many outputs speak against it.
    using Cost = std::pair<std::size_t, std::size_t>;

    bool can_bear_pairs() const {
        const Sample& first = *wrong_outputs_[0];
        return wrong_outputs_.size() >= enough_wrong_outputs &&
               wrong_outputs_.size() + others_.size() >= enough_outputs_for_pairs &&
               first.world().size().cells() <= most_cells_for_pairs && !first.has_right_map();
    }

    void consider(const Guess& guess) {
        Behaviour behaviour(task_);
        for (const KnownMistake* known : guess) known->make(behaviour);
        SymbolTally tally(task_);
        std::size_t reproduced = 0;
        bool in_words_too = true;
        for (const Sample* sample : wrong_outputs_) {
            const std::optional<Prediction> prediction = predict(task_, behaviour, sample->world());
            if (!prediction) continue;
            if (!tally.add(prediction->answer.map, sample->actual().map)) return;
            if (sample->has_right_map() && !prediction->answer.has_same_content(sample->actual())) return;
            in_words_too = in_words_too && words_agree(prediction->answer, sample->actual());
            ++reproduced;
        }
        const std::optional<Relabelling> symbols = tally.relabelling();
        if (reproduced * 4 < wrong_outputs_.size() || !symbols || merges_symbols(*symbols) ||
            (guess.empty() && symbols->right.empty()))
            return;

        // A character that the exercise does not have is proof by itself, and assumes nothing.
        const bool swaps = symbols->drawn.find_first_of(task_.alphabet()) != std::string::npos;
        const std::size_t assumed = guess.size() + (swaps ? 1 : 0) + (in_words_too ? 0 : 1);
        // A mistake that is made only in some situations is still that mistake, given enough cases.
        const std::size_t against = contradictions(behaviour);
        const bool is_bold = assumed > 1 || against > 0 || wrong_outputs_[0]->has_right_map();
        if (against > (assumed > 1 ? 0 : most_against_each * reproduced) ||
            (is_bold && reproduced < enough_wrong_outputs))
            return;

        Theory theory{.symbols = *symbols};
        for (const KnownMistake* known : guess) theory.mistakes.push_back(*known);
        if (against > 0 && !theory.mistakes.empty())
            theory.mistakes[0].mistake.detail += " Your program does this on some maps only.";
        keep_if_best(std::move(theory), {assumed, against});
    }

    /// Drawing one thing as another that keeps its own symbol loses information. The catalogue names those.
    bool merges_symbols(const Relabelling& symbols) const {
        return std::ranges::any_of(symbols.drawn, [&](char drawn) {
            return contains(task_.alphabet(), drawn) && !contains(symbols.right, drawn);
        });
    }

    std::size_t contradictions(const Behaviour& behaviour) const {
        return std::ranges::count_if(others_, [&](const Sample* sample) {
            if (!sample->has_right_map() || !sample->follows_rules()) return false;
            const std::optional<Prediction> prediction = predict(task_, behaviour, sample->world());
            return prediction &&
                   (prediction->answer.map != sample->actual().map ||
                    (sample->content_is_right() && !prediction->answer.has_same_content(sample->actual())));
        });
    }

    void keep_if_best(Theory theory, Cost cost) {
        const auto ids_of = [&](const Theory& one) {
            std::set<std::string> ids;
            for (const KnownMistake& known : one.mistakes) ids.insert(known.mistake.id);
            if (!one.symbols.right.empty()) ids.insert(wrong_symbol_id);
            return ids;
        };
        if (best_.empty() || cost < least_cost_) {
            best_.clear();
            least_cost_ = cost;
        }
        if (cost == least_cost_ && std::ranges::count(best_, ids_of(theory), ids_of) == 0)
            best_.push_back(std::move(theory));
    }

    Task task_;
    std::span<const Sample* const> wrong_outputs_;
    std::span<const Sample* const> others_;
    std::vector<Theory> best_;
    Cost least_cost_;
};

}  // namespace

std::optional<Prediction> Theory::predict(const Task& task, const World& world) const {
    Behaviour behaviour(task);
    for (const KnownMistake& known : mistakes) known.make(behaviour);
    return mazewalk::predict(task, behaviour, world);
}

Mistakes Theory::at_work_in(const Task& task, const World& world) const {
    const std::optional<Prediction> with_all = predict(task, world);
    Mistakes at_work;
    for (std::ptrdiff_t i = 0; with_all && i < std::ssize(mistakes); ++i) {
        Theory rest{mistakes};
        rest.mistakes.erase(rest.mistakes.begin() + i);
        const std::optional<Prediction> without = rest.predict(task, world);
        if (!without || !without->answer.has_same_content(with_all->answer))
            at_work.push_back(mistakes[i].mistake);
    }
    // Two that each do the same damage here hide one another.
    if (with_all && at_work.empty() && mistakes.size() > 1) at_work.push_back(mistakes[0].mistake);
    return at_work;
}

std::vector<Theory> best_theories(std::span<const Sample* const> wrong_outputs,
                                  std::span<const Sample* const> others) {
    return TheorySearch(wrong_outputs, others).best();
}

}  // namespace mazewalk
