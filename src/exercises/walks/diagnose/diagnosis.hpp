#pragma once

#include "exercises/walks/diagnose/departure.hpp"
#include "exercises/walks/diagnose/theory.hpp"

namespace mazewalk {

/// A mistake and the outputs that show it.
struct Finding {
    Mistake mistake;
    std::vector<std::size_t> samples;
    /// Further wrong outputs that are put down to it, but would not show it to a reader.
    std::size_t consequences = 0;
};

/// What is wrong with a program, from its outputs for one task. Right ones count too: they rule guesses out.
class Diagnosis {
public:
    explicit Diagnosis(std::span<const Sample> samples);

    /// Those of content first. Every output that differs is in one, if only in one without a name.
    const std::vector<Finding>& findings() const { return findings_; }

    /// What this or any later output of the same program shows, worded for its map.
    std::vector<Mistake> mistakes_in(const Sample& sample) const;

private:
    void explain_maps(std::span<const Sample* const> wrong_maps, std::span<const Sample* const> others);
    /// A wrong walk can leave the right marks on every map.
    void explain_words(std::vector<const Sample*> samples);
    void collect(const Sample& sample, std::size_t index, bool is_consequence);
    /// A mistake that fits some outputs of a wider one does so by chance.
    void absorb(std::string_view narrower, std::string_view wider);
    Sample in_own_symbols(const Sample& sample) const;
    std::vector<Mistake> content_mistakes_in(const Sample& sample) const;
    /// The theory's prediction, if that is what the program did.
    std::optional<Prediction> borne_out_by(const Sample& sample) const;
    /// Whether the theory's wrong walk leaves no trace here but a mark over the start or the end.
    bool hides_an_end_by_theory(const Sample& sample) const;

    Theory theory_;
    DepartureKinds kinds_;
    std::string rival_theories_;  ///< A sentence that lists them, if several fit equally well.
    std::vector<Finding> findings_;
};

}  // namespace mazewalk
