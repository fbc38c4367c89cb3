# Builds the Android app both ways, and plays it in an emulator. At a push it is given no secret
# and names no host. Packages calls it with the publisher's key and settings.
name: Android

on:
  push:
    branches: [main]
  workflow_call:
    inputs:
      for-release:
        type: boolean
        required: true
    # Named unlike the repository's secrets, so that a push finds them empty.
    secrets:
      keystore:
      keystore-password:
      key-alias:
      key-password:

permissions:
  contents: read

env:
  MANGALA_SERVER: ${{ inputs.for-release && vars.MANGALA_SERVER || '' }}
  MANGALA_INTRODUCER: ${{ !inputs.for-release && 'none' || vars.MANGALA_INTRODUCER }}
  MANGALA_STUN: ${{ !inputs.for-release && 'none' || vars.MANGALA_STUN }}
  MANGALA_RELAY: ${{ inputs.for-release && vars.MANGALA_RELAY || '' }}
  MANGALA_WEB_APP: ${{ inputs.for-release && vars.MANGALA_WEB_APP || '' }}
  MANGALA_APP_ID: ${{ vars.MANGALA_APP_ID || 'org.mangala.game' }}

jobs:
  android:
    name: ${{ matrix.build }}
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    strategy:
      fail-fast: false
      matrix:
        include:
          - build: with-sdk
            apk: mangala-x86_64.apk
          # The emulator translates ARM code, so the APK built without the SDK is started too.
          - build: without-sdk
            apk: mangala.apk
            flags: --without-sdk
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/rust
        with:
          cache: ${{ matrix.build }}
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - uses: gradle/actions/setup-gradle@v5
        with:
          gradle-version: "8.14.3"
      - name: Build
        id: build
        env:
          KEYSTORE: ${{ secrets.keystore }}
          MANGALA_KEYSTORE_PASSWORD: ${{ secrets.keystore-password }}
          MANGALA_KEY_ALIAS: ${{ secrets.key-alias }}
          MANGALA_KEY_PASSWORD: ${{ secrets.key-password }}
        run: |
          if [ -n "$KEYSTORE" ]; then
            export MANGALA_KEYSTORE="$RUNNER_TEMP/release.keystore"
            base64 --decode <<< "$KEYSTORE" > "$MANGALA_KEYSTORE"
            echo key=publisher >> "$GITHUB_OUTPUT"
          fi
          cargo xtask android ${{ matrix.flags }}
      - name: Read the APKs
        if: matrix.build == 'without-sdk'
        run: cargo test -p xtask --test apk -- --ignored
      # Any other key dies with the runner, so packages signed with it must not leave the runner:
      # nothing could update them, and uninstalling deletes the saves.
      - name: Keep the packages for the release
        if: matrix.build == 'with-sdk' && steps.build.outputs.key == 'publisher'
        uses: actions/upload-artifact@v7
        with:
          name: release-android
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
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: screens-android-${{ matrix.build }}
          path: evidence/
