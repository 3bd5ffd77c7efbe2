#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <map>
#include <mutex>

#include "grader/languages/launcher.hpp"
#include "grader/languages/runtime.hpp"
#include "grader/languages/toolchain.hpp"
#include "support/format.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

sandbox::Limits limits_for(const RunLimits& limits) {
    return {.cpu_ms = limits.cpu_ms,
            .idle_ms = limits.cpu_ms,
            .memory_bytes = limits.memory_mib * sandbox::mebibyte,
            .output_bytes = limits.output_mib * sandbox::mebibyte,
            .disk_bytes = limits.disk_mib * sandbox::mebibyte,
            .processes = limits.processes};
}

std::vector<std::string> inputs_of(const std::vector<Invocation>& invocations) {
    std::vector<std::string> inputs(invocations.size());
    std::ranges::transform(invocations, inputs.begin(), &Invocation::input);
    return inputs;
}

class SandboxedProgram : public Program, private Workbench {
public:
    SandboxedProgram(const sandbox::Host& host, sandbox::Author author, std::unique_ptr<Toolchain> toolchain,
                     const RunLimits& limits, int workers)
        : toolchain_(std::move(toolchain)),
          run_limits_(limits),
          limits_(limits_for(limits)),
          workspace_(host, author),
          sandboxes_(workers),
          size_names_(toolchain_->survey(workspace_)) {
        if (!toolchain_->needs_interpreter()) return;
        runtime_ =
            Runtime(toolchain_->runtime_probes(workspace_), [&](const Build& probe, std::int64_t time_ms) {
                return sandbox_of(0).run(request_for(probe, {}, time_ms));
            });
        start_up_ms_ = std::max(limits.interpreter_ms, runtime_.start_up_allowance_ms());
    }

    SizeGuesses size_guesses() const override { return size_names_.guesses(); }
    void use_size_guess(std::optional<std::size_t> guess) override { size_guess_ = guess; }
    bool is_resizable() const override { return size_guess_.has_value(); }
    void build(const std::vector<int>& sizes, const CheckedSizes& checked) override {
        std::vector<Variant> missing;
        const auto want = [&](int size, Check check) {
            const Variant variant = variant_for(size, check);
            if (!builds_.contains(variant.name) &&
                std::ranges::count(missing, variant.name, &Variant::name) == 0)
                missing.push_back(variant);
        };
        for (const int size : sizes) want(size, Check::none);
        for (const auto& [checks, size] : checked)
            if (const std::optional<Check> check = toolchain_->build_for(checks)) want(size, *check);

        // Three builds on two cores end sooner if they start together.
        std::vector<std::vector<Variant>> shares(std::min<std::size_t>(2 * workers() - 1, missing.size()));
        for (std::size_t i = 0; i < missing.size(); ++i) shares[i % shares.size()].push_back(missing[i]);
        parallel_for(shares.size(), static_cast<int>(shares.size()), [&](std::size_t share, int /*worker*/) {
            for (std::size_t i = 0; const Build& made : toolchain_->build_all(workspace_, shares[share]))
                once(shares[share][i++].name, [made] { return made; });
        });
    }
    const Build& built(int size) override { return built(size, Check::none); }

    const ProgramFiles& files() const override { return toolchain_->files(); }
    int workers() const override { return static_cast<int>(sandboxes_.size()); }
    sandbox::Limits limits() const override {
        sandbox::Limits all = limits_;
        all.cpu_ms = all.idle_ms = limits_.cpu_ms + start_up_ms_;
        return all;
    }
    ShellCommands shell_commands(int size) override {
        return toolchain_->shell_commands(built(size), size_changes(size));
    }

    Workbench* workbench() override { return toolchain_->dialect() != nullptr ? this : nullptr; }

    bool is_slow_to_start() const override { return toolchain_->has_launcher(); }
    bool has_prompts() const override { return toolchain_->has_prompts(); }
    void show_prompts(bool are_shown) override { shows_prompts_ = are_shown; }

