# echo '{problem: bin-packing, items: [2, 1, 2], capacity: 3, bins: 2}' | gadgetry reduce - --variant six-colors --shuffle-colors --seed 2
format_version: 1
problem: kingdomino
dominoes:
  - {colors: [1, 1], crowns: [1, 1], gadget: guardians}
  - {colors: [4, 4], crowns: [1, 1], gadget: guardians}
  - {colors: [3, 3], gadget: guardians}
  - {colors: [2, 2], gadget: guardians}
  - {colors: [3, 3], count: 1150, gadget: square}
  - {colors: [2, 2], count: 1202, gadget: sea}
  - {colors: [1, 5], crowns: [1, 1], gadget: comb}
  - {colors: [1, 6], crowns: [1, 0], gadget: comb}
  - {colors: [1, 1], crowns: [1, 1], count: 7, gadget: comb}
  - {colors: [1, 6], crowns: [1, 0], gadget: comb}
  - {colors: [1, 6], crowns: [1, 0], gadget: comb}
  - {colors: [1, 1], crowns: [1, 1], count: 7, gadget: comb}
  - {colors: [1, 6], crowns: [1, 0], gadget: comb}
  - {colors: [1, 5], crowns: [1, 1], gadget: comb}
  - {colors: [1, 2], crowns: [1, 1], gadget: ties}
  - {colors: [1, 3], crowns: [1, 1], gadget: ties}
  - {colors: [4, 2], crowns: [1, 1], gadget: ties}
  - {colors: [4, 2], crowns: [1, 0], gadget: ties}
  - {colors: [4, 3], crowns: [1, 1], gadget: ties}
  - {colors: [1, 1], crowns: [1, 1], count: 29, gadget: ring}
  - {colors: [4, 4], crowns: [1, 1], count: 46, gadget: ring}
  - {colors: [1, 4], crowns: [1, 1], gadget: ring}
  - {colors: [5, 5], crowns: [1, 1], count: 17, gadget: roof}
  - {colors: [6, 3], gadget: items}
  - {colors: [3, 3], count: 2, gadget: items}
  - {colors: [3, 6], gadget: items}
  - {colors: [3, 3], gadget: probes}
  - {colors: [6, 3], gadget: items}
  - {colors: [3, 6], gadget: items}
  - {colors: [3, 3], gadget: probes}
  - {colors: [6, 3], gadget: items}
  - {colors: [3, 3], count: 2, gadget: items}
  - {colors: [3, 6], gadget: items}
  - {colors: [3, 3], gadget: probes}
  - {colors: [6, 3], gadget: items}
  - {colors: [3, 6], gadget: items}
  - {colors: [3, 3], gadget: probes}
  - {colors: [3, 3], count: 14, gadget: flood}
  - {colors: [6, 3], gadget: plugs}
  - {colors: [3, 3], count: 6, gadget: plugs}
  - {colors: [6, 3], crowns: [1, 0], gadget: flag}
target: 29736
source:
  problem: bin-packing
  items: [2, 1, 2]
  capacity: 3
  bins: 2
reduction:
  name: binpacking2kingdomino
  version: 1
  variant: six-colors
  color_seed: 2
