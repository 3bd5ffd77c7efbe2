#include "buggle/suspects.hpp"

#include <algorithm>
#include <set>

#include "buggle/helper_calls.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "toolchain/java_source.hpp"

namespace mazewalk::buggle {
namespace {

using MaybeDeed = std::optional<std::size_t>;

class Detective {
public:
    Detective(const Finding& finding, const Story& story, const SourceFiles& sources)
        : finding_(finding),
          story_(story),
          sources_(sources),
          deed_(finding.deed),
          since_(std::max(finding.since, deed_ - std::min(deed_, most_deeds))),
          calls_(helper_calls(
              story, std::max(std::min(since_, start_of_move()), deed_ - std::min(deed_, most_deeds)),
              std::min(story.end_of_move(story.move_of(deed_)), deed_ + most_deeds), sources)) {}

    Suspects find() {
        switch (finding_.trouble) {
            case Trouble::none: break;
            case Trouble::deed: add_all(story_.log().site_of(deed_)); break;
            case Trouble::ending: add_all(story_.log().last_site); break;
            case Trouble::loop: add_loop(); break;
            case Trouble::refusal: add_refusal(); break;
            case Trouble::wrong_step: add_choice(); break;
            case Trouble::no_step: add_staying(); break;
            case Trouble::no_meal: add_meal(); break;
            case Trouble::slowness: add_idling(); break;
            case Trouble::going_on: add_going_on(); break;
            case Trouble::brush: add_brush(); break;
            case Trouble::last_cell: add_last_cell(); break;
        }
        return std::move(found_);
    }

private:
    static constexpr std::size_t most_lines = 3;
    /// That are looked back over.
    static constexpr std::size_t most_deeds = 200;

    void add(const SourcePlace& place) {
        if (found_.lines.size() < most_lines && std::ranges::count(found_.lines, place) == 0)
            found_.lines.push_back(place);
    }
    void add_all(const Site& site) {
        for (const Call& call : site) add(call.place);
    }
    /// The statement that did it.
    void add_own(MaybeDeed deed) {
        if (deed && !story_.log().site_of(*deed).empty()) add(story_.log().site_of(*deed).front().place);
    }
    /// The statement that wanted it done: the call of the helper that it is in, or else its own.
    std::optional<SourcePlace> caller_of(MaybeDeed deed) const {
        if (!deed || story_.log().site_of(*deed).empty()) return std::nullopt;
        const Site& site = story_.log().site_of(*deed);
        const HelperCall* call = helper_around(*deed);
        return call == nullptr ? site.front().place : site.rbegin()[call->depth - 1].place;
    }
    void add_caller(MaybeDeed deed) {
        if (const std::optional<SourcePlace> place = caller_of(deed)) add(*place);
    }
    /// After the last question of a move, a branch without deeds may have run, or one may be missing.
    void add_what_follows(MaybeDeed question) {
        if (const std::optional<SourcePlace> place = caller_of(question))
            add({place->file, line_that_closes(sources_[place->file].content, place->line)});
    }
    /// Its statement in move() itself.
    void add_outermost(std::size_t deed) {
        if (deed < story_.size() && !story_.log().site_of(deed).empty())
            add(story_.log().site_of(deed).back().place);
    }
    std::size_t start_of_move() const { return story_.end_of_move(story_.move_of(deed_) - 1); }

    /// The outermost.
    const HelperCall* helper_around(std::size_t deed) const {
        const auto call = std::find_if(calls_.rbegin(), calls_.rend(), [&](const HelperCall& one) {
            return one.begin <= deed && deed < one.end;
        });
        return call == calls_.rend() ? nullptr : &*call;
    }
    MaybeDeed last(bool (*kind)(Act)) const {
        return story_.last(since_, deed_ + 1, [&](std::size_t deed) { return kind(story_.act(deed)); });
    }
    MaybeDeed last_outside_helpers(bool (*kind)(Act), std::size_t before = SIZE_MAX) const {
        return story_.last(since_, std::min(before, deed_ + 1), [&](std::size_t deed) {
            return kind(story_.act(deed)) && helper_around(deed) == nullptr;
        });
    }

    bool blame(const HelperCall& call, std::size_t deed, std::string_view does) {
        add(call.place_of(story_, deed));
        found_.remark = formatted("There, your method {}() {}.", call.method, does);
        return true;
    }

    bool blame_if_it_moves_her(const HelperCall& call) {
        const Pose& before = story_.before(call.begin);
        const Pose& after = story_.before(call.end);
        if (before.at != after.at)
            return blame(call, call.end - 1,
                         "leaves the buggle in a different cell from the one that it started in");
        return before.heading != after.heading &&
               blame(call, call.end - 1, "leaves the buggle facing a different way from before");
    }

    bool blame_if_it_belies_its_name(const HelperCall& call) {
        const std::string name = lowered(call.method);
        const MaybeDeed question = story_.first(
            call.begin, call.end, [&](std::size_t deed) { return is_question(story_.act(deed)); });
        if (!question || contains(name, "left") == contains(name, "right")) return false;
        const Direction heading = story_.before(call.begin).heading;
        const bool says_left = contains(name, "left");
        return story_.before(*question).heading == (says_left ? right_of(heading) : left_of(heading)) &&
               blame(call, call.begin,
                     says_left ? "looks to the buggle's right" : "looks to the buggle's left");
    }

    /// A method that answers a question should leave the buggle as it found it.
    void add_faulty_helper() {
        for (const HelperCall& call : calls_)
            if (call.begin <= deed_ && (blame_if_it_moves_her(call) || blame_if_it_belies_its_name(call)))
                return;
    }

