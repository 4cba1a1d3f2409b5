version: 1
name: no-pencil-marks
description: Singles alone, hidden ones first, as a player without notes finds them.
stages:
  - name: singles
    use: [hidden-single, naked-single]
