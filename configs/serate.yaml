# explainer, with the rule that makes Sudoku Explainer depend on how the grid is turned: its static
# chains pass over a house where the digit's first home is a bivalue cell.
version: 1
name: serate
description: Rates as Sudoku Explainer does, with its dependence on the grid's orientation.

stages:
  - include: explainer
    without: [multiple-chains]
    options: {nested-forcing-chain: {oriented: true}}

  # One step at a time, as there: a removal can make a cell bivalue, and so hide the next chain.
  - name: multiple-chains # from 8.0
    after: nishio
    pick: easiest
    use:
      - {technique: cell-forcing-chain, options: {removals: conclusion}}
      - {technique: house-forcing-chain, options: {removals: conclusion, oriented: true}}
