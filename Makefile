PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
UV := .uv/bin/uv
INSTALL := $(UV) pip install --quiet --python $(BIN)/python --editable

.PHONY: demo test check translations

demo: $(VENV)/.station
	$(BIN)/station demo $(ARGS)

test: $(VENV)/.development
	$(BIN)/python -m pytest --numprocesses 2 --dist loadfile $(ARGS)

check: $(VENV)/.development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

translations: $(VENV)/.station
	$(BIN)/pyside6-lupdate -extensions py ui -no-obsolete -locations none -ts ui/languages/screens_*.ts
	$(BIN)/pyside6-lrelease ui/languages/screens_*.ts

# Run outside the checkout: in it, pyenv's python3 requires the version in .python-version.
$(UV):
	cd / && $(PYTHON) -m venv "$(CURDIR)/.uv"
	.uv/bin/python -m pip install --quiet uv

# uv finds the Python that .python-version names, or downloads it.
$(VENV)/.created: .python-version | $(UV)
	$(UV) venv --quiet --clear --seed $(VENV)
	touch $@

$(VENV)/.station: pyproject.toml $(VENV)/.created | $(UV)
	$(INSTALL) .
	sh .ci/qt-libraries $(BIN)/python
	touch $@

$(VENV)/.development: pyproject.toml $(VENV)/.created | $(UV)
	$(INSTALL) ".[train,opcua,s7,enip,mqtt,dev]"
	sh .ci/qt-libraries $(BIN)/python
	$(BIN)/python -m tests.producers
	$(BIN)/python -m tests.plc.peers_setup
	touch $@ $(VENV)/.station
