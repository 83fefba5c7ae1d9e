include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(fmt)
find_dependency(OpenSSL COMPONENTS Crypto)
find_dependency(yaml-cpp)
include(${CMAKE_CURRENT_LIST_DIR}/YamlCpp.cmake)

list(PREPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
find_dependency(CaDiCaL)
find_dependency(utf8proc)
find_dependency(Clp)
list(POP_FRONT CMAKE_MODULE_PATH)

include(${CMAKE_CURRENT_LIST_DIR}/gadgetryTargets.cmake)
