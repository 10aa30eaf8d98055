# These are copies, which `regohook init --update` replaces.
ignore:
  files:
    - "**/claude/fixture/fixture.rego"
    - "**/claude/lib/**"
    - "**/claude/router/**"
    - "**/claude/rules/**"
    - "**/decision/pack.rego"

rules:
  idiomatic:
    # regohook finds its entry points by name.
    no-defined-entrypoint:
      level: ignore
  imports:
    # Regal reads neither data files nor the copies. `regohook check` follows these paths.
    unresolved-import:
      level: ignore
    unresolved-reference:
      level: ignore
