#include <algorithm>

#include "exercises/walks/diagnose/departure.hpp"
#include "maze/render/names.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

std::string_view role_of(const Task& task, char symbol) {
    const CellSymbols& symbols = task.symbols();
    if (symbol == symbols.free) return "a free cell";
    if (symbol == symbols.path) return "a cell of the path";
    if (symbol == symbols.block) return "a block";
    if (symbol == symbols.end) return task.has_buggle() ? "a bagel" : "the end";
    if (!contains(task.alphabet(), symbol)) return "something else";
    return symbol == symbols.start ? "the start" : "a dead end";
}

std::string quoted_symbol(char symbol) {
    return in_quotes(std::string_view(&symbol, 1));
}

class CellReader {
public:
    explicit CellReader(const Sample& sample)
        : sample_(sample), task_(sample.task()), right_(sample.expected().map), given_(sample.actual().map) {}

    std::vector<Departure> departures() {
        const CellSymbols& symbols = task_.symbols();
        const Size size = sample_.world().size();
        const bool has_walk = task_.walker() != nullptr && sample_.follows_rules();
        if (has_walk && right_.has_marks(symbols) &&
            given_ == answer_for(task_, sample_.world(), std::nullopt).map)
            all_.push_back({std::string(no_walk_kind),
                            "the walk should be marked on the map, but your map shows no step at all"});
        for (const char symbol : {symbols.start, symbols.end, symbols.block})
            for_each_position(size, [&](Position at) {
                if (right_.at(at) == symbol && !(has_walk && symbols.is_mark(given_.at(at)))) add(at);
            });
        if (has_walk) follow(*task_.walk(sample_.world()));
        for_each_position(size, [&](Position at) { add(at); });
        for (std::size_t i = 1; i < all_.size(); ++i) all_[i].is_sure = false;
        return std::move(all_);
    }

private:
    void follow(const Walk& walk) {
        Position at = walk.start;
        for (std::size_t step = 0; step < walk.log.size(); ++step) {
            at = moved(at, walk.log[step].direction);
            if (given_.at(at) != task_.symbols().free || right_.at(at) == task_.symbols().free) continue;
            const RuleWords rule = rule_words(task_, sample_.world(), walk, step);
            add({"a cell that the walk enters is not marked",
                 formatted("{}, the walk should {}, but your map has no mark there", rule.situation,
                           rule.duty),
                 formatted("This is step {}, into cell {}.", step + 1, place(at)), step});
            return;
        }
    }

    void add(Position at) {
        const char right = right_.at(at);
        const char given = given_.at(at);
        const CellSymbols& symbols = task_.symbols();
        if (right == given) return;
        if (!sample_.follows_rules())
            add({"the map differs from the expected one",
                 formatted("the expected map has {} in {}, but yours has {}", quoted_symbol(right), place(at),
                           quoted_symbol(given))});
        else if (symbols.is_mark(right) && given == symbols.free)
            add({"a cell that the walk enters is not marked",
                 formatted("the walk enters {}, but your map has no mark there", place(at))});
        else if (right == symbols.free && symbols.is_mark(given) && task_.walker() != nullptr)
            add({"a cell that the walk never enters is marked",
                 formatted("the walk should never enter {}, but your map marks it", place(at))});
        else
            add({formatted("{} is drawn as {}", given == symbols.free ? role_of(task_, right) : "a cell",
                           role_of(task_, given)),
                 formatted("{} is {} and should show {}, but your map has {} there", place(at),
                           role_of(task_, right), quoted_symbol(right), quoted_symbol(given))});
    }

    void add(Departure departure) {
        if (std::ranges::count(all_, departure.kind, &Departure::kind) == 0)
            all_.push_back(std::move(departure));
    }

    std::string place(Position at) const { return task_.place_name(sample_.world(), at); }

    const Sample& sample_;
    const Task& task_;
    const Map& right_;
    const Map& given_;
    std::vector<Departure> all_;
};

std::optional<Departure> wrong_shape(const Map& right, const Map& given) {
    constexpr const char* kind = "the map has the wrong shape";
    if (right.cells.size() != given.cells.size())
        return Departure{kind, formatted("the map should have {}, but yours has {}",
                                         counted(std::ssize(right.cells), "row"), given.cells.size())};
    for (std::size_t row = 0; row < right.cells.size(); ++row)
        if (right.cells[row].size() != given.cells[row].size())
            return Departure{
                kind, formatted("each row of the map should have {}, but one of yours has {}",
                                counted(std::ssize(right.cells[row]), "cell"), given.cells[row].size())};
    return std::nullopt;
}

std::optional<Departure> misplaced_buggle(const Sample& sample) {
    const auto right = sample.expected().map.buggle();
    const auto given = sample.actual().map.buggle();
    if (!right || (given && given->first == right->first)) return std::nullopt;
    const auto name = [&](Position at) { return sample.task().place_name(sample.world(), at); };
    return Departure{"the buggle ends in the wrong place",
                     formatted("the buggle should end in {}, but your map {}", name(right->first),
                               given ? "has it in " + name(given->first) : "does not show it")};
}

Departure first_wrong_line(const Sample& sample) {
    const std::vector<std::string_view> right = split_lines(sample.expected().text);
    const std::vector<std::string_view> given = split_lines(sample.actual().text);
    const auto [wanted, printed] = std::ranges::mismatch(right, given);
    return {"a line differs from the expected one",
            formatted("line {} of the output should be {}, but yours is {}", wanted - right.begin() + 1,
                      wanted == right.end() ? "its end" : in_quotes(*wanted),
                      printed == given.end() ? "missing" : in_quotes(*printed))};
}

}  // namespace

std::vector<Departure> cell_departures(const Sample& sample) {
    const Map& right = sample.expected().map;
    if (!right.has_size(sample.world().size())) return {first_wrong_line(sample)};
    if (const std::optional<Departure> shape = wrong_shape(right, sample.actual().map)) return {*shape};
    std::vector<Departure> departures = CellReader(sample).departures();
    if (departures.empty()) departures.push_back(misplaced_buggle(sample).value_or(first_wrong_line(sample)));
    return departures;
}

}  // namespace mazewalk
