tiling:
  - [1, 0, 1, 1]
  - null
score: 1
