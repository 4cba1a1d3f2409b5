version: 1
name: unique
description: Unique rectangles, which need one solution, among the supporting techniques.
stages:
  - include: basics
  - name: fish
    use: [x-wing, finned-x-wing, swordfish, finned-swordfish, jellyfish, finned-jellyfish]
  - name: rectangles
    use:
      - technique: unique-loop
        options: {max_cells: 4}
  - name: chains
    use:
      - technique: aic
        options: {max_links: 8}
