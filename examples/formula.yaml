# (x1 or x2) and (not x1 or x3) and (not x2 or not x3) and (x1 or not x2 or x3). It has one model.
problem: sat
variables: 3
clauses: [[1, 2], [-1, 3], [-2, -3], [1, -2, 3]]
