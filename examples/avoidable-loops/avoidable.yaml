version: 1
name: avoidable
description: Missing and avoidable rectangles, sound on any puzzle, among the supporting techniques.
stages:
  - include: basics
  - name: fish
    use: [x-wing, finned-x-wing, swordfish, finned-swordfish, jellyfish, finned-jellyfish]
  - name: rectangles
    use:
      - technique: missing-loop
        options: {max_cells: 4}
      - technique: avoidable-loop
        options: {max_cells: 4}
  - name: chains
    use:
      - technique: aic
        options: {max_links: 8}
