# x3c2twodots examples/x3c-yes.yaml --variant two-rows --shuffle-colors
format_version: 1
problem: two-dots
board:
  - "cc.a.g.iee.i.b.hdd.b.h.f"
  - "ccacgciceeiebeheddbdhdfd"
goals: {a: 2, g: 2, i: 2, b: 2, h: 2, f: 2}
moves: 8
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
  variant: two-rows
  color_seed: 1
