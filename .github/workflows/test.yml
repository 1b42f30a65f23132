name: Test

on:
  push:
  pull_request:
  schedule:
    # Weekly, so that a new Rust that breaks the exports is seen while it is still in beta.
    - cron: "17 21 * * 0"

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        rust: [stable, beta]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      RUSTUP_TOOLCHAIN: ${{ matrix.rust }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component rust-src,rustfmt --no-self-update
      - run: cargo test
      - run: cargo test --all-features
      - run: cargo judge export battlefield -o target/battlefield.cpp
      - run: cargo judge export bomberman -o target/bomberman.rs
      - run: cargo judge export ricochet -o target/ricochet.cpp

  full:
    if: github.event_name == 'schedule'
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
      - run: .ci/run --full
