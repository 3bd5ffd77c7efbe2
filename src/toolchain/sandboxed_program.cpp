#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>

#include "support/format.hpp"
#include "support/parallel.hpp"
#include "toolchain/program.hpp"

namespace mazewalk {
namespace {

sandbox::Limits limits_for(const Toolchain& toolchain, const RunLimits& limits) {
    const std::int64_t time = limits.cpu_ms + (toolchain.needs_interpreter() ? limits.interpreter_ms : 0);
    return {.cpu_ms = time,
            .idle_ms = time,
            .memory_bytes = limits.memory_mib * sandbox::mebibyte,
            .output_bytes = limits.output_mib * sandbox::mebibyte,
            .disk_bytes = limits.disk_mib * sandbox::mebibyte,
            .processes = limits.processes};
}

class SandboxedProgram : public Program {
public:
    SandboxedProgram(const sandbox::Host& host, std::unique_ptr<Toolchain> toolchain, const RunLimits& limits,
                     int lanes)
        : toolchain_(std::move(toolchain)),
          limits_(limits_for(*toolchain_, limits)),
          workspace_(host),
          sandboxes_(lanes) {}

    bool is_resizable() const override { return toolchain_->is_resizable(); }
    bool is_built(int size) const override {
        return builds_.contains(size) && !builds_.at(size).command.empty();
    }
    std::string compiler_output(int size) const override { return builds_.at(size).messages; }
    std::int64_t runs() const override { return runs_; }
    sandbox::Limits limits() const override { return limits_; }
    std::string shell_command() const override { return toolchain_->shell_command(); }

    void build(const std::vector<int>& sizes) override {
        std::vector<int> missing;
        for (const int size : sizes)
            if (builds_.try_emplace(size).second) missing.push_back(size);
        parallel_for(missing.size(), static_cast<int>(sandboxes_.size()), [&](std::size_t i, int) {
            builds_.at(missing[i]) = toolchain_->build(workspace_, missing[i]);
        });
    }

    sandbox::RunResult run(int lane, const Invocation& invocation,
                           const sandbox::Answerer& answerer) override {
        ++runs_;
        return sandbox_of(lane).run(request_for(builds_.at(invocation.size), invocation), answerer);
    }

    Inspection inspect(int lane, const Invocation& invocation) override {
        constexpr std::int64_t least_checked_ms = 3000;
        const Build checked = checked_build(invocation.size);
        if (checked.command.empty()) return {};
        sandbox::RunRequest request = request_for(checked, invocation);
        request.limits.cpu_ms = request.limits.idle_ms = std::max(least_checked_ms, limits_.cpu_ms);
        request.limits.memory_bytes *= 2;
        return toolchain_->inspect(sandbox_of(lane).run(request));
    }

private:
    Build checked_build(int size) {
        const std::lock_guard lock(checked_mutex_);
        if (!checked_builds_.contains(size))
            checked_builds_[size] = toolchain_->build_checked(workspace_, size);
        return checked_builds_[size];
    }

    sandbox::RunRequest request_for(const Build& built, const Invocation& invocation) const {
        sandbox::RunRequest request{.arguments = built.command,
                                    .environment = built.environment,
                                    .input = invocation.input,
                                    .limits = limits_};
        request.environment.insert(request.environment.end(), {formatted("PATH={}", sandbox::search_path),
                                                               "HOME=.", "TMPDIR=.", "LC_ALL=C.UTF-8"});
        if (invocation.level > 0)
            request.arguments.insert(request.arguments.end(), {"-level", std::to_string(invocation.level)});
        sandbox::Limits& allowed = request.limits;
        if (invocation.impatient)
            allowed.cpu_ms = allowed.idle_ms = std::max<std::int64_t>(allowed.cpu_ms / 8, 20);
        allowed.output_bytes += 2 * static_cast<std::int64_t>(invocation.expected_bytes);
        if (built.bears_address_limit) allowed.address_space_bytes = 4 * allowed.memory_bytes;
        return request;
    }

    sandbox::Sandbox& sandbox_of(int lane) {
        if (!sandboxes_[lane])
            sandboxes_[lane] = std::make_unique<sandbox::Sandbox>(
                workspace_, workspace_.make_folder(formatted("scratch{}", lane), true), false);
        return *sandboxes_[lane];
    }

    std::unique_ptr<Toolchain> toolchain_;
    sandbox::Limits limits_;
    sandbox::Workspace workspace_;
    std::vector<std::unique_ptr<sandbox::Sandbox>> sandboxes_;
    std::map<int, Build> builds_;
    std::mutex checked_mutex_;
    std::map<int, Build> checked_builds_;
    std::atomic<std::int64_t> runs_ = 0;
};

}  // namespace

std::unique_ptr<Program> sandboxed_program(const sandbox::Host& host, std::unique_ptr<Toolchain> toolchain,
                                           const RunLimits& limits, int lanes) {
    return std::make_unique<SandboxedProgram>(host, std::move(toolchain), limits, lanes);
}

}  // namespace mazewalk
