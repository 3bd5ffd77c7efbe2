#include "assets/assets.hpp"
#include "maze/render/pictures.hpp"
#include "support/html.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

std::string film_json(const Film& film) {
    // Most captions repeat, so each is stored once.
    std::map<std::string_view, int> numbers;
    Json captions = Json::array();
    Json caption_of = Json::array();
    for (const std::string& caption : film.captions) {
        const auto [entry, is_new] = numbers.emplace(caption, static_cast<int>(numbers.size()));
        if (is_new) captions.add(caption);
        caption_of.add(entry->second);
    }
    Json paths = Json::object();
    for (const auto& [id, path] : film.paths)
        paths.set(
            id, std::move(Json::object().set("data", path.data).set("growth", Json::array_of(path.growth))));
    Json json = Json::object();
    json.set("captions", std::move(captions))
        .set("captionOf", std::move(caption_of))
        .set("paths", std::move(paths))
        .set("poses", Json::array_of(film.poses))
        .set("failures",
             Json::array_of(std::vector<std::int64_t>(film.failures.begin(), film.failures.end())))
        .set("scale", film.figure.scale)
        .set("detail", film.detail)
        .set("startsZoomedIn", film.starts_zoomed_in);
    return script_text(json);
}

}  // namespace

std::string player_html(const Film& film) {
    const svg::Figure& figure = film.figure;
    std::vector<Fields> legend;
    for (const svg::LegendEntry& entry : figure.legend)
        legend.emplace_back().text("shapes", entry.shapes).text("label", entry.label);
    std::vector<Fields> failures;
    for (const std::size_t frame : film.failures)
        failures.emplace_back().text("failure", split_lines(film.captions[frame]).at(0));
    return Fields()
        .text("sentence", figure.sentence)
        .text("view_box", figure.view_box())
        .flag("has_failures", !failures.empty())
        .list("failures", failures)
        .text("shapes", figure.shapes)
        .list("legend", legend)
        .text("film", film_json(film))
        .fill(assets::player_html);
}

void write_player_page(Sink& out, const Film& film) {
    write_page_head(out, film.figure.title, assets::player_css, true);
    out << Fields()
               .text("title", film.figure.title)
               .text("sentence", film.figure.sentence)
               .text("player", player_html(film))
               .text("script", assets::player_js)
               .fill(assets::player_page_html);
    write_page_end(out);
}

}  // namespace mazewalk
