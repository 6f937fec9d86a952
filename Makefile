PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test check snapshots bench

play: .venv/can-play
	@$(BIN)/guess-tui $(ARGS)

test: .venv/can-test
	$(BIN)/pytest $(ARGS)

check: test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

snapshots: .venv/can-test
	$(BIN)/pytest tests/tui/test_snapshots.py --snapshot-update

bench: .venv/can-test
	$(BIN)/python -m tests.benchmarks.run $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "guess-tui needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/can-play: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/can-test: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/can-play