    Run run(int worker, const Invocation& invocation, const sandbox::Answerer& answerer) override {
        const std::int64_t time_ms =
            invocation.extra_ms + (invocation.impatient ? impatient_ms() : start_up_ms_ + limits_.cpu_ms);
        Run result =
            sandbox_of(worker).run(request_for(built(invocation.size), invocation, time_ms), answerer);
        runtime_.throw_if_it_failed(result);

        tidy(result, invocation);
        if (result.verdict == sandbox::Verdict::exited && result.cpu_ms > slowest_ms_)
            slowest_ms_ = result.cpu_ms;
        return result;
    }

    std::vector<Run> run_batch(int worker, const std::vector<Invocation>& invocations) override {
        if (!toolchain_->takes_batches() || !invocations.at(0).writes.empty()) return {};
        Invocation all = invocations.at(0);
        all.input = batch_input(inputs_of(invocations));
        all.expected_bytes *= invocations.size();
        sandbox::RunRequest request = request_for(built(all.size), all, limits_.cpu_ms);
        request.environment.emplace_back(batch_switch);
        request.files.erase(all.reads);
        request.environment.push_back(
            formatted("{}={}", batch_time_variable, limits_.cpu_ms / (all.impatient ? 4 : 1)));
        if (toolchain_->has_launcher()) {
            constexpr std::int64_t runs_in_time = 8;
            request.limits.cpu_ms = request.limits.idle_ms = start_up_ms_ + runs_in_time * limits_.cpu_ms;
            request.limits.stays_on_one_core = true;
        }
        std::vector<Run> runs = results_in(sandbox_of(worker).run(request));
        for (Run& run : runs) tidy(run, all);
        return runs;
    }

    Inspection inspect(int worker, const std::vector<Invocation>& invocations, Checks checks) override {
        const std::int64_t least_checked_ms = 1500 + 100 * std::ssize(invocations);
        const auto run_checked = [&](Check check, std::string input) -> std::optional<CheckedResult> {
            Invocation invocation = invocations.at(0);
            const Build& checked = built(invocation.size, check);
            if (checked.command.empty()) return std::nullopt;
            invocation.input = std::move(input);
            const bool is_sanitized = check != Check::none && check != Check::zeroed;
            sandbox::RunRequest request = request_for(
                checked, invocation, std::max(is_sanitized ? least_checked_ms : 0, limits_.cpu_ms));
            request.limits.memory_bytes *= 2;
            return CheckedResult{sandbox_of(worker).run(request), checked.messages};
        };
        return toolchain_->inspect(run_checked, inputs_of(invocations), checks);
    }

private:
    const Dialect& dialect() const override { return *toolchain_->dialect(); }

    Parsing parse(SyntaxTree& tree, const std::vector<Invocation>& samples) override {
        return toolchain_->parse(workspace_, tree, samples);
    }
    Changes size_changes(int size) const override {
        return size_guess_ ? size_names_.changes(sources(), *size_guess_, size) : Changes();
    }
    TracedBuild build_traced(const Tracing& tracing) override {
        return toolchain_->build_traced(workspace_, formatted("traced-{:09}", ++editions_), tracing);
    }
    Run run_traced(int worker, const Build& build, std::string orders) override {
        constexpr std::int64_t time_ms = 10'000;
        sandbox::RunRequest request = request_for(build, {.input = std::move(orders)}, time_ms);
        request.limits.idle_ms = limits_.idle_ms;
        request.limits.output_bytes = 32 * sandbox::mebibyte;
        request.limits.memory_bytes += 2 * request.limits.output_bytes;
        return sandbox_of(worker).run(request);
    }
    std::unique_ptr<Program> edited(const SourceFiles& files) const override {
        std::unique_ptr<Program> version = sandboxed_program(
            workspace_.host(), workspace_.author(), toolchain_->edited(files), run_limits_, workers());
        version->show_prompts(shows_prompts_);
        return version;
    }

    std::string name_of_build(int size, Check check) const {
        return formatted("build{}-{:02}-{:03}", static_cast<int>(check), size_guess_ ? *size_guess_ + 1 : 0,
                         size_guess_ ? size : 0);
    }
    Variant variant_for(int size, Check check) const {
        return {name_of_build(size, check), changed_files(sources(), size_changes(size)), check};
    }
    const Build& built(int size, Check check) {
        return once(name_of_build(size, check),
                    [=, this] { return toolchain_->build(workspace_, variant_for(size, check)); });
    }

