name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    # .ci/run installs Debian's packages; Ubuntu's chromium is only a stub for a snap. This is also
    # the oldest Rust that Cargo.toml allows.
    container:
      image: rust:1.95-bookworm
      # The tests leave orphans to be reaped, and Chromium outgrows Docker's shared memory.
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      # Go builds actionlint.
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - run: .ci/run
