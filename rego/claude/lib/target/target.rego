# Questions about a command's target: input.facts.commands[_].target.
package claude.lib.target

import data.claude.lib.host
import data.claude.lib.settings.list
import data.claude.settings

# is_production(target) holds when the production setting matches its name, its host or one of its details.
# Without that setting, a name with the word prod, production, prd or live does.
is_production(target) if {
	not is_throwaway(target)
	some name in _names(target)
	_names_production(name)
}

# is_throwaway(target) holds for a cluster that a tool such as kind runs on this machine, or a cloud's local emulator.
# A local address alone proves nothing, since a tunnel to any cluster has one.
is_throwaway(target) if {
	target.kind == "kubernetes"
	regex.match(_throwaway_names, target.name)
	_is_nearby(target)
	target.details.cluster
	not target.details.previous
}

is_throwaway(target) if {
	target.kind == "aws"
	host.is_local(target.host)
}

_throwaway_names := `^((kind|k3d)-.+|(minikube|colima)(-.+)?|(docker|docker-for|rancher)-desktop|orbstack|microk8s)$`

_is_nearby(target) if host.is_local(target.host)

_is_nearby(target) if target.host in {"kubernetes.docker.internal", "k8s.orb.local"}

# These two run in a virtual machine, on a private network of their own.
_is_nearby(target) if {
	strings.any_prefix_match(target.name, ["minikube", "colima"])
	startswith(target.host, "192.168.")
}

# A repository's address says nothing of an environment, but a remote's name can.
_names(target) := {target.name | not contains(target.name, "/")} if {
	target.kind == "git"
} else := {name |
	some text in array.flatten([target.name, target.host, [detail | some detail in target.details]])
	some name in array.flatten([text, split(text, " ")])
	name != ""
}

_names_production(name) if list.has("production", name)

_names_production(name) if {
	not settings.production
	words := {lower(word) | some word in regex.find_n(`[A-Z]?[a-z]+|[A-Z]+`, _without_denials(name), -1)}
	_says_production(words)
}

_without_denials(name) := regex.replace(name, `(?i)(non|not|pre)[-_. ]?(prod|prd|live)|\.(dev|live)$`, "")

_says_production(words) if count(words & {"prod", "production", "prd"}) > 0

# As a product's name, live is common: live-chat-dev.
_says_production(words) if {
	"live" in words
	count(words & {"dev", "development", "local", "sandbox", "stage", "staging", "test"}) == 0
}
