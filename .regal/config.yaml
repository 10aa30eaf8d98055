project:
  roots: [rego]

rules:
  idiomatic:
    # regohook finds its entry points by name.
    no-defined-entrypoint:
      level: ignore
  imports:
    # The routers name many sibling packages, which `rules.` keeps short.
    pointless-import:
      ignore:
        files: [rego/claude/router/**]
    prefer-package-imports:
      ignore-import-paths:
        - data.claude.lib.secret.names
    # Regal does not read data.json, and settings arrive at run time.
    unresolved-import:
      except-imports: &data
        - data.claude.settings
        - data.claude.settings.*
        - data.claude.lib.secret.names
        - data.claude.lib.secret.names.*
        - data.claude.lib.settings.known
        - data.claude.lib.settings.known.*
        - data.claude.lib.token.patterns
        - data.claude.lib.token.placeholders
    unresolved-reference:
      except-paths: *data
  performance:
    # Tests share helpers that set the input.
    with-outside-test-context:
      ignore:
        files: ["*_test.rego"]
  style:
    # This function reads three columns of its table of names.
    external-reference:
      ignore:
        files: [rego/claude/lib/secret/secret.rego]