    void add_refusal() {
        add_faulty_helper();
        add_own(deed_);
        const bool has_strayed = !story_.steps().empty() && story_.steps().back().deed >= since_;
        if (!is_bump(story_.act(deed_))) {
            if (has_strayed) add_own(story_.steps().back().deed);
            add_caller(story_.last(start_of_move(), deed_,
                                   [&](std::size_t deed) { return is_question(story_.act(deed)); }));
            return add_all(story_.log().site_of(deed_));
        }
        add_own(last_outside_helpers(is_turn));
        add_own(last(is_about_walls));
        if (has_strayed) add_own(story_.steps().back().deed);
        add_caller(last(is_question));
        add_all(story_.log().site_of(deed_));
    }

    void add_choice() {
        add_faulty_helper();
        add_own(last_outside_helpers(is_turn));
        // The buggle has seen the right way, so the answer was passed on or used wrongly.
        if (const MaybeDeed look = last_look(); look && helper_around(*look) != nullptr) {
            add_caller(look);
            add_own(look);
        }
        add_caller(last(is_question));
        add_all(story_.log().site_of(deed_));
        add_caller(last_look());
    }

    /// The buggle's last question while it faced the right way.
    MaybeDeed last_look() const {
        return story_.last(since_, deed_ + 1, [&](std::size_t deed) {
            return is_question(story_.act(deed)) && story_.before(deed).heading == finding_.way;
        });
    }

    void add_staying() {
        add_faulty_helper();
        add_caller(last_look());
        add_own(last_look());
        add_caller(last(is_question));
        add_own(last_outside_helpers(is_turn, last(is_question).value_or(deed_)));
        add_own(last_outside_helpers(is_turn));
        add_what_follows(last(is_question));
        add_caller(deed_);
    }

    void add_meal() {
        add_faulty_helper();
        add_own(story_.last(0, deed_, [&](std::size_t deed) { return story_.act(deed) == Act::eat; }));
        add_outermost(start_of_move() + 1);
        add_own(story_.first(start_of_move() + 1, deed_,
                             [&](std::size_t deed) { return !is_question(story_.act(deed)); }));
        add_caller(deed_);
        add_own(story_.first(deed_, story_.size(),
                             [&](std::size_t deed) { return story_.act(deed) == Act::eat; }));
    }

    void add_going_on() {
        add_faulty_helper();
        add_own(deed_);
        // The test that should have stopped the buggle belongs at the top of the move.
        add_outermost(start_of_move() + 1);
        add_caller(last(is_question));
    }

    void add_brush() {
        const Brush brush = story_.before(deed_).brush;
        for (const HelperCall& call : calls_)
            if (call.end <= deed_ && story_.before(call.begin).brush != brush &&
                story_.before(call.end).brush == brush) {
                blame(call, call.end - 1, brush == Brush::up ? "leaves the brush up" : "changes the brush");
                break;
            }
        if (is_step(story_.act(deed_)))
            add_own(story_.last(0, deed_, [&](std::size_t deed) {
                // A brush that was lowered for an earlier step was lowered rightly.
                return sets_brush(story_.act(deed)) && (brush != Brush::down || deed >= since_);
            }));
        add_own(deed_);
        if (story_.act(deed_) == Act::backward)
            add_own(story_.last(since_, deed_, [&](std::size_t deed) { return is_step(story_.act(deed)); }));
        add_all(story_.log().site_of(deed_));
    }

    void add_last_cell() {
        add_faulty_helper();
        add_own(deed_);
        const std::size_t end = story_.end_of_move(story_.move_of(deed_));
        const MaybeDeed question =
            story_.last(deed_, end, [&](std::size_t deed) { return is_question(story_.act(deed)); });
        add_what_follows(question);
        add_outermost(end - 1);
    }

    /// The last deed of the first move that has deeds but no step.
    void add_idling() {
        std::int64_t move = 1;
        for (const Step& step : story_.steps()) {
            for (; move < story_.move_of(step.deed); ++move)
                if (const std::size_t end = story_.end_of_move(move); end > story_.end_of_move(move - 1) + 1)
                    return add_outermost(end - 1);
            move = story_.move_of(step.deed) + 1;
        }
    }

    /// The loop is in the innermost call that its turns have in common.
    void add_loop() {
        const Log& log = story_.log();
        const Site& sample = log.site_of(deed_);
        std::size_t depth = sample.size() - 1;
        for (std::size_t deed = since_; deed < deed_ && !sample.empty(); ++deed) {
            const Site& site = log.site_of(deed);
            if (site.empty()) continue;
            const std::size_t shared =
                std::mismatch(site.rbegin(), site.rend(), sample.rbegin(), sample.rend()).first -
                site.rbegin();
            depth = std::min({depth, shared, site.size() - 1});
        }
        std::set<SourcePlace> places;
        for (std::size_t deed = since_; deed <= deed_ && !sample.empty(); ++deed)
            if (!log.site_of(deed).empty()) places.insert(log.site_of(deed).rbegin()[depth].place);
        for (const SourcePlace& place : places) add(place);
        if (places.empty()) add_all(log.last_site);
    }

    const Finding& finding_;
    const Story& story_;
    const SourceFiles& sources_;
    std::size_t deed_;
    std::size_t since_;
    std::vector<HelperCall> calls_;
    Suspects found_;
};

}  // namespace

Suspects suspects_for(const Finding& finding, const Story& story, const SourceFiles& sources) {
    if (story.size() == 0 && finding.trouble != Trouble::ending) return {};
    return Detective(finding, story, sources).find();
}

}  // namespace mazewalk::buggle
