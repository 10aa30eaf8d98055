name: ci

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  make:
    name: make ${{ matrix.target }}
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        target: [lint, test, e2e, dist]
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - uses: actions/cache@v4
        with:
          path: .tools
          key: tools-${{ matrix.target }}-${{ hashFiles('Makefile', 'test/e2e/package.json') }}
      - if: matrix.target != 'e2e'
        run: make ${{ matrix.target }}
      # Root, because the tests make namespaces and switch between users in them. The runner has pwsh.
      - if: matrix.target == 'e2e'
        run: |
          sudo apt-get update
          sudo apt-get install -y nginx-light docker-registry wine wine64 gcc-mingw-w64-x86-64-win32
          sudo git config --system --add safe.directory "$PWD"
          sudo env "PATH=$PATH" make e2e

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: make
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - run: make release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
