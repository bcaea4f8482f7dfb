# For OpenBench, which builds an engine with `make EXE=NAME` and checks it with `./NAME bench`.
EXE ?= kibitzer-uci
SUFFIX := $(if $(filter Windows_NT,$(OS)),.exe)

.PHONY: engine
engine:
	cargo build --release --locked --no-default-features --bin kibitzer-uci --target-dir target
	cp target/release/kibitzer-uci$(SUFFIX) "$(EXE:.exe=)$(SUFFIX)"
