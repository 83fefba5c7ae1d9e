# The compiled half of the Python package. setup.py builds it; no other build needs Python.
find_package(Python3 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS bindings/*.cpp)
pybind11_add_module(gadgetry_python MODULE NO_EXTRAS ${sources})
gadgetry_compile_options(gadgetry_python)
set_target_properties(gadgetry_python PROPERTIES OUTPUT_NAME _core)
target_compile_definitions(gadgetry_python PRIVATE GADGETRY_VERSION="${PROJECT_VERSION}")
target_link_libraries(gadgetry_python PRIVATE gadgetry_workflows)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # Another module in the same process may bring its own CaDiCaL.
  target_link_options(gadgetry_python PRIVATE LINKER:--exclude-libs,ALL)
endif()
install(TARGETS gadgetry_python DESTINATION . COMPONENT python EXCLUDE_FROM_ALL)
