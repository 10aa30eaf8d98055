package claude.rules.infra.resources

import data.claude.lib.effect
import data.claude.lib.target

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
findings contains {"rule": rego.metadata.rule(), "subject": command} if {
	some command in effect.commands("destroy cloud|cluster")
	not target.is_throwaway(command.target)
}

# METADATA
# title: Changing live infrastructure
# description: Applying a plan, rolling back or stopping a server can replace resources or take them out of service.
# custom:
#   id: infra.apply
#   level: ask
#   remedy: Show the change first, as with `terraform plan`.
findings contains {"rule": rego.metadata.rule(), "subject": command} if {
	some command in effect.commands("disrupt cloud|cluster")
	not target.is_throwaway(command.target)
}

# METADATA
# title: Widening access to a cloud or a cluster
# description: A new key, a wider role, a public bucket or a stopped audit trail outlasts this conversation.
# custom:
#   id: infra.access
#   level: ask
#   approval: subject
#   remedy: Tell the user which permission is missing, and for what.
findings contains {"rule": rego.metadata.rule(), "subject": command} if {
	some command in effect.commands("grant cloud|cluster")
	not target.is_throwaway(command.target)
}

# METADATA
# title: Deleting volumes, or containers and images in bulk
# description: Volumes hold databases, and pruning reaches other projects' too.
# custom:
#   id: infra.containers
#   level: ask
#   remedy: Remove only what you started, as with `docker compose down` or `docker rm web`.
findings contains {"rule": rego.metadata.rule(), "subject": command} if {
	some command in effect.commands("destroy containers")
}

# METADATA
# title: Deleting or exposing something on a code host
# description: >-
#   Repositories, releases and secrets are shared, and their protections are there on purpose.
# custom:
#   id: infra.repository
#   level: ask
#   remedy: If it is not approved, tell the user what you wanted to change.
findings contains {"rule": rego.metadata.rule(), "subject": command} if {
	some command in effect.commands("destroy|grant|weaken forge")
}
