# echo 'clauses: [[1, 2], [-1]]' | gadgetry reduce - --to x3c
format_version: 1
problem: x3c
universe: [x1.1, x1.2, x1.3, x2.1, x2.2, x2.3, c1.1, c1.2, c1.3, c2.1, c2.2, c2.3, c1p1.1, c1p1.2, c1p1.3, c1p2.1, c1p2.2, c1p2.3, c2p1.1, c2p1.2, c2p1.3, k1a, k1b, k1c, k2a, k2b, k2c, k3a, k3b, k3c, k4a, k4b, k4c, k5a, k5b, k5c, k6a, k6b, k6c]
sets:
  - [k1a, x1.1, x1.2]
  - [k1c, x1.3, c2p1.1]
  - [k1b, c2p1.2, c2p1.3]
  - [k1a, k1b, k1c]
  - [k2a, x1.1, x1.2]
  - [k2c, x1.3, c1p1.1]
  - [k2b, c1p1.2, c1p1.3]
  - [k2a, k2b, k2c]
  - [x2.1, x2.2, x2.3]
  - [k3a, x2.1, x2.2]
  - [k3c, x2.3, c1p2.1]
  - [k3b, c1p2.2, c1p2.3]
  - [k3a, k3b, k3c]
  - [k4a, c1.1, c1.2]
  - [k4c, c1.3, c1p1.1]
  - [k4b, c1p1.2, c1p1.3]
  - [k4a, k4b, k4c]
  - [k5a, c1.1, c1.2]
  - [k5c, c1.3, c1p2.1]
  - [k5b, c1p2.2, c1p2.3]
  - [k5a, k5b, k5c]
  - [k6a, c2.1, c2.2]
  - [k6c, c2.3, c2p1.1]
  - [k6b, c2p1.2, c2p1.3]
  - [k6a, k6b, k6c]
  - [c1p1.1, c1p1.2, c1p1.3]
  - [c1p2.1, c1p2.2, c1p2.3]
  - [c2p1.1, c2p1.2, c2p1.3]
source:
  problem: sat
  variables: 2
  clauses:
    - [1, 2]
    - [-1]
reduction:
  name: chain
  version: 1
  steps:
    - {name: sat2exactcover, version: 1}
    - {name: exactcover2x3c, version: 1}
