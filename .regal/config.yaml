project:
  roots: [rego]

rules:
  imports:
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
        - data.claude.rules.commands.programs
        - data.claude.rules.filesystem.tree.folders
        - data.claude.rules.filesystem.tree.folders.*
        - data.claude.rules.remote_code.sources
        - data.claude.rules.remote_code.sources.*
        - data.claude.rules.router.guards
        - data.claude.rules.router.guards.*
        - data.claude.rules.system.files.places
        - data.claude.rules.system.files.places.*
    unresolved-reference:
      except-paths: *data
