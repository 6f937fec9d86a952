PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# The tests start the game hundreds of times, so its bytecode is cached even where that is off.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --dist worksteal
ESLINT := tests/eslint
BIND = 127.0.0.1
PORT = 8000

.PHONY: play site serve test test-slow lint check languages snapshots sweep bench bench-site always

play: .venv/can-play
	@$(BIN)/guess-tui $(ARGS)

site: .venv/can-play
	@$(BIN)/python -m app.site.build

serve: site
	@$(BIN)/python -m app.site.serve '$(BIND)' '$(PORT)'

# These tests often wait for a screen to settle, so four processes pay even on two cores.
test: .venv/can-test
	$(PYTEST) --numprocesses 4 -m 'not slow' $(ARGS)

test-slow: .venv/can-test
	$(PYTEST) --numprocesses auto --maxprocesses 4 -m slow $(ARGS)

lint: .venv/can-test $(ESLINT)/node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(ESLINT)/node_modules/.bin/eslint --config $(ESLINT)/eslint.config.mjs .

check: lint test test-slow

languages: .venv/can-test
	@$(BIN)/python -m app.site.catalogues $(NEW)

snapshots: .venv/can-test
	$(BIN)/pytest tests/tui/test_snapshots.py --snapshot-update

sweep: .venv/can-test
	SWEEP=40 $(PYTEST) --numprocesses auto tests/tui/test_sizes.py $(ARGS)

bench: .venv/can-test
	$(BIN)/python -m tests.benchmarks.run $(ARGS)
	$(if $(ARGS),,$(MAKE) --no-print-directory bench-site)

bench-site: .venv/can-test
	$(BIN)/python -m tests.benchmarks.site
	$(BIN)/python -m tests.benchmarks.lesson

# An environment works only in the folder where it was made, and only if making it got to the end.
.venv/made-in: always
	@if [ "$$(cat $@ 2>/dev/null)" != "$$(pwd -P)" ] || [ ! -x $(BIN)/python ]; then \
	    $(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "guess-tui needs Python 3.11 or later. Try: make PYTHON=python3.11")' \
	    && echo "Setting up .venv" >&2 && $(PYTHON) -m venv --clear .venv && pwd -P > $@; \
	fi

.venv/can-play: pyproject.toml .venv/made-in
	$(PIP) --editable .
	@touch $@

.venv/can-test: pyproject.toml .venv/made-in
	$(PIP) --editable '.[dev]'
	@touch $@ .venv/can-play

$(ESLINT)/node_modules/installed: $(ESLINT)/package.json
	npm install --no-package-lock --ignore-scripts --no-audit --no-fund --prefix $(ESLINT)
	@touch $@
