#include <algorithm>
#include <map>

#include "exercises/walks/diagnose/departure.hpp"

namespace mazewalk {
namespace {

struct WrongMap {
    const Sample* sample;
    std::vector<MapReading> readings;

    bool can_be(const std::string& kind) const {
        return std::ranges::any_of(readings,
                                   [&](const MapReading& reading) { return reading.departure.kind == kind; });
    }
};

using Group = std::pair<std::string, std::vector<const Sample*>>;

/// The kind that the most maps are sure to be of. What the walk did goes before which cell is wrong, unless
/// few maps tell it.
Group commonest_kind(const std::vector<WrongMap>& maps) {
    std::map<std::pair<bool, std::string>, std::vector<const Sample*>> groups;
    for (const WrongMap& map : maps)
        for (const auto& [departure, tells_steps] : map.readings)
            if (departure.is_sure) groups[{tells_steps, departure.kind}].push_back(map.sample);
    const auto best = std::ranges::max_element(groups, {}, [&](const auto& group) {
        const auto& [tells_steps, kind] = group.first;
        const bool is_all = group.second.size() == maps.size() && kind == no_walk_kind;
        return std::tuple(is_all, tells_steps && group.second.size() * 10 >= maps.size(),
                          group.second.size());
    });
    return {best->first.second, best->second};
}

std::optional<Pattern> shape_of(std::span<const Sample* const> samples, bool are_all) {
    for (Pattern& pattern : patterns_for(samples[0]->task()))
        if ((are_all || !pattern.needs_every_map) &&
            std::ranges::all_of(samples, [&](const Sample* sample) { return pattern.fits(*sample); }))
            return std::move(pattern);
    return std::nullopt;
}

}  // namespace

DepartureKinds::DepartureKinds(std::span<const Sample* const> wrong_maps, bool may_name_rules) {
    constexpr std::size_t most_kinds = 4;
    constexpr std::size_t enough_for_a_shape = 5;
    std::vector<WrongMap> unexplained;
    for (const Sample* sample : wrong_maps) unexplained.push_back({sample, readings_of(*sample)});
    const std::optional<Pattern> of_all = may_name_rules ? shape_of(wrong_maps, true) : std::nullopt;
    // A few odd maps among many are most likely the work of the same fault.
    while (kinds_.size() < most_kinds && unexplained.size() * 20 > wrong_maps.size()) {
        const Group group = commonest_kind(unexplained);
        const bool may_have_a_shape = !of_all && may_name_rules && group.second.size() >= enough_for_a_shape;
        kinds_.push_back({group.first, may_have_a_shape ? shape_of(group.second, false) : of_all});
        // A walk that was never written does not stop too soon.
        if (group.first == no_walk_kind) kinds_.back().pattern.reset();
        std::erase_if(unexplained, [&](const WrongMap& map) { return map.can_be(group.first); });
    }
}

Mistake DepartureKinds::mistake_in(const Sample& sample) const {
    const std::vector<MapReading> readings = readings_of(sample);
    for (const auto& [name, pattern] : kinds_) {
        const auto reading =
            std::ranges::find(readings, name, [](const MapReading& one) { return one.departure.kind; });
        if (reading == readings.end()) continue;
        Mistake mistake = pattern ? pattern->mistake : Mistake{.name = name};
        mistake.departure = reading->departure;
        mistake.departure.is_sure = mistake.departure.is_sure && (!pattern || pattern->fits(sample));
        return mistake;
    }
    Departure own = std::ranges::find_if(readings, [](const MapReading& one) {
                        return one.departure.is_sure;
                    })->departure;
    own.is_sure = kinds_.empty();
    return {.name = own.kind, .departure = own};
}

}  // namespace mazewalk
