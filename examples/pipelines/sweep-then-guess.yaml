version: 1
name: sweep-then-guess
description: Exhausts each kind of pattern before the next, and guesses when none is left.
cleanup: [naked-single, hidden-single]
stages:
  - name: intersections
    use: [pointing, claiming]
    repeat: true
    on_success: pairs
  - name: pairs
    use: [naked-pair, hidden-pair]
    repeat: true
  - name: last-resort
    use: [backtracking]
