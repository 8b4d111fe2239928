# A beta comes a week before its release: time to follow a name that core has changed.
name: Newest Home Assistant

on:
  schedule:
    - cron: "23 4 * * *"
  workflow_dispatch:
    inputs:
      version:
        description: A full version, such as 2027.1.0b0, or "newest"
        default: newest

permissions:
  contents: read

jobs:
  test:
    name: Newest release or beta
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
          check-latest: true
      - name: Install Redis
        run: sudo apt-get update -qq && sudo apt-get install -qq redis-server
      - run: scripts/test --ha "$VERSION"
        env:
          VERSION: ${{ inputs.version || 'newest' }}
