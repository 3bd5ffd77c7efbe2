#include <algorithm>

#include "exercises/file/exercise_file.hpp"
#include "exercises/walks/cases/answer_key.hpp"
#include "exercises/walks/diagnose/catalogue.hpp"
#include "exercises/walks/diagnose/symbol_tally.hpp"
#include "exercises/walks/sample.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

template <typename Value>
void vary(std::vector<Rules>& variants, Value Rules::*member, const std::vector<Value>& values) {
    for (const Rules& before : std::vector(variants))
        for (const Value& value : values)
            if (before.*member != value) variants.emplace_back(before).*member = value;
}

/// A walk that ran out of moves has their number in its sentence, or one less.
std::vector<std::int64_t> move_counts_in(const Examples& examples) {
    constexpr std::int64_t most = 4096;
    std::set<std::int64_t> counts = {all_moves};
    for (const Example& example : examples)
        for (const std::string_view numeral : numerals_in(example.text))
            if (const std::int64_t count = parse_integer(numeral).value_or(0); count > 0 && count < most)
                counts.insert({count, count + 1});
    return {counts.rbegin(), counts.rend()};
}

/// All the rules that an exercise file could give the level, its own first.
std::vector<Rules> rules_to_try(const Level& level, const Examples& examples) {
    std::vector<Rules> variants = {level.rules};
    if (level.walker == nullptr) return variants;
    if (level.walker->moves != all_moves) vary(variants, &Rules::moves, move_counts_in(examples));
    if (level.walker->has_first_axis) vary(variants, &Rules::rows_first, {true, false});
    if (level.walker->has_hand) vary(variants, &Rules::hand, {Hand::right, Hand::left});
    if (level.walker->has_bagel_order)
        vary(variants, &Rules::bagel_order, other_orders(level.rules.bagel_order));
    if (level.walker->has_neighbour_order) {
        vary(variants, &Rules::end_has_priority, {true, false});
        vary(variants, &Rules::neighbour_order, other_orders(level.rules.neighbour_order));
    }
    return variants;
}

/// A line as it was printed, and the numbers that it could be about.
using Said = std::pair<std::string, Numbers>;

/// The first line, with a hole for each numeral that follows one of the numbers in every line.
std::string pattern_behind(const std::vector<Said>& said, std::vector<Hole> holes) {
    const std::string& first = said[0].first;
    std::string pattern;
    std::size_t copied = 0;
    for (std::size_t index = 0; const std::string_view numeral : numerals_in(first)) {
        const auto hole = std::ranges::find_if(holes, [&](Hole one) {
            return std::ranges::all_of(said, [&](const Said& line) {
                const std::vector<std::string_view> numerals = numerals_in(line.first);
                return index < numerals.size() && parse_integer(numerals[index]) == line.second[one];
            });
        });
        ++index;
        if (hole == holes.end()) continue;
        const std::size_t at = numeral.data() - first.data();
        pattern.append(first, copied, at - copied).append(name_of(*hole));
        copied = at + numeral.size();
        holes.erase(hole);
    }
    return pattern.append(first, copied);
}

void reword(std::string& pattern, const std::vector<Said>& said, const Holes& holes) {
    if (!std::ranges::all_of(said,
                             [&](const Said& line) { return filled(pattern, line.second) == line.first; }))
        pattern = pattern_behind(said, holes.all());
}

/// Fits one level, and with it the banner and the symbols, which it shares with the others.
class LevelFit {
public:
    LevelFit(const Exercise& exercise, std::size_t index, std::span<const Examples> by_level)
        : before_(exercise), index_(index), by_level_(by_level), examples_(by_level[index]) {
        for (std::size_t i = 0; i < by_level.size(); ++i)
            if (accepts({exercise, exercise.levels[i]}, by_level[i])) reproduced_.push_back(i);
    }

    Exercise best() const {
        const std::vector<Exercise> headers = with_each_header();
        for (const Exercise& headed : headers)
            if (std::optional<Exercise> whole = with_the_rest(headed)) return std::move(*whole);
        const Exercise& boxed = headers[0];
        const Task task(boxed, boxed.levels[index_]);
        const auto has_header = [&](const Example& one) {
            return read_answer(task, *one.world, std::string(one.text)).layout.has_header;
        };
        return !boxed.banner.empty() && std::ranges::all_of(examples_, has_header) && is_sound(boxed)
                   ? boxed
                   : before_;
    }

private:
    /// A title between two banners if the examples have that; then the same with less and less of it.
    std::vector<Exercise> with_each_header() const {
        const std::vector<std::string_view> lines = split_lines(examples_[0].text);
        std::vector<Exercise> headed;
        const auto add = [&](std::string_view banner, std::string_view title) {
            headed.push_back(before_);
            headed.back().banner = banner;
            headed.back().levels[index_].wording.title = title;
        };
        if (lines.size() > 2 && lines[0] == lines[2]) add(lines[0], lines[1]);
        if (lines.size() > 1 && lines[0] == lines[1]) add(lines[0], "");
        if (!lines.empty()) add("", lines[0]);
        add("", "");
        return headed;
    }

