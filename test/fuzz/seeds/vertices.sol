c two
2
a
c
