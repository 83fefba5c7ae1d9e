# Sets 1 and 3 are an exact cover.
problem: x3c
universe: [a, b, c, d, e, f]
sets:
  - [a, b, c]
  - [c, d, e]
  - [d, e, f]
