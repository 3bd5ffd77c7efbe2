#pragma once

#include "exercises/walks/diagnose/departure.hpp"
#include "exercises/walks/diagnose/theory.hpp"

namespace mazewalk {

/// What is wrong with a program, from its outputs for one task. Right ones count too: they rule guesses out.
class Diagnosis {
public:
    explicit Diagnosis(std::span<const Sample* const> samples);

    /// What this or any later output of the same program shows, worded for its map, those of content first.
    /// Every output that differs has one, if only one without a name.
    Mistakes mistakes_in(const Sample& sample) const;

private:
    void explain_maps(std::span<const Sample* const> wrong_maps, std::span<const Sample* const> others);
    /// A wrong walk can leave the right marks on every map.
    void explain_words(std::vector<const Sample*> samples);

    Sample in_own_symbols(const Sample& sample) const;
    Mistakes content_mistakes_in(const Sample& sample) const;
    /// The theory's prediction, if that is what the program did.
    std::optional<Prediction> borne_out_by(const Sample& sample) const;
    /// Whether the output is put down to the program's wrong walk, though it would not show that to a reader.
    bool is_a_consequence(const Sample& sample) const;
    /// Whether the theory's wrong walk leaves no trace here but a mark over the start or the end.
    bool hides_an_end_by_theory(const Sample& sample) const;

    Theory theory_;
    DepartureKinds kinds_;
    std::string rival_theories_;  ///< A sentence that lists them, if several fit equally well.
    bool has_wrong_maps_ = false;
    std::set<std::string> reporting_ids_;  ///< The ids of the mistakes that show where the walk is right.
};

}  // namespace mazewalk
