find_package(fmt QUIET)
require(fmt_FOUND fmt libfmt-dev)
find_package(cxxopts QUIET)
require(cxxopts_FOUND cxxopts libcxxopts-dev)
find_package(nlohmann_json QUIET)
require(nlohmann_json_FOUND nlohmann/json nlohmann-json3-dev)
find_path(UTF8CPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp)
require(UTF8CPP_INCLUDE_DIR UTF8-CPP libutfcpp-dev)
find_path(BOOST_INCLUDE_DIR boost/beast/version.hpp)
require(BOOST_INCLUDE_DIR Boost.Beast libboost-dev)
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp)
require(MUSTACHE_INCLUDE_DIR "Kainjow Mustache" libkainjow-mustache-dev)
find_path(TOML_INCLUDE_DIR toml++/toml.h)
require(TOML_INCLUDE_DIR toml++ libtomlplusplus-dev)
find_package(Threads REQUIRED)
set(libraries cxxopts::cxxopts nlohmann_json::nlohmann_json Threads::Threads)

# Static archives come first: each shared library would add a millisecond or more to every start.
macro(use_library name debian_package)
  find_library(LIBRARY_${name} NAMES lib${name}.a ${name})
  require(LIBRARY_${name} lib${name} ${debian_package})
  list(APPEND libraries "${LIBRARY_${name}}")
endmacro()
use_library(minizip libminizip-dev)
use_library(z zlib1g-dev)
use_library(yaml-cpp libyaml-cpp-dev)

# Header-only fmt costs nothing at start-up, but seconds in each file that includes it: only this one does.
add_library(mazewalk_format STATIC support/format.cpp)
target_link_libraries(mazewalk_format PRIVATE fmt::fmt-header-only)
target_include_directories(mazewalk_format PUBLIC .)
get_target_property(fmt_headers fmt::fmt-header-only INTERFACE_INCLUDE_DIRECTORIES)
target_include_directories(mazewalk_format SYSTEM PUBLIC ${fmt_headers})
# fmt's own assertions call into its compiled library, which is not linked.
target_compile_options(mazewalk_format PUBLIC "-DFMT_ASSERT(condition,message)=((void)0)")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
list(REMOVE_ITEM sources main.cpp support/format.cpp)

if(MAZEWALK_SANDBOX)
  list(REMOVE_ITEM sources sandbox/absent.cpp)
  use_library(seccomp libseccomp-dev)
else()
  list(FILTER sources EXCLUDE REGEX "^sandbox/linux/")
endif()

# The folders that drive other programs, files and sockets are built apart from those that compute.
set(driving ${sources})
list(FILTER driving INCLUDE REGEX "^(cli|grade|http|locate|os|report|sandbox|submission|toolchain)/")
list(REMOVE_ITEM sources ${driving})
add_library(mazewalk_driving OBJECT ${driving})
add_library(mazewalk_core STATIC ${sources} $<TARGET_OBJECTS:mazewalk_driving>)
include(assets/embed.cmake)

foreach(target mazewalk_core mazewalk_driving)
  target_link_libraries(${target} PUBLIC mazewalk_format PRIVATE ${libraries})
  target_include_directories(${target} SYSTEM PUBLIC "${PROJECT_BINARY_DIR}/embedded")
  target_include_directories(${target} SYSTEM PRIVATE
    "${UTF8CPP_INCLUDE_DIR}" "${BOOST_INCLUDE_DIR}" "${MUSTACHE_INCLUDE_DIR}" "${TOML_INCLUDE_DIR}")
  # Fused multiply-adds would make the Wumpus player's choices depend on the processor.
  target_compile_options(${target} PRIVATE -ffp-contract=off)
  # cxxopts would otherwise compile its regular expressions at every start.
  target_compile_definitions(${target} PRIVATE CXXOPTS_NO_REGEX MAZEWALK_VERSION="${PROJECT_VERSION}")
  unite_by_folder(${target})
endforeach()

if(MAZEWALK_SANITIZE)
  # Optimising instrumented code more than doubles the time of its build, which pays only where it computes.
  target_compile_options(mazewalk_core PRIVATE -O1)
endif()

# The walkers' loops depend on inlining, for which a large unit leaves no budget.
file(GLOB compiled_alone walk/*.cpp)
set_source_files_properties(${compiled_alone} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(mazewalk main.cpp)
target_link_libraries(mazewalk PRIVATE mazewalk_core)

if(MAZEWALK_STATIC AND NOT MAZEWALK_SANITIZE)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -static CAN_LINK_STATICALLY)
  if(CAN_LINK_STATICALLY AND NOT libraries MATCHES "\\.(so|dylib)")
    target_link_options(mazewalk PRIVATE -static)
    set_source_files_properties(report/gradescope_package.cpp PROPERTIES COMPILE_DEFINITIONS MAZEWALK_IS_STATIC)
  endif()
endif()

add_executable(baseline_bfs EXCLUDE_FROM_ALL ../scripts/baseline_bfs.cpp)
add_executable(tune_player EXCLUDE_FROM_ALL ../scripts/tune_player.cpp)
target_link_libraries(tune_player PRIVATE mazewalk_core)

install(TARGETS mazewalk)
include(package.cmake)
