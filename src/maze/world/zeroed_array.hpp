#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <memory>

namespace mazewalk {

void* allocate_zeroed(std::size_t bytes);
/// For memory that will all be written: the system is quicker to give many pages at once.
void take_pages_now(void* memory, std::size_t bytes);

/// A fixed array of zeros. Unlike a vector it leaves the zeroing to the system, which makes a huge
/// world several times quicker to set up.
template <typename Element>
class ZeroedArray {
public:
    ZeroedArray() = default;
    explicit ZeroedArray(std::size_t size)
        : size_(size), elements_(static_cast<Element*>(allocate_zeroed(size * sizeof(Element)))) {}
    ZeroedArray(const ZeroedArray& other) : ZeroedArray(other.size_) {
        std::copy_n(other.data(), size_, data());
    }
    ZeroedArray(ZeroedArray&&) noexcept = default;
    ZeroedArray& operator=(const ZeroedArray& other) { return *this = ZeroedArray(other); }
    ZeroedArray& operator=(ZeroedArray&&) noexcept = default;
    ~ZeroedArray() = default;

    std::size_t size() const { return size_; }
    Element* data() { return elements_.get(); }
    const Element* data() const { return elements_.get(); }
    Element& operator[](std::size_t index) { return data()[index]; }
    const Element& operator[](std::size_t index) const { return data()[index]; }

private:
    struct Free {
        void operator()(void* memory) const { std::free(memory); }
    };
    std::size_t size_ = 0;
    std::unique_ptr<Element, Free> elements_;
};

}  // namespace mazewalk
