# echo 'clauses: [[-1]]' | gadgetry reduce -
format_version: 1
problem: two-dots
board:
  - ".................R"
  - ".................W"
  - ".................W"
  - ".................W"
  - ".R.R...........R.W"
  - ".W.W...........W.W"
  - ".W.W...........W.W"
  - ".W.WR.R.R.R.R.RW.W"
  - ".WRWWRWRWRWRWRWWRW"
  - ".WWWWWWWWWWWWWWWWW"
  - ".WWWWWWWWWWWWWWWWW"
  - ".WWWWWWWWWWWWWWWWW"
  - "RWWWWWWWWWWWWWWWWW"
  - "WWWWWWWWWWWWWWWWWW"
  - "WWWWWWWWWWWWBBBWWW"
  - "WWWBBBBBBBBBBWBBWW"
  - "WBBBWWWWWWWWWWWBBB"
  - "WWWBBBBBBBBBBBBBWB"
  - "WWWWWWWWWWWWWWWWWB"
  - "WWWWWWWWBBBWBBBWWB"
  - "WWWBBBBBBWBBBWBBWB"
  - "WBBBWWWWWWWWWWWBBB"
  - "WBWBBBBBBBBBBBBBWW"
  - "WBWWWWWWWWWWWWWWWW"
  - "WBWWBBBWWWWWWWWWWW"
  - "WBWBBWBBBBBBBBBBWW"
  - "WBBBWWWWWWWWWWWBBB"
  - "WWWBBBBBBBBBBBBBWB"
  - "WWWWWWWWWWWWWWWWWB"
  - "WWWWBBBWWWWWBBBWWB"
  - "WWWBBWBBBBBBBWBBWB"
  - "WBBBWWWWWWWWWWWBBB"
  - "WWWBBBBBBBBBBBBBWW"
goals: {B: 94, R: 18}
moves: 2
source:
  problem: sat
  variables: 1
  clauses:
    - [-1]
reduction:
  name: chain
  version: 1
  steps:
    - {name: sat2exactcover, version: 1}
    - {name: exactcover2twodots, version: 1, variant: three-colors}
