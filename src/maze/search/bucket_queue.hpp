#pragma once

#include <algorithm>
#include <bit>
#include <optional>
#include <vector>

#include "maze/search/length.hpp"

namespace mazewalk::search {

/// A priority queue of nodes that sorts only roughly, into buckets, and never goes back to an earlier one.
/// Within a bucket the newest comes first, which sends a search straight on towards its goal.
class BucketQueue {
public:
    /// A bucket's keys differ by less than `width`.
    explicit BucketQueue(Length width) : shift_(std::bit_width(static_cast<std::uint64_t>(width)) - 1) {}

    /// Keys below `least` will share the first bucket.
    void clear(Length least) {
        std::fill(newest_.begin() + bucket_, newest_.begin() + std::max(bucket_, end_), -1);
        links_.clear();
        least_ = least;
        bucket_ = end_ = 0;
    }

    void push(Length key, int node) {
        const Length bucket = std::max(bucket_of(key), bucket_);
        if (bucket >= std::ssize(newest_)) [[unlikely]]
            newest_.resize(2 * bucket + 64, -1);
        end_ = std::max(end_, bucket + 1);
        links_.emplace_back(key, node, newest_[bucket]);
        newest_[bucket] = static_cast<int>(links_.size()) - 1;
    }

    /// Nothing once no key below `limit` is left. The limit must never rise.
    std::optional<int> pop_below(Length limit) {
        for (const Length end = std::min(bucket_of(limit) + 1, end_); bucket_ < end; ++bucket_) {
            for (int& newest = newest_[bucket_]; newest >= 0;) {
                const Link& link = links_[newest];
                newest = link.older;
                if (link.key < limit) return link.node;
            }
        }
        return std::nullopt;
    }

    /// Since it was cleared.
    template <typename Visit>
    void for_each_pushed(Visit visit) const {
        for (const Link& link : links_) visit(link.node);
    }

private:
    struct Link {
        Link(Length own_key, int own_node, int next) : key(own_key), node(own_node), older(next) {}

        Length key;
        int node;
        int older;
    };

    Length bucket_of(Length key) const { return (key - least_) >> shift_; }

    std::uint64_t shift_;
    std::vector<int> newest_;  ///< Each bucket has an index into links_ here.
    std::vector<Link> links_;
    Length least_ = 0;
    Length bucket_ = 0, end_ = 0;  ///< Only the buckets between these may hold anything.
};

}  // namespace mazewalk::search
