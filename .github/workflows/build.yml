name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    # Nobody has run these two yet, so they do not hold a release back.
    continue-on-error: ${{ matrix.os != 'ubuntu-22.04' }}
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/rust
      - name: Check, test and play
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: cargo test --locked
