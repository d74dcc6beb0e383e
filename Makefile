# Every target but formal and lint needs only Go. "make help" lists them.

export CGO_ENABLED := 0

VERSION   ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo '(devel)')
BUILD     := -trimpath -ldflags "-s -w -X main.version=$(VERSION)"
PLATFORMS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
SHA256    := $(if $(shell command -v sha256sum),sha256sum,shasum -a 256)

# A linter on the PATH is used as it is; otherwise Go builds one, which takes minutes.
LINTER ?= $(or $(shell command -v golangci-lint),go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.12.2)

# Each word is a group of packages whose mutants are tried against the tests of the whole group.
MUTATED ?= brute formula proof/claim proof/domain formula/recurrence/... formula/notation/... \
	$(addprefix formula/internal/,far blocks ntt power holonomic) formula/internal/certify,formula/internal/hyper \
	internal/arena,internal/bigmul,internal/modular,internal/transform \
	$(addprefix cmd/openchess/internal/,problemfile states terms)

.PHONY: help answer test deep build install report formal lint generate bench mutate dist clean

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "  make %-9s %s\n", $$1, $$2 }' Makefile

answer: build ## compute f(10^8) mod 1008691207
	@./openchess answer

test: ## run every test, and with them every claim
	go test ./...

deep: ## run the slow tests, which "make test" leaves out
	go test -tags deep -run '^TestDeep' ./...

build: ## build ./openchess
	@go build $(BUILD) -o openchess ./cmd/openchess

install: ## install openchess in Go's bin folder
	go install $(BUILD) ./cmd/openchess

report: build ## rewrite reports/verification.md
	./openchess verify --seed 1 -o reports/verification.md

formal: ## check the Coq proof, and the Go search against it (needs Coq)
	@proof/formal/check.sh

lint: ## run go vet and golangci-lint, on both sets of kernels and on the two tools
	go vet -tags deep ./...
	go vet -tags purego ./formula/... ./internal/...
	$(LINTER) run --build-tags deep ./...
	$(LINTER) run --build-tags purego ./formula/... ./internal/...
	cd internal/_asm && go vet . && $(LINTER) run .
	cd internal/_mutate && go vet ./... && $(LINTER) run ./...

generate: ## rewrite the assembly from its generator
	go generate ./internal/... ./formula/...

bench: ## run the benchmarks, in the form that benchstat reads (COUNT=10 for its statistics)
	@go test -run '^$$' -bench . -count $(or $(COUNT),1) -timeout 0 ./brute ./formula/... ./internal/... ./cmd/...

mutate: ## run the mutation tests (slow; MUTATED=proof/claim tries one package)
	go build -C internal/_mutate -o ../../dist/mutate .
	@set -e; for group in $(MUTATED); do dist/mutate $$(echo "./$$group" | sed 's|,| ./|g'); done

dist: ## write archives of static binaries, and their checksums, to dist/
	rm -rf dist
	@set -e; for platform in $(PLATFORMS); do \
		name="openchess-$${platform%/*}-$${platform#*/}"; echo "dist/$$name.tar.gz"; \
		GOOS=$${platform%/*} GOARCH=$${platform#*/} go build $(BUILD) -o "dist/$$name/" ./cmd/openchess; \
		tar -cf - README.md CONTRIBUTING.md docs proof/formal reports/verification.md | tar -xf - -C "dist/$$name"; \
		tar -czf "dist/$$name.tar.gz" -C dist "$$name"; \
		rm -r "dist/$$name"; \
	done
	cd dist && $(SHA256) *.tar.gz > SHA256SUMS

clean: ## remove what build and dist wrote
	rm -rf openchess dist
