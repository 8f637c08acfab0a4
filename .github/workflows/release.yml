# Builds the packages on Linux, then installs that setup and runs the Windows suites on Windows.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    container:
      image: debian:12 # the Linux programs must run on Ubuntu 22.04
      options: --privileged # for the mounts of the Debian 13 root
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - run: ./dev windows
      - run: ./dev package
        env:
          GEARCHECK_SIGN: ${{ secrets.GEARCHECK_SIGN }}
          GEARCHECK_SIGN_PACKAGES: ${{ vars.GEARCHECK_SIGN_PACKAGES }}
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/dist
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: windows-tests
          path: |
            build/windows/bin
            build/windows/doubles
            build/windows/earlier
            build/windows/native-suites.txt
          if-no-files-found: error

  test-on-windows:
    needs: build
    runs-on: windows-2022
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: windows-tests
          path: build/windows
      - uses: actions/download-artifact@v4
        with:
          name: packages
          path: build/windows/packages # where SetupTest takes the setup from
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python tests/run_on_windows.py build/windows
        env:
          GEARCHECK_TEST_MAY_INSTALL: "1"
