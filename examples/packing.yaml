# Taking the largest item first, each into the first bin with room, needs three bins. Two are enough.
problem: bin-packing
items: [3, 3, 2, 2, 2, 2]
capacity: 7
bins: 2