    /// Each build is made by the first worker that needs it.
    const Build& once(const std::string& name, std::function<Build()> make) {
        std::unique_lock lock(builds_mutex_);
        std::shared_future<Build>& build = builds_[name];
        if (!build.valid()) build = std::async(std::launch::deferred, std::move(make));
        const std::shared_future<Build> own_copy = build;
        lock.unlock();
        return own_copy.get();
    }

    /// Well above anything that this program has needed, so that only a hang passes it.
    std::int64_t impatient_ms() const {
        constexpr std::int64_t least_ms = 20;
        const std::int64_t ms = std::max({least_ms, limits_.cpu_ms / 8, 4 * slowest_ms_.load()});
        // A run that has ended has had to start too.
        return std::min(start_up_ms_ + limits_.cpu_ms, ms + (slowest_ms_ > 0 ? 0 : start_up_ms_));
    }

    void tidy(Run& run, const Invocation& invocation) const {
        run.ignored_input = run.ignored_input && invocation.reads.empty();
        if (toolchain_->has_launcher()) take_launchers_note(run, sources());
        // A scratch folder's name differs from run to run.
        for (const os::Path& folder : {workspace_.path() / sandbox::handed_in_folder, workspace_.path()})
            run.errors = replace_all(run.errors, (folder / "").string(), "");
    }

    sandbox::RunRequest request_for(const Build& build, const Invocation& invocation,
                                    std::int64_t time_ms) const {
        sandbox::RunRequest request{.arguments = build.command,
                                    .environment = build.environment,
                                    .folder = build.folder,
                                    .input = invocation.input,
                                    .limits = limits_};
        request.environment.insert(request.environment.end(), {formatted("PATH={}", sandbox::search_path),
                                                               "HOME=.", "TMPDIR=.", "LC_ALL=C.UTF-8"});
        if (shows_prompts_) request.environment.emplace_back(prompts_switch);
        std::ranges::copy(invocation.arguments, std::back_inserter(request.arguments));
        request.limits.cpu_ms = request.limits.idle_ms = time_ms;
        request.limits.output_bytes += 2 * static_cast<std::int64_t>(invocation.expected_bytes);
        if (invocation.limits) request.limits = *invocation.limits;
        if (toolchain_->has_launcher()) {
            request.limits.memory_bytes += toolchain_->runtime_bytes();
            // A JVM has threads of its own, and a batch may fork.
            request.limits.processes = std::max(request.limits.processes, sandbox::Limits().processes);
        }
        request.files = invocation.other_files;
        request.output_file = invocation.writes;
        if (invocation.reads.empty()) return request;
        request.files[invocation.reads] = invocation.input;
        request.limits.disk_bytes += std::ssize(invocation.input);
        // A batch writes that file anew for each of its inputs.
        request.environment.push_back(formatted("{}={}", batch_file_variable, invocation.reads));
        return request;
    }

    sandbox::Sandbox& sandbox_of(int worker) {
        auto& [owner, box] = sandboxes_[worker];
        // A forked process inherits the reference's sandbox, which is its parent's to use and to stop.
        if (std::exchange(owner, getpid()) != getpid()) std::ignore = box.release();
        if (!box) box = std::make_unique<sandbox::Sandbox>(workspace_, workspace_.make_scratch(), false);
        return *box;
    }

    std::unique_ptr<Toolchain> toolchain_;
    RunLimits run_limits_;
    sandbox::Limits limits_;
    sandbox::Workspace workspace_;
    std::vector<std::pair<pid_t, std::unique_ptr<sandbox::Sandbox>>> sandboxes_;
    SizeNames size_names_;
    Runtime runtime_;
    bool shows_prompts_ = false;
    std::int64_t start_up_ms_ = 0;
    std::optional<std::size_t> size_guess_;
    std::mutex builds_mutex_;
    std::map<std::string, std::shared_future<Build>> builds_;

    std::atomic<int> editions_ = 0;
    std::atomic<std::int64_t> slowest_ms_ = 0;
};

}  // namespace

std::unique_ptr<Program> sandboxed_program(const sandbox::Host& host, sandbox::Author author,
                                           std::unique_ptr<Toolchain> toolchain, const RunLimits& limits,
                                           int workers) {
    return std::make_unique<SandboxedProgram>(host, author, std::move(toolchain), limits, workers);
}

}  // namespace mazewalk
