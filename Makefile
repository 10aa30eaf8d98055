# Tools are built from pinned sources into .tools, which keeps them out of go.mod.
OPA_VERSION := v1.22.4
REGAL_VERSION := v0.42.0
GOLANGCI_LINT_VERSION := v2.15.0

TOOLS := $(CURDIR)/.tools
export PATH := $(TOOLS)/bin:$(PATH)
export CGO_ENABLED := 0

OPA := .tools/opa-$(OPA_VERSION)
REGAL := .tools/regal-$(REGAL_VERSION)
GOLANGCI_LINT := .tools/golangci-lint-$(GOLANGCI_LINT_VERSION)
NPM_PACKAGES := .tools/npm/installed

# The race detector needs cgo, and so a C compiler.
RACE ?= $(shell command -v $$(go env CC) >/dev/null 2>&1 && echo 1 || echo 0)
POLICIES := rego $(wildcard bundles/org bundles/cookbook/*/)

.PHONY: build test lint e2e bench clean

build:
	go build -o bin/ ./cmd/...

test: $(OPA)
	CGO_ENABLED=$(RACE) go test $(if $(filter 1,$(RACE)),-race) -timeout 30m ./...

lint: $(OPA) $(REGAL) $(GOLANGCI_LINT)
	go build ./...
	$(TOOLS)/bin/golangci-lint run ./...
	$(TOOLS)/bin/opa fmt --fail --list rego bundles
	for policy in $(POLICIES); do $(TOOLS)/bin/opa check --strict --schema rego/schema/input.json $$policy || exit; done
	for policy in $(POLICIES); do $(TOOLS)/bin/regal lint --config-file .regal/config.yaml $$policy || exit; done

e2e: $(OPA) $(NPM_PACKAGES)
	go test -tags e2e -count=1 -timeout 40m ./test/e2e/...

bench: build $(OPA) $(NPM_PACKAGES)
	go run ./test/bench

clean:
	rm -rf bin dist

$(OPA):
	GOBIN=$(TOOLS)/bin go install github.com/open-policy-agent/opa@$(OPA_VERSION)
	touch $@

$(REGAL):
	GOBIN=$(TOOLS)/bin go install github.com/open-policy-agent/regal@$(REGAL_VERSION)
	touch $@

$(GOLANGCI_LINT):
	GOBIN=$(TOOLS)/bin go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)
	touch $@

$(NPM_PACKAGES): test/e2e/package.json
	mkdir -p $(@D)
	cp $< $(@D)
	npm install --prefix $(@D) --ignore-scripts --no-audit --no-fund
	touch $@
