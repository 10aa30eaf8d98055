# Tools are built from pinned sources into .tools, which keeps them out of go.mod.
OPA_VERSION := v1.23.3
REGAL_VERSION := v0.42.0
GOLANGCI_LINT_VERSION := v2.15.0
GORELEASER_VERSION := v2.11.2

TOOLS := $(CURDIR)/.tools
export PATH := $(TOOLS)/bin:$(PATH)
export CGO_ENABLED := 0

OPA := .tools/opa-$(OPA_VERSION)
REGAL := .tools/regal-$(REGAL_VERSION)
GOLANGCI_LINT := .tools/golangci-lint-$(GOLANGCI_LINT_VERSION)
NPM_PACKAGES := .tools/npm/installed
# GoReleaser takes minutes to build, so one on PATH is used.
GORELEASER := $(if $(shell command -v goreleaser),,.tools/goreleaser-$(GORELEASER_VERSION))

PREFIX ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)

# The race detector needs cgo, and so a C compiler.
RACE ?= $(shell command -v $$(go env CC) >/dev/null 2>&1 && echo 1 || echo 0)
OPA_CHECK := $(TOOLS)/bin/opa check --strict --schema rego/schema/input.json
RECIPES := $(wildcard bundles/cookbook/*/)

.PHONY: build generate test lint e2e bench bundle share install dist dist-host release clean

build:
	go build -o bin/ ./cmd/...

# Go's test cache cannot see that the binaries under test have changed.
test: $(OPA)
	CGO_ENABLED=$(RACE) go test $(if $(filter 1,$(RACE)),-race) -count=1 -timeout 30m ./...

# Rewrites the compiled table of programs, the schema, the recorded fixtures, the golden responses and the generated docs.
generate: $(OPA)
	go test ./adapter/internal/input/programs -run TestGenerated -update
	go test ./adapter/internal/input ./adapter/internal/hook -run 'TestSchema|TestDocs' -update
	go test ./test -run 'TestPackRego|TestPackReference|TestGolden|TestRecipes|TestCookbookPage' -update

lint: $(OPA) $(REGAL) $(GOLANGCI_LINT)
	go build ./...
	$(TOOLS)/bin/golangci-lint run ./...
	$(TOOLS)/bin/opa fmt --fail --list rego bundles
	$(OPA_CHECK) rego
	for policy in bundles/org/policy $(RECIPES); do $(OPA_CHECK) $$policy rego/claude/fixture/fixture.rego || exit; done
	$(TOOLS)/bin/regal lint --config-file .regal/config.yaml rego
	$(TOOLS)/bin/regal lint --config-file .regal/config.yaml bundles/org/policy rego/claude/fixture/fixture.rego
	for recipe in $(RECIPES); do $(TOOLS)/bin/regal lint $$recipe || exit; done
	go test -count=1 ./test -run Regal

e2e: $(OPA) $(NPM_PACKAGES) dist-host
	go test -tags e2e -count=1 -timeout 40m ./test/e2e/...

bench: build $(OPA) $(NPM_PACKAGES)
	go run ./test/bench

bundle: build
	test -f dist/keys/org.key || bin/regohook keygen --output dist/keys org
	bin/regohook bundle build bundles/org/policy --signing-key dist/keys/org.key --output dist/org.tar.gz
	bin/regohook bundle verify dist/org.tar.gz --key dist/keys/org.pub

share: build
	mkdir -p bin/share
	bin/regohook completion man > bin/share/regohook.1
	for shell in bash zsh fish; do bin/regohook completion $$shell > bin/share/regohook.$$shell || exit; done

# sudo often drops Go from PATH; then this installs what `make build` left.
install: $(if $(shell command -v go),build)
	umask 022 && mkdir -p "$(DESTDIR)$(PREFIX)" && cd "$(DESTDIR)$(PREFIX)" && \
	mkdir -p bin share/man/man1 share/bash-completion/completions share/zsh/site-functions share/fish/vendor_completions.d && \
	install -m 755 "$(CURDIR)/bin/regohook" "$(CURDIR)/bin/regohook-client" bin/ && \
	bin/regohook completion man > share/man/man1/regohook.1 && \
	bin/regohook completion bash > share/bash-completion/completions/regohook && \
	bin/regohook completion zsh > share/zsh/site-functions/_regohook && \
	bin/regohook completion fish > share/fish/vendor_completions.d/regohook.fish
	@echo "Installed in $(DESTDIR)$(PREFIX)/bin. Next: regohook install"

dist: share $(GORELEASER)
	goreleaser release --clean --snapshot

# The same packages for this machine alone, in dist/host.
dist-host: share $(GORELEASER)
	sed -e "s/targets: .*/targets: [$$(go env GOOS)_$$(go env GOARCH)]/" -e 's|^dist: .*|dist: dist/host|' .goreleaser.yaml > bin/goreleaser.yaml
	goreleaser release --clean --snapshot --config bin/goreleaser.yaml

# Drafts a GitHub release of the tag at HEAD.
release: share $(GORELEASER)
	goreleaser release --clean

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

.tools/goreleaser-$(GORELEASER_VERSION):
	GOBIN=$(TOOLS)/bin go install github.com/goreleaser/goreleaser/v2@$(GORELEASER_VERSION)
	touch $@

$(NPM_PACKAGES): test/e2e/package.json
	mkdir -p $(@D)
	cp $< $(@D)
	npm install --prefix $(@D) --ignore-scripts --no-audit --no-fund
	touch $@
