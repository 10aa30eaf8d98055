package claude.rules.production.changes_test

import data.claude.fired_test as fired
import data.claude.fixture

_kubeconfig(context, server) := {"~/.kube/config": yaml.marshal({
	"current-context": context,
	"contexts": [{"name": context, "context": {"cluster": "c"}}],
	"clusters": [{"name": "c", "cluster": {"server": server}}],
})}

test_change[command] if {
	some command in [
		"kubectl --context prod-eu apply -f app.yaml",
		"kubectl -n production exec web -- touch /ready",
		"AWS_PROFILE=acmeProd aws s3 cp a.zip s3://assets/",
		"psql -h db.prd2.acme.invalid -c 'insert into t values (1)'",
		"ssh live1 ./restart.sh",
		"scp a.tar prod:/srv",
		"vercel --prod",
		"make deploy ENV=prod",
		"git push production topic",
	]
	"production.change" in fired.bash(command)
}

test_passes[command] if {
	some command in [
		"kubectl --context prod-eu get pods",
		"kubectl --context non-prod apply -f app.yaml",
		"kubectl --context live-chat-dev apply -f app.yaml",
		"AWS_PROFILE=prod aws s3 cp s3://assets/a.zip a.zip",
		"AWS_PROFILE=prod aws --endpoint-url http://localhost:4566 s3 mb s3://a",
		"ssh prod 'cd /srv && tail log | grep x'",
		"scp prod:/srv/log .",
		"./deploy.sh production --dry-run",
		"git push git@code.invalid:acme/live.git topic",
	]
	fired.bash(command) == set()
}

test_tests_use_the_database_in_dotenv[name] if {
	some name, ids in {"db.prod.acme.invalid": {"production.test"}, "localhost": set()}
	fired.by(fixture.call({"command": "pytest", "files": {".env": $"DATABASE_URL=postgres://{name}/shop"}})) == ids
}

test_the_setting_replaces_the_default_names[context] if {
	some context, ids in {"eu-main": {"production.change"}, "prod": set()}
	call := fixture.bash($"kubectl --context {context} apply -f app.yaml")
	fired.by(call) == ids with data.claude.settings as {"production": ["*-main"]}
}

test_only_a_local_cluster_of_a_throwaway_kind_is_spared[[context, server]] if {
	some [context, server, ids] in [
		["kind-prod", "https://127.0.0.1:6443", set()],
		["minikube", "https://192.168.49.2:8443", set()],
		["kind-dev", "https://k8s.acme.invalid", {"infra.destroy"}],
		["tunnel", "https://127.0.0.1:6443", {"infra.destroy"}],
	]
	fired.by(fixture.call({"command": "kubectl delete pod web", "files": _kubeconfig(context, server)})) == ids
}
