box: 3
target: 4
dominoes: [{colors: [a, b], crowns: [1, 0]}, {colors: [b, a], crowns: [1, 0]}]
