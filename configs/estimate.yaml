# explainer, with one quick search in place of all the levels above its dynamic chains. It takes the
# first step that it finds, so its ratings there are rough.
version: 1
name: estimate
description: Rates as explainer does up to dynamic chains, and only roughly above, for screening.

stages:
  - include: explainer
    without: [dynamic-plus, nested-forcing-chain]

  - name: nested-chains # from 9.5
    use:
      - technique: nested-forcing-chain
        options: {removals: conclusion}

  # On a puzzle with several solutions this search would be long and find nothing.
  - name: twice-nested-chains # from 10.0
    use:
      - technique: nested-forcing-chain
        options: {max_depth: 2, removals: conclusion}
        requires_unique: true
