PYTHON ?= python3
BIN := .venv/bin
UV := $(or $(shell command -v uv),$(BIN)/uv)
SYNC := $(UV) sync --quiet --frozen --inexact --all-extras
KERNEL := $(shell find kernel -name '*.cpp' -o -name '*.hpp')
KERNEL_TESTS := tests/poker/equity tests/poker/hands tests/poker/ranges tests/poker/solver tests/poker/tournament \
	tests/envs/test_batch.py tests/blackjack tests/test_first_use.py
THREADED_TESTS := tests/poker/solver tests/poker/equity -k "threads or cancels or duel"

# A user's install goes on without the kernel if that does not build. This one must not.
export TROEF_REQUIRE_KERNEL := 1

.PHONY: demo test lint sanitize races bench reference release-examples setup

demo: setup
	$(BIN)/troef odds AhKh "QQ+,AKs" --board Ks7d2c

test: setup
	$(BIN)/pytest -q -n auto --dist loadfile

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/clang-format --dry-run --Werror $(KERNEL)

# Builds the kernel with some sanitizers, in an environment of its own. It needs Linux and GCC.
define sanitized
	UV_PROJECT_ENVIRONMENT=build/$(1) $(SYNC) --python $(BIN)/python --no-install-project
	$(UV) pip install --quiet --no-config --python build/$(1) --no-build-isolation --no-deps --reinstall . \
		-Cbuild-dir=build/$(1)-kernel -Ccmake.build-type=RelWithDebInfo -Ccmake.define.TROEF_SANITIZE=$(2)
endef
comma := ,

sanitize: setup
	$(call sanitized,sanitized,address$(comma)undefined)
	LD_PRELOAD="$$(g++ -print-file-name=libasan.so) $$(g++ -print-file-name=libstdc++.so)" \
		ASAN_OPTIONS=detect_leaks=0 PYTHONMALLOC=malloc \
		build/sanitized/bin/pytest -q -n auto --capture=sys $(KERNEL_TESTS)

races: setup
	$(call sanitized,races,thread)
	LD_PRELOAD="$$(g++ -print-file-name=libtsan.so)" TSAN_OPTIONS=halt_on_error=1 OPENBLAS_NUM_THREADS=1 \
		build/races/bin/python -m pytest -q --capture=sys $(THREADED_TESTS)

bench: setup
	$(SYNC) --group peers
	$(BIN)/python -m benchmarks $(TOPIC)

reference: setup
	PYTHONPATH=tests $(BIN)/python -m release.reference

# Once for each release, on the commit that is released.
release-examples: setup
	PYTHONPATH=tests $(BIN)/python -m release.record

# The build tools come first, because the project is built with them and not in isolation.
setup: $(BIN)/python $(UV)
	@$(SYNC) --no-install-project
	@$(SYNC)

$(BIN)/python:
	$(PYTHON) -m venv .venv

$(BIN)/uv: | $(BIN)/python
	$(BIN)/python -m pip install --quiet uv
