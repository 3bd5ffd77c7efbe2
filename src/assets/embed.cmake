# Makes each file of this folder a constant of assets/assets.hpp: player.js becomes assets::player_js.
file(GLOB asset_files CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.*")
list(REMOVE_ITEM asset_files "${CMAKE_CURRENT_LIST_FILE}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${asset_files})

set(constants "")
foreach(file IN LISTS asset_files)
  get_filename_component(name "${file}" NAME)
  string(MAKE_C_IDENTIFIER "${name}" name)
  file(READ "${file}" bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND constants "inline constexpr std::string_view ${name} = \"${bytes}\";\n")
endforeach()

file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/embedded/assets/assets.hpp" CONTENT [[
#pragma once
#include <string_view>
namespace mazewalk::assets {
@constants@}
]] @ONLY)
