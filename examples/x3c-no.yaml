# Every element is in some set, but any two sets overlap.
problem: x3c
universe: [a, b, c, d, e, f]
sets:
  - [a, b, c]
  - [c, d, e]
  - [a, e, f]
  - [b, d, f]
