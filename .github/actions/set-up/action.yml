name: Set up
description: Install uv and Node, which fetch everything else.

runs:
  using: composite
  steps:
    - uses: astral-sh/setup-uv@v7
      with:
        version: 0.14.0
    - uses: actions/setup-node@v7
      with:
        node-version: 22
