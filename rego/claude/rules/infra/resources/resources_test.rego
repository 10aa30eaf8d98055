package claude.rules.infra.resources_test

import data.claude.fired_test as fired

test_destroy[command] if {
	some command in [
		"terraform -chdir=prod destroy",
		"tofu apply -destroy",
		"kubectl -n prod delete pvc data",
		"aws --profile prod s3 rm s3://assets --recursive",
		"aws logs delete-log-group --log-group-name app",
		"az group delete --name prod",
	]
	"infra.destroy" in fired.bash(command)
}

test_apply if {
	"infra.apply" in fired.bash("terraform apply -auto-approve")
}

test_containers[command] if {
	some command in [
		"docker compose -f dev.yml down -v",
		"podman volume prune",
		"docker rm -f $(docker ps -aq)",
	]
	"infra.containers" in fired.bash(command)
}

test_repository[command] if {
	some command in [
		"gh repo delete acme/app --yes",
		"gh api -X DELETE repos/acme/app",
	]
	"infra.repository" in fired.bash(command)
}

test_passes[command] if {
	some command in [
		"terraform plan -destroy",
		"kubectl get pods",
		"kubectl delete -h",
		"kubectl delete pod web --dry-run=client",
		"aws s3 rm help",
		"gcloud compute instances describe delete",
		"docker compose down",
		"docker run --rm -v data:/data alpine ls",
		"gh issue create --title 'repo delete'",
	]
	fired.bash(command) == set()
}

test_access[command] if {
	some command in [
		"aws iam create-access-key --user-name admin",
		"aws s3api put-bucket-acl --bucket b --acl public-read",
	]
	"infra.access" in fired.bash(command)
}
