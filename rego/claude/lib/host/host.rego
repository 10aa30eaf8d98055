# Questions about the host of an entry of input.facts.urls.
package claude.lib.host

# is_local(name) holds for this machine's own names and addresses.
is_local(name) if regex.match(`^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[?::1\]?|host\.docker\.internal)$`, name)
