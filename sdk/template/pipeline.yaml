version: 1
name: "@NAME@"
description: Singles, then my technique, then the default pipeline.

plugin_paths: [build] # relative to this file

stages:
  - name: first-singles
    use: [naked-single, hidden-single]

  # It comes early so that it fires often.
  - name: mine
    use: ["@NAME@"]

  # With "basics" here, verify shows how many puzzles the technique adds to what those solve.
  - include: default
