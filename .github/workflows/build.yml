name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  # Pinned, since each new Rust brings new warnings, and a warning fails the build.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
        with:
          cache-directories: ~/.cache/ahop
      - run: scripts/test all
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web

  publish-web:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4

  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
      - name: Install the SDK's parts and dx
        run: |
          source scripts/lib/tools.sh
          source scripts/lib/android.sh
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "platforms;android-$(setting Dioxus.toml compile_sdk)" "ndk;$NDK_VERSION"
          cargo install dioxus-cli --version "$(locked_version dioxus)" --locked --features disable-telemetry
      # The second target is the emulator's.
      - run: scripts/build android aarch64-linux-android x86_64-linux-android
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - name: Read the oldest and the newest API level
        id: api
        run: |
          source scripts/lib/tools.sh
          echo "oldest=$(setting Dioxus.toml min_sdk)" >>"$GITHUB_OUTPUT"
          echo "newest=$(setting Dioxus.toml target_sdk)" >>"$GITHUB_OUTPUT"
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: ${{ steps.api.outputs.newest }}
          arch: x86_64
          target: google_apis
          profile: pixel_6
          # The default needs more room than a runner may have left after the build.
          disk-size: 4096M
          script: scripts/smoke android
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: ${{ steps.api.outputs.oldest }}
          arch: x86_64
          target: google_apis
          disk-size: 4096M
          script: scripts/smoke android --launch-only
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: android
          path: |
            dist/android
            dist/screenshots

  ios:
    runs-on: macos-26
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
      - run: scripts/build ios
      - run: scripts/build ios --simulator
      - name: Install Maestro, which taps the simulator's screen
        run: |
          cd "$RUNNER_TEMP"
          curl -fsSLO https://github.com/mobile-dev-inc/maestro/releases/download/cli-2.10.0/maestro.zip
          unzip -q maestro.zip
          echo "$PWD/maestro/bin" >>"$GITHUB_PATH"
      - run: scripts/smoke ios
        env:
          MAESTRO_CLI_NO_ANALYTICS: "1"
          # A runner's simulator is slow to start Maestro's driver.
          MAESTRO_DRIVER_STARTUP_TIMEOUT: "300000"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: ios
          path: |
            dist/ios/*.ipa
            dist/screenshots
