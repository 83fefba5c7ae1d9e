# CLP, the linear programming solver of COIN-OR, has no CMake configuration of its own.
# The target Clp::Clp only links. Its headers include each other without a folder, so a file that needs them
# adds Clp_INCLUDE_DIRS itself, and no other file's flags change.
find_path(Clp_INCLUDE_DIR ClpSimplex.hpp PATH_SUFFIXES coin coin-or)
find_path(CoinUtils_INCLUDE_DIR CoinPragma.hpp HINTS ${Clp_INCLUDE_DIR} PATH_SUFFIXES coin coin-or)
find_library(Clp_LIBRARY Clp)
find_library(CoinUtils_LIBRARY CoinUtils)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Clp REQUIRED_VARS Clp_LIBRARY CoinUtils_LIBRARY Clp_INCLUDE_DIR
                                                    CoinUtils_INCLUDE_DIR
                                  REASON_FAILURE_MESSAGE "On Debian, install coinor-libclp-dev.")

if(Clp_FOUND)
  set(Clp_INCLUDE_DIRS ${Clp_INCLUDE_DIR} ${CoinUtils_INCLUDE_DIR})
  list(REMOVE_DUPLICATES Clp_INCLUDE_DIRS)
  if(NOT TARGET Clp::Clp)
    add_library(Clp::Clp UNKNOWN IMPORTED GLOBAL)
    set_target_properties(Clp::Clp PROPERTIES IMPORTED_LOCATION ${Clp_LIBRARY}
                                              INTERFACE_LINK_LIBRARIES ${CoinUtils_LIBRARY})
  endif()
endif()
