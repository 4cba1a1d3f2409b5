version: 1
name: broken-wing
description: The basics, then Broken Wings.
plugin_paths: [build]
stages:
  - include: basics
  - name: odd-loops
    use:
      - technique: broken-wing
        options: {max_cells: 7}
