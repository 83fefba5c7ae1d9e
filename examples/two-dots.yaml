# The red dots meet only after the blue ones under them have gone.
problem: two-dots
board:
  - "R.R"
  - "BRB"
  - "BBB"
goals: {R: 3}
moves: 3
