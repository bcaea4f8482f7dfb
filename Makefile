# For OpenBench, which builds an engine with `make EXE=NAME` and checks it with `./NAME bench`.
# With `EVALFILE=FILE`, that network is embedded in place of our own.
EXE ?= kibitzer-uci
SUFFIX := $(if $(filter Windows_NT,$(OS)),.exe)
export KIBITZER_EVALFILE := $(if $(EVALFILE),$(shell realpath "$(EVALFILE)" || echo "$(EVALFILE)"))

.PHONY: engine
engine:
	cargo build --release --locked --no-default-features --bin kibitzer-uci --target-dir target
	echo isready | target/release/kibitzer-uci$(SUFFIX) || { echo "EVALFILE is not a network that the engine can read" >&2; exit 1; }
	cp target/release/kibitzer-uci$(SUFFIX) "$(EXE:.exe=)$(SUFFIX)"
