rules:
  idiomatic:
    # A recipe is a flat folder, and the adapter fixes its entry point.
    directory-package-mismatch: {level: ignore}
    no-defined-entrypoint: {level: ignore}
  style:
    # Claude Code names its output fields.
    prefer-snake-case:
      ignore:
        files: [approve_plans.rego, redirect_writes.rego, redact_output.rego, refuse_prompts.rego]
  imports:
    # Regal does not read data.json, and the fixture helper lives in rego/.
    unresolved-import:
      except-imports: [data.claude.fixture, data.approved_calls, data.freeze, data.webhook]
    unresolved-reference:
      except-paths: [data.claude.fixture.*, data.approved_calls, data.freeze.*, data.webhook.*]
