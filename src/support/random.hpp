#pragma once

#include <cstdint>
#include <utility>

namespace mazewalk {

/// SplitMix64. The standard distributions differ between libraries, and a seed must give the same world
/// everywhere and for good: do not change these, nor the order in which a generator calls them.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}
    /// One of many independent sequences from a seed.
    Random(std::uint64_t seed, std::uint64_t stream) : state_(Random(Random(seed).next() + stream).next()) {}

    std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
        return mixed ^ mixed >> 31;
    }

    /// Gives a number from 0 to `limit` - 1.
    int below(std::int64_t limit) { return static_cast<int>(next() % static_cast<std::uint64_t>(limit)); }
    int between(int least, int most) { return least + below(most - least + 1); }
    bool percent(int chance) { return below(100) < chance; }

    template <typename Items>
    void shuffle(Items& items) {
        for (auto left = static_cast<std::int64_t>(items.size()); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

private:
    std::uint64_t state_;
};

}  // namespace mazewalk
