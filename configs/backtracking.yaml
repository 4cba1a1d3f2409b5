# Brute force. "--method backtracking" runs this instead of the chosen pipeline, and
# "--method hybrid" runs it wherever that pipeline stalls.
version: 1
name: backtracking
description: Completes the grid by search, in one step that explains nothing.

stages:
  - name: backtracking
    use: [backtracking] # It declares that it guesses, so "--method logic" switches it off.
