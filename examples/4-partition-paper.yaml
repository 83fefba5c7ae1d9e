# The example of Nguyen, Perrot and Vallet: 2,518 dominoes and a target of 5,011.
problem: 4-partition
items: [3, 3, 4, 4, 4, 4, 6, 10, 10, 12, 12, 18]
bin_size: 30
