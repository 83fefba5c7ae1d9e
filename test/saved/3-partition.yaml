# echo '{problem: 3-partition, items: [1, 2, 3]}' | gadgetry reduce - --variant corridors
format_version: 1
problem: kingdomino
dominoes:
  - {colors: [mine, grass], gadget: items}
  - {colors: [grass, mine], gadget: items}
  - {colors: [grass, grass], gadget: probes}
  - {colors: [mine, grass], gadget: items}
  - {colors: [grass, grass], gadget: items}
  - {colors: [grass, mine], gadget: items}
  - {colors: [grass, grass], gadget: probes}
  - {colors: [mine, grass], gadget: items}
  - {colors: [grass, grass], count: 2, gadget: items}
  - {colors: [grass, mine], gadget: items}
  - {colors: [grass, grass], gadget: probes}
  - {colors: [mine, grass], gadget: items}
  - {colors: [grass, grass], count: 5, gadget: items}
  - {colors: [grass, mine], gadget: items}
  - {colors: [grass, grass], gadget: probes}
  - {colors: [grass, grass], count: 17, gadget: flood}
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
  - {at: [25, 0], color: wheat, crowns: 0}
  - {at: [26, 0], color: wheat, crowns: 0}
  - {at: [27, 0], color: wheat, crowns: 0}
  - {at: [28, 0], color: wheat, crowns: 0}
  - {at: [29, 0], color: wheat, crowns: 0}
  - {at: [30, 0], color: wheat, crowns: 0}
  - {at: [31, 0], color: wheat, crowns: 0}
  - {at: [32, 0], color: wheat, crowns: 0}
  - {at: [33, 0], color: wheat, crowns: 0}
  - {at: [34, 0], color: wheat, crowns: 0}
  - {at: [35, 0], color: wheat, crowns: 0}
  - {at: [36, 0], color: wheat, crowns: 0}
  - {at: [37, 0], color: wheat, crowns: 0}
  - {at: [38, 0], color: wheat, crowns: 0}
  - {at: [39, 0], color: wheat, crowns: 0}
  - {at: [40, 0], color: wheat, crowns: 0}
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
  - {at: [25, 2], color: wheat, crowns: 0}
  - {at: [26, 2], color: wheat, crowns: 0}
  - {at: [27, 2], color: wheat, crowns: 0}
  - {at: [28, 2], color: wheat, crowns: 0}
  - {at: [29, 2], color: wheat, crowns: 0}
  - {at: [30, 2], color: wheat, crowns: 0}
  - {at: [31, 2], color: wheat, crowns: 0}
  - {at: [32, 2], color: wheat, crowns: 0}
  - {at: [33, 2], color: wheat, crowns: 0}
  - {at: [34, 2], color: wheat, crowns: 0}
  - {at: [35, 2], color: wheat, crowns: 0}
  - {at: [36, 2], color: wheat, crowns: 0}
  - {at: [37, 2], color: wheat, crowns: 0}
  - {at: [38, 2], color: wheat, crowns: 0}
  - {at: [39, 2], color: wheat, crowns: 0}
  - {at: [40, 2], color: wheat, crowns: 0}
  - {at: [3, 1], color: wheat, crowns: 0}
  - {at: [4, 1], color: mine, crowns: 0}
  - {at: [39, 1], color: mine, crowns: 0}
  - {at: [40, 1], color: wheat, crowns: 0}
source:
  problem: "3-partition"
  items: [1, 2, 3]
  bin_size: 6
reduction:
  name: chain
  version: 1
  steps:
    - {name: three2fourpart, version: 1}
    - {name: 4part2kingdomino, version: 1, variant: corridors}
