# Publishes the web app to GitHub Pages. In the repository's settings, choose "GitHub Actions" as
# the source of Pages. Rooms then work through the public introducer, with no server.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: true

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    permissions:
      contents: read
      pages: read
    env:
      MANGALA_SERVER: ${{ vars.MANGALA_SERVER }}
      MANGALA_INTRODUCER: ${{ vars.MANGALA_INTRODUCER }}
      MANGALA_STUN: ${{ vars.MANGALA_STUN }}
      MANGALA_RELAY: ${{ vars.MANGALA_RELAY }}
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/rust
      - id: pages
        uses: actions/configure-pages@v5
      - run: cargo xtask web
        env:
          MANGALA_WEB_APP: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web

  publish:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
