stages:
  - use: [frozen-failure]
