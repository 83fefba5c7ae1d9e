# x3c2twodots examples/x3c-yes.yaml
format_version: 1
problem: two-dots
board:
  - ".R.................R"
  - ".W.R.............R.W"
  - ".W.W............RW.W"
  - ".W.WR.R.R.R.R.R.WW.W"
  - ".WRWWRWRWRWRWRWRWWRW"
  - ".WWWWWWWWWWWWWWWWWWW"
  - ".WWWWWWWWWWWWWWWWWWW"
  - "RWWWWWWWWWWWWWWWWWWW"
  - "WWWWWWWWWWWWWWWWWWWW"
  - "WWWWWWWWWWBBBWBBBWWW"
  - "WWWBBBBBBBBWBBBWBBWW"
  - "WBBBWWWWWWWWWWWWWBBB"
  - "WBWBBBBBBBBBBBBBBBWW"
  - "WBWWWWWWWWWWWWWWWWWW"
  - "WBWWWWWWBBBWBBBBBWWW"
  - "WBWBBBBBBWBBBWWWBBWW"
  - "WBBBWWWWWWWWWWWWWBBB"
  - "WWWBBBBBBBBBBBBBBBWB"
  - "WWWWWWWWWWWWWWWWWWWB"
  - "WWWWBBBWBBBBBBBBBWWB"
  - "WWWBBWBBBWWWWWWWBBWB"
  - "WBBBWWWWWWWWWWWWWBBB"
  - "WWWBBBBBBBBBBBBBBBWW"
goals: {B: 79, R: 20}
moves: 2
source:
  problem: x3c
  universe: [a, b, c, d, e, f]
  sets:
    - [a, b, c]
    - [c, d, e]
    - [d, e, f]
reduction:
  name: x3c2twodots
  version: 1
  variant: three-colors
