name: Release

on:
  release:
    types: [published]

permissions:
  contents: write

jobs:
  upload:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      TAG: ${{ github.event.release.tag_name }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
          check-latest: true
      - name: Check that the tag is the manifest's version
        run: test "${TAG#v}" = "$(jq -r .version custom_components/jarvis_learning/manifest.json)"
      - run: scripts/release --check hacs zip wheel
      - name: Attach the zip and the wheel
        run: gh release upload "$TAG" dist/*.zip dist/*.whl --clobber
        env:
          GH_TOKEN: ${{ github.token }}
