# echo '[5, 1, 1, 3, 2, 2, 4, 2]' | 4part2kingdomino - --variant six-colors
format_version: 1
problem: kingdomino
dominoes:
  - {colors: [wheat, wheat], crowns: [1, 1], gadget: guardians}
  - {colors: [forest, forest], crowns: [1, 1], gadget: guardians}
  - {colors: [grass, grass], gadget: guardians}
  - {colors: [lake, lake], gadget: guardians}
  - {colors: [grass, grass], count: 10366, gadget: square}
  - {colors: [lake, lake], count: 10514, gadget: sea}
  - {colors: [wheat, swamp], crowns: [1, 1], gadget: comb}
  - {colors: [wheat, mine], crowns: [1, 0], gadget: comb}
  - {colors: [wheat, wheat], crowns: [1, 1], count: 23, gadget: comb}
  - {colors: [wheat, mine], crowns: [1, 0], gadget: comb}
  - {colors: [wheat, mine], crowns: [1, 0], gadget: comb}
  - {colors: [wheat, wheat], crowns: [1, 1], count: 23, gadget: comb}
  - {colors: [wheat, mine], crowns: [1, 0], gadget: comb}
  - {colors: [wheat, swamp], crowns: [1, 1], gadget: comb}
  - {colors: [wheat, lake], crowns: [1, 1], gadget: ties}
  - {colors: [wheat, grass], crowns: [1, 1], gadget: ties}
  - {colors: [forest, lake], crowns: [1, 1], gadget: ties}
  - {colors: [forest, lake], crowns: [1, 0], gadget: ties}
  - {colors: [forest, grass], crowns: [1, 1], gadget: ties}
  - {colors: [wheat, wheat], crowns: [1, 1], count: 93, gadget: ring}
  - {colors: [forest, forest], crowns: [1, 1], count: 142, gadget: ring}
  - {colors: [wheat, forest], crowns: [1, 1], gadget: ring}
  - {colors: [swamp, swamp], crowns: [1, 1], count: 49, gadget: roof}
  - {colors: [mine, grass], gadget: items}
  - {colors: [grass, grass], count: 6, gadget: items}
  - {colors: [grass, mine], gadget: items}
  - {colors: [grass, grass], gadget: probes}
  - {colors: [mine, grass], gadget: items}
  - {colors: [grass, grass], count: 2, gadget: items}
  - {colors: [grass, mine], gadget: items}
  - {colors: [grass, grass], gadget: probes}
  - {colors: [mine, grass], gadget: items}
  - {colors: [grass, grass], count: 2, gadget: items}
  - {colors: [grass, mine], gadget: items}
  - {colors: [grass, grass], gadget: probes}
  - {colors: [mine, grass], gadget: items}
  - {colors: [grass, grass], count: 4, gadget: items}
  - {colors: [grass, mine], gadget: items}
  - {colors: [grass, grass], gadget: probes}
  - {colors: [mine, grass], gadget: items}
  - {colors: [grass, grass], count: 3, gadget: items}
  - {colors: [grass, mine], gadget: items}
  - {colors: [grass, grass], gadget: probes}
  - {colors: [mine, grass], gadget: items}
  - {colors: [grass, grass], count: 3, gadget: items}
  - {colors: [grass, mine], gadget: items}
  - {colors: [grass, grass], gadget: probes}
  - {colors: [mine, grass], gadget: items}
  - {colors: [grass, grass], count: 5, gadget: items}
  - {colors: [grass, mine], gadget: items}
  - {colors: [grass, grass], gadget: probes}
  - {colors: [mine, grass], gadget: items}
  - {colors: [grass, grass], count: 3, gadget: items}
  - {colors: [grass, mine], gadget: items}
  - {colors: [grass, grass], gadget: probes}
  - {colors: [grass, grass], count: 46, gadget: flood}
  - {colors: [mine, grass], gadget: plugs}
  - {colors: [grass, grass], count: 22, gadget: plugs}
  - {colors: [mine, grass], crowns: [1, 0], gadget: flag}
target: 261160
source:
  problem: 4-partition
  items: [5, 1, 1, 3, 2, 2, 4, 2]
  bin_size: 10
reduction:
  name: 4part2kingdomino
  version: 1
  variant: six-colors
