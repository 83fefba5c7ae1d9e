c Problem:
c Rows: 6
c Status: INTEGER OPTIMAL
s mip 6 3 o 0
j 1 1
j 2 0
j 3 1
e o f