    std::optional<Exercise> with_the_rest(Exercise trial) const {
        Level& level = trial.levels[index_];
        const Task task(trial, level);
        const std::vector<Answer> given = read_without_wording(trial);
        for (const Rules& rules : rules_to_try(level, examples_)) {
            level.rules = rules;
            SymbolTally tally(task);
            std::vector<std::optional<Walk>> walks;
            const bool same_maps = std::ranges::all_of(examples_, [&](const Example& one) {
                const Answer own = answer_for(task, *one.world, walks.emplace_back(task.walk(*one.world)));
                return tally.add(own.map, given[walks.size() - 1].map);
            });
            const std::optional<Relabelling> symbols = same_maps ? tally.relabelling() : std::nullopt;
            if (!symbols) continue;
            Exercise whole = trial;
            relabel(whole.symbols, *symbols);
            take_wording(whole.levels[index_], given, walks);
            if (is_sound(whole) && accepts({whole, whole.levels[index_]}, examples_)) return whole;
        }
        return std::nullopt;
    }

    /// So that each line below the header, but for the map, comes back as it was printed.
    std::vector<Answer> read_without_wording(Exercise exercise) const {
        Level& level = exercise.levels[index_];
        level.wording = {.title = level.wording.title};
        std::vector<Answer> answers;
        answers.reserve(examples_.size());
        for (const Example& one : examples_)
            answers.push_back(read_answer({exercise, level}, *one.world, std::string(one.text)));
        return answers;
    }

    /// A symbol that the examples never show gives way to one that takes its character.
    static void relabel(CellSymbols& symbols, const Relabelling& changes) {
        for (const auto kind : CellSymbols::kinds) {
            char& symbol = symbols.*kind;
            if (contains(changes.right, symbol))
                symbol = changes.drawn[changes.right.find(symbol)];
            else
                while (contains(changes.drawn, symbol)) symbol = changes.right[changes.drawn.find(symbol)];
        }
    }

    void take_wording(Level& level, const std::vector<Answer>& given,
                      const std::vector<std::optional<Walk>>& walks) const {
        Wording& wording = level.wording;
        std::map<Outcome, std::vector<Said>> sentences;
        std::vector<Said> starts;
        std::vector<Said> ends;
        for (std::size_t i = 0; i < given.size(); ++i) {
            Lines lines = given[i].layout.unread;
            lines.resize(2);
            if (!walks[i]) {
                starts.emplace_back(lines[0], numbers_of(*examples_[i].world->start));
                ends.emplace_back(lines[1], numbers_of(*examples_[i].world->first_goal()));
                continue;
            }
            if (!lines[0].empty()) wording.blank_line = contains(examples_[i].text, lines[0] + "\n\n");
            if (level.disputed) {
                const bool has_blank = lines[0].ends_with(' ');
                Blank& blank = level.disputed->blank_after_sentence;
                if (blank != Blank::either) blank = has_blank ? Blank::yes : Blank::no;
                if (has_blank) lines[0].pop_back();
            }
            sentences[walks[i]->outcome].emplace_back(lines[0], counts_of(*walks[i]));
        }
        reword(wording.start_line, starts, position_holes());
        reword(wording.end_line, ends, position_holes());
        for (const auto& [outcome, said] : sentences)
            reword(wording.sentences[outcome], said, sentence_holes(*level.walker, outcome));
    }

    /// Whether a file could say all this, and no level that was reproduced has been lost.
    bool is_sound(const Exercise& trial) const {
        try {
            read_exercise(exercise_text(trial));
        } catch (const InputError&) {
            return false;
        }
        return std::ranges::all_of(reproduced_, [&](std::size_t i) {
            return accepts({trial, trial.levels[i]}, by_level_[i]);
        });
    }

    const Exercise& before_;
    std::size_t index_;
    std::span<const Examples> by_level_;
    const Examples& examples_;
    std::vector<std::size_t> reproduced_;  ///< The levels that `before_` already gives.
};

}  // namespace

bool accepts(const Task& task, const Examples& examples) {
    return std::ranges::all_of(examples, [&](const Example& example) {
        return Sample(question_for(task, *example.world), std::string(example.text)).is_exact();
    });
}

Exercise fitted_to(Exercise exercise, std::span<const Examples> by_level) {
    for (std::size_t i = 0; i < by_level.size(); ++i)
        if (!accepts({exercise, exercise.levels[i]}, by_level[i]))
            exercise = LevelFit(exercise, i, by_level).best();
    return exercise;
}

}  // namespace mazewalk
