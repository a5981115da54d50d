name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # What is built on an older Linux runs on the newer ones.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: |
          rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
          rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - name: Check, test and play
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: cargo test --locked
      - name: Build
        run: cargo build --locked --release
      - name: Package
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y help2man
          tools/package/debian.sh
      # An upload would lose the executables' permissions.
      - name: Archive
        shell: bash
        run: |
          mkdir wuzi
          cp README.md LICENSE-* assets/fonts/OFL.txt wuzi
          cp target/release/{wuzi,pbrain-wuzi}"${{ runner.os == 'Windows' && '.exe' || '' }}" wuzi
          tar -czf wuzi.tar.gz wuzi
      - uses: actions/upload-artifact@v4
        with:
          name: wuzi-${{ runner.os }}
          if-no-files-found: error
          path: |
            wuzi.tar.gz
            target/debian/*.deb
