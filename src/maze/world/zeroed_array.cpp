#include "maze/world/zeroed_array.hpp"

#include <new>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace mazewalk {
namespace {

/// A walk down a column touches a new page at every step; huge pages keep that cheap.
void prefer_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t huge_page = 2 << 20;
    if (bytes >= 2 * huge_page && std::align(huge_page, huge_page, memory, bytes) != nullptr)
        madvise(memory, bytes, MADV_HUGEPAGE);
#endif
}

}  // namespace

void* allocate_zeroed(std::size_t bytes) {
    void* memory = std::calloc(std::max<std::size_t>(bytes, 1), 1);
    if (memory == nullptr) throw std::bad_alloc();
    prefer_huge_pages(memory, bytes);
    return memory;
}

void take_pages_now(void* memory, std::size_t bytes) {
    prefer_huge_pages(memory, bytes);
#ifdef MADV_POPULATE_WRITE
    if (std::align(4096, 1, memory, bytes) != nullptr) madvise(memory, bytes, MADV_POPULATE_WRITE);
#endif
}

}  // namespace mazewalk
