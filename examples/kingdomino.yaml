# With no target, the question is the best score.
problem: kingdomino
box: 5
dominoes:
  - {colors: [wheat, forest], crowns: [1, 0]}
  - {colors: [lake, lake]}
  - {colors: [forest, lake], crowns: [1, 0]}
  - {colors: [wheat, wheat], count: 2}
  - {colors: [lake, wheat], crowns: [1, 0]}
