# Makes each file of this folder a constant of assets/assets.hpp: player.js becomes assets::player_js.
# Those under java/ and python/ become the lists assets::java and assets::python.
file(GLOB asset_files CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.*")
list(REMOVE_ITEM asset_files "${CMAKE_CURRENT_LIST_FILE}")
file(GLOB_RECURSE java_files CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/java/*.java")
file(GLOB python_files CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/python/*.py")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${asset_files} ${java_files} ${python_files})

macro(read_as_literal file)
  file(READ "${file}" bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
endmacro()

set(constants "")
foreach(file IN LISTS asset_files)
  get_filename_component(name "${file}" NAME)
  string(MAKE_C_IDENTIFIER "${name}" name)
  read_as_literal("${file}")
  string(APPEND constants "inline constexpr std::string_view ${name} = \"${bytes}\";\n")
endforeach()

foreach(language java python)
  set(${language}_entries "")
  foreach(file IN LISTS ${language}_files)
    file(RELATIVE_PATH name "${CMAKE_CURRENT_LIST_DIR}/${language}" "${file}")
    read_as_literal("${file}")
    string(APPEND ${language}_entries "{\"${name}\", \"${bytes}\"},\n")
  endforeach()
endforeach()

file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/embedded/assets/assets.hpp" CONTENT [[
#pragma once
#include <string_view>
namespace mazewalk::assets {
@constants@
struct File { std::string_view path, content; };
inline constexpr File java[] = {@java_entries@};
inline constexpr File python[] = {@python_entries@};
}
]] @ONLY)
