name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: write

env:
  GH_TOKEN: ${{ github.token }}
  GH_REPO: ${{ github.repository }}

defaults:
  run:
    shell: bash

# The release stays a draft until all of its archives are there.
jobs:
  draft:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes

  archive:
    needs: draft
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - run: rustup default 1.95
      - name: The tag is the crate's version
        run: |
          id=$(cargo pkgid)
          test "$GITHUB_REF_NAME" = "v${id##*[#@]}"
      - run: cargo test --locked
      - run: .ci/package
      - run: gh release upload "$GITHUB_REF_NAME" target/dist/* --clobber

  publish:
    needs: archive
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - run: gh release edit "$GITHUB_REF_NAME" --draft=false
