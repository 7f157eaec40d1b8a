# A thin front for CMake. `build/` is laid out like an installed tree, so the tool runs from it.
PREFIX ?= /usr/local
# Debian's interpreter, because the test modules are Debian packages.
PYTHON ?= /usr/bin/python3
FUZZ_SECONDS ?= 600

.PHONY: all demo test test-build lint fuzz bench install package clean build-packages
.NOTPARALLEL:

all: build/build.ninja
	@cmake --build build

demo: all
	@scripts/install-packages c64 capture pictures
	@SPRITELOOM_BUILD=build PYTHONPATH=tests $(PYTHON) scripts/demo.py

test: lint
	@$(PYTHON) -m pytest --quiet --numprocesses auto

test-build: build/sanitize/build.ninja
	@scripts/install-packages all
	@cmake --build build/sanitize

lint: test-build
	@scripts/lint

fuzz: | build-packages
	@scripts/install-packages test fuzz
	@cmake -S . -B build/fuzz -G Ninja --log-level=WARNING -DSPRITELOOM_TESTS=ON \
	  -DCMAKE_C_COMPILER=clang -DCMAKE_C_FLAGS=-fsanitize=fuzzer-no-link
	@cmake --build build/fuzz --target fuzzers
	@PYTHONPATH=tests $(PYTHON) -m fuzz.run $(FUZZ_SECONDS) $(ONLY)

bench: all
	@scripts/install-packages all
	@$(PYTHON) bench/run.py $(ONLY)

install: all
	@cmake --install build --prefix "$(PREFIX)"

package: all
	@scripts/install-packages package
	@cd build && cpack

clean:
	rm -rf build

build-packages:
	@scripts/install-packages build

build/build.ninja: | build-packages
	@cmake -S . -B build -G Ninja --log-level=WARNING

build/sanitize/build.ninja: | build-packages
	@scripts/install-packages test
	@cmake -S . -B build/sanitize -G Ninja --log-level=WARNING -DSPRITELOOM_TESTS=ON
