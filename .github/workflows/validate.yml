name: Validate

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    # The rules change with Home Assistant and HACS, even when this repository does not.
    - cron: "17 4 * * 1"

permissions:
  contents: read

jobs:
  hassfest:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          # hassfest checks every manifest that it finds, and the simulated house has one too.
          sparse-checkout: custom_components
      - uses: home-assistant/actions/hassfest@master

  hacs:
    runs-on: ubuntu-latest
    steps:
      - uses: hacs/action@main
        with:
          category: integration
