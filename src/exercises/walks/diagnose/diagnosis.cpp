#include "exercises/walks/diagnose/diagnosis.hpp"

#include <algorithm>

#include "exercises/walks/diagnose/catalogue.hpp"
#include "exercises/walks/diagnose/departure.hpp"
#include "exercises/walks/diagnose/output_mistakes.hpp"
#include "exercises/walks/sample.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

std::string names_in(const Theory& theory) {
    std::vector<std::string_view> names;
    names.reserve(theory.mistakes.size() + 1);
    for (const KnownMistake& known : theory.mistakes) names.push_back(known.mistake.name);
    if (!theory.symbols.right.empty()) names.push_back(wrong_symbol_name);
    return join(names, " with ");
}

bool has_wrong_walk(const Sample& sample) {
    return !sample.content_is_right() && reporting_mistakes_in(sample).empty();
}

}  // namespace

Diagnosis::Diagnosis(std::span<const Sample* const> samples) {
    std::vector<const Sample*> wrong_maps;
    std::vector<const Sample*> others;
    for (const Sample* sample : samples) (has_wrong_walk(*sample) ? wrong_maps : others).push_back(sample);
    has_wrong_maps_ = !wrong_maps.empty();

    const bool may_name_rules = std::ranges::all_of(
        samples, [](const Sample* sample) { return sample->follows_rules() || sample->content_is_right(); });
    if (may_name_rules && !has_wrong_maps_) explain_words(others);
    if (may_name_rules && has_wrong_maps_) explain_maps(wrong_maps, others);
    if (has_wrong_maps_ && theory_.mistakes.empty() && theory_.symbols.right.empty())
        kinds_ = DepartureKinds(wrong_maps, may_name_rules && rival_theories_.empty());
    for (const Sample* sample : others)
        for (const Mistake& mistake : is_a_consequence(*sample) ? Mistakes() : content_mistakes_in(*sample))
            reporting_ids_.insert(mistake.id);
}

void Diagnosis::explain_maps(std::span<const Sample* const> wrong_maps,
                             std::span<const Sample* const> others) {
    std::vector<Theory> theories = best_theories(wrong_maps, others);
    if (theories.size() == 1) {
        theory_ = std::move(theories[0]);
    } else if (!theories.empty()) {
        std::vector<std::string> names(theories.size());
        std::ranges::transform(theories, names.begin(), names_in);
        rival_theories_ = "More than one known mistake gives exactly this output: " + join(names, "; ") + ".";
    }
}

void Diagnosis::explain_words(std::vector<const Sample*> samples) {
    const auto rest = std::stable_partition(samples.begin(), samples.end(), [](const Sample* sample) {
        return !sample->content_is_right() && sample->has_right_map();
    });
    if (rest == samples.begin()) return;
    std::vector<Theory> theories = best_theories({samples.begin(), rest}, {rest, samples.end()});
    if (theories.size() == 1) theory_ = std::move(theories[0]);
}

Sample Diagnosis::in_own_symbols(const Sample& sample) const {
    if (theory_.symbols.right.empty() || sample.has_right_map()) return sample;
    return sample.with_map(theory_.symbols.undone(sample.actual().map));
}

std::optional<Prediction> Diagnosis::borne_out_by(const Sample& sample) const {
    if (theory_.mistakes.empty()) return std::nullopt;
    std::optional<Prediction> prediction = theory_.predict(sample.task(), sample.world());
    if (!prediction) return std::nullopt;
    const Answer& predicted = prediction->answer;
    const Answer& actual = sample.actual();
    if (with_ends_restored(sample.task(), predicted.map, actual.map) != predicted.map) return std::nullopt;
    // On the right map, only the words can show the mistake.
    const bool shows = predicted.map != sample.expected().map || predicted.has_same_content(actual);
    return shows ? prediction : std::nullopt;
}

bool Diagnosis::hides_an_end_by_theory(const Sample& sample) const {
    const Map& right = sample.expected().map;
    const Map& given = sample.actual().map;
    if (theory_.mistakes.empty() || given == right ||
        with_ends_restored(sample.task(), right, given) != right)
        return false;
    const std::optional<Prediction> prediction = theory_.predict(sample.task(), sample.world());
    return prediction && prediction->answer.map == right &&
           !std::ranges::equal(prediction->log, sample.task().walk(sample.world())->log, {},
                               &LoggedStep::direction, &LoggedStep::direction);
}

bool Diagnosis::is_a_consequence(const Sample& sample) const {
    // On some maps a wrong walk leaves the right marks, but then it has both its verdict and its count wrong.
    if (theory_.mistakes.empty())
        return has_wrong_maps_ && sample.wrong_parts() == Parts{verdict_part, count_part} &&
               sample.actual().steps();
    // Where a theory predicts nothing, a wrong map is still taken to be its work.
    return has_wrong_walk(sample) ? !theory_.predict(sample.task(), sample.world())
                                  : hides_an_end_by_theory(sample);
}

Mistakes Diagnosis::content_mistakes_in(const Sample& sample) const {
    if (sample.content_is_right()) return {};
    if (const std::optional<Prediction> reproduced = borne_out_by(sample)) {
        Mistakes mistakes = theory_.at_work_in(sample.task(), sample.world());
        // A known mistake is one fault, however it departs. Of two, either may be the first to.
        if (mistakes.size() == 1) mistakes[0].departure = departure_by(sample, *reproduced);
        if (mistakes.size() == 1) mistakes[0].departure.kind.clear();
        return mistakes;
    }
    Mistakes mistakes = reporting_mistakes_in(sample);
    if (!mistakes.empty()) return mistakes;
    Mistake mistake = kinds_.mistake_in(sample);
    if (mistake.id.empty() && mistake.name != no_walk_kind) mistake.detail = rival_theories_;
    return {mistake};
}

Mistakes Diagnosis::mistakes_in(const Sample& sample) const {
    if (sample.is_exact()) return {};
    const Sample plain = in_own_symbols(sample);
    Mistakes mistakes = content_mistakes_in(plain);
    if (plain.actual().map != sample.actual().map) {
        const Relabelling shown = theory_.symbols.shown_in(sample.actual().map);
        mistakes.push_back(wrong_symbols(sample.task().symbols(), shown.right, shown.drawn));
    }
    if (is_a_consequence(sample) && !mistakes.empty()) {
        mistakes[0].departure.kind = "a consequence";
        mistakes[0].departure.is_sure = false;
        return {mistakes[0]};
    }

    // A mistake that fits some outputs of a wider one does so by chance.
    for (Mistake& mistake : mistakes) {
        const char* wider = mistake.id == off_by_one_id                            ? wrong_count_id
                            : mistake.id == map_repeated_id                        ? other_level_id
                            : mistake.id == swapped_id && theory_.mistakes.empty() ? wrong_positions_id
                                                                                   : nullptr;
        if (wider != nullptr && reporting_ids_.contains(wider))
            mistake = {.id = wider, .departure = {.is_sure = false}};
    }
    std::ranges::copy_if(layout_faults(sample), std::back_inserter(mistakes), [&](const Mistake& fault) {
        return !has_wrong_maps_ || fault.id != final_heading_id;
    });
    return mistakes;
}

}  // namespace mazewalk
