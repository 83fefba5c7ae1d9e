Optimal - objective value 0.00000000
      0 x1     1     0
      1 x3     1     0
