name: Rust
description: Installs Rust, and keeps what it has built.
runs:
  using: composite
  steps:
    - shell: bash
      run: |
        rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
        rustup default 1.95
    - uses: Swatinem/rust-cache@v2
