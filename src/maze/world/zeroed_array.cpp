#include "maze/world/zeroed_array.hpp"

#include <new>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace mazewalk {

void* allocate_zeroed(std::size_t bytes) {
    void* memory = std::calloc(std::max<std::size_t>(bytes, 1), 1);
    if (memory == nullptr) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
    // A walk down a column touches a new page at every step; huge pages keep that cheap.
    constexpr std::size_t huge_page = 2 << 20;
    void* aligned = memory;
    if (bytes >= 2 * huge_page && std::align(huge_page, huge_page, aligned, bytes) != nullptr)
        madvise(aligned, bytes, MADV_HUGEPAGE);
#endif
    return memory;
}

}  // namespace mazewalk
