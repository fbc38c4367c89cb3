# Builds the web app, Android and iOS, and starts the phones' apps. A tag also makes a release.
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
  web:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - run: cargo xtask dist
      - uses: actions/upload-artifact@v4
        with:
          name: release-web
          path: dist/*.tar.gz
          if-no-files-found: error

  android:
    name: android (${{ matrix.build }})
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    strategy:
      fail-fast: false
      matrix:
        include:
          - build: with-sdk
            apk: mangala-x86_64.apk
            artifact: release-android
          # The emulator translates ARM code, so the APK built without the SDK is started too.
          - build: without-sdk
            apk: mangala.apk
            artifact: android-without-sdk
            flags: --without-sdk
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
        with:
          cache: ${{ matrix.build }}
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - uses: gradle/actions/setup-gradle@v4
        with:
          gradle-version: "8.14.3"
      - name: Build
        env:
          KEYSTORE: ${{ secrets.MANGALA_KEYSTORE_BASE64 }}
          MANGALA_KEYSTORE_PASSWORD: ${{ secrets.MANGALA_KEYSTORE_PASSWORD }}
          MANGALA_KEY_ALIAS: ${{ secrets.MANGALA_KEY_ALIAS }}
          MANGALA_KEY_PASSWORD: ${{ secrets.MANGALA_KEY_PASSWORD }}
        run: |
          if [ -n "$KEYSTORE" ]; then
            export MANGALA_KEYSTORE="$RUNNER_TEMP/release.keystore"
            base64 --decode <<< "$KEYSTORE" > "$MANGALA_KEYSTORE"
          else
            echo "::warning::No signing key is set: no later build can update these packages."
          fi
          cargo xtask android ${{ matrix.flags }}
      - name: Read the APK
        if: matrix.build == 'without-sdk'
        run: cargo test -p xtask --test apk -- --ignored
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.artifact }}
          path: dist/
          if-no-files-found: error
      - run: sudo apt-get update && sudo apt-get install --yes imagemagick
      - name: Let the emulator use the processor
        run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 36
          target: google_apis
          arch: x86_64
          script: bash .github/scripts/start-on-android.sh dist/${{ matrix.apk }} evidence
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: screens-android-${{ matrix.build }}
          path: evidence/

  ios:
    runs-on: macos-26
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - run: cargo xtask ios
      - uses: actions/upload-artifact@v4
        with:
          name: release-ios
          path: dist/
          if-no-files-found: error
      - run: brew install imagemagick cameroncooke/axe/axe
      - run: bash .github/scripts/start-on-ios.sh dist/mangala-simulator.zip evidence
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: screens-ios
          path: evidence/

  release:
    if: github.ref_type == 'tag'
    needs: [web, android, ios]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
