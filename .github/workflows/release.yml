# A tag such as v0.1.0 publishes the archives and the Debian package as a release, and the game as
# the repository's site. For that, Pages must deploy from Actions, and its environment must allow
# tags. The variables DEBFULLNAME and DEBEMAIL name the package's maintainer, who is otherwise
# whoever pushed the tag.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/build.yml

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # What is built on an older Linux runs on the newer ones.
          - { name: linux, os: ubuntu-22.04, needs: help2man, scripts: archive debian }
          - { name: windows, os: ubuntu-24.04, needs: gcc-mingw-w64-x86-64-win32 imagemagick zip, scripts: windows }
          - { name: macos, os: macos-latest, scripts: archive }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    continue-on-error: ${{ matrix.name == 'macos' }}
    env:
      DEBFULLNAME: ${{ vars.DEBFULLNAME || github.actor }}
      DEBEMAIL: ${{ vars.DEBEMAIL || format('{0}+{1}@users.noreply.github.com', github.actor_id, github.actor) }}
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/rust
      - name: The tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid | sed 's/.*[#@]//')"
      - if: matrix.needs
        run: sudo apt-get update && sudo apt-get install -y ${{ matrix.needs }}
      - env:
          SCRIPTS: ${{ matrix.scripts }}
        run: for script in $SCRIPTS; do "tools/package/$script.sh"; done
      - uses: actions/upload-artifact@v4
        with:
          name: wuzi-${{ matrix.name }}
          if-no-files-found: error
          path: |
            target/archive/*.tar.gz
            target/debian/*.deb
            target/windows/*.zip

  web:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/rust
      - run: tools/package/web.sh
      - run: tar -C target -czf "wuzi-${GITHUB_REF_NAME#v}-web.tar.gz" web
      - uses: actions/upload-artifact@v4
        with:
          name: wuzi-web
          path: wuzi-*-web.tar.gz
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/web

  release:
    needs: [test, package, web]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: wuzi-*
          path: files
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: find files -type f -print0 | xargs -0 gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes

  site:
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
