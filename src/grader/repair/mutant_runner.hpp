#pragma once

#include <atomic>

#include "grader/model/examiner.hpp"
#include "grader/repair/edit.hpp"

namespace mazewalk {

/// The cases on which edits are tried.
using Probes = std::vector<const Case*>;
/// Fewer tests than these can be passed by nonsense, so a fix has to be more convincing in itself.
constexpr std::size_t few_tests = 30;

/// Indices into Edits::all().
using EditSet = std::vector<std::size_t>;

/// assets/c/traced.c writes these numbers.
enum class Ending : std::uint8_t { exited, crashed, hung };
struct Event {
    enum class Kind : std::uint8_t { reached, was_false, was_true, printed, stored };

    Kind kind;
    /// A point; or the bytes printed so far; or an element's address times 256, plus its new character.
    std::uint32_t number;

    bool is_at_a_point() const { return kind <= Kind::was_true; }
    bool is_decision() const { return kind == Kind::was_false || kind == Kind::was_true; }
    auto operator<=>(const Event&) const = default;
};

/// How far an output is from the right one: 0 if it is right, and more for each line and character that is
/// not.
using OutputDistance = int;

struct Trace {
    Ending ending = Ending::crashed;
    std::string output;
    std::vector<Event> events;  ///< Only the first several thousand are kept.
    OutputDistance distance = 0;
};

/// Runs traced builds of a program, many thousand times a second. What it finds is never more than a guess
/// about the program as the course builds it.
class MutantRunner {
public:
    MutantRunner(Examiner& examiner, const Edits& edits, const Points& points)
        : examiner_(examiner), bench_(*examiner.program.workbench()), edits_(edits), points_(points) {}

    /// Builds all the edits that there are now, for the size of these probes. False if not even the source
    /// can be traced.
    bool prepare(const Probes& probes);
    /// False for an edit that does not compile.
    bool has(const Edit& edit, int size) const;
    /// The bound is a count of runs and of their steps, so that it is the same on every machine.
    bool is_spent() const;

    /// All probes are of one size.
    std::vector<Trace> traces(const Probes& probes, const EditSet& set);
    /// Gives each set's distance on each probe. It remembers them, since the search asks much twice.
    std::vector<std::vector<OutputDistance>> distances(const Probes& probes,
                                                       const std::vector<EditSet>& sets);

private:
    struct Edition {
        Build build;
        std::size_t edits = 0;
        std::set<Switch> left_out;
        std::map<const Node*, std::size_t> bytes_in;  ///< What the edits add to each function.
        std::uint32_t most_steps = 0;
    };
    using Take = std::function<void(std::size_t probe, std::size_t set, Trace)>;

    void run(const Probes& probes, const std::vector<EditSet>& sets, bool keeps_events, const Take& take);
    void leave_out_what_does_not_fit(Edition& edition) const;
    void put_switches(std::string& orders, const EditSet& set) const;
    void account_for(Ending ending, std::uint32_t steps);

    Examiner& examiner_;
    Workbench& bench_;
    const Edits& edits_;
    const Points& points_;

    std::map<int, Edition> editions_;  ///< There is one for each size.
    std::map<EditSet, std::map<const Case*, OutputDistance>> known_;
    std::atomic<std::int64_t> spent_ = 0;
    std::atomic<std::uint32_t> longest_run_ = 0;  ///< The most steps of any run that ended.
};

/// Takes at most so many probes, from all over the list.
Probes spread_of(const Probes& probes, std::size_t most);

}  // namespace mazewalk
