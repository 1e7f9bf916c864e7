.PHONY: demo test faults installed bench setup check lock

BIN := .venv/bin
UV := $(or $(shell command -v uv),.tools/bin/uv)
export RASA_TELEMETRY_ENABLED := false

demo: setup
	$(BIN)/stridecoach demo

test: setup
	$(BIN)/pytest

# SIZE=short takes about two minutes.
faults: setup
	$(BIN)/pytest -m faults -k "$(or $(SIZE),long)" -rP tests/faults

# WAY=wheel or WAY=git tries only that one.
installed: .venv/.installed
	$(BIN)/pytest -m installed -k "$(WAY)" tests/installed

bench: setup
	$(BIN)/python -m benchmarks.speed

setup: .venv/.installed
	$(BIN)/stridecoach train

check: .venv/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lock: | $(UV)
	$(UV) pip compile --quiet --universal --python-version 3.10 --extra dev --no-annotate \
		--custom-compile-command "make lock" --output-file requirements.lock pyproject.toml

# uv fetches Python 3.10 itself where the machine has none.
.venv/.installed: requirements.lock pyproject.toml | $(UV)
	test -x $(BIN)/python || $(UV) venv --python 3.10 .venv
	$(UV) pip install --python $(BIN)/python --compile-bytecode --requirement requirements.lock --editable .
	touch $@

.tools/bin/uv:
	python3 -m pip install --quiet --target .tools uv \
		|| curl -LsSf https://astral.sh/uv/install.sh | UV_UNMANAGED_INSTALL=.tools/bin sh
