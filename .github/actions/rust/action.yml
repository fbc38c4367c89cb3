name: Rust
description: Installs the project's Rust and restores this job's last build
inputs:
  cache:
    description: A name for the build, if the job makes several
    default: main
runs:
  using: composite
  steps:
    - run: |
        rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt
        rustup default 1.95.0
      shell: bash
    - uses: actions/cache@v5
      with:
        path: |
          ~/.cache/mangala
          ~/.cargo/registry
        key: ${{ github.job }}-${{ inputs.cache }}-${{ hashFiles('Cargo.lock') }}
        restore-keys: ${{ github.job }}-${{ inputs.cache }}-
