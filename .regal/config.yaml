project:
  roots: [rego]

rules:
  idiomatic:
    # regohook finds its entry points by name.
    no-defined-entrypoint:
      level: ignore
    use-some-for-output-vars:
      ignore:
        files: [rego/claude/router/**]
  imports:
    prefer-package-imports:
      ignore-import-paths:
        - data.claude.lib.disposable.names
        - data.claude.lib.secret.names
    # Regal does not read data.json, and settings arrive at run time.
    unresolved-import:
      except-imports: &data
        - data.claude.settings
        - data.claude.settings.*
        - data.claude.lib.disposable.names
        - data.claude.lib.disposable.names.*
        - data.claude.lib.secret.names
        - data.claude.lib.secret.names.*
        - data.claude.lib.settings.known
        - data.claude.lib.settings.known.*
        - data.claude.lib.token.others
        - data.claude.lib.token.patterns
        - data.claude.rules.secrets.files.when
        - data.claude.lib.token.placeholders
    unresolved-reference:
      except-paths: *data
  performance:
    # Tests share helpers that set the input.
    with-outside-test-context:
      ignore:
        files: ["*_test.rego"]
  style:
    # Every call compiles the router, and x[_] compiles faster than `some .. in`.
    prefer-some-in-iteration:
      ignore:
        files: [rego/claude/router/**]
    # Helpers read the facts, and tables of names.
    external-reference:
      ignore:
        files: ["*_test.rego", rego/claude/lib/secret/secret.rego]
