name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  # Debian 12, because a package runs only on a C library at least as new as the one that it was built with.
  linux:
    name: ${{ matrix.job }} (Linux)
    strategy:
      fail-fast: false
      matrix:
        job: [test, package]
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # The full-disk tests mount small disks in a namespace of their own, which a plain container refuses.
      options: --init --privileged
    timeout-minutes: 60
    steps:
      - name: Install Git
        run: |
          apt-get update
          apt-get install -y --no-install-recommends git ca-certificates
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
      - if: matrix.job == 'test'
        run: .ci/run
      - if: matrix.job == 'package'
        run: scripts/check-packages deb tarball
        # Unless the repository's variables name a maintainer, it is whoever caused the run, at GitHub's address for them.
        env:
          DEBFULLNAME: ${{ vars.DEBFULLNAME || github.actor }}
          DEBEMAIL: ${{ vars.DEBEMAIL || format('{0}+{1}@users.noreply.github.com', github.actor_id, github.actor) }}
      - if: matrix.job == 'package'
        uses: actions/upload-artifact@v5
        with:
          name: linux
          path: |
            target/debian/*.deb
            target/tarball/*.tar.gz
          if-no-files-found: error

  # The tests in real windows need X11, and compile to nothing here. The rest do run.
  test:
    name: test (${{ matrix.system }})
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked --no-fail-fast

  windows:
    name: package (Windows)
    runs-on: windows-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: choco install nsis --yes --no-progress
      - run: packaging/windows.sh
      - uses: actions/upload-artifact@v5
        with:
          name: windows
          path: target/windows/PufferPet-*-setup.exe
          if-no-files-found: error

  macos:
    name: package (macOS)
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target aarch64-apple-darwin,x86_64-apple-darwin
      - run: packaging/macos.sh
      - name: Run the signed program
        run: target/macos/PufferPet.app/Contents/MacOS/pufferpet status
      - uses: actions/upload-artifact@v5
        with:
          name: macos
          path: target/macos/*.zip
          if-no-files-found: error
