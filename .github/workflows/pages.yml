name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6.0.2
      - uses: actions/setup-python@v6.2.0
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6.4.0
        with:
          node-version: "20"
          cache: npm
      - name: Keep the solved tables and the compiled library between runs
        uses: actions/cache@v5.0.5
        with:
          path: .cache
          key: build-${{ hashFiles('py/**/*.py', 'py/sitebuild/locks/*.txt', 'package-lock.json') }}
          restore-keys: build-
      # The runner comes with Chrome, Firefox and Go.
      - name: Install WebKit, Mosquitto, Chinese fonts and actionlint
        run: |
          sudo apt-get update
          sudo apt-get install --yes fonts-noto-cjk mosquitto webkit2gtk-driver xvfb
          sudo systemctl disable --now mosquitto
          go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
          echo "$(go env GOPATH)/bin" >> "$GITHUB_PATH"
      - run: .ci/run
        env:
          FIVEDICE_CHROMIUM: google-chrome
      # The tests build only for brokers on loopback, and never into dist/.
      - run: python build.py
        env:
          FIVEDICE_BROKERS: ${{ vars.FIVEDICE_BROKERS }}
          FIVEDICE_URL: ${{ vars.FIVEDICE_URL || format('https://{0}.github.io/{1}', github.repository_owner, github.event.repository.name) }}
      - uses: actions/upload-pages-artifact@v5.0.0
        with:
          path: dist

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency:
      group: pages
      cancel-in-progress: false
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5.0.0
