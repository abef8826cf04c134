# The cuDNN that `install` pairs with each CUDA release, from `since` until the next row.
# Selection ranks by these majors, so a row's major must never change.
# The build turns the rows into a C table: keep each on one line, oldest first.
- {since: "7.0", cudnn: "4"}
- {since: "7.5", cudnn: "5.1"}
- {since: "8", cudnn: "6"}
- {since: "9", cudnn: "7"}
- {since: "11", cudnn: "8.9"}
# Not the newest 9: 9.11 no longer runs on Pascal or Volta, which CUDA 12 still supports.
- {since: "12.4", cudnn: "9.10"}
- {since: "13", cudnn: "9"}
