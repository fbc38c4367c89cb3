# Builds for the web, Linux, Android and iOS, and starts the phones' apps. A tag also makes a release.
name: Packages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  MANGALA_SERVER: ${{ vars.MANGALA_SERVER }}
  MANGALA_INTRODUCER: ${{ vars.MANGALA_INTRODUCER }}
  MANGALA_STUN: ${{ vars.MANGALA_STUN }}
  MANGALA_RELAY: ${{ vars.MANGALA_RELAY }}
  MANGALA_WEB_APP: ${{ vars.MANGALA_WEB_APP }}
  MANGALA_APP_ID: ${{ vars.MANGALA_APP_ID || 'org.mangala.game' }}

jobs:
  linux:
    runs-on: ubuntu-24.04
    # Debian 12, which Pardus 23 is made from. A program needs a glibc as new as its builder's.
    container: rust:1.95.0-bookworm
    timeout-minutes: 180
    env:
      MANGALA_MAINTAINER: ${{ vars.MANGALA_MAINTAINER }}
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/rust
      - run: cargo xtask dist
      - name: Install the Debian package
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ./dist/*.deb
          /usr/games/mangala --version
      - uses: actions/upload-artifact@v7
        with:
          name: release-linux
          path: |
            dist/*.tar.gz
            dist/*.deb
          if-no-files-found: error

  android:
    uses: ./.github/workflows/android.yml
    with:
      for-release: true
    secrets:
      keystore: ${{ secrets.MANGALA_KEYSTORE_BASE64 }}
      keystore-password: ${{ secrets.MANGALA_KEYSTORE_PASSWORD }}
      key-alias: ${{ secrets.MANGALA_KEY_ALIAS }}
      key-password: ${{ secrets.MANGALA_KEY_PASSWORD }}

  ios:
    runs-on: macos-26
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/rust
      - run: cargo xtask ios
      - uses: actions/upload-artifact@v7
        with:
          name: release-ios
          path: dist/
          if-no-files-found: error
      - run: brew install imagemagick cameroncooke/axe/axe
      - run: bash .github/scripts/start-on-ios.sh dist/mangala-simulator.zip evidence
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: screens-ios
          path: evidence/

  release:
    if: github.ref_type == 'tag'
    needs: [linux, android, ios]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
          path: dist
      - name: Say why Android is missing
        if: hashFiles('dist/*.apk') == ''
        env:
          REASON: >-
            This release has no Android packages, because the secret MANGALA_KEYSTORE_BASE64 is not
            set. An app signed with a throwaway key could never be updated, and uninstalling it
            deletes the saves. See Signing in docs/install.md.
        run: |
          echo "::warning title=No Android packages::$REASON"
          echo "$REASON" >> "$GITHUB_STEP_SUMMARY"
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
