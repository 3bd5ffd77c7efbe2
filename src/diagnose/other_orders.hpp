#pragma once

#include <algorithm>
#include <array>
#include <vector>

namespace mazewalk {

/// Every order of the same four but this one.
template <typename Way>
std::vector<std::array<Way, 4>> other_orders(const std::array<Way, 4>& own) {
    std::vector<std::array<Way, 4>> orders;
    for (std::array<Way, 4> order = own; std::ranges::next_permutation(order), order != own;)
        orders.push_back(order);
    return orders;
}

}  // namespace mazewalk
