#include <algorithm>

#include "grader/languages/c/c.hpp"
#include "grader/languages/scanner.hpp"
#include "grader/languages/toolchain.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

/// The text after the first `mark`; empty if there is none.
std::string_view after(std::string_view text, std::string_view mark) {
    const std::size_t at = text.find(mark);
    return at == std::string_view::npos ? "" : text.substr(at + mark.size());
}

std::string_view before(std::string_view text, std::string_view mark) {
    return text.substr(0, text.find(mark));
}

struct SourceLine {
    const SourceFile* file;
    std::size_t number;

    std::string name() const { return formatted("{}:{}", file->name, number); }
    std::string_view text() const { return trim(split_lines(file->content).at(number - 1)); }
};

/// Reads the reports of sanitizers and compilers for what they say about the student's own files.
class ReportReader {
    using Kind = UndefinedBehaviour::Kind;

public:
    explicit ReportReader(const std::vector<SourceFile>& files) : files_(files) {}

    std::optional<UndefinedBehaviour> stray_in(std::string_view report) const {
        for (const std::string_view line : split_lines(report)) {
            const std::string_view error = after(line, "runtime error: ");
            if (error.empty()) continue;
            if (!error.starts_with("index "))
                return found_at("breaks a rule of the language: " + abridged(error, 200), line);
            return found_at(
                formatted("uses the index {}, which is outside its array", before(after(error, " "), " ")),
                line, Kind::out_of_bounds);
        }
        report = after(report, "ERROR: AddressSanitizer: ");
        if (report.empty()) return std::nullopt;
        const std::string_view kind = before(before(report, "\n"), " ");
        const std::string_view verb =
            contains(report, "\nWRITE ") || contains(report, "by a WRITE") ? "writes" : "reads";
        if (contains(kind, "buffer-"))
            return found_at(formatted("{} outside an array", verb), report, Kind::out_of_bounds);
        if (contains(kind, "use-after"))
            return found_at(formatted("{} memory that is no longer its own", verb), report);
        if (kind == "SEGV") return found_at(formatted("{} memory that is not its own", verb), report);
        if (kind == "stack-overflow")
            return found_at("runs out of stack, as endless recursion does", report, Kind::out_of_stack);
        if (kind == "ABRT") return found_at("aborts", report, Kind::abort);
        if (report.starts_with("attempting double-free"))
            return found_at("frees memory that it has freed before", report, Kind::double_free);
        if (report.starts_with("attempting free"))
            return found_at("frees an address that malloc did not give it", report);
        return found_at("is stopped by the sanitizer: " + abridged(kind, 100), report);
    }

    std::optional<UndefinedBehaviour> unset_in(std::string_view report) const {
        report = after(report, "MemorySanitizer: use-of-uninitialized-value");
        if (report.empty()) return std::nullopt;
        const std::string_view origin = after(report, "was created by ");
        const std::string_view name = before(after(before(origin, "\n"), "allocation of '"), "'");
        const std::optional<SourceLine> made = first_line_in(origin);
        const std::string_view use = before(report, "was created by ");
        if (name == "retval" && made)
            return found_at("uses the result of a function that ends without return", use, Kind::no_return,
                            made, "The function is");
        if (name.empty() && made && contains(origin, "heap allocation"))
            return found_at("uses allocated memory before it is given a value", use, Kind::other, made,
                            "It is allocated");
        const std::optional<SourceLine> declared = made ? declaration_of(name, *made) : std::nullopt;
        if (!declared) return found_at("uses a value that was never set", use);
        return found_at(formatted("uses '{}' before it is given a value", name), use, Kind::other, declared,
                        "It is declared");
    }

