# Can the first of two players force a win?
problem: kingdomino-draft
players: [{board: []}, {board: []}]
pool:
  - {colors: [wheat, lake], crowns: [1, 0]}
  - {colors: [wheat, wheat]}
  - {colors: [lake, lake], crowns: [1, 0]}
  - {colors: [lake, lake]}
