find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# One program for each folder. Suites whose name starts with Slow stay out of the sanitizer run.
foreach(room support problems proofs gadgets solvers reductions generators formats drawing workflows reproduce)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${room}/*.cpp)
  add_executable(test_${room} ${sources})
  gadgetry_compile_options(test_${room})
  # Optimizing the tests' own code costs more time than it saves.
  target_compile_options(test_${room} PRIVATE -O0)
  set_target_properties(test_${room} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_include_directories(test_${room} PRIVATE .)
  target_compile_definitions(test_${room} PRIVATE GADGETRY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(test_${room} PRIVATE gadgetry GTest::gmock GTest::gtest_main rapidcheck)
  gtest_discover_tests(test_${room} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1" TIMEOUT 600)
endforeach()

# The built programs, run as a user would.
if(GADGETRY_PROGRAMS)
  find_package(Python3 COMPONENTS Interpreter)
  file(GLOB suites CONFIGURE_DEPENDS programs/test_*.py)
  foreach(suite ${suites})
    cmake_path(GET suite STEM name)
    add_test(NAME programs.${name} COMMAND ${Python3_EXECUTABLE} -B -m unittest ${name}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/programs)
    set_tests_properties(programs.${name} PROPERTIES ENVIRONMENT GADGETRY_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
  endforeach()
endif()
