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

}  // namespace

Diagnosis::Diagnosis(std::span<const Sample> samples) {
    std::vector<const Sample*> wrong_maps;
    std::vector<const Sample*> others;
    for (const Sample& sample : samples)
        (sample.content_is_right() || !reporting_mistakes_in(sample).empty() ? others : wrong_maps)
            .push_back(&sample);
    const bool may_name_rules = std::ranges::all_of(
        samples, [](const Sample& sample) { return sample.follows_rules() || sample.content_is_right(); });
    if (may_name_rules && wrong_maps.empty()) explain_words(others);
    if (may_name_rules && !wrong_maps.empty()) explain_maps(wrong_maps, others);

    if (!wrong_maps.empty() && theory_.mistakes.empty() && theory_.symbols.right.empty())
        kinds_ = DepartureKinds(wrong_maps, may_name_rules && rival_theories_.empty());

    // Where a theory predicts nothing, a wrong map is still taken to be its work.
    const auto beyond_theory =
        std::stable_partition(wrong_maps.begin(), wrong_maps.end(), [&](const Sample* sample) {
            return theory_.mistakes.empty() ? kinds_.mistake_in(*sample).departure.is_sure
                                            : theory_.predict(sample->task(), sample->world()).has_value();
        });
    for (auto sample = wrong_maps.begin(); sample != wrong_maps.end(); ++sample)
        collect(**sample, *sample - samples.data(), sample >= beyond_theory && !theory_.mistakes.empty());

    // On some maps a wrong walk leaves the right marks, but then it has both its verdict and its count wrong.
    const bool blames_walk = !findings_.empty() && theory_.mistakes.empty();
    for (const Sample* sample : others)
        collect(*sample, sample - samples.data(),
                (blames_walk && sample->wrong_parts() == Parts{Part::verdict, Part::count} &&
                 sample->actual().steps()) ||
                    hides_an_end_by_theory(*sample));

    if (!wrong_maps.empty())
        std::erase_if(findings_,
                      [](const Finding& finding) { return finding.mistake.id == final_heading_id; });
    absorb(off_by_one_id, wrong_count_id);
    absorb(map_repeated_id, other_level_id);
    if (theory_.mistakes.empty()) absorb(swapped_id, wrong_positions_id);
    std::ranges::stable_sort(findings_, {},
                             [](const Finding& finding) { return finding.mistake.layout_only; });
}

void Diagnosis::absorb(std::string_view narrower, std::string_view wider) {
    const auto with_id = [&](std::string_view id) {
        return std::ranges::find_if(
            findings_, [&](const Finding& one) { return one.mistake.id == id && !one.mistake.layout_only; });
    };
    if (with_id(narrower) == findings_.end() || with_id(wider) == findings_.end()) return;
    with_id(wider)->consequences += with_id(narrower)->samples.size();
    findings_.erase(with_id(narrower));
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

void Diagnosis::collect(const Sample& sample, std::size_t index, bool is_consequence) {
    if (is_consequence && !findings_.empty()) {
        ++findings_[0].consequences;
        return;
    }
    for (Mistake& mistake : mistakes_in(sample)) {
        auto known = std::ranges::find_if(
            findings_, [&](const Finding& one) { return one.mistake.is_same_as(mistake); });
        // An output that could also be read otherwise is counted, but never shown.
        if (!mistake.departure.is_sure && !findings_.empty()) {
            ++(known == findings_.end() ? findings_.begin() : known)->consequences;
            continue;
        }
        if (known == findings_.end()) known = findings_.insert(known, {std::move(mistake)});
        if (known->samples.empty() || known->samples.back() != index) known->samples.push_back(index);
    }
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

std::vector<Mistake> Diagnosis::content_mistakes_in(const Sample& sample) const {
    if (sample.content_is_right()) return {};
    if (const std::optional<Prediction> reproduced = borne_out_by(sample)) {
        std::vector<Mistake> mistakes = theory_.at_work_in(sample.task(), sample.world());
        // A known mistake is one fault, however it departs. Of two, either may be the first to.
        if (mistakes.size() == 1) mistakes[0].departure = departure_by(sample, *reproduced);
        if (mistakes.size() == 1) mistakes[0].departure.kind.clear();
        return mistakes;
    }
    std::vector<Mistake> mistakes = reporting_mistakes_in(sample);
    if (!mistakes.empty()) return mistakes;
    Mistake mistake = kinds_.mistake_in(sample);
    if (mistake.id.empty() && mistake.name != no_walk_kind) mistake.detail = rival_theories_;
    return {mistake};
}

std::vector<Mistake> Diagnosis::mistakes_in(const Sample& sample) const {
    if (sample.is_exact()) return {};
    const Sample plain = in_own_symbols(sample);
    std::vector<Mistake> mistakes = content_mistakes_in(plain);
    if (plain.actual().map != sample.actual().map) {
        const Relabelling shown = theory_.symbols.shown_in(sample.actual().map);
        mistakes.push_back(wrong_symbols(sample.task().symbols(), shown.right, shown.drawn));
    }
    std::ranges::move(layout_faults(sample), std::back_inserter(mistakes));
    return mistakes;
}

}  // namespace mazewalk
