#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "maze/render/scene.hpp"
#include "maze/world/world.hpp"
#include "support/sink.hpp"

namespace mazewalk {

enum class Look : std::uint8_t { brackets, drawn, plain };

/// The width of a cell and one of its walls, in the drawn look. The symbol is in the middle.
constexpr int drawn_cell_width = 4;

/// Brackets for the levels unless there are thin walls, else the drawn format.
Look usual_look(const World& world, Symbols symbols);

void write_map(Sink& out, const Scene& scene, Look look);

/// One row of the bracket look.
std::string bracketed(std::string_view symbols);
/// The lines of the drawn look with each cell's symbol left blank: the walls and the buggle.
std::vector<std::string> drawn_frame(const Scene& scene);

constexpr std::string_view usual_banner = "=================================";

/// The lines that open a report: the title between two banners. Empty ones are left out.
std::vector<std::string_view> header_lines(std::string_view banner, std::string_view title);
void write_header(Sink& out, std::string_view banner, std::string_view title);

/// The course's input format. The world needs a start and a goal.
void write_coordinate_list(Sink& out, const World& world);

}  // namespace mazewalk
