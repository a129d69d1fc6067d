PYTHON ?= python3
BIN := .venv/bin
UV := $(or $(shell command -v uv),$(BIN)/uv)
SYNC := $(UV) sync --quiet --frozen --inexact --all-extras
KERNEL := $(shell find kernel -name '*.cpp' -o -name '*.hpp')

.PHONY: demo test lint bench setup

demo: setup
	$(BIN)/troef odds AhKh "QQ+,AKs" --board Ks7d2c

test: setup
	$(BIN)/pytest -q -n auto

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/clang-format --dry-run --Werror $(KERNEL)

bench: setup
	$(SYNC) --group peers
	$(BIN)/python -m benchmarks $(TOPIC)

# The build tools come first, because the project is built with them and not in isolation.
setup: $(BIN)/python $(UV)
	@$(SYNC) --no-install-project
	@$(SYNC)

$(BIN)/python:
	$(PYTHON) -m venv .venv

$(BIN)/uv: | $(BIN)/python
	$(BIN)/python -m pip install --quiet uv
