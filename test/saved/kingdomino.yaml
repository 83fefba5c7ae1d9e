# 4part2kingdomino examples/4-partition-paper.yaml
format_version: 1
problem: kingdomino
dominoes:
  - {colors: [1, 1], crowns: [1, 0], gadget: guardians}
  - {colors: [2, 2], gadget: guardians}
  - {colors: [3, 3], gadget: guardians}
  - {colors: [4, 4], gadget: guardians}
  - {colors: [1, 1], count: 156, gadget: square}
  - {colors: [1, 5], crowns: [0, 1], gadget: contour}
  - {colors: [5, 6], crowns: [0, 1], gadget: contour}
  - {colors: [6, 7], crowns: [0, 1], gadget: contour}
  - {colors: [7, 8], crowns: [0, 1], gadget: contour}
  - {colors: [8, 1], count: 2, gadget: contour}
  - {colors: [8, 2], gadget: contour}
  - {colors: [8, 9], crowns: [0, 1], gadget: contour}
  - {colors: [9, 9], count: 19, gadget: contour}
  - {colors: [9, 10], crowns: [0, 1], gadget: contour}
  - {colors: [10, 11], crowns: [0, 1], gadget: contour}
  - {colors: [11, 12], crowns: [0, 1], gadget: contour}
  - {colors: [12, 13], crowns: [0, 1], gadget: contour}
  - {colors: [13, 14], crowns: [0, 1], gadget: contour}
  - {colors: [14, 15], crowns: [0, 1], gadget: contour}
  - {colors: [15, 16], crowns: [0, 1], gadget: contour}
  - {colors: [16, 17], crowns: [0, 1], gadget: contour}
  - {colors: [17, 18], crowns: [0, 1], gadget: contour}
  - {colors: [18, 19], crowns: [0, 1], gadget: contour}
  - {colors: [19, 20], crowns: [0, 1], gadget: contour}
  - {colors: [20, 21], crowns: [0, 1], gadget: contour}
  - {colors: [21, 5], gadget: contour}
  - {colors: [6, 7], count: 198, gadget: guide}
  - {colors: [10, 11], count: 212, gadget: arms}
  - {colors: [13, 14], count: 212, gadget: arms}
  - {colors: [16, 17], count: 212, gadget: arms}
  - {colors: [19, 20], count: 212, gadget: arms}
  - {colors: [12, 22], count: 2, gadget: anchors}
  - {colors: [15, 22], count: 2, gadget: anchors}
  - {colors: [18, 22], count: 2, gadget: anchors}
  - {colors: [22, 23], crowns: [0, 1], gadget: items}
  - {colors: [23, 23], count: 41, gadget: items}
  - {colors: [22, 24], crowns: [0, 1], gadget: items}
  - {colors: [24, 24], count: 41, gadget: items}
  - {colors: [22, 25], crowns: [0, 1], gadget: items}
  - {colors: [25, 25], count: 55, gadget: items}
  - {colors: [22, 26], crowns: [0, 1], gadget: items}
  - {colors: [26, 26], count: 55, gadget: items}
  - {colors: [22, 27], crowns: [0, 1], gadget: items}
  - {colors: [27, 27], count: 55, gadget: items}
  - {colors: [22, 28], crowns: [0, 1], gadget: items}
  - {colors: [28, 28], count: 55, gadget: items}
  - {colors: [22, 29], crowns: [0, 1], gadget: items}
  - {colors: [29, 29], count: 83, gadget: items}
  - {colors: [22, 30], crowns: [0, 1], gadget: items}
  - {colors: [30, 30], count: 139, gadget: items}
  - {colors: [22, 31], crowns: [0, 1], gadget: items}
  - {colors: [31, 31], count: 139, gadget: items}
  - {colors: [22, 32], crowns: [0, 1], gadget: items}
  - {colors: [32, 32], count: 167, gadget: items}
  - {colors: [22, 33], crowns: [0, 1], gadget: items}
  - {colors: [33, 33], count: 167, gadget: items}
  - {colors: [22, 34], crowns: [0, 1], gadget: items}
  - {colors: [34, 34], count: 251, gadget: items}
  - {colors: [11, 35], crowns: [0, 1], gadget: zippers}
  - {colors: [35, 13], gadget: zippers}
  - {colors: [14, 36], crowns: [0, 1], gadget: zippers}
  - {colors: [36, 16], gadget: zippers}
  - {colors: [17, 37], crowns: [0, 1], gadget: zippers}
  - {colors: [37, 19], gadget: zippers}
target: 5011
source:
  problem: 4-partition
  items: [3, 3, 4, 4, 4, 4, 6, 10, 10, 12, 12, 18]
  bin_size: 30
reduction:
  name: 4part2kingdomino
  version: 1
  size_factor: 28
