#include "support/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

#ifdef __linux__
#include <sched.h>
#endif

namespace mazewalk {

int available_cores() {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void parallel_for(std::size_t count, int workers,
                  const std::function<void(std::size_t index, int worker)>& work) {
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr failure;
    const auto run_worker = [&](int worker) {
        try {
            for (std::size_t index = next++; index < count && !failed; index = next++) work(index, worker);
        } catch (...) {
            if (!failed.exchange(true)) failure = std::current_exception();
        }
    };
    std::vector<std::thread> threads;
    for (int worker = 1; worker < workers && static_cast<std::size_t>(worker) < count; ++worker) {
        try {
            threads.emplace_back(run_worker, worker);
        } catch (const std::system_error&) {
            break;  // Fewer threads give the same result.
        }
    }
    run_worker(0);
    for (std::thread& thread : threads) thread.join();
    if (failure) std::rethrow_exception(failure);
}

}  // namespace mazewalk
