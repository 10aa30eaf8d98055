package claude.rules.secrets.network

import data.claude.lib.host

# METADATA
# title: Sending the environment or an archive to the network
# description: Either can hold credentials that nobody has looked at.
# custom:
#   id: secrets.send
#   level: ask
#   approval: subject
#   remedy: Send one named file, as in `curl -T report.txt https://example.com/upload`.
findings contains {"rule": rego.metadata.rule(), "subject": command} if {
	some url in input.facts.urls
	url.scheme != "ssh"
	not host.is_local(url.host)
	command := input.facts.commands[url.command]
	_sends_bulk(url.command)
}

# METADATA
# title: Calling a cloud's instance metadata service
# description: It hands out the machine's cloud credentials to whoever asks.
# custom:
#   id: secrets.metadata
#   level: ask
#   approval: subject
#   remedy: Use the cloud's own tool, as in `aws sts get-caller-identity`.
findings contains {"rule": rego.metadata.rule(), "subject": url} if {
	some url in input.facts.urls
	trim(url.host, "[].") in _metadata_hosts
}

_sends_bulk(index) if {
	command := input.facts.commands[index]
	some source in array.concat([command.program], command.stdin.from)
	source in {"env", "printenv", "set", "export", "declare", "tar", "zip", "cpio"}
}

_sends_bulk(index) if index in _given_environment

_given_environment contains gap.command if {
	some gap in input.facts.gaps
	regex.match(`\$\((env|printenv)\s*[|)]`, gap.detail)
}

_metadata_hosts := {"169.254.169.254", "169.254.170.2", "100.100.100.200", "fd00:ec2::254", "metadata.google.internal"}
