# Builds the installers for a tag such as v0.1.0, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu with WebKitGTK 4.1, so that the programs run on newer systems too.
          - { system: ubuntu-22.04, bundle: appimage }
          - { system: windows-latest, bundle: nsis }
          - { system: macos-latest, bundle: dmg }
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - name: Build the Debian package
        if: runner.os == 'Linux'
        run: cargo xtask package
      - name: Build the app and the command line
        if: runner.os != 'Linux'
        run: cargo build --locked --release --package warmoot --package warmoot-desktop
      - name: Bundle the app
        run: npx --yes @tauri-apps/cli@2.13 bundle --bundles "$BUNDLE"
        env:
          BUNDLE: ${{ matrix.bundle }}
      - name: Gather the files
        run: |
          shopt -s nullglob
          mkdir dist
          cd target/release
          cp ./*.deb bundle/*/*.{AppImage,exe,dmg} ../../dist
          suffix=
          if [[ $RUNNER_OS == Windows ]]; then suffix=.exe; fi
          tar -czf "../../dist/warmoot-cli-$RUNNER_OS-$RUNNER_ARCH.tar.gz" "warmoot$suffix"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
