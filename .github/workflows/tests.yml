name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    name: ${{ matrix.name }}
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: Linters, command: scripts/test --lint }
          - { name: Home Assistant 2026.10, command: scripts/test --ha 2026.10 }
          - { name: Home Assistant 2026.12, command: scripts/test --ha 2026.12 }
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
          check-latest: true
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Install Redis
        run: sudo apt-get update -qq && sudo apt-get install -qq redis-server
      - run: ${{ matrix.command }}