    /// A compiler's warnings are only guesses, but here a difference in the output bears one out.
    UndefinedBehaviour unset_by(std::string_view warnings) const {
        for (const std::string_view line : split_lines(warnings))
            if (contains(line, "warning: ") && contains(line, "uninitialized"))
                return found_at(formatted("may use '{}' before it is given a value",
                                          abridged(before(after(line, "'"), "'"), 100)),
                                line);
        return found_at("prints something that depends on a variable that was never set", "");
    }

private:
    std::optional<SourceLine> first_line_in(std::string_view report) const {
        for (const std::string_view word : split_words(report)) {
            const std::string_view path = before(word, ":");
            const auto file = std::ranges::find(files_, file_name(path), &SourceFile::name);
            const std::int64_t number = parse_integer(before(after(word, ":"), ":")).value_or(0);
            if (file != files_.end() && number > 0 && number <= std::ssize(split_lines(file->content)))
                return SourceLine{&*file, static_cast<std::size_t>(number)};
        }
        return std::nullopt;
    }

    /// Some compilers give only the first line of the variable's function.
    static std::optional<SourceLine> declaration_of(std::string_view name, SourceLine from) {
        const std::string code = code_only(from.file->content);
        const std::vector<std::string_view> lines = split_lines(code);
        for (; from.number <= lines.size(); ++from.number)
            if (std::ranges::count(tokens_of(lines[from.number - 1]), name) > 0) return from;
        return std::nullopt;
    }

    UndefinedBehaviour found_at(std::string_view description, std::string_view report,
                                Kind kind = Kind::other, std::optional<SourceLine> origin = std::nullopt,
                                std::string_view what_is_there = "") const {
        const std::optional<SourceLine> line = first_line_in(report);
        UndefinedBehaviour found{printable(description), line ? line->name() : "",
                                 line ? abridged(line->text(), 120) : "",
                                 origin ? formatted("{} at {}.", what_is_there, origin->name()) : "", kind};
        for (const std::optional<SourceLine>& one : {line, origin})
            if (one)
                found.lines.push_back(
                    {static_cast<std::size_t>(one->file - files_.data()), static_cast<int>(one->number)});
        return found;
    }

    const std::vector<SourceFile>& files_;
};

/// Nothing where that sanitizer is not installed, or does not start.
std::optional<std::string> report_of(Check check, const CheckedRun& run,
                                     const std::vector<std::string>& inputs) {
    std::optional<CheckedResult> checked = run(check, batch_input(inputs));
    if (!checked || !contains(checked->result.errors, checks_started)) return std::nullopt;
    return std::move(checked->result.errors);
}

void compare_with_zeroed(const ReportReader& reader, const CheckedRun& run,
                         const std::vector<std::string>& inputs, Inspection& inspection) {
    for (const std::string& input : inputs) {
        const std::optional<CheckedResult> zeroed = run(Check::zeroed, input);
        if (!zeroed) inspection.is_whole = false;
        if (!zeroed) return;
        const std::string plain = run(Check::none, input)->result.output;
        // A program may also print the time.
        if (plain == zeroed->result.output || plain != run(Check::none, input)->result.output) continue;
        inspection.undefined = reader.unset_by(zeroed->messages);
        return;
    }
}

}  // namespace

Inspection inspect_c(const std::vector<SourceFile>& files, bool is_cpp, const CheckedRun& run,
                     const std::vector<std::string>& inputs, Checks checks) {
    const ReportReader reader(files);
    Inspection inspection;
    if (checks != Checks::unset_only) {
        const std::optional<std::string> strays = report_of(Check::strays, run, inputs);
        inspection.is_whole = strays.has_value();
        if (strays) inspection.undefined = reader.stray_in(*strays);
        const bool has_run_through = strays && !inspection.undefined;
        if (const auto calls = has_run_through || checks == Checks::strays_only
                                   ? strays
                                   : report_of(Check::calls, run, inputs))
            inspection.recurses = contains(*calls, recursion_seen);
    }
    // What a stray read finds is unset too, but no variable is to blame for that.
    if (inspection.undefined || checks == Checks::strays_only) return inspection;

    // The sanitizer cannot see what the C++ library sets, and would call all of that unset.
    if (const std::optional<std::string> unset =
            is_cpp ? std::nullopt : report_of(Check::unset, run, inputs)) {
        inspection.undefined = reader.unset_in(*unset);
    } else {
        inspection.is_whole = inspection.is_whole && is_cpp;
        compare_with_zeroed(reader, run, inputs, inspection);
    }
    return inspection;
}

}  // namespace mazewalk
