# Settings for the pack and its library. `regohook check` finds mistakes in them.

# A level for a rule or a group of the pack: off, shadow, warn, ask or deny.
# For example {git.force_push: deny, infra: shadow}. `regohook rules` lists the ids.
rules: {}

# For example [main, "release/*"].
protected_branches: []

# For example [{rule: infra.destroy, project: "**/sandbox", expires: "2030-03-01", reason: OPS-12}].
exceptions: []
