# Readers install today's libraries, not our pinned ones. Find out first if that breaks a page.
name: Newest libraries

on:
  schedule:
    - cron: "23 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
      - run: uv sync --python 3.13
      - run: uv pip install --no-config --upgrade numpy pandas scikit-learn scipy statsmodels
      - run: uv run --no-sync pytest
