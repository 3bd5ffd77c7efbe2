#include "cli/options/common_options.hpp"

#include <algorithm>
#include <charconv>
#include <random>

#include "generate/worlds.hpp"
#include "support/format.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk::cli {

int jobs_of(const Arguments& arguments) {
    constexpr int most = 256;
    return static_cast<int>(arguments.integer("jobs", 1, most).value_or(std::min(available_cores(), most)));
}

std::optional<std::uint64_t> given_seed(const Arguments& arguments) {
    const std::optional<std::string> typed = arguments.text("seed");
    if (!typed) return std::nullopt;
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(typed->data(), typed->data() + typed->size(), seed);
    if (error != std::errc{} || *end != '\0')
        throw Error(formatted("--seed is {}; give a whole number from 0", in_quotes(*typed)));
    return seed;
}

std::uint64_t seed_of(const Arguments& arguments, Console& console) {
    if (const std::optional<std::uint64_t> seed = given_seed(arguments)) return *seed;
    const std::uint64_t seed = std::random_device()() % 1'000'000'000;
    console.note(formatted("mazewalk: using --seed {}", seed));
    return seed;
}

int density_of(const Arguments& arguments) {
    const std::optional<std::string> typed = arguments.text("density");
    if (!typed) return default_density;
    const bool percent = typed->ends_with('%');
    const std::optional<std::int64_t> density =
        parse_decimal(std::string_view(*typed).substr(0, typed->size() - (percent ? 1 : 0)), percent ? 4 : 6);
    if (!density || *density > full_density)
        throw Error(
            formatted("--density is {}; give a share from 0 to 1, as in 0.3 or 30%", in_quotes(*typed)));
    return static_cast<int>(*density);
}

}  // namespace mazewalk::cli
