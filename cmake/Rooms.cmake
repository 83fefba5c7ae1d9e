# Gives a target the project's warnings and instrumentation.
function(gadgetry_compile_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  # Designated initializers leave out members on purpose.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 reports impossible copies inside std::string's own operator+.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-stringop-overflow -Wno-stringop-overread -Wno-array-bounds)
  endif()
  if(GADGETRY_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  if(GADGETRY_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_link_options(${target} PUBLIC -fsanitize=address,undefined)
  endif()
  if(GADGETRY_FUZZERS)
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
  endif()
endfunction()

# Most of the build's time goes to parsing these headers, so targets with equal flags share one precompiled copy:
# that of <owner>, which names any further headers. scripts/lint does without, and so finds a missing include.
function(gadgetry_precompile target owner)
  if(target STREQUAL owner)
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <atomic> <chrono> <filesystem> <functional> <map>
                              <memory> <mutex> <numeric> <optional> <set> <span> <string> <unordered_map>
                              <unordered_set> <variant> <vector> <fmt/format.h> <fmt/ranges.h> ${ARGN})
  else()
    target_precompile_headers(${target} REUSE_FROM ${owner})
  endif()
endfunction()

# One library for the folder <room>. USES names the rooms it may include; LINKS, other libraries.
function(gadgetry_room room)
  cmake_parse_arguments(ROOM "" "" "USES;LINKS" ${ARGN})
  set(target gadgetry_${room})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${room}/*.cpp)
  add_library(${target} STATIC ${sources})
  add_library(gadgetry::${room} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${room} POSITION_INDEPENDENT_CODE ON)
  gadgetry_compile_options(${target})
  gadgetry_precompile(${target} gadgetry_support)
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  # Links in the build folder make an include read the same here as it does installed.
  if(room STREQUAL compat)
    set(include_root ${PROJECT_BINARY_DIR}/include-compat)
    set(link ${include_root}/gadgetry)
  else()
    set(include_root ${PROJECT_BINARY_DIR}/include)
    set(link ${include_root}/gadgetry/${room})
  endif()
  cmake_path(GET link PARENT_PATH folder)
  file(MAKE_DIRECTORY ${folder})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${room} ${link} SYMBOLIC)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${include_root}>
                                              $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  list(TRANSFORM ROOM_USES PREPEND gadgetry_)
  target_link_libraries(${target} PUBLIC ${ROOM_USES} fmt::fmt
                        PRIVATE $<BUILD_INTERFACE:Boost::headers> ${ROOM_LINKS})
  target_link_libraries(gadgetry INTERFACE ${target})

  # A room that needs more than its sources says so in its own room.cmake.
  include(${PROJECT_SOURCE_DIR}/${room}/room.cmake OPTIONAL)
endfunction()
