board: ["R.R", "BRB", "BBB"]
goals: {R: 2, B: 3}
moves: 2
