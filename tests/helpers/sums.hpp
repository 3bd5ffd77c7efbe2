#pragma once

#include <numeric>

#include "helpers/fake_program.hpp"

namespace mazewalk::testing {

// An exercise with no maze in it, for the grader's own tests. The input is digits. The output is their sum, a
// blank and their count. Its situations are "short" and "long".

constexpr Part sum_part = {"sum", "adding up"};
constexpr Part length_part = {"length", "counting"};

inline int sum_in(std::string_view digits) {
    return std::accumulate(digits.begin(), digits.end(), 0,
                           [](int sum, char digit) { return sum + digit - '0'; });
}

inline std::string answer_to(std::string_view digits) {
    return std::to_string(sum_in(digits)) + ' ' + std::to_string(digits.size());
}

inline CasePtr sum_case(const std::string& digits, int size = 0) {
    const auto answer = std::make_shared<std::string>(answer_to(digits));
    return std::make_shared<const Case>(Case{.situation = digits.size() < 3 ? "short" : "long",
                                             .invocation = {size, {}, digits},
                                             .expected = *answer,
                                             .question = answer});
}

inline Plan sum_plan(std::string_view inputs) {
    Plan plan{{"sums", {}, {{"Sums", {{sum_part, 6 * one_mark}, {length_part, 2 * one_mark}}}}},
              {{}},
              {"list", "sum", "", "SIZE"}};
    for (const std::string_view digits : split_words(inputs))
        plan.cases[0].push_back(sum_case(std::string(digits)));
    return plan;
}

/// Right, but for the inputs that `recorded` has another run for.
inline FakeProgram::Spoiler as_recorded(const std::map<std::string, Run>& recorded) {
    return [=](const Invocation& asked, Run& run) {
        run =
            recorded.contains(asked.input) ? recorded.at(asked.input) : Run{.output = answer_to(asked.input)};
    };
}

class SumExaminer : public Examiner {
public:
    using Examiner::Examiner;

    Runner runner(Program& version, int worker) override { return input_runner(version, worker); }

    Judgement judge(const Case& test, const Run& run) const override {
        std::vector<std::string_view> words = split_words(run.output);
        const std::vector<std::string_view> right = split_words(test.expected);
        Judgement judgement{.layout = words.size() > 2 ? LayoutVerdict::wrong : LayoutVerdict::right,
                            .waste = waste_of(run)};
        words.resize(2);
        if (words[0] != right[0]) judgement.wrong_parts.insert(sum_part);
        if (words[1] != right[1]) judgement.wrong_parts.insert(length_part);
        return judgement;
    }

    Overview overview(std::size_t, const TrialsOf&) override { return {}; }

    Namer namer(const Trials&) const override {
        return [this](const Trial& trial) {
            if (!trial.has_ended()) return Mistakes{mistake_for(trial.run, program.limits())};
            Mistakes mistakes;
            for (const Part& part : trial.judgement.wrong_parts)
                mistakes.push_back({std::string(part.name), "the wrong " + std::string(part.name)});
            if (trial.judgement.layout == LayoutVerdict::wrong)
                mistakes.push_back({"extra", "extra words", "", true});
            return mistakes;
        };
    }

    std::pair<std::int64_t, std::int64_t> bulk_of(const Trial& trial) const override {
        return {trial.test->invocation.input.size(), 0};
    }

    void shrink(const Case& test, const TryCases& try_cases) override {
        std::string digits = test.invocation.input;
        for (std::size_t at = digits.size(); at-- > 0 && digits.size() > 1;)
            if (std::string fewer = std::string(digits).erase(at, 1); try_cases({sum_case(fewer)}))
                digits = fewer;
    }

    std::vector<Advice> advise(const std::vector<Fault>& faults) override {
        std::vector<Advice> advice(faults.size());
        std::ranges::transform(faults, advice.begin(), plain_advice);
        return advice;
    }
};

inline Result sums_marked(
    const Plan& plan, const FakeProgram::Spoiler& behaviour,
    const Checkpoint& checkpoint = [](const Marking&, std::string_view) {}) {
    FakeProgram program({}, behaviour);
    SumExaminer examiner(plan, program);
    return {.student = "Ada", .marking = mark_and_explain(examiner, checkpoint)};
}

}  // namespace mazewalk::testing
