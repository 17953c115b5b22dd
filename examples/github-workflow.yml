# Copy this to .github/workflows/intrinsify.yml, and set the repository variable INTRINSIFY_DEB_URL
# to where you keep the package that `cpack` builds.
name: intrinsify

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read
  actions: read
  security-events: write

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    env:
      SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
      XDG_CACHE_HOME: /tmp/cache
    steps:
      - name: Install intrinsify
        env:
          DEB_URL: ${{ vars.INTRINSIFY_DEB_URL }}
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates curl git zstd
          curl --fail --location --output /tmp/intrinsify.deb "$DEB_URL"
          apt-get install -y --no-install-recommends /tmp/intrinsify.deb

      - uses: actions/checkout@v4

      # Saved by a step of its own, because `actions/cache` saves nothing when there are findings.
      - uses: actions/cache/restore@v4
        id: cache
        with:
          path: /tmp/cache/intrinsify
          key: intrinsify-${{ matrix.shard }}-${{ github.sha }}
          restore-keys: intrinsify-${{ matrix.shard }}-

      # Findings exit with 1, and fail the job only in the last step.
      - name: Write SARIF
        run: intrinsify check --shard "$SHARD" --format sarif . >/tmp/intrinsify.sarif || test $? = 1

      - uses: actions/cache/save@v4
        if: steps.cache.outputs.cache-hit != 'true'
        with:
          path: /tmp/cache/intrinsify
          key: ${{ steps.cache.outputs.cache-primary-key }}

      - uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: /tmp/intrinsify.sarif
          category: intrinsify-${{ matrix.shard }}

      - name: Annotate
        if: ${{ !cancelled() }}
        run: intrinsify check --shard "$SHARD" --format github .
