PYTHON ?= python3
BIN := .venv/bin
# One process a core, each with one thread, is quicker than the libraries' own threading.
PYTEST := OMP_NUM_THREADS=1 $(BIN)/pytest
apt_install = command -v $(1) >/dev/null || { \
	sudo=$$([ "$$(id -u)" = 0 ] || echo sudo); \
	$$sudo apt-get update -qq && $$sudo apt-get install -y -qq $(1); }

.PHONY: demo test test-sources lint zoo long firefox lowest bench browsers scripts

demo: .venv/core.stamp
	$(BIN)/python -m models.samples dilated_pooling out/demo
	$(BIN)/webnn-bridge convert out/demo/dilated_pooling.onnx -o out/demo/web >out/demo/report.txt
	$(BIN)/webnn-bridge convert out/demo/dilated_pooling.onnx -o out/demo/rewritten.onnx --verify

test: .venv/dev.stamp browsers scripts test-sources
	$(PYTEST) -n 2 --dist loadfile

test-sources: .venv/sources.stamp browsers scripts
	$(PYTEST) tests/sources

lint: .venv/dev.stamp node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

# Real models, downloaded once, on every runtime.
zoo: .venv/sources.stamp browsers
	$(BIN)/pytest -m zoo
	$(BIN)/pytest -m zoo tests/sources

# The exhaustive suites: ONNX's and PyTorch's operator tests, and random models.
long: .venv/sources.stamp browsers
	$(PYTEST) -n 2 -m long
	$(PYTEST) -n 2 -m long tests/sources

# The tests of the engine and the loader, in Debian's Firefox.
IN_FIREFOX := firefox conformance dynamic_shapes engine engines loader packed polyfill shards
firefox: .venv/dev.stamp browsers scripts
	@$(call apt_install,firefox-esr)
	$(PYTEST) -p tests.web.firefox -m "sample or not long" $(IN_FIREFOX:%=tests/web/test_%.py)

# The tests on the lowest versions that pyproject.toml allows. Less of it is quicker:
# make lowest EXTRAS=browser,openvino TESTS="tests/exporters tests/runtimes"
EXTRAS ?= browser,hf,litert,openvino,tensorflow
lowest: browsers scripts
	$(PYTHON) -m venv --clear build/lowest
	grep -oE '[a-z-]+>=[0-9.]+' pyproject.toml | sed 's/>=/==/' >build/lowest/versions.txt
	build/lowest/bin/pip install --quiet -c build/lowest/versions.txt -e '.[$(EXTRAS)]' \
		$$(sed -n '/^# Tests/,/^$$/s/==.*//p' requirements-dev.txt)
	OMP_NUM_THREADS=1 build/lowest/bin/pytest -n 2 --dist loadfile $(TESTS)

# Speed and memory against the peers, as Markdown. BENCH=latency picks one benchmark, and
# BENCH="polyfill minilm" one model of it. BENCH=--help lists the rest.
bench: .venv/dev.stamp browsers
	$(BIN)/pip install --quiet -r benchmarks/requirements.txt
	npm install --prefix benchmarks --ignore-scripts --no-package-lock --no-audit --no-fund
	$(BIN)/python -m benchmarks $(BENCH)

# The JavaScript in bridge/web/dist, which is committed. `make lint` fails if it is out of date.
scripts: .venv/dev.stamp node_modules/.package-lock.json
	$(BIN)/python -m bridge.kernels
	npm run --silent build

# Debian's Chromium has no WebNN, so it tests the polyfill. It also brings the libraries that the
# WebNN builds need.
browsers: .venv/dev.stamp node_modules/.package-lock.json
	@$(call apt_install,chromium)
	$(BIN)/python tools/install_browser.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/core.stamp: pyproject.toml requirements-core.txt | $(BIN)/python
	$(BIN)/pip install --quiet -r requirements-core.txt -e .
	touch $@

.venv/dev.stamp: .venv/core.stamp requirements-dev.txt
	$(BIN)/pip install --quiet -r requirements-dev.txt
	touch $@

.venv/sources.stamp: .venv/dev.stamp requirements-sources.txt
	$(BIN)/pip install --quiet --no-deps --no-compile --upgrade --target .venv/sources \
		-r requirements-sources.txt
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
