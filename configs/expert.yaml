# All the logic there is, in the order that a player would try it: patterns, then chains, then nets.
# The options keep the costly searches to the sizes that a player would look for. What lies beyond
# them falls to a later stage.
version: 1
name: expert
description: Every logical technique, from singles to nested forcing chains.

stages:
  - name: singles
    use: [naked-single, hidden-single]

  - name: basics
    use:
      [pointing, claiming, naked-pair, hidden-pair, naked-triple, hidden-triple, naked-quad,
       hidden-quad]

  - name: small-patterns
    use:
      [x-wing, skyscraper, two-string-kite, turbot-fish, empty-rectangle, y-wing, xyz-wing, w-wing,
       chute-remote-pairs, swordfish, remote-pairs]

  - name: deadly-patterns
    use:
      - bug-plus-1
      - {technique: unique-loop, options: {max_cells: 6, types: [1, 2, 3, 4, 5, 6, hidden]}}
      - {technique: avoidable-loop, options: {max_cells: 4, types: [1, 2, 3, 5, 6, hidden]}}
      - {technique: missing-loop, options: {max_cells: 4, types: [1, 2, 3, 4, 5, 6, hidden]}}
      - bug-plus-n

  - name: large-patterns
    use:
      - finned-x-wing
      - finned-swordfish
      - jellyfish
      - finned-jellyfish
      - wxyz-wing
      - sue-de-coq
      - simple-colouring
      - multi-colouring

  - name: chains
    use:
      - x-chain
      - xy-chain
      - {technique: nice-loop, options: {forms: [continuous], max_links: 8}}
      - aic
      - medusa-3d
      - nice-loop
      - grouped-aic

  - name: sets
    use:
      - franken-fish
      - mutant-fish
      - als-xz
      - aligned-pair-exclusion
      - als-xy-wing
      - als-chain
      - als-aic
      - death-blossom
      - aligned-triple-exclusion

  - name: forcing-chains
    use: [nishio, cell-forcing-chain, house-forcing-chain]

  - name: nets
    use:
      # A net from a strong link ends in a placement, so far fewer of them are needed.
      - {technique: dynamic-forcing-chain, options: {forms: [contradiction], starts: strong-links}}
      - {technique: dynamic-forcing-chain, options: {forms: [contradiction]}}
      - nested-forcing-chain

  # On a puzzle with several solutions this search would be long and find nothing.
  - name: deep-nets
    use:
      - {technique: nested-forcing-chain, options: {max_depth: 2}, requires_unique: true}
