#include <algorithm>

#include "grader/explain/explain.hpp"

namespace mazewalk {
namespace {

/// A trial that is sure to show a fault.
struct Member {
    const Trial* trial;
    Mistake mistake;
    std::size_t mistakes;  ///< How many the trial shows in all.
};

struct Group {
    std::vector<Member> members;
    int more_tests = 0;  ///< These are put down to the fault, but would not show it to a reader.

    const Mistake& mistake() const { return members[0].mistake; }
    int tests() const { return static_cast<int>(members.size()) + more_tests; }
};

void put_commonest_first(std::vector<Group>& groups) {
    std::ranges::stable_sort(
        groups, {}, [](const Group& one) { return std::pair(one.mistake().layout_only, -one.tests()); });
}

std::vector<Group> groups_in(const Trials& trials, const Namer& name) {
    std::vector<Group> groups;
    const auto group_of = [&](const Member& member) {
        return std::ranges::find_if(
            groups, [&](const Group& one) { return one.mistake().is_same_as(member.mistake); });
    };
    std::vector<Member> unsure;
    for (const Trial& trial : trials) {
        const Mistakes mistakes = trial.is_left_out() ? Mistakes() : name(trial);
        for (const Mistake& mistake : mistakes) {
            const Member member = {&trial, mistake, mistakes.size()};
            if (!mistake.departure.is_sure)
                unsure.push_back(member);
            else if (const auto same = group_of(member); same == groups.end())
                groups.push_back({{member}});
            else if (same->members.back().trial != &trial)
                same->members.push_back(member);
        }
    }
    put_commonest_first(groups);
    // A run that ended cannot be put down to a crash. Wrong work is a likelier cause than wrong words.
    const auto remoteness = [](const Group& one) {
        const Trial& trial = *one.members[0].trial;
        return std::pair(!trial.has_ended() || one.mistake().layout_only,
                         trial.judgement.is_wrong_in_printing);
    };
    for (const Member& member : unsure) {
        const auto likeliest = std::ranges::min_element(groups, {}, remoteness);
        if (const auto same = group_of(member); same != groups.end())
            ++same->more_tests;
        else if (likeliest != groups.end() && !remoteness(*likeliest).first)
            ++likeliest->more_tests;
        else
            groups.insert(groups.begin(), {{member}});
    }
    put_commonest_first(groups);
    return groups;
}

}  // namespace

std::vector<Fault> group(const Examiner& examiner, const Trials& trials, const Namer& name) {
    constexpr std::size_t most_faults = 12;
    // A case at the student's own size needs no rebuilding to try, and is clearest without other mistakes.
    const auto obscurity = [&](const Member& member) {
        return std::pair(member.trial->test->size() != examiner.plan.base_size(), member.mistakes);
    };
    std::vector<Fault> faults;
    for (Group& one : groups_in(trials, name)) {
        if (faults.size() == most_faults) break;
        // The search for lines reads the first few, and learns more from wrong work than from wrong words.
        std::ranges::stable_sort(one.members, {}, [&](const Member& member) {
            return std::pair(obscurity(member), member.trial->judgement.is_wrong_in_printing);
        });
        const Member& clearest = *std::ranges::min_element(one.members, {}, [&](const Member& member) {
            const Trial& trial = *member.trial;
            return std::tuple(obscurity(member), trial.judgement.standing, trial.test->size(),
                              examiner.bulk_of(trial));
        });
        Fault& fault = faults.emplace_back(Fault{clearest.mistake, *clearest.trial, {}, one.tests()});
        for (const Member& member : one.members)
            fault.showings.push_back({member.trial->test, member.mistake.departure.marks_before});
    }
    return faults;
}

Fault shrunk(Fault fault, Examiner& examiner, const Namer& name, Tester& tester) {
    const Fault unshrunk = fault;
    const Trial& first = unshrunk.smallest;
    const std::size_t most_mistakes = name(first).size();
    const bool hangs = is_hang(first.run.verdict);
    double waste_left = 12;

    examiner.shrink(*first.test, [&](const Cases& cases) {
        for (auto test = cases.begin(); test != cases.end() && waste_left > 0; ++test) {
            Trial trial = tester.first_of({test, cases.end()}, hangs);
            waste_left -= trial.judgement.waste;
            if (trial.judgement.standing > first.judgement.standing) continue;
            const Mistakes mistakes = name(trial);
            const auto same = std::ranges::find_if(mistakes, [&](const Mistake& one) {
                return one.is_same_as(unshrunk.mistake) && one.departure.is_sure;
            });
            if (same == mistakes.end() || mistakes.size() > most_mistakes) continue;
            fault.mistake = *same;
            fault.smallest = std::move(trial);
            return true;
        }
        return false;
    });

    // Shrinking was impatient, so a hang that it found has to last the whole limit once.
    const bool is_unconfirmed = hangs && fault.smallest.test != first.test &&
                                !is_hang(tester.first_of({&fault.smallest.test, 1}).run.verdict);
    return is_unconfirmed ? unshrunk : fault;
}

std::vector<Advice> merged_advice(ExplainedLevel level) {
    struct Merged {
        Advice advice;
        bool is_in_printing;
        std::set<CasePtr> cases;
    };
    // Wrong work shows a cause better than wrong words do.
    const auto rank = [](const Merged& one) {
        return std::pair(one.advice.mistake.layout_only, one.is_in_printing);
    };

    std::vector<Merged> all;
    for (std::size_t i = 0; i < level.faults.size(); ++i) {
        Merged next{std::move(level.advice[i]), level.faults[i].smallest.judgement.is_wrong_in_printing};
        for (const Fault::Showing& showing : level.faults[i].showings) next.cases.insert(showing.test);
        const auto same = std::ranges::find_if(all, [&](const Merged& earlier) {
            return std::ranges::any_of(next.advice.causes, [&](const Cause& cause) {
                return cause.is_likeliest &&
                       std::ranges::count(earlier.advice.causes, cause.text, &Cause::text) > 0;
            });
        });
        if (same == all.end()) {
            all.push_back(std::move(next));
            continue;
        }
        if (rank(next) < rank(*same)) std::swap(next, *same);
        // Merging leaves behind the cases that both have.
        same->cases.merge(next.cases);
        same->advice.tests += next.advice.tests - static_cast<int>(next.cases.size());
    }

    std::vector<Advice> advice(all.size());
    std::ranges::transform(all, advice.begin(), &Merged::advice);
    std::ranges::stable_sort(
        advice, {}, [](const Advice& one) { return std::pair(one.mistake.layout_only, -one.tests); });
    return advice;
}

}  // namespace mazewalk
