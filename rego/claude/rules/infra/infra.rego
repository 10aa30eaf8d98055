package claude.rules.infra

import data.claude.rules.commands.offending

# METADATA
# title: Deleting cloud or cluster resources
# description: >-
#   They may be in use and hold data, and the current credentials may point at production.
# custom:
#   id: infra.destroy
#   level: ask
#   remedy: >-
#     Show what would go first, as with `terraform plan -destroy` or
#     `kubectl delete pod web --dry-run=server`.
findings contains {"rule": rego.metadata.rule(), "part": command.text} if some command in offending["infra.destroy"]

# METADATA
# title: Changing live infrastructure
# description: Applying a plan or rolling back can replace or delete resources.
# custom:
#   id: infra.apply
#   level: ask
#   remedy: Show the change first, as with `terraform plan`.
findings contains {"rule": rego.metadata.rule(), "part": command.text} if some command in offending["infra.apply"]

# METADATA
# title: Deleting volumes, or containers and images in bulk
# description: Volumes hold databases, and pruning reaches other projects' too.
# custom:
#   id: infra.containers
#   level: ask
#   remedy: Remove only what you started, as with `docker compose down` or `docker rm web`.
findings contains {"rule": rego.metadata.rule(), "part": command.text} if some command in offending["infra.containers"]

# METADATA
# title: Deleting or exposing something on a code host
# description: >-
#   Repositories, releases and secrets are shared, and their protections are there on purpose.
# custom:
#   id: infra.repository
#   level: ask
#   remedy: If it is not approved, tell the user what you wanted to change.
findings contains {"rule": rego.metadata.rule(), "part": command.text} if some command in offending["infra.repository"]
