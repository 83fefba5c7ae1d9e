# A no-instance: each bin needs an odd size, and there is only one.
# With the paper's size factor of 28, its sequence still reaches the target, inside out.
problem: 4-partition
items: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 4]
bin_size: 9
