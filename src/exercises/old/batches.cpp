#include "exercises/old/batches.hpp"

#include <algorithm>

namespace mazewalk {
namespace {

constexpr std::size_t first_batch = 16;
constexpr std::size_t largest_batch = 150;

}  // namespace

std::optional<Trial> Batches::trial_of(const TestCase& test) {
    if (&test >= end_of_batch_ && trusted_ >= wasted_) run_from(test);
    const auto found = right_.find(&test);
    if (found == right_.end()) return std::nullopt;
    Trial trial(test, std::move(found->second));
    trial.was_batched = true;
    return trial;
}

void Batches::run_from(const TestCase& first) {
    const std::size_t wanted = std::min(largest_batch, first_batch + 8 * trusted_);
    std::vector<Invocation> invocations;
    for (const TestCase& test : tests_.subspan(&first - tests_.data())) {
        if (test.size != first.size || invocations.size() == wanted) break;
        invocations.push_back(test.invocation());
    }
    std::vector<sandbox::RunResult> results = program_.run_batch(worker_, invocations);
    results.resize(std::min(results.size(), invocations.size()));
    right_.clear();
    end_of_batch_ = &first;
    for (sandbox::RunResult& result : results) {
        const TestCase* test = end_of_batch_++;
        if (result.output == test->question->right.text) right_.emplace(test, std::move(result));
    }
    trusted_ += right_.size();
    wasted_ += results.size() - right_.size();
    // A batch that breaks off may have waited for a hang.
    if (results.size() < invocations.size()) {
        wasted_ += largest_batch;
        ++end_of_batch_;
    }
}

}  // namespace mazewalk
