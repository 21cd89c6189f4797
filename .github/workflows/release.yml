# Builds the downloads for a tag such as v0.3.0, and attaches them to a draft release.
# This file is checked with actionlint, but has never been run.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  archive:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { runner: ubuntu-24.04, target: aarch64-unknown-linux-musl }
          - { runner: ubuntu-24.04, target: x86_64-pc-windows-gnu }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: macos-15, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - if: contains(matrix.target, 'linux')
        run: |
          python3 -m venv "$RUNNER_TEMP/zig"
          "$RUNNER_TEMP/zig/bin/pip" install -r deploy/requirements.txt
          echo "$RUNNER_TEMP/zig/bin" >>"$GITHUB_PATH"
      - if: contains(matrix.target, 'windows')
        run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64
      - run: grep -qx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: deploy/release "$TARGET"
      - if: matrix.target == 'x86_64-unknown-linux-musl' || matrix.target == 'aarch64-apple-darwin'
        run: .ci/plays "$PWD/target/$TARGET/dist/nimsum"
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: target/archives/nimsum-*

  image:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - run: docker build --tag "nimsum:${GITHUB_REF_NAME#v}" .
      - run: .ci/plays docker run --rm --read-only --network host --env NIMSUM_LISTEN "nimsum:${GITHUB_REF_NAME#v}"
      - run: docker save "nimsum:${GITHUB_REF_NAME#v}" | gzip >"nimsum-${GITHUB_REF_NAME#v}-image-$(uname -m).tar.gz"
      - uses: actions/upload-artifact@v6
        with:
          name: image-${{ matrix.runner }}
          path: nimsum-*.tar.gz

  packages:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target x86_64-unknown-linux-musl,aarch64-unknown-linux-musl,x86_64-pc-windows-gnu
      - run: .ci/packages

  release:
    needs: [archive, image, packages]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: "*"
          merge-multiple: true
      - run: sha256sum nimsum-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes nimsum-* SHA256SUMS
