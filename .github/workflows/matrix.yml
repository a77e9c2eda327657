name: matrix
on:
  schedule: [{cron: '17 3 * * *'}]
  workflow_dispatch:
permissions: {contents: read}

jobs:
  rows:
    runs-on: ubuntu-24.04
    outputs:
      rows: ${{ steps.list.outputs.rows }}
    steps:
      - uses: actions/checkout@v7
      - id: list
        run: echo "rows=$(ci/matrix --list | jq --compact-output --null-input --raw-input '[inputs]')" >>"$GITHUB_OUTPUT"

  # Each row is one backend on one runtime, and so on one LLVM.
  run:
    needs: rows
    runs-on: ubuntu-24.04
    container: ${{ endsWith(matrix.row, '-debian-13') && 'debian:13' || 'debian:12' }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        row: ${{ fromJSON(needs.rows.outputs.rows) }}
        shard: [1, 2]
    steps:
      - run: apt-get update -qq && apt-get install -y -qq ca-certificates bzip2
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - run: ci/matrix "$ROW" -- --shard "$SHARD/2"
        env:
          ROW: ${{ matrix.row }}
          SHARD: ${{ matrix.shard }}
      # The other rows check no value.
      - run: ci/pins
        if: ${{ !startsWith(matrix.row, 'rocm') && !startsWith(matrix.row, 'intel-gpu') }}
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: results-${{ matrix.row }}-${{ matrix.shard }}
          path: results/matrix
          if-no-files-found: error

  merge:
    needs: run
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with: {pattern: results-*, path: shards}
      - run: ci/merge report shards
      # A row that left no results at all is invisible to the merge.
      - if: ${{ needs.run.result != 'success' }}
        run: exit 1
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with: {name: report, path: report}
