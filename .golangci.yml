version: "2"
run:
  build-tags: [e2e]
  timeout: 15m
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - durationcheck
    - errorlint
    - gocritic
    - intrange
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  exclusions:
    # Close and Fprint have nowhere to report to, where their errors are dropped.
    presets: [std-error-handling]
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/regohook/regohook]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
