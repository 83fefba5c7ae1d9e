# Everything that building and testing needs, from conda-forge. See docs/installing.md.
name: gadgetry
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Tools
  - cxx-compiler
  - clangxx
  - libcxx-devel
  - cmake >=3.22
  - ninja
  - pkg-config
  # The library and the programs
  - libboost-devel
  - fmt
  - yaml-cpp
  - nlohmann_json
  - libutf8proc
  - openssl
  - cadical
  - coin-or-clp
  # The Python module
  - pip
  - pybind11
  - setuptools
  - wheel
  # The tests
  - gtest
  - gmock
  - rapidcheck
  - python
  - pyyaml
  - jsonschema
  - coin-or-cbc
  - glpk
  - highs
  - parallel
