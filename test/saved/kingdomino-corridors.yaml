# echo '[1, 1, 1, 1]' | 4part2kingdomino - --variant corridors
format_version: 1
problem: kingdomino
dominoes:
  - {colors: [mine, grass], gadget: items}
  - {colors: [grass, mine], gadget: items}
  - {colors: [grass, grass], gadget: probes}
  - {colors: [mine, grass], gadget: items}
  - {colors: [grass, mine], gadget: items}
  - {colors: [grass, grass], gadget: probes}
  - {colors: [mine, grass], gadget: items}
  - {colors: [grass, mine], gadget: items}
  - {colors: [grass, grass], gadget: probes}
  - {colors: [mine, grass], gadget: items}
  - {colors: [grass, mine], gadget: items}
  - {colors: [grass, grass], gadget: probes}
  - {colors: [grass, grass], count: 9, gadget: flood}
  - {colors: [mine, grass], crowns: [1, 0], gadget: flag}
target: 1
board:
  - {at: [1, 0], color: wheat, crowns: 0}
  - {at: [0, 1], color: wheat, crowns: 0}
  - {at: [-1, 0], color: wheat, crowns: 0}
  - {at: [0, -1], color: wheat, crowns: 0}
  - {at: [2, 0], color: wheat, crowns: 0}
  - {at: [3, 0], color: wheat, crowns: 0}
  - {at: [4, 0], color: wheat, crowns: 0}
  - {at: [5, 0], color: wheat, crowns: 0}
  - {at: [6, 0], color: wheat, crowns: 0}
  - {at: [7, 0], color: wheat, crowns: 0}
  - {at: [8, 0], color: wheat, crowns: 0}
  - {at: [9, 0], color: wheat, crowns: 0}
  - {at: [10, 0], color: wheat, crowns: 0}
  - {at: [11, 0], color: wheat, crowns: 0}
  - {at: [12, 0], color: wheat, crowns: 0}
  - {at: [13, 0], color: wheat, crowns: 0}
  - {at: [14, 0], color: wheat, crowns: 0}
  - {at: [15, 0], color: wheat, crowns: 0}
  - {at: [16, 0], color: wheat, crowns: 0}
  - {at: [17, 0], color: wheat, crowns: 0}
  - {at: [18, 0], color: wheat, crowns: 0}
  - {at: [19, 0], color: wheat, crowns: 0}
  - {at: [20, 0], color: wheat, crowns: 0}
  - {at: [21, 0], color: wheat, crowns: 0}
  - {at: [22, 0], color: wheat, crowns: 0}
  - {at: [23, 0], color: wheat, crowns: 0}
  - {at: [24, 0], color: wheat, crowns: 0}
  - {at: [3, 2], color: wheat, crowns: 0}
  - {at: [4, 2], color: wheat, crowns: 0}
  - {at: [5, 2], color: wheat, crowns: 0}
  - {at: [6, 2], color: wheat, crowns: 0}
  - {at: [7, 2], color: wheat, crowns: 0}
  - {at: [8, 2], color: wheat, crowns: 0}
  - {at: [9, 2], color: wheat, crowns: 0}
  - {at: [10, 2], color: wheat, crowns: 0}
  - {at: [11, 2], color: wheat, crowns: 0}
  - {at: [12, 2], color: wheat, crowns: 0}
  - {at: [13, 2], color: wheat, crowns: 0}
  - {at: [14, 2], color: wheat, crowns: 0}
  - {at: [15, 2], color: wheat, crowns: 0}
  - {at: [16, 2], color: wheat, crowns: 0}
  - {at: [17, 2], color: wheat, crowns: 0}
  - {at: [18, 2], color: wheat, crowns: 0}
  - {at: [19, 2], color: wheat, crowns: 0}
  - {at: [20, 2], color: wheat, crowns: 0}
  - {at: [21, 2], color: wheat, crowns: 0}
  - {at: [22, 2], color: wheat, crowns: 0}
  - {at: [23, 2], color: wheat, crowns: 0}
  - {at: [24, 2], color: wheat, crowns: 0}
  - {at: [3, 1], color: wheat, crowns: 0}
  - {at: [4, 1], color: mine, crowns: 0}
  - {at: [23, 1], color: mine, crowns: 0}
  - {at: [24, 1], color: wheat, crowns: 0}
source:
  problem: 4-partition
  items: [1, 1, 1, 1]
  bin_size: 4
reduction:
  name: 4part2kingdomino
  version: 1
  variant: corridors
