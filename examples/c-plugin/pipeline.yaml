version: 1
name: full-house
description: Full houses first, then the basics.
plugin_paths: [build]
stages:
  - name: last-cells
    use: [full-house]
  - include: basics
