version: 1
name: short-chains
description: The easiest pattern or short chain at each turn, never assuming one solution.
assume_unique: false
stages:
  - include: basics
  - name: patterns
    use:
      - plugin: wings
      - x-wing
      - technique: aic
        options: {max_links: 7}
    pick: easiest
