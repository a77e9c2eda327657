name: test
on:
  push: {branches: [main]}
  pull_request:
permissions: {contents: read}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        flags: ['', --sanitize]
    steps:
      - uses: actions/checkout@v7
      - run: ci/test ${{ matrix.flags }}

  workflows:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - run: ci/lint-workflows

  action:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: ./
        with: {target: pocl}

  debian-13:
    runs-on: ubuntu-24.04
    container: debian:13
    timeout-minutes: 60
    steps:
      - run: apt-get update -qq && apt-get install -y -qq ca-certificates git
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$PWD"
      - run: ci/test

  packages:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update -qq && apt-get install -y -qq ca-certificates bzip2
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - run: ci/package
      - run: ci/package --cross
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: |
            build/*.deb
            build-portable*/*.tar.gz
