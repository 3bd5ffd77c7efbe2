#include "grader/repair/suspects.hpp"

#include <algorithm>
#include <utility>

#include "support/text.hpp"

namespace mazewalk {
namespace {

using Nodes = std::vector<const Node*>;
using Events = std::span<const Event>;
using Kind = Event::Kind;

bool is_telling(const Evidence& evidence, Event event) {
    return event.is_at_a_point() && !evidence.innocent.contains(event.number) &&
           !evidence.points[event.number].is(Syntax::block);
}

/// Those that nearly every one of the stretches has, in the order of the first.
std::vector<Event> common_to(const std::vector<Events>& stretches, const Evidence& evidence) {
    std::map<Event, std::size_t> counts;
    for (const Events stretch : stretches)
        for (const Event event : std::set<Event>(stretch.begin(), stretch.end())) ++counts[event];
    std::vector<Event> common;
    for (const Event event : stretches.empty() ? Events() : stretches[0])
        if (is_telling(evidence, event) && std::exchange(counts[event], 0) * 10 >= stretches.size() * 9)
            common.push_back(event);
    return common;
}

Nodes nodes_of(const std::vector<Event>& events, const Evidence& evidence) {
    Nodes nodes(events.size());
    std::ranges::transform(events, nodes.begin(),
                           [&](Event event) { return &evidence.points[event.number]; });
    return nodes;
}

/// From that many marks to the next one, or to where the program goes on to its report.
Events step_after(const Trace& trace, std::size_t marks, const Evidence& evidence) {
    std::set<std::uint32_t> marked;
    auto first = trace.events.begin();
    bool has_decided = false;
    for (auto event = first; event != trace.events.end(); ++event) {
        has_decided = has_decided || (event->is_decision() && is_telling(evidence, *event));
        if (event->kind == Kind::printed && has_decided && marked.size() == marks) return {first, event - 1};
        if (event->kind != Kind::stored ||
            !contains(evidence.alphabet.marks, static_cast<char>(event->number % 256)))
            continue;
        if (!marked.insert(event->number / 256).second) continue;
        if (marked.size() > marks) return {first, event};
        first = event;
    }
    return marked.size() == marks ? Events(first, trace.events.end()) : Events();
}

const Node* last_in(Events events, const Evidence& evidence,
                    const std::function<bool(Event, const Node&)>& test) {
    for (auto event = events.rbegin(); event != events.rend(); ++event)
        if (event->is_at_a_point() && test(*event, evidence.points[event->number]))
            return &evidence.points[event->number];
    return nullptr;
}

Nodes those_found(Nodes nodes) {
    std::erase(nodes, nullptr);
    return nodes;
}

/// Gives the right symbol and the one printed. Other lines may be wrong too, or extra, and the picture comes
/// late.
std::optional<std::pair<char, char>> first_wrong_symbol(std::string_view expected, std::string_view output,
                                                        std::string_view symbols) {
    const std::vector<std::string_view> right = split_lines(expected);
    const std::vector<std::string_view> given = split_lines(output);
    for (std::size_t back = std::min(right.size(), given.size()); back > 0; --back) {
        const std::string_view row = right[right.size() - back];
        const std::string_view printed = given[given.size() - back];
        const auto [wanted, found] = std::ranges::mismatch(row, printed);
        if (row.size() == printed.size() && wanted != row.end() && contains(symbols, *wanted))
            return std::pair(*wanted, *found);
    }
    return std::nullopt;
}

/// The first change of each variable, and its first value.
Nodes what_sets_the_numbers_in(const Node& printer) {
    Nodes nodes;
    printer.visit([&](const Node& use) {
        const Node* variable = use.declaration;
        if (variable == nullptr || !variable->is(Syntax::variable) || variable->sort() != Sort::whole ||
            use.parent->is(Syntax::subscript) || use.enclosing(Syntax::conditional) != nullptr)
            return;
        const auto change = std::ranges::find(variable->uses, false, &Node::is_computed);
        if (change != variable->uses.end()) nodes.push_back(*change);
        if (!variable->children.empty()) nodes.push_back(variable);
    });
    nodes.resize(std::min<std::size_t>(nodes.size(), 2));
    return nodes;
}

/// Whether it is a statement that assigns to a variable of that code.
bool sets_one_in(const Node& statement, const Node& code) {
    if (!statement.is(Syntax::simple) ||
        (!statement[0].is_assignment() && !statement[0].is(Syntax::unary, "++ --")))
        return false;
    const Node* target = statement[0].children[0];
    while (target->is(Syntax::subscript)) target = target->children[0];
    return target->declaration != nullptr &&
           std::ranges::any_of(target->declaration->uses,
                               [&](const Node* use) { return code.span.holds(use->span); });
}

bool calls(const Node& code, const std::string& function) {
    bool found = false;
    code.visit(
        [&](const Node& node) { found = found || (node.is(Syntax::call) && node[0].name == function); });
    return found;
}

}  // namespace

std::vector<const Node*> where_it_hangs(const Evidence& evidence) {
    const Trace& trace = evidence.failing[0].trace;
    if (trace.ending != Ending::hung) return {};
    const Events end = Events(trace.events).last(trace.events.size() / 2);
    std::set<const Node*> repeated;
    for (const Event event : end)
        if (event.is_at_a_point()) repeated.insert(&evidence.points[event.number]);
    // A loop that ends is also entered again.
    const Node* body = last_in(end, evidence, [&](Event, const Node& node) {
        return node.parent->is(Syntax::loop) && &node == node.parent->body && !repeated.contains(node.parent);
    });
    if (body != nullptr) return {body->parent};
    return those_found({last_in(end, evidence, [](Event, const Node& node) {
        return (node.is_expression() || node.children.size() == 1) && !node.is(Syntax::block) &&
               calls(node, node.enclosing(Syntax::function)->name);
    })});
}

std::vector<const Node*> where_it_crashes(const Evidence& evidence) {
    const Trace& trace = evidence.failing[0].trace;
    if (trace.ending != Ending::crashed) return {};
    return those_found({last_in(trace.events, evidence, [](Event, const Node&) { return true; })});
}

std::vector<const Node*> what_only_failures_do(const Evidence& evidence) {
    const std::size_t enough_passing = evidence.has_little_else ? 2 : 8;
    if (evidence.passing.size() < enough_passing) return {};
    std::vector<Events> runs;
    for (const FailedRun& run : evidence.failing) runs.emplace_back(run.trace.events);
    std::vector<Event> common = common_to(runs, evidence);
    std::map<Event, std::size_t> passing;
    for (const Trace& trace : evidence.passing)
        for (const Event event : std::set<Event>(trace.events.begin(), trace.events.end())) ++passing[event];
    std::erase_if(common, [&](Event event) { return passing[event] * 20 > evidence.passing.size(); });
    std::ranges::stable_sort(common, {}, [&](Event event) { return passing[event]; });
    return nodes_of(common, evidence);
}

std::vector<const Node*> what_takes_the_wrong_step(const Evidence& evidence) {
    std::vector<Events> steps;
    for (const FailedRun& run : evidence.failing)
        if (const Events step =
                run.marks_before ? step_after(run.trace, *run.marks_before, evidence) : Events();
            !step.empty())
            steps.push_back(step);
    std::vector<Event> common = common_to(steps, evidence);
    std::map<Event, std::size_t> times;
    for (const Trace& trace : evidence.passing)
        for (const Event event : trace.events) ++times[event];
    // What only sets things up or reports is done once in every run.
    std::erase_if(common, [&](Event event) {
        return !evidence.passing.empty() && times[event] == evidence.passing.size();
    });
    std::ranges::reverse(common);
    std::ranges::stable_sort(common, {}, [&](Event event) { return times[event]; });
    if (!evidence.passing.empty() && common.size() > 2) common.resize((common.size() + 1) / 2);
    return nodes_of(common, evidence);
}

std::vector<const Node*> what_stores_the_symbol(const Evidence& evidence) {
    const Trace& trace = evidence.failing[0].trace;
    const auto symbols =
        first_wrong_symbol(evidence.failing[0].expected, trace.output, evidence.alphabet.symbols);
    if (trace.ending != Ending::exited || !symbols || evidence.alphabet.marks.empty()) return {};
    const auto [wanted, given] = *symbols;
    const auto setter_of = [&](std::string_view any_of) -> const Node* {
        const auto store = std::find_if(trace.events.rbegin(), trace.events.rend(), [&](Event event) {
            return event.kind == Kind::stored && contains(any_of, static_cast<char>(event.number % 256));
        });
        return last_in({trace.events.begin(), store.base()}, evidence,
                       [&](Event event, const Node&) { return is_telling(evidence, event); });
    };
    const bool is_left_blank = given == evidence.alphabet.symbols.back();
    const Node* setter = setter_of({is_left_blank ? &wanted : &given, 1});
    if (setter == nullptr && !contains(evidence.alphabet.symbols, given) && given != 0)
        return what_prints_it(evidence);
    // A symbol that is never set belongs beside the others.
    return those_found({setter == nullptr && is_left_blank ? setter_of(evidence.alphabet.symbols.substr(
                                                                 0, evidence.alphabet.symbols.size() - 1))
                                                           : setter});
}

std::vector<const Node*> what_prints_it(const Evidence& evidence) {
    const auto& [trace, expected, marks_before] = evidence.failing[0];
    if (trace.ending != Ending::exited) return {};
    const std::size_t right_bytes = std::ranges::mismatch(expected, trace.output).in1 - expected.begin();
    const auto printing = std::ranges::find_if(
        trace.events, [&](Event event) { return event.kind == Kind::printed && event.number > right_bytes; });
    // What is missing at the end belongs after the last thing that was done.
    if (printing == trace.events.end())
        return evidence.has_little_else
                   ? those_found({last_in(trace.events, evidence,
                                          [](Event event, const Node& node) {
                                              return event.is_decision() || node.is(Syntax::simple);
                                          })})
                   : Nodes();
    const Events before(trace.events.begin(), printing);
    const auto is_own = [&](Event event, const Node&) { return is_telling(evidence, event); };
    const Node* printer = last_in(before, evidence, is_own);
    if (printer == nullptr) printer = last_in(before, evidence, [](Event, const Node&) { return true; });
    if (printer == nullptr) return {};
    const Node* branch = last_in(before, evidence, [&](Event event, const Node& node) {
        return event.is_decision() && node.parent->is(Syntax::if_else) &&
               node.parent->span.holds(printer->span) && is_own(event, node) &&
               (evidence.has_little_else || !node.enclosing(Syntax::function)->is(Syntax::function, "main"));
    });
    const Node* result = last_in(before, evidence, [&](Event event, const Node& node) {
        const Node& function = *node.enclosing(Syntax::function);
        return is_own(event, node) && node.is(Syntax::jump, "return") && !node.children.empty() &&
               calls(*printer->enclosing(Syntax::function), function.name);
    });
    // A number that is printed rightly was worked out wrongly.
    Nodes nodes = right_bytes < expected.size() && is_digit(expected[right_bytes])
                      ? what_sets_the_numbers_in(*printer)
                      : Nodes();
    if (evidence.has_little_else) {
        const auto sets_what_it_uses = [&](Event, const Node& node) {
            return sets_one_in(node, *printer) || (branch != nullptr && sets_one_in(node, *branch));
        };
        nodes = {printer, last_in(before, evidence, sets_what_it_uses)};
    }
    nodes.insert(nodes.end(), {printer, branch, result});
    return those_found(nodes);
}

}  // namespace mazewalk
