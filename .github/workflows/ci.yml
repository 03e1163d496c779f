name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        # The oldest that pyproject.toml allows, and the newest that there is.
        python: ["3.11", "3.x"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          check-latest: true
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: python tools/run.py test

  package:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # A download needs a glibc as new as its builder's, so it is built in an old container.
          - { os: ubuntu-latest, system: linux, container: "ubuntu:22.04" }
          - { os: windows-latest, system: windows }
          - { os: macos-15, system: macos }
          - { os: macos-15-intel, system: macos }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - if: matrix.container
        run: |
          apt-get update
          apt-get install -y --no-install-recommends \
            binutils ca-certificates git libexpat1 libglib2.0-0 libsqlite3-0
          # The runner's own cache of Pythons was built for a newer glibc.
          echo AGENT_TOOLSDIRECTORY=/opt/hostedtoolcache >>"$GITHUB_ENV"
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: matrix.system == 'windows'
        run: choco install nsis --yes --no-progress
      - run: python tools/run.py package ${{ matrix.system }}
      - name: Install the download, ask its doctor, and play a game
        if: matrix.system == 'linux'
        run: python tools/run.py check-package linux
      - name: Install the download
        if: matrix.system == 'windows'
        run: |
          Start-Process -Wait (Get-Item dist/*.exe).FullName /S
          "APP=$env:LOCALAPPDATA/Programs/Hockey/hockey.com" >>$env:GITHUB_ENV
      - name: Open the disk image
        if: matrix.system == 'macos'
        run: |
          hdiutil attach -mountpoint "$RUNNER_TEMP/disk" dist/*.dmg
          echo "APP=$RUNNER_TEMP/disk/Hockey.app/Contents/MacOS/hockey" >>"$GITHUB_ENV"
      - name: Ask its doctor
        if: matrix.system != 'linux'
        shell: bash
        env:
          SDL_AUDIODRIVER: dummy # A runner has no sound card.
        run: |
          "$APP" doctor --json | tee doctor.json
          jq --exit-status '[.[] | objects | .ok] | all' doctor.json
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Fetch the source that the GPL and the LGPL ask us to offer beside the downloads
        run: |
          tar -xOf hockey-*-linux-*.tar.gz --wildcards '*/licences/SOURCES.txt' |
            while read -r name address; do
              curl --fail --location --retry 3 --output "source-$name" "$address"
            done
      - name: Make a draft, for a person to try and then publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes ./*
