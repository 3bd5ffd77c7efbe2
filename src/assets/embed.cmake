# Makes each file of this folder a constant of assets/assets.hpp: player.js becomes assets::player_js.
# Those under java/ and python/ become the lists assets::java and assets::python.
# Those under c/ go into students' programs, so they are compiled here, and not again for each student.
file(GLOB asset_files CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.*")
list(REMOVE_ITEM asset_files "${CMAKE_CURRENT_LIST_FILE}")
file(GLOB_RECURSE java_files CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/java/*.java")
file(GLOB python_files CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/python/*.py")
file(GLOB c_files CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/c/*")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${asset_files} ${java_files} ${python_files} ${c_files})

macro(read_as_literal file)
  file(READ "${file}" bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
endmacro()

set(constants "")
macro(add_constant file)
  get_filename_component(name "${file}" NAME)
  string(MAKE_C_IDENTIFIER "${name}" name)
  file(SIZE "${file}" size)
  read_as_literal("${file}")
  string(APPEND constants "inline constexpr std::string_view ${name}{\"${bytes}\", ${size}};\n")
endmacro()
foreach(file IN LISTS asset_files ITEMS "${CMAKE_CURRENT_LIST_DIR}/c/traced.h" "${CMAKE_CURRENT_LIST_DIR}/c/unset.h")
  add_constant("${file}")
endforeach()

# These take none of the project's flags, and none of the hardening that some compilers add by themselves.
macro(add_object object source)
  file(WRITE "${PROJECT_BINARY_DIR}/embedded/${object}" "")
  if(MAZEWALK_SANDBOX)
    execute_process(COMMAND_ERROR_IS_FATAL ANY WORKING_DIRECTORY "${CMAKE_CURRENT_LIST_DIR}/c"
      COMMAND "${CMAKE_CXX_COMPILER}" ${ARGN} ${source} -o "${PROJECT_BINARY_DIR}/embedded/${object}"
        -O3 -fno-builtin -fno-stack-protector -fno-stack-clash-protection -U_FORTIFY_SOURCE -D_GNU_SOURCE -w)
  endif()
  add_constant("${PROJECT_BINARY_DIR}/embedded/${object}")
endmacro()
add_object(steady.o steady.c -c -fPIE -x c -DUNSET_BYTE=0xAA)
add_object(zeroed.o steady.c -c -fPIE -x c -DUNSET_BYTE=0)
add_object(checked.o checked.c -c -fPIE -x c)
add_object(traced_c.o traced.c -c -fPIE -x c)
add_object(traced_cpp.o traced.c -c -fPIE -x c++ -fno-exceptions)
# Without libraries, it asks for no version of the C library.
add_object(many_jobs.so many_jobs.c -shared -fPIC -nostdlib -s -x c)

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
