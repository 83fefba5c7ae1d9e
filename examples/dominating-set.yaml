# A path of five vertices: b and d dominate it.
problem: dominating-set
vertices: [a, b, c, d, e]
edges: [[a, b], [b, c], [c, d], [d, e]]
size: 2
