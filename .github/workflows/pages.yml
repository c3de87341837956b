# Publishes notebooks/ as a public site. docs/hosts.md says how to start it.
name: Publish the course

on: workflow_dispatch

concurrency: pages

jobs:
  # The notebooks' code runs in this job, so it gets no right to publish.
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install ".[site]"
      - run: >-
          cmwidget site notebooks --out site --fold-code
          --colab "git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
