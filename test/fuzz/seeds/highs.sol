Model status
Optimal

# Columns 2
x1 1
x3 1
# Rows 1
once1 1
