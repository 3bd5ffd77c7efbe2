#pragma once

#include <cstddef>
#include <functional>

namespace mazewalk {

/// The cores that this process may use.
int available_cores();

/// Calls `work(index, worker)` for each index below `count`, on up to `workers` threads, starting them in
/// order. The first exception stops the handing out, and is thrown when all threads have ended.
void parallel_for(std::size_t count, int workers,
                  const std::function<void(std::size_t index, int worker)>& work);

}  // namespace mazewalk
