# Tests every push on three systems. A tag such as v1.0.0 also makes a release.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  PYTHON: "3.11"

jobs:
  check:
    name: Every check (Linux)
    runs-on: ubuntu-24.04
    # Debian 12, and as root, so that dev.py installs libraries, fonts and PulseAudio without asking.
    container: python:3.11-bookworm
    env:
      IGROTEKA_REQUIRE_ALL: "1"
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run

  test:
    name: Tests (${{ matrix.system }})
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2025, macos-15]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON }}
      - run: python tools/dev.py test

  tag:
    name: The tag is the app's version
    if: github.ref_type == 'tag'
    needs: [check, test]
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: |
          version=$(PYTHONPATH=packaging python3 -c 'import product; print(product.VERSION)')
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but the app is version $version."
            exit 1
          fi

  linux:
    needs: tag
    runs-on: ubuntu-24.04
    # A bundle runs on nothing older than the system that built it.
    container: python:3.11-bookworm
    steps:
      - uses: actions/checkout@v5
      - run: python tools/dev.py package
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: dist/*
          if-no-files-found: error

  linux-install:
    name: Install on a Debian without Python
    needs: linux
    runs-on: ubuntu-24.04
    container: debian:12-slim
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: linux
      - run: |
          apt-get update
          apt-get install --yes --no-install-recommends ./igroteka_*.deb xz-utils
          igroteka self-test
          tar --extract --file Igroteka-*.tar.xz
          Igroteka/igroteka self-test
          apt-get purge --yes igroteka
          test ! -e /usr/lib/igroteka

  windows:
    needs: tag
    runs-on: windows-2025
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON }}
      - run: choco install nsis --yes --no-progress
      - run: python tools/dev.py package
      - name: Install, start and uninstall
        shell: pwsh
        run: |
          function Invoke-Program($Path, $Arguments) {
            $process = Start-Process $Path $Arguments -NoNewWindow -PassThru -Wait
            if ($process.ExitCode) { throw "$Path ended with status $($process.ExitCode)" }
          }
          $folder = "$env:LOCALAPPDATA\Programs\Igroteka"
          Invoke-Program (Get-Item dist\*-setup.exe).FullName /S
          Invoke-Program "$folder\igroteka-cli.exe" self-test
          Invoke-Program "$folder\Igroteka.exe" self-test
          # Without _?= it starts a copy of itself and ends at once, with a status of 0.
          Invoke-Program "$folder\Uninstall.exe" "/S _?=$folder"
          if (Test-Path "$folder\Igroteka.exe") { throw "The uninstaller left the program" }
          Expand-Archive (Get-Item dist\*.zip).FullName $env:RUNNER_TEMP
          Invoke-Program "$env:RUNNER_TEMP\Igroteka\igroteka-cli.exe" self-test
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: dist/*
          if-no-files-found: error

  macos:
    needs: tag
    strategy:
      matrix:
        system: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON }}
      - name: Take in the credentials, if there are any
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          [[ -n $CERTIFICATE ]] || exit 0
          keychain=$RUNNER_TEMP/signing.keychain-db
          password=$(uuidgen)
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$password" "$keychain"
          security set-keychain-settings -lut 21600 "$keychain"
          security unlock-keychain -p "$password" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain" login.keychain-db
          echo "MACOS_SIGNING_IDENTITY=${IDENTITY:?}" >>"$GITHUB_ENV"
          [[ -n $APPLE_ID ]] || exit 0
          xcrun notarytool store-credentials igroteka --keychain "$keychain" \
            --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_PASSWORD"
          echo "MACOS_NOTARY_PROFILE=igroteka" >>"$GITHUB_ENV"
          echo "MACOS_NOTARY_KEYCHAIN=$keychain" >>"$GITHUB_ENV"
      - run: python tools/dev.py package
      - name: Start the app from the disk image
        run: |
          # hdiutil fails now and then while macOS scans a new image.
          for pause in 5 10 20 40 ""; do
            hdiutil attach dist/*.dmg -readonly -nobrowse -mountpoint "$RUNNER_TEMP/image" && break
            [[ -n $pause ]] || exit 1
            sleep "$pause"
          done
          codesign --verify --deep --strict "$RUNNER_TEMP/image/Igroteka.app"
          "$RUNNER_TEMP/image/Igroteka.app/Contents/MacOS/igroteka" self-test
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: dist/*
          if-no-files-found: error

  release:
    needs: [linux-install, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- [Ii]groteka* >SHA256SUMS
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber ./*
