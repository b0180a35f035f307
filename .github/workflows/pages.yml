# Publishes the static site. In the repository's settings, the source of Pages must be "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: web
          create-args: -c conda-forge rust rust-std-wasm32-unknown-unknown binaryen
      - run: npm run build
        shell: micromamba-shell {0}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/web/site
      - id: deployment
        uses: actions/deploy-pages@v4
