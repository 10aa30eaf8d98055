// Code generated from table/*.yaml by "make generate". DO NOT EDIT.

// The table is compiled in, so that a call parses no YAML to learn about its programs.

package programs

var builtInEntries = [][]*entry{
	cloudEntries,
	clustersEntries,
	containersEntries,
	databasesEntries,
	filesEntries,
	gitEntries,
	languagesEntries,
	networkEntries,
	packagesEntries,
	powershellEntries,
	scaffoldersEntries,
	secretsEntries,
	statementsEntries,
	systemEntries,
	tasksEntries,
	testingEntries,
	textEntries,
	windowsEntries,
	wrappersEntries,
}

var cloudEntries = []*entry{
	{names: "VBoxManage vboxmanage", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cloud", Effects: byPhrase{"showvminfo": "read", "unregistervm|closemedium --delete*": "destroy"}}
	}},
	{names: "_bucket", builtIn: func() source { return source{} }, subcommands: []*entry{
		{names: "cp", builtIn: func() source { return source{Traits: "remote-paths", Operands: "read... target"} }},
		{names: "mv", builtIn: func() source { return source{Traits: "remote-paths", Operands: "move... target"} }},
		{names: "sync rsync", builtIn: func() source {
			return source{Traits: "recursive remote-paths", Flags: map[string]string{"--delete -d": "prunes"}, Operands: "read target"}
		}},
	}},
	{names: "_verbs", builtIn: func() source {
		return source{Effects: byPhrase{"... delete|destroy|terminate|purge|uninstall": "destroy", "... diff|plan|preview|validate|check|lint|doctor|whoami|version|help|completion": "read", "... list|ls|get|show|describe|view|inspect|info|status|logs|log|tail|history|events|search": "read", "... rm !alias|config|context|extension|image|plugin": "destroy", "auth login|logout|init|switch": "change files", "login|logout|link|unlink|init|context": "change files", "otherwise": "change"}}
	}},
	{names: "ansible ansible-playbook", builtIn: func() source {
		return source{ActsOn: "cloud", Target: "deploy", Traits: "remote", Flags: map[string]string{"--private-key": "list", "-a --args": "shell", "-i -l --inventory --limit": "aim", "-m -e -u -t --module-name --extra-vars --tags": "text"}, Effects: byPhrase{"!-C|--check|--syntax-check|--list-*|-m=ping|-m=setup": "change", "-C|--check|--syntax-check|--list-*|-m=ping|-m=setup": "read"}}
	}},
	{names: "aws awslocal", builtIn: func() source {
		return source{ActsOn: "cloud", Target: "aws", Flags: map[string]string{"--body": "read", "--cli-connect-timeout --cli-binary-format --exclude --include --acl --storage-class": "text", "--content-type --cache-control": "text", "--debug --no-cli-pager --no-paginate --no-sign-request --no-verify-ssl": "switch", "--dryrun": "inert", "--profile --region --output --query --endpoint-url --color --ca-bundle --cli-read-timeout": "text", "--recursive": "recursive", "--secret-string --secret-binary --password --master-user-password --auth-token --token-code": "secret"}, Operands: "text", Effects: byPhrase{"* * help $": "read", "* delete|delete-*|terminate-*|deregister-*|purge-*|batch-delete-*|admin-delete-*|force-delete-* !help": "destroy", "* describe*|list*|get*|batch-get-*|head-*|lookup-*|search*|filter-*|select-*|validate-*|simulate-*|estimate-*": "read", "* ls|presign|query|scan|tail|wait|start-query|start-live-tail|help": "read", "* schedule-key-deletion|close-account !help": "destroy", "cloudtrail stop-logging": "grant", "configure export-credentials": "reveal", "configure get *secret*|*token": "reveal", "configure|sso set|login|logout|sso|import": "change files", "ec2 authorize-security-group-ingress --cidr=0.0.0.0/0": "grant", "ec2 release-address": "destroy", "ec2|rds stop-*|reboot-* !help": "disrupt", "eks update-kubeconfig": "change files", "iam create-access-key|create-login-profile|attach-*-policy|put-*-policy !help": "grant", "kms disable-key": "destroy", "lambda get-function*|list-functions --query=*Environment*": "reveal", "lambda get-function-configuration !--query": "reveal", "organizations leave-organization|remove-account-from-organization": "destroy", "otherwise": "change", "s3 cp|sync s3:* .*|/*|~*|-": "read", "s3 rm|rb !help": "destroy", "s3 sync --delete": "destroy", "s3api put-public-access-block --public-access-block-configuration=*false*": "grant", "s3|s3api * --acl=public-*": "grant", "secretsmanager get-secret-value|batch-get-secret-value": "reveal", "ssm get-parameter* --with-decryption": "reveal", "sts assume-role*": "read"}}
	}, subcommands: []*entry{
		{names: "s3", builtIn: func() source { return source{Like: "_bucket"} }},
		{names: "ssm", builtIn: func() source { return source{Flags: map[string]string{"--value": "secret"}} }},
	}},
	{names: "az azd", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cloud", Target: "azure", Traits: "subcommands", Flags: map[string]string{"-g -n -o -l --resource-group --name --subscription --output --query --location": "text", "-p --password --admin-password --client-secret --account-key --sas-token --connection-string --value": "secret"}, Operands: "text", Effects: byPhrase{"... delete-batch": "destroy", "... list-*|show-*|get-*|exists|query|what-if|wait|download*": "read", "account get-access-token": "reveal", "account set|clear": "change files", "acr login": "change files", "configure|config|extension|bicep": "change files", "containerapp secret list --show-values": "reveal", "down": "destroy", "env get-values": "reveal", "keyvault secret show|download": "reveal", "staticwebapp appsettings list": "reveal", "storage account keys list": "reveal", "storage remove": "destroy", "webapp|functionapp config appsettings|connection-string list": "reveal"}}
	}},
	{names: "cdk cdktf sst serverless sls amplify", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cloud", Target: "aws", Traits: "subcommands packaged", Flags: map[string]string{"--profile --aws-profile --project --scope": "text", "--token": "secret", "-s --stage": "aim"}, Operands: "text", Effects: byPhrase{"remove": "destroy", "secret list": "reveal", "synth|synthesize|print|package": "read"}}
	}},
	{names: "celery nats", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cloud", Effects: byPhrase{"worker|beat|flower": "run"}}
	}},
	{names: "cf scalingo platform upsun clever", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cloud", Effects: byPhrase{"apps|ps|routes|services|environments": "read", "delete-*|*:delete": "destroy", "env|env-get|variable:get|variable:list|variables|vget": "reveal"}}
	}},
	{names: "convex eas", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cloud", Target: "deploy", Traits: "packaged", Flags: map[string]string{"--branch --channel --environment": "aim"}, Effects: byPhrase{"dev|codegen": "run files", "env list|get": "reveal", "env:list|env:get --include-sensitive": "reveal"}}
	}},
	{names: "doctl hcloud linode-cli stripe", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cloud", Traits: "subcommands", Flags: map[string]string{"--access-token --api-key": "secret", "-n --name --namespace --context --profile --region": "text"}, Operands: "text", Effects: byPhrase{"retrieve|listen": "read"}}
	}},
	{names: "eb", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cloud", Target: "deploy", Effects: byPhrase{"health": "read", "printenv": "reveal"}}
	}, subcommands: []*entry{
		{names: "deploy terminate abort", builtIn: func() source { return source{Operands: "aim"} }},
	}},
	{names: "firebase", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cloud", Target: "deploy", Traits: "subcommands packaged", Flags: map[string]string{"--only": "text", "--token": "secret", "-P --project": "aim"}, Operands: "text", Effects: byPhrase{"*:delete|database:remove|hosting:disable": "destroy", "*:list|*:get|*:log|*:export": "read", "functions:config:get|functions:secrets:access|apphosting:secrets:access": "reveal", "use|serve|emulators:*": "run files"}}
	}},
	{names: "fly flyctl", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cloud", Target: "deploy", Flags: map[string]string{"-a --app": "aim", "-r -c --region --config --confirm": "text", "-t --access-token": "secret"}, Operands: "text", Effects: byPhrase{"auth token": "reveal", "machine|machines|m|volume|volumes|vol rm|remove": "destroy", "releases|proxy|dashboard|open": "read", "secrets list|ls --reveal": "reveal", "ssh console -C=env|-C=printenv|--command=env|--command=printenv": "reveal"}}
	}, subcommands: []*entry{
		{names: "secrets", builtIn: func() source { return source{} }, subcommands: []*entry{
			{names: "set", builtIn: func() source { return source{Operands: "secret..."} }},
		}},
		{names: "ssh", builtIn: func() source { return source{Traits: "remote", Flags: map[string]string{"-C --command": "shell"}} }},
	}},
	{names: "gcloud", builtIn: func() source {
		return source{ActsOn: "cloud", Target: "google", Flags: map[string]string{"--access-token-file": "list", "--billing-project --impersonate-service-account --flags-file --flatten --trace-token": "text", "--password --root-password": "secret", "--project --account --configuration --format --filter --region --zone --location --verbosity": "text", "-q --quiet": "switch", "-r --recursive": "recursive"}, Operands: "text", Effects: byPhrase{"... add-iam-policy-binding|set-iam-policy": "grant", "... delete|destroy|purge": "destroy", "... list|list-*|describe|get|get-*|ls|cat|du|read|tail|log|search*|info|version|help|print-*|wait": "read", "auth ... login|revoke|activate-service-account|configure-docker": "change files", "auth ... print-access-token": "reveal", "config configurations activate|create|delete": "change files", "config set|unset": "change files", "iam service-accounts keys create": "grant", "init|components": "change files", "otherwise": "change", "run|functions ... describe --format=*.env*|--format=*environmentVariables*": "reveal", "secrets versions access": "reveal", "storage cp|rsync gs:* .*|/*|~*|-": "read", "storage rm": "destroy", "storage rsync --delete-unmatched-destination-objects": "destroy"}}
	}, subcommands: []*entry{
		{names: "compute", builtIn: func() source { return source{} }, subcommands: []*entry{
			{names: "ssh", builtIn: func() source { return source{Traits: "remote", Flags: map[string]string{"--command": "shell"}} }},
		}},
		{names: "secrets", builtIn: func() source { return source{Traits: "secret-input"} }},
		{names: "storage", builtIn: func() source { return source{Like: "_bucket"} }},
	}},
	{names: "gsutil s3cmd", builtIn: func() source {
		return source{Like: "_bucket", ActsOn: "cloud", Target: "google", Flags: map[string]string{"-o -h -u": "text", "-r -R --recursive": "recursive"}, Operands: "text", Effects: byPhrase{"* get": "read", "cp|rsync gs:* .*|/*|~*|-": "read", "iam|acl ... all*users:*|public-*": "grant", "ls|la|cat|du|stat|hash|info|get|version|help": "read", "otherwise": "change", "rm|rb|del|remove": "destroy", "rsync -d": "destroy", "sync --delete-removed": "destroy"}}
	}},
	{names: "heroku dokku", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cloud", Target: "deploy", Flags: map[string]string{"--confirm": "text", "-a -r --app --remote": "aim"}, Operands: "text", Effects: byPhrase{"*:destroy": "destroy", "apps|ps|releases|addons|domains|pg|pipelines|access|*:info|*:list|*:whoami|*:report": "read", "auth:token|config|config:get|config:show|config:export|pg:credentials:url|redis:credentials": "reveal", "git:remote": "change files", "pg:reset": "reset database", "run env|printenv $": "reveal"}}
	}, subcommands: []*entry{
		{names: "config:set", builtIn: func() source { return source{Operands: "secret..."} }},
		{names: "run", builtIn: func() source { return source{Traits: "remote", Operands: "words"} }},
	}},
	{names: "kafka-topics kafka-topics.sh kafka-consumer-groups kafka-consumer-groups.sh", builtIn: func() source {
		return source{ActsOn: "cloud", Effects: byPhrase{"--delete": "destroy", "--list|--describe": "read", "otherwise": "change"}}
	}},
	{names: "kamal", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cloud", Target: "deploy", Flags: map[string]string{"-d --destination": "aim"}, Effects: byPhrase{"... remove": "destroy", "details|audit": "read"}}
	}},
	{names: "lxc incus multipass", builtIn: func() source { return source{Like: "_verbs", ActsOn: "cloud", Operands: "text"} }, subcommands: []*entry{
		{names: "exec", builtIn: func() source { return source{Traits: "remote", Operands: "text command"} }},
	}},
	{names: "netlify netlify-cli ntl", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cloud", Target: "deploy", Traits: "subcommands packaged", Flags: map[string]string{"--auth": "secret", "--context": "aim", "--scope --site --filter": "text", "-p --prod": "switch"}, Operands: "text", Effects: byPhrase{"*:list|logs:*|open*|watch": "read", "dev|build|serve": "run files", "env:list|env:get": "reveal"}}
	}, subcommands: []*entry{
		{names: "env:set", builtIn: func() source { return source{Operands: "text secret"} }},
	}},
	{names: "packer", builtIn: func() source {
		return source{Traits: "subcommands", Flags: map[string]string{"-var -only -except": "text"}, Operands: "text"}
	}},
	{names: "pulumi", builtIn: func() source {
		return source{ActsOn: "cloud", Target: "deploy", Traits: "subcommands", Flags: map[string]string{"-C --cwd": "dir", "-s --stack": "aim"}, Operands: "text", Effects: byPhrase{"--show-secrets": "reveal", "destroy|down|dn": "destroy", "login|logout|new|install|plugin": "change files", "otherwise": "change", "preview|logs|about|whoami|version": "read", "stack rm": "destroy", "stack|config $": "read", "stack|config ls|output|history|export|graph|get": "read", "stack|config select|set|rm": "change files", "state delete": "destroy", "up|update -y|--yes": "disrupt"}}
	}, subcommands: []*entry{
		{names: "config", builtIn: func() source { return source{} }, subcommands: []*entry{
			{names: "set", builtIn: func() source {
				return source{Flags: map[string]string{"--secret --plaintext --path": "switch"}, Modes: []modeSource{modeSource{When: "--secret", Flags: map[string]string(nil), Operands: "text secret"}}}
			}},
		}},
	}},
	{names: "rabbitmqctl", builtIn: func() source {
		return source{ActsOn: "cloud", Effects: byPhrase{"list_*|*status|report": "read", "otherwise": "change", "reset|force_reset|delete_*|purge_queue": "destroy"}}
	}, subcommands: []*entry{
		{names: "add_user change_password authenticate_user", builtIn: func() source { return source{Operands: "text secret"} }},
	}},
	{names: "railway", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cloud", Target: "deploy", Flags: map[string]string{"--set": "secret", "-e --environment": "aim", "-s --service": "text"}, Operands: "text", Effects: byPhrase{"down": "disrupt", "open|docs": "read", "run env|printenv $": "reveal", "variables|variable|vars|var $ !--set*": "reveal", "variables|variable|vars|var list|ls|get": "reveal"}}
	}, subcommands: []*entry{
		{names: "run", builtIn: func() source { return source{Flags: map[string]string{"-p --project": "text"}, Operands: "command"} }},
	}},
	{names: "s5cmd mc azcopy", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cloud", Effects: byPhrase{"cat|du|stat|find": "read", "rm|rb|del|remove": "destroy"}}
	}, subcommands: []*entry{
		{names: "alias", builtIn: func() source { return source{} }, subcommands: []*entry{
			{names: "set", builtIn: func() source { return source{Operands: "text text text secret"} }},
		}},
	}},
	{names: "sam", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cloud", Target: "aws", Traits: "subcommands", Flags: map[string]string{"--config-env --stack-name": "aim", "-n --name --profile --region": "text"}, Operands: "text", Effects: byPhrase{"build|local": "run files"}}
	}},
	{names: "terraform tofu terragrunt", builtIn: func() source {
		return source{ActsOn: "cloud", Target: "terraform", Traits: "subcommands whole-flags", Flags: map[string]string{"-chdir": "dir", "-out": "write", "-var -target -replace -state -lock-timeout -parallelism": "text", "-var-file": "list"}, Operands: "text", Effects: byPhrase{"apply !-destroy|--destroy": "disrupt", "apply -destroy|--destroy": "destroy", "destroy|destroy-all": "destroy", "force-unlock|taint": "destroy", "init|get|fmt|hclfmt|login|logout": "change files", "otherwise": "change", "output *password*|*secret|*secret_key|*token|*private_key*": "reveal", "plan|show|output|validate|graph|providers|console|version|metadata|modules": "read", "run-all|run apply": "disrupt", "run-all|run init": "change files", "run-all|run|stack destroy": "destroy", "run-all|run|stack plan|show|output|validate": "read", "stack run destroy": "destroy", "state list|show|pull": "read", "state rm|push": "destroy", "test": "test", "workspace delete": "destroy", "workspace list|show": "read", "workspace select|new": "change files"}}
	}},
	{names: "vagrant", builtIn: func() source { return source{Like: "_verbs", ActsOn: "cloud", Operands: "text"} }, subcommands: []*entry{
		{names: "ssh", builtIn: func() source { return source{Traits: "remote", Flags: map[string]string{"-c --command": "shell"}} }},
	}},
	{names: "vercel", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cloud", Target: "deploy", Traits: "subcommands packaged", Flags: map[string]string{"--prod": "switch", "--target": "aim", "-S --scope --project": "text", "-t --token": "secret"}, Operands: "text", Effects: byPhrase{"* remove|rm": "destroy", "dev|build|pull|switch": "run files", "env pull": "change files", "env pull /dev/stdout|/dev/stderr|/dev/tty|/dev/fd/*|-": "reveal", "promote|rollback": "disrupt", "remove|rm": "destroy"}}
	}, subcommands: []*entry{
		{names: "env", builtIn: func() source { return source{Traits: "secret-input"} }},
	}},
	{names: "virsh", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cloud", Flags: map[string]string{"-c -d -e -k -K -l --connect --debug --escape --keepalive-interval --keepalive-count --log": "text"}, Effects: byPhrase{"*info|*list|*dumpxml|domstate|domifaddr|capabilities": "read", "undefine|*-delete|*-destroy|*-undefine|vol-wipe": "destroy"}}
	}},
	{names: "vultr-cli scw civo oci ibmcloud openstack render koyeb neonctl neon pscale confluent databricks auth0 copilot", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cloud", Effects: byPhrase{"env|env-vars|variables list|ls|get": "reveal"}}
	}},
	{names: "wrangler", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cloud", Target: "deploy", Traits: "packaged", Flags: map[string]string{"-c --config": "text", "-e --env": "aim"}, Operands: "text", Effects: byPhrase{"dev|types": "run files"}}
	}, subcommands: []*entry{
		{names: "d1", builtIn: func() source { return source{} }, subcommands: []*entry{
			{names: "execute", builtIn: func() source {
				return source{ActsOn: "database", Language: "sql", Flags: map[string]string{"--command": "code", "--file": "script"}, Effects: byPhrase{"": "read"}}
			}},
		}},
		{names: "secret", builtIn: func() source { return source{Traits: "secret-input"} }},
	}},
}

var clustersEntries = []*entry{
	{names: "ceph rbd", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cluster", Effects: byPhrase{"df|health": "read", "osd pool rm": "destroy", "rm|remove": "destroy"}}
	}},
	{names: "consul nomad", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cluster", Traits: "subcommands", Flags: map[string]string{"-n --name --namespace --context --profile --region": "text", "-token": "secret"}, Operands: "text", Effects: byPhrase{"... stop -purge|--purge": "destroy", "members|catalog": "read"}}
	}},
	{names: "eksctl kind minikube k3d kops argocd", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cluster", Traits: "subcommands", Flags: map[string]string{"--password --auth-token": "secret", "-n --name --namespace --context --profile --region": "text"}, Operands: "text", Effects: byPhrase{"analyze|proxy-status|proxy-config|tree|trace|ip": "read", "kubectl delete|drain": "destroy"}}
	}},
	{names: "etcdctl", builtIn: func() source { return source{Like: "_verbs", ActsOn: "cluster", Effects: byPhrase{"del": "destroy"}} }},
	{names: "flux istioctl velero", builtIn: func() source { return source{Like: "eksctl", Target: "kubernetes"} }},
	{names: "helm helmfile", builtIn: func() source {
		return source{ActsOn: "cluster", Target: "kubernetes", Traits: "subcommands", Flags: map[string]string{"--debug": "switch", "--kube-apiserver --kube-as-user --kube-as-group --kube-tls-server-name --burst-limit --qps": "text", "--kube-token --password": "secret", "--kubeconfig --kube-ca-file": "list", "--password-stdin": "secret-input", "--post-renderer": "shell", "--registry-config --repository-cache --repository-config --environment --selector --username": "text", "-f --values": "read", "-n -o -e --namespace --kube-context --output --set --set-string --version --timeout --repo": "text"}, Operands: "text", Effects: byPhrase{"install|upgrade": "change", "list|ls|status|get|history|hist|show|inspect|search|template|lint|diff|verify|env|version|help": "read", "otherwise": "change", "push": "publish registry", "repo|dependency|dep|plugin|registry|package|pull|fetch|create|deps|repos": "change files", "rollback": "disrupt", "uninstall|delete|del|un|destroy": "destroy"}}
	}},
	{names: "k3s k0s microk8s", builtIn: func() source { return source{Like: "_verbs", ActsOn: "cluster", Effects: byPhrase{"reset": "destroy"}} }, subcommands: []*entry{
		{names: "helm helm3", builtIn: func() source { return source{Like: "helm"} }},
		{names: "kubectl", builtIn: func() source { return source{Like: "kubectl"} }},
	}},
	{names: "kubeadm talosctl", builtIn: func() source { return source{Like: "_verbs", ActsOn: "cluster", Effects: byPhrase{"reset": "destroy"}} }},
	{names: "kubectl oc kubecolor", builtIn: func() source {
		return source{ActsOn: "cluster", Target: "kubernetes", Flags: map[string]string{"--filename --from-env-file": "read", "--from-file": "mount", "--kubeconfig --certificate-authority --client-certificate --client-key --kuberc": "list", "--output --selector --field-selector --container --request-timeout --timeout --grace-period": "text", "--profile-output --log-flush-frequency --vmodule --v --template --sort-by --since --tail": "text", "--replicas --image --for --type --patch --cache-dir --tls-server-name --username --profile": "text", "--token --password --from-literal --docker-password": "secret", "-A -i -t -w --all --all-namespaces --stdin --tty --watch --force --insecure-skip-tls-verify": "switch", "-n -o -l -c -s -v --namespace --context --cluster --user --server --as --as-group --as-uid": "text"}, Operands: "text", Effects: byPhrase{"adm drain|prune": "destroy", "apply --prune": "destroy", "apply view-last-applied": "read", "auth can-i|whoami": "read", "config use|use-context|set*|unset|rename-context|delete-*": "change files", "config view --raw|--flatten": "reveal", "config view|current-context|get-*": "read", "cordon": "disrupt", "create clusterrolebinding": "grant", "delete|drain|delete-project": "destroy", "exec * env|printenv $": "reveal", "get ... secret/*|secrets/* -o=json*|-o=yaml|-o=*template*|--output=json*|--output=yaml|--output=*template*|--template !-o=jsonpath=*.metadata.name*": "reveal", "get secret|secrets|secret,*|secrets,*|*,secret|*,secrets|*,secret,*|*,secrets,*|secrets.v1* -o=json*|-o=yaml|-o=*template*|--output=json*|--output=yaml|--output=*template*|--template !-o=jsonpath=*.metadata.name*": "reveal", "get secret|secrets|secret/* -o=*.data*|--output=*.data*": "reveal", "get|describe|logs|top|events|explain|diff|wait|version|cluster-info|api-*|kustomize|completion|help": "read", "login|project|krew": "change files", "otherwise": "change", "port-forward|proxy|status|whoami|projects": "read", "replace --force": "destroy", "rollout status|history": "read", "rollout undo": "disrupt", "run|debug|label|annotate|patch|edit|set|expose|scale": "change", "scale --replicas=0": "disrupt", "view-secret": "reveal"}}
	}, subcommands: []*entry{
		{names: "apply create delete replace diff get describe patch scale", builtIn: func() source { return source{Flags: map[string]string{"-f -k": "read", "-p": "text"}} }},
		{names: "cp", builtIn: func() source { return source{Traits: "remote-paths", Operands: "read target"} }},
		{names: "exec rsh run debug", builtIn: func() source {
			return source{Traits: "remote", Flags: map[string]string{"-f --pod-running-timeout": "text"}, Operands: "text command"}
		}},
	}},
	{names: "kubectx kubens", builtIn: func() source {
		return source{Operands: "text", Effects: byPhrase{"$": "read", "otherwise": "change files"}}
	}},
	{names: "kustomize stern kubeconform kubeval", builtIn: func() source { return source{Effects: byPhrase{"edit|create": "change files", "otherwise": "read"}} }},
	{names: "skaffold tilt", builtIn: func() source { return source{Like: "_verbs", ActsOn: "cluster", Target: "kubernetes"} }},
}

var containersEntries = []*entry{
	{names: "colima", builtIn: func() source {
		return source{Traits: "subcommands", Flags: map[string]string{"-p --profile": "text"}, Operands: "text"}
	}},
	{names: "crictl", builtIn: func() source {
		return source{ActsOn: "containers", Operands: "text", Effects: byPhrase{"otherwise": "change", "ps|pods|images|img|inspect*|logs|stats*|info|version": "read", "rm|rmi|rmp -a|--all": "destroy"}}
	}},
	{names: "docker podman nerdctl finch", builtIn: func() source {
		return source{ActsOn: "containers", Target: "deploy", Traits: "flags-first", Flags: map[string]string{"--tlscacert --tlscert --tlskey --identity": "list", "-D --debug --tls --tlsverify --remote": "switch", "-H -c --host --context --connection": "aim", "-l --config --log-level --namespace --url --root --runtime": "text"}, Operands: "text", Effects: byPhrase{"* ls|list|ps|inspect|logs|df|info|show|history|stats|top|events|version": "read", "build|buildx --push": "publish registry", "image prune -a|--all": "destroy", "image rm|remove $(docker*|$(podman*": "destroy", "image|manifest push": "publish registry", "logout|context": "change files", "otherwise": "change", "ps|images|logs|inspect|stats|top|port|diff|history|events|info|version|search|wait": "read", "push": "publish registry", "rm -v|--volumes": "destroy", "rm|rmi -a|--all": "destroy", "rm|rmi|kill $(docker*|$(podman*": "destroy", "run|create --mount=*source=/,*|--mount=*src=/,*|--mount=*source=/|--mount=*src=/": "weaken host", "run|create --privileged --pid=host": "weaken host", "run|create -v=/:*|-v=//:*|-v=/.:*|--volume=/:*|--volume=//:*": "weaken host", "save|export": "read", "stack|service|secret|node|machine rm|remove": "destroy", "start|stop|restart|kill|pause|unpause|rename|rm|rmi|pull|tag|build|commit|load": "change", "swarm leave": "destroy", "system|machine reset": "destroy", "system|volume|container|network|pod prune": "destroy", "volume rm|remove": "destroy"}}
	}, subcommands: []*entry{
		{names: "build buildx", builtIn: func() source {
			return source{Flags: map[string]string{"-f --file": "read", "-t --tag --build-arg --target --platform --secret": "text"}}
		}},
		{names: "compose", builtIn: func() source { return source{Like: "docker-compose"} }},
		{names: "container", builtIn: func() source { return source{Like: "docker"} }},
		{names: "cp", builtIn: func() source { return source{Traits: "remote-paths", Operands: "read target"} }},
		{names: "login", builtIn: func() source {
			return source{Flags: map[string]string{"--password-stdin": "secret-input", "-p --password": "secret"}, Effects: byPhrase{"": "change files"}}
		}},
		{names: "run exec create", builtIn: func() source {
			return source{Traits: "remote", Flags: map[string]string{"--annotation --blkio-weight --blkio-weight-device --cgroup-parent --cpu-count --cpu-percent": "text", "--cpu-period --cpu-quota --cpu-rt-period --cpu-rt-runtime --cpuset-mems --device-cgroup-rule": "text", "--cpu-shares --cpuset-cpus --detach-keys --device --dns --entrypoint --expose --gpus": "text", "--device-read-bps --device-read-iops --device-write-bps --device-write-iops --dns-option": "text", "--dns-search --domainname --health-start-interval --health-start-period --io-maxbandwidth": "text", "--env-file": "list", "--group-add --health-cmd --health-interval --health-retries --health-timeout --hostname": "text", "--index --ip --ipc --label --link --log-driver --log-opt --memory --memory-swap --name --net": "text", "--io-maxiops --ip6 --isolation --kernel-memory --label-file --link-local-ip --mac-address": "text", "--memory-reservation --memory-swappiness --oom-score-adj --storage-opt --volume-driver": "text", "--network --network-alias --pid --pids-limit --platform --publish --pull --restart --runtime": "text", "--security-opt --shm-size --stop-signal --stop-timeout --sysctl --tmpfs --ulimit --user": "text", "--userns --uts --volumes-from --workdir": "text", "-a -c -h -l -m -p -u -w --add-host --attach --cap-add --cap-drop --cgroupns --cidfile --cpus": "text", "-d -i -t -T -P --detach --interactive --tty --rm --init --privileged --read-only --no-deps": "switch", "-e --env": "env", "-v --volume --mount": "mount"}, Operands: "text command"}
		}},
		{names: "save export", builtIn: func() source { return source{Flags: map[string]string{"-o --output": "write"}} }},
		{names: "secret", builtIn: func() source { return source{Traits: "secret-input"} }},
	}},
	{names: "docker-compose podman-compose", builtIn: func() source {
		return source{ActsOn: "containers", Traits: "flags-first", Flags: map[string]string{"-f -p --file --project-name --project-directory --profile --env-file --progress --ansi --parallel": "text"}, Operands: "text", Effects: byPhrase{"down -v|--volumes|--rmi": "destroy", "otherwise": "change", "ps|ls|logs|config|images|top|port|events|stats|version": "read", "push": "publish registry", "rm -v|--volumes": "destroy", "up|start|stop|restart|build|pull|down|rm": "change"}}
	}, subcommands: []*entry{
		{names: "cp", builtIn: func() source { return source{Like: "docker cp"} }},
		{names: "run exec create", builtIn: func() source { return source{Like: "docker run"} }},
	}},
}

var databasesEntries = []*entry{
	{names: "alembic", builtIn: func() source {
		return source{ActsOn: "database", Traits: "subcommands", Flags: map[string]string{"-c --config --settings --database-url": "text"}, Operands: "text", Effects: byPhrase{"current|history|heads|show|branches|check": "read", "downgrade base": "reset database", "otherwise": "change", "revision|init|merge": "change files", "upgrade|downgrade --sql": "read"}}
	}},
	{names: "artisan sail symfony", builtIn: func() source {
		return source{Effects: byPhrase{"... migrate:fresh|migrate:reset|migrate:refresh|db:wipe|doctrine:database:drop|doctrine:schema:drop": "reset database", "... migrate|migrate:rollback|db:seed|doctrine:migrations:migrate !--pretend": "change database", "... test": "test"}}
	}, subcommands: []*entry{
		{names: "artisan", builtIn: func() source { return source{} }, subcommands: []*entry{
			{names: "tinker", builtIn: func() source { return source{Like: "artisan tinker"} }},
		}},
		{names: "tinker", builtIn: func() source {
			return source{Traits: "opens-shell", Language: "php", Flags: map[string]string{"--execute": "code"}, Operands: "script..."}
		}},
	}},
	{names: "atlas", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cloud", Traits: "subcommands", Flags: map[string]string{"-c --config --settings --database-url": "text"}, Operands: "text", Effects: byPhrase{"migrate new|hash": "change files", "schema clean": "reset database", "schema|migrate apply|down|set": "change database"}}
	}},
	{names: "bq", builtIn: func() source {
		return source{ActsOn: "cloud", Target: "google", Flags: map[string]string{"--project_id --location --format": "text"}, Operands: "text", Effects: byPhrase{"ls|show|head|version|help": "read", "otherwise": "change", "query": "read database", "rm|truncate": "destroy"}}
	}, subcommands: []*entry{
		{names: "query", builtIn: func() source {
			return source{Language: "sql", Flags: map[string]string{"--dry_run": "inert"}, Operands: "code..."}
		}},
	}},
	{names: "clickhouse-client clickhouse snowsql", builtIn: func() source {
		return source{ActsOn: "database", Target: "database", Language: "sql", Flags: map[string]string{"--password": "secret", "--queries-file -f": "script", "-h --host": "host", "-q --query": "code", "-u -d --user --port --database": "text"}, Operands: "text", Effects: byPhrase{"": "read"}}
	}},
	{names: "cockroach", builtIn: func() source {
		return source{ActsOn: "database", Target: "database", Flags: map[string]string{"--host": "host", "--url": "repo", "-d -u": "text"}, Operands: "text", Effects: byPhrase{"node status|ls": "read", "otherwise": "change", "sql|version": "read"}}
	}, subcommands: []*entry{
		{names: "sql", builtIn: func() source {
			return source{Language: "sql", Flags: map[string]string{"-e --execute": "code", "-f --file": "script"}}
		}},
	}},
	{names: "cqlsh trino presto spark-sql hive beeline", builtIn: func() source {
		return source{ActsOn: "database", Target: "database", Language: "sql", Flags: map[string]string{"-e --execute": "code", "-f --file": "script", "-p": "secret", "-u -k --server": "text"}, Operands: "text", Effects: byPhrase{"": "read"}}
	}},
	{names: "createdb createuser", builtIn: func() source {
		return source{ActsOn: "database", Target: "postgres", Flags: map[string]string{"-h --host": "host", "-p -U -d --port --username --dbname -O -T -E --maintenance-db": "text"}, Operands: "aim", Effects: byPhrase{"": "change"}}
	}},
	{names: "dbt", builtIn: func() source {
		return source{ActsOn: "database", Target: "deploy", Traits: "subcommands", Flags: map[string]string{"-c --config --settings --database-url": "text", "-t --target": "aim"}, Operands: "text", Effects: byPhrase{"deps|clean|init": "change files", "ls|list|compile|parse|debug|docs|show|source": "read", "otherwise": "change", "test": "test"}}
	}},
	{names: "diesel sqlx goose dbmate", builtIn: func() source {
		return source{ActsOn: "database", Traits: "subcommands", Flags: map[string]string{"-c --config --settings --database-url": "text"}, Operands: "text", Effects: byPhrase{"... down -all": "reset database", "... drop|reset": "reset database", "... new|add|generate": "change files", "... status|info|list|pending|version|validate|print-schema|dump|prepare": "read", "otherwise": "change"}}
	}},
	{names: "django-admin", builtIn: func() source {
		return source{Traits: "subcommands", Flags: map[string]string{"-c --config --settings --database-url": "text"}, Operands: "text", Effects: byPhrase{"flush|reset_db": "reset database", "migrate * zero": "reset database", "migrate|loaddata|createsuperuser !--plan|--check": "change database", "otherwise": "run", "showmigrations|sqlmigrate|dumpdata|inspectdb|check": "read database", "test": "test"}}
	}, subcommands: []*entry{
		{names: "dbshell", builtIn: func() source { return source{Traits: "opens-shell", Language: "sql"} }},
		{names: "shell shell_plus", builtIn: func() source {
			return source{Traits: "opens-shell", Language: "python", Flags: map[string]string{"-c --command": "code"}}
		}},
	}},
	{names: "drizzle-kit", builtIn: func() source {
		return source{ActsOn: "database", Traits: "subcommands packaged", Flags: map[string]string{"-d --config --env --knexfile --workdir --db-url": "text"}, Operands: "text", Effects: byPhrase{"check*|studio|pull|introspect*|export": "read", "drop": "reset database", "generate*|up*": "change files", "otherwise": "change", "push* --force": "reset database"}}
	}},
	{names: "dropdb dropuser", builtIn: func() source {
		return source{ActsOn: "database", Target: "postgres", Flags: map[string]string{"-h --host": "host", "-p -U -d --port --username --dbname -O -T -E --maintenance-db": "text"}, Operands: "aim", Effects: byPhrase{"": "reset database"}}
	}},
	{names: "flask", builtIn: func() source {
		return source{Flags: map[string]string{"-A -e --app --env-file": "text"}, Effects: byPhrase{"db downgrade base": "reset database", "db upgrade|downgrade !--sql": "change database"}}
	}, subcommands: []*entry{
		{names: "shell", builtIn: func() source { return source{Traits: "opens-shell", Language: "python"} }},
	}},
	{names: "flyway", builtIn: func() source {
		return source{ActsOn: "database", Traits: "subcommands", Flags: map[string]string{"-c --config --settings --database-url": "text", "-password": "secret"}, Operands: "text", Effects: byPhrase{"... clean": "reset database", "info|validate|check|version": "read", "otherwise": "change"}}
	}},
	{names: "knex", builtIn: func() source {
		return source{ActsOn: "database", Traits: "subcommands packaged", Flags: map[string]string{"-d --config --env --knexfile --workdir --db-url": "text"}, Operands: "text", Effects: byPhrase{"*:make|init": "change files", "migrate:rollback --all": "reset database", "migrate:status|migrate:list|migrate:currentversion": "read", "otherwise": "change"}}
	}},
	{names: "liquibase", builtIn: func() source {
		return source{ActsOn: "database", Traits: "subcommands", Flags: map[string]string{"--password": "secret", "-c --config --settings --database-url": "text"}, Operands: "text", Effects: byPhrase{"... drop-all|dropall": "reset database", "otherwise": "change", "status|history|validate|diff|snapshot|*sql": "read"}}
	}},
	{names: "manage manage.py", builtIn: func() source { return source{Like: "django-admin"} }},
	{names: "migrate", builtIn: func() source {
		return source{ActsOn: "database", Effects: byPhrase{"... down -all": "reset database", "... drop|reset": "reset database", "create": "change files", "otherwise": "change", "version": "read"}}
	}},
	{names: "mongo mongosh", builtIn: func() source {
		return source{ActsOn: "database", Target: "database", Language: "mongo", Flags: map[string]string{"--eval": "code", "--host": "host", "-f --file": "script", "-p --password": "secret", "-u --port --username --authenticationDatabase": "text"}, Operands: "repo+aim script...", Effects: byPhrase{"": "read"}}
	}},
	{names: "mongorestore mongoimport", builtIn: func() source {
		return source{ActsOn: "database", Target: "database", Flags: map[string]string{"--password": "secret"}, Effects: byPhrase{"--drop": "reset database", "otherwise": "change"}}
	}},
	{names: "mysql mariadb mycli", builtIn: func() source {
		return source{ActsOn: "database", Target: "mysql", Language: "sql", Flags: map[string]string{"--pager": "attached shell", "-D --database": "aim", "-V": "inert", "-e --execute --init-command": "code", "-h --host": "host", "-p --password": "attached secret", "-u -P -S --user --port --socket": "text"}, Operands: "aim", Effects: byPhrase{"": "read"}}
	}},
	{names: "mysqladmin mariadb-admin", builtIn: func() source {
		return source{ActsOn: "database", Target: "mysql", Traits: "subcommands", Flags: map[string]string{"-h --host": "host", "-p --password": "attached secret", "-u -P -S --user --port --socket": "text"}, Operands: "text", Effects: byPhrase{"... drop": "reset database", "otherwise": "change", "status|ping|processlist|version|variables|extended-status": "read"}}
	}},
	{names: "mysqldump mariadb-dump", builtIn: func() source {
		return source{ActsOn: "database", Target: "mysql", Flags: map[string]string{"-h --host": "host", "-p --password": "attached secret", "-r --result-file": "write", "-u -P -S": "text"}, Operands: "aim", Effects: byPhrase{"": "read"}}
	}},
	{names: "pg_dropcluster pg_resetwal", builtIn: func() source {
		return source{ActsOn: "database", Target: "database", Effects: byPhrase{"": "reset database"}}
	}},
	{names: "pg_dump pg_dumpall", builtIn: func() source {
		return source{ActsOn: "database", Target: "postgres", Flags: map[string]string{"-d --dbname": "aim", "-f --file": "write", "-h --host": "host", "-p -U --port --username -F -t -T -n -N -j": "text"}, Operands: "aim", Effects: byPhrase{"": "read"}}
	}},
	{names: "pg_isready mongodump mongoexport mongostat", builtIn: func() source {
		return source{ActsOn: "database", Target: "database", Flags: map[string]string{"--password": "secret"}, Effects: byPhrase{"": "read"}}
	}},
	{names: "pg_restore", builtIn: func() source {
		return source{ActsOn: "database", Target: "postgres", Flags: map[string]string{"-d --dbname": "aim", "-h --host": "host", "-p -U --port --username -F -t -n -j": "text"}, Operands: "read", Effects: byPhrase{"-c|--clean": "reset database", "-l|--list": "read", "otherwise": "change"}}
	}},
	{names: "prisma", builtIn: func() source {
		return source{ActsOn: "database", Target: "application", Traits: "packaged", Flags: map[string]string{"--schema --name --url --config": "text"}, Operands: "text", Effects: byPhrase{"db pull|execute": "read", "db push --accept-data-loss|--force-reset": "reset database", "generate|format|init": "change files", "migrate dev --create-only": "change files", "migrate reset": "reset database", "migrate status|diff": "read", "otherwise": "change", "validate|version|studio|debug": "read"}}
	}, subcommands: []*entry{
		{names: "db", builtIn: func() source { return source{} }, subcommands: []*entry{
			{names: "execute", builtIn: func() source { return source{Language: "sql", Flags: map[string]string{"--file": "script"}} }},
		}},
	}},
	{names: "psql pgcli", builtIn: func() source {
		return source{ActsOn: "database", Target: "postgres", Language: "sql", Flags: map[string]string{"-c --command": "code", "-d --dbname": "aim", "-f --file": "script", "-h --host": "host", "-l -V --list": "inert", "-o --output": "write", "-p -U --port --username -v -P -F -R --set --variable": "text"}, Operands: "repo+aim", Effects: byPhrase{"": "read"}}
	}},
	{names: "rails", builtIn: func() source {
		return source{Like: "rake", Flags: map[string]string{"-e --environment": "aim"}, Effects: byPhrase{"runner|r *.delete_all*|*.destroy_all*": "reset database"}}
	}, subcommands: []*entry{
		{names: "console c", builtIn: func() source { return source{Traits: "opens-shell", Language: "ruby"} }},
		{names: "dbconsole db", builtIn: func() source { return source{Traits: "opens-shell", Language: "sql"} }},
		{names: "new", builtIn: func() source {
			return source{Like: "create-*", Flags: map[string]string{"-d -j -c -m --database --javascript --css": "text"}}
		}},
		{names: "runner r", builtIn: func() source { return source{Language: "ruby", Operands: "code"} }},
	}},
	{names: "rake", builtIn: func() source {
		return source{Traits: "subcommands", Operands: "text", Effects: byPhrase{"... db:drop*|db:reset*|db:purge*|db:migrate:reset|db:schema:load|db:truncate_all|db:seed:replant": "reset database", "credentials:show": "reveal", "db:migrate:status|db:version|db:schema:dump": "read database", "db:migrate|db:migrate:up|db:migrate:down|db:migrate:redo|db:rollback|db:seed|db:create|db:setup|db:prepare": "change database", "otherwise": "run", "test|test:*|spec": "test"}}
	}},
	{names: "redis-cli valkey-cli keydb-cli", builtIn: func() source {
		return source{ActsOn: "database", Target: "database", Language: "redis", Flags: map[string]string{"--eval": "read", "-a --pass": "secret", "-h": "host", "-p -n -s -r -i --user --pattern": "text", "-u": "repo"}, Operands: "words", Effects: byPhrase{"--eval|--pipe": "change", "... flushall|flushdb": "reset database", "otherwise": "read", "shutdown nosave": "reset database"}}
	}},
	{names: "sequelize sequelize-cli typeorm mikro-orm", builtIn: func() source {
		return source{ActsOn: "database", Traits: "subcommands packaged", Flags: map[string]string{"-d --config --env --knexfile --workdir --db-url": "text"}, Operands: "text", Effects: byPhrase{"*:generate|migration:create|entity:create|init*": "change files", "*:status|*:show|*:list|*:log|*:pending|*:check": "read", "... db:drop|db:migrate:undo:all|schema:drop|schema:fresh|migration:fresh": "reset database", "otherwise": "change"}}
	}},
	{names: "sqlcmd osql", builtIn: func() source {
		return source{ActsOn: "database", Target: "database", Language: "sql", Flags: map[string]string{"-P": "secret", "-Q -q": "code", "-S -U": "text", "-d": "aim", "-i": "script", "-o": "write"}, Operands: "text", Effects: byPhrase{"": "read"}}
	}},
	{names: "sqlite duckdb litecli", builtIn: func() source {
		return source{ActsOn: "database", Target: "database", Traits: "whole-flags", Language: "sql", Flags: map[string]string{"-cmd -c -s": "code", "-help -version": "inert", "-init -f": "script", "-separator -newline -nullvalue -vfs": "text"}, Operands: "read+aim code...", Effects: byPhrase{"": "read"}}
	}},
	{names: "sqlplus usql", builtIn: func() source {
		return source{ActsOn: "database", Target: "database", Language: "sql", Flags: map[string]string{"-c --command": "code", "-f --file": "script"}, Operands: "text", Effects: byPhrase{"": "read"}}
	}},
	{names: "supabase", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cloud", Target: "database", Traits: "subcommands packaged", Flags: map[string]string{"-d --config --env --knexfile --workdir --db-url": "text", "-p --password": "secret"}, Operands: "text", Effects: byPhrase{"db dump|pull": "read database", "db push": "change database", "db reset": "reset database", "migration down": "reset database", "migration up|repair": "change database", "migration|functions new|serve": "run files", "projects api-keys": "reveal", "start|stop|gen": "run files", "stop --no-backup": "reset database", "storage rm": "destroy"}}
	}},
	{names: "turso", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cloud", Target: "database", Operands: "text", Effects: byPhrase{"db shell": "read database"}}
	}, subcommands: []*entry{
		{names: "db", builtIn: func() source { return source{} }, subcommands: []*entry{
			{names: "shell", builtIn: func() source { return source{Language: "sql", Operands: "aim code"} }},
		}},
	}},
	{names: "wp", builtIn: func() source {
		return source{Effects: byPhrase{"db drop|reset|clean": "reset database", "site empty": "reset database"}}
	}},
}

var filesEntries = []*entry{
	{names: "7z 7za 7zz rar unrar", builtIn: func() source {
		return source{Traits: "recursive", Flags: map[string]string{"-p": "attached secret"}, Operands: "read", Effects: byPhrase{"l|t": "read", "otherwise": "change files"}}
	}, subcommands: []*entry{
		{names: "a u", builtIn: func() source { return source{Operands: "write read..."} }},
	}},
	{names: "chattr", builtIn: func() source {
		return source{Flags: map[string]string{"-R": "recursive"}, Operands: "text mode...", Modes: []modeSource{modeSource{When: "-i -a", Flags: map[string]string(nil), Operands: "mode..."}}}
	}},
	{names: "chmod", builtIn: func() source {
		return source{Traits: "abbreviates", Flags: map[string]string{"--reference": "list", "-R --recursive": "recursive"}, Operands: "text mode...", Modes: []modeSource{modeSource{When: "--reference -r -w -x -X -s -t", Flags: map[string]string(nil), Operands: "mode..."}}, Effects: byPhrase{"+s|a+s|ug+s|u+*s*|*,u+s|4755|4777|6755|6777": "weaken host"}}
	}},
	{names: "chown chgrp chcon chflags", builtIn: func() source {
		return source{Traits: "abbreviates", Flags: map[string]string{"--from": "text", "--reference": "list", "-R --recursive": "recursive", "-h": "switch"}, Operands: "text mode...", Modes: []modeSource{modeSource{When: "--reference", Flags: map[string]string(nil), Operands: "mode..."}}}
	}},
	{names: "cp gcp ditto", builtIn: func() source {
		return source{Traits: "abbreviates overwrites", Flags: map[string]string{"--backup": "attached text keeps", "--force --no-target-directory": "switch", "-S --suffix": "text", "-n -i -b --no-clobber --interactive": "keeps", "-r -R -a --recursive --archive": "recursive", "-t --target-directory": "into"}, Operands: "read... target", Modes: []modeSource{modeSource{When: "-t --target-directory", Flags: map[string]string(nil), Operands: "read..."}, modeSource{When: "-s --symbolic-link", Flags: map[string]string(nil), Operands: "link... target"}}}
	}},
	{names: "cpio", builtIn: func() source { return source{Flags: map[string]string{"-F -O": "write", "-H": "text", "-I": "read"}} }},
	{names: "dd dcfldd", builtIn: func() source {
		return source{Traits: "overwrites", Flags: map[string]string{"if": "read", "of": "write"}, Operands: "text"}
	}},
	{names: "df lsattr getfacl namei mountpoint", builtIn: func() source { return source{Operands: "list...", Effects: byPhrase{"": "read"}} }},
	{names: "du", builtIn: func() source {
		return source{Traits: "recursive here", Flags: map[string]string{"-B -t -X --block-size --threshold --exclude-from": "text", "-d --max-depth --exclude": "text"}, Operands: "list...", Effects: byPhrase{"": "read"}}
	}},
	{names: "fallocate", builtIn: func() source {
		return source{Traits: "overwrites", Flags: map[string]string{"-r --reference": "list", "-s -l -o --size --length --offset": "text"}, Operands: "write..."}
	}},
	{names: "fd fdfind", builtIn: func() source {
		return source{Traits: "recursive feeds", Flags: map[string]string{"-e -t -d -E -S -j --extension --type --max-depth --exclude": "text", "-x -X --exec --exec-batch": "command"}, Operands: "text list...", Effects: byPhrase{"": "read"}}
	}},
	{names: "file", builtIn: func() source {
		return source{Flags: map[string]string{"-f --files-from": "read"}, Operands: "list...", Effects: byPhrase{"": "read"}}
	}},
	{names: "find gfind bfs", builtIn: func() source {
		return source{Traits: "whole-flags finds", Operands: "text", Effects: byPhrase{"-delete": "destroy files", "-fprint*|-fls": "change files", "otherwise": "read"}}
	}},
	{names: "gzip gunzip pigz bzip2 bunzip2 xz unxz lzma lz4 brotli compress uncompress", builtIn: func() source {
		return source{Traits: "unpacks", Flags: map[string]string{"-S -T": "text", "-o": "write", "-r --recursive": "recursive"}, Operands: "read+write...", Modes: []modeSource{modeSource{When: "-c -t -l -k --stdout --test --list --keep", Flags: map[string]string(nil), Operands: "read..."}}}
	}},
	{names: "install", builtIn: func() source {
		return source{Traits: "abbreviates overwrites", Flags: map[string]string{"--force --no-target-directory --strip": "switch", "--strip-program": "shell", "-S --suffix -m -o -g --mode --owner --group": "text", "-b": "keeps", "-t --target-directory": "into"}, Operands: "read... target", Modes: []modeSource{modeSource{When: "-d --directory", Flags: map[string]string(nil), Operands: "write..."}, modeSource{When: "-t --target-directory", Flags: map[string]string(nil), Operands: "read..."}}}
	}},
	{names: "ln link", builtIn: func() source {
		return source{Traits: "abbreviates", Flags: map[string]string{"--force --no-target-directory --symbolic": "switch", "-S --suffix": "text", "-f": "overwrites", "-t --target-directory": "into"}, Operands: "read... target", Modes: []modeSource{modeSource{When: "-s&-t --symbolic&--target-directory", Flags: map[string]string(nil), Operands: "link..."}, modeSource{When: "-s --symbolic", Flags: map[string]string(nil), Operands: "link... target"}, modeSource{When: "-t --target-directory", Flags: map[string]string(nil), Operands: "read..."}}}
	}},
	{names: "ls dir vdir exa eza lsd", builtIn: func() source {
		return source{Traits: "here", Flags: map[string]string{"-I -w --ignore": "text", "-R --recursive": "recursive"}, Operands: "list...", Effects: byPhrase{"": "read"}, Output: byPhrase{"$ !-l": "entries"}}
	}},
	{names: "mkdir mkfifo", builtIn: func() source { return source{Flags: map[string]string{"-m --mode": "text"}, Operands: "write..."} }},
	{names: "mknod", builtIn: func() source { return source{Flags: map[string]string{"-m --mode": "text"}, Operands: "write"} }},
	{names: "mv gmv", builtIn: func() source {
		return source{Traits: "abbreviates overwrites", Flags: map[string]string{"--backup": "attached text keeps", "--force --no-target-directory": "switch", "-S --suffix": "text", "-n -i -b --no-clobber --interactive": "keeps", "-t --target-directory": "into"}, Operands: "move... target", Modes: []modeSource{modeSource{When: "-t --target-directory", Flags: map[string]string(nil), Operands: "move..."}}}
	}},
	{names: "ncdu dust", builtIn: func() source {
		return source{Traits: "recursive here", Flags: map[string]string{"-L -I -P -d --max-depth --exclude": "text", "-o": "write"}, Operands: "list...", Effects: byPhrase{"": "read"}}
	}},
	{names: "openssl", builtIn: func() source {
		return source{Traits: "subcommands whole-flags", Flags: map[string]string{"-connect": "host", "-in -inkey -key -kfile": "read", "-iv -subj -days -newkey": "text", "-k -K -pass -passin -passout -password -hmac": "secret", "-out -keyout": "write"}, Operands: "text", Effects: byPhrase{"verify|version": "read", "x509|crl -noout !-out|-CA|-CAcreateserial|-writerand": "read"}}
	}, subcommands: []*entry{
		{names: "passwd", builtIn: func() source {
			return source{Flags: map[string]string{"-1 -5 -6 -apr1": "switch", "-salt": "text", "-stdin": "secret-input"}, Operands: "secret..."}
		}},
	}},
	{names: "readlink", builtIn: func() source {
		return source{Operands: "list...", Effects: byPhrase{"": "read"}, Output: byPhrase{"* $ -f": "absolute-path"}}
	}},
	{names: "realpath", builtIn: func() source {
		return source{Operands: "list...", Effects: byPhrase{"": "read"}, Output: byPhrase{"* $ !--relative*": "absolute-path"}}
	}},
	{names: "rename", builtIn: func() source { return source{Operands: "text path..."} }},
	{names: "rimraf del-cli trash trash-put", builtIn: func() source { return source{Traits: "packaged recursive", Operands: "delete..."} }},
	{names: "rm grm srm", builtIn: func() source {
		return source{Traits: "abbreviates", Flags: map[string]string{"--force --dir --verbose --interactive --no-preserve-root --preserve-root --one-file-system": "switch", "-r -R --recursive": "recursive"}, Operands: "delete..."}
	}},
	{names: "rmdir unlink", builtIn: func() source { return source{Operands: "delete..."} }},
	{names: "setcap", builtIn: func() source { return source{Operands: "text mode...", Effects: byPhrase{"": "weaken host"}} }},
	{names: "setfacl", builtIn: func() source {
		return source{Flags: map[string]string{"--test": "inert", "-M -X": "read", "-R --recursive": "recursive", "-m -x --modify --remove --set": "text"}, Operands: "mode..."}
	}},
	{names: "shred wipe", builtIn: func() source {
		return source{Traits: "overwrites", Flags: map[string]string{"--random-source": "read", "-n -s --iterations --size": "text"}, Operands: "write...", Modes: []modeSource{modeSource{When: "-u --remove", Flags: map[string]string(nil), Operands: "write+delete..."}}}
	}},
	{names: "ssh-add", builtIn: func() source { return source{Flags: map[string]string{"-t -E": "text"}, Operands: "list..."} }},
	{names: "ssh-keygen", builtIn: func() source {
		return source{Flags: map[string]string{"-N -P": "secret", "-f": "write", "-t -b -C -R -F -E -m": "text"}, Operands: "text", Modes: []modeSource{modeSource{When: "-l -y -e -F", Flags: map[string]string{"-f": "list"}, Operands: "text"}}, Effects: byPhrase{"-l|-F !-R|-H|-p|-c|-A|-s|-k": "read"}}
	}},
	{names: "stat", builtIn: func() source {
		return source{Flags: map[string]string{"-c --format --printf": "text"}, Operands: "list...", Effects: byPhrase{"": "read"}}
	}},
	{names: "tar gtar bsdtar", builtIn: func() source {
		return source{Traits: "bare-flags abbreviates recursive", Flags: map[string]string{"--checkpoint": "attached text", "--checkpoint-action": "setting", "--create --append --update --extract --list --remove-files": "switch", "-C --directory": "dir", "-F -I --info-script --new-volume-script --use-compress-program --to-command --rsh-command": "shell", "-b -H -N --exclude --strip-components --transform --owner --group": "text", "-f --file -T -X --files-from --exclude-from": "read"}, Operands: "text", Modes: []modeSource{modeSource{When: "--remove-files", Flags: map[string]string{"-f --file": "write"}, Operands: "read+delete..."}, modeSource{When: "-c -r -u --create --append --update", Flags: map[string]string{"-f --file": "write"}, Operands: "read..."}, modeSource{When: "-O --to-stdout", Flags: map[string]string(nil), Operands: "text"}, modeSource{When: "-x --extract", Flags: map[string]string{"-C --directory": "write"}, Operands: "text"}}, Effects: byPhrase{"-t|--list": "read", "otherwise": "change files"}}
	}},
	{names: "touch", builtIn: func() source {
		return source{Flags: map[string]string{"-d -t --date": "text", "-r --reference": "list"}, Operands: "write..."}
	}},
	{names: "tree", builtIn: func() source {
		return source{Traits: "recursive here", Flags: map[string]string{"-L -I -P --max-depth --exclude": "text", "-o": "write"}, Operands: "list...", Effects: byPhrase{"": "read"}}
	}},
	{names: "truncate", builtIn: func() source {
		return source{Traits: "overwrites", Flags: map[string]string{"-r --reference": "list", "-s --size": "text"}, Operands: "write..."}
	}},
	{names: "unzip", builtIn: func() source {
		return source{Flags: map[string]string{"-P": "secret", "-d": "write", "-x": "text"}, Operands: "read", Effects: byPhrase{"-l|-t|-v|-p|-Z": "read", "otherwise": "change files"}}
	}},
	{names: "zip", builtIn: func() source {
		return source{Flags: map[string]string{"-P --password": "secret", "-TT --unzip-command": "shell", "-r -R --recursive": "recursive", "-x -i -b": "text"}, Operands: "write read...", Modes: []modeSource{modeSource{When: "-m --move", Flags: map[string]string(nil), Operands: "write read+delete..."}}}
	}},
	{names: "zstd unzstd", builtIn: func() source {
		return source{Traits: "unpacks", Flags: map[string]string{"-T": "text", "-o": "write", "-r --recursive": "recursive"}, Operands: "read+write...", Modes: []modeSource{modeSource{When: "-c -t -l -k --stdout --test --list --keep", Flags: map[string]string(nil), Operands: "read..."}}}
	}},
}

var gitEntries = []*entry{
	{names: "bfg git-filter-repo", builtIn: func() source { return source{Effects: byPhrase{"": "destroy history"}} }},
	{names: "gh", builtIn: func() source {
		return source{ActsOn: "forge", Flags: map[string]string{"--base --head --limit --label --search --notes --org --hostname --raw-field": "text", "--token": "secret", "--with-token --stdin": "secret-input", "-F --body-file --notes-file --env-file": "read", "-R -X -H -q -t -b -B -L -l -m --repo --method --header --jq --json --template --title --body": "text"}, Operands: "text", Effects: byPhrase{"* checkout|download": "change files", "* list|ls|view|status|diff|checks|watch|trace": "read", "alias|cache|label|extension|config delete": "change", "api !-X|--method|-f|-F|--field|--raw-field|--input": "read", "api -X=DELETE|-X=delete|--method=DELETE|--method=delete": "destroy", "api -X=GET|--method=GET": "read", "api graphql !*mutation*|--input": "read", "api repos/* -f=private=false|-F=private=false|-f=visibility=public|-F=visibility=public": "grant", "auth login|logout|switch|refresh|setup-git": "change files", "auth status -t|--show-token": "reveal", "auth token": "reveal", "gist create|new -p|--public": "grant", "issue|gist|run|project|ssh-key|gpg-key|codespace delete": "destroy", "otherwise": "change", "pr merge --admin": "weaken", "release create !-d|--draft": "publish registry", "release delete|delete-asset": "destroy", "repo clone": "change files", "repo create|new --public --push": "grant", "repo delete|archive": "destroy", "repo deploy-key delete": "destroy", "repo edit --visibility": "grant", "secret|variable delete|remove": "destroy", "status|search|browse|version": "read", "workflow disable": "weaken"}}
	}, subcommands: []*entry{
		{names: "api", builtIn: func() source {
			return source{Flags: map[string]string{"--input": "read", "-F --field": "data", "-f": "text"}}
		}},
		{names: "gist", builtIn: func() source { return source{} }, subcommands: []*entry{
			{names: "create", builtIn: func() source {
				return source{Flags: map[string]string{"-d -f --desc --filename": "text"}, Operands: "read..."}
			}},
		}},
		{names: "pr", builtIn: func() source { return source{} }, subcommands: []*entry{
			{names: "merge", builtIn: func() source { return source{Flags: map[string]string{"-m": "switch"}} }},
		}},
		{names: "release", builtIn: func() source { return source{} }, subcommands: []*entry{
			{names: "create upload", builtIn: func() source {
				return source{Flags: map[string]string{"-n --target": "text"}, Operands: "text read..."}
			}},
		}},
		{names: "secret variable", builtIn: func() source { return source{} }, subcommands: []*entry{
			{names: "set", builtIn: func() source {
				return source{Traits: "secret-input", Flags: map[string]string{"-b --body": "secret", "-e -a -r --env --app --repos": "text", "-f": "read"}, Operands: "text secret"}
			}},
		}},
	}},
	{names: "git", builtIn: func() source {
		return source{Traits: "flags-first", Flags: map[string]string{"--exec-path": "attached text", "--git-dir --work-tree --namespace --config-env --attr-source": "text", "-C": "dir", "-c": "setting", "-p -P --paginate --no-pager --bare --no-optional-locks --literal-pathspecs --no-replace-objects": "switch"}, Operands: "text", Output: byPhrase{"rev-parse $ --show-toplevel !--git*|--show-p*|--abbrev*|--is*|--work-tree*": "repository-root"}}
	}, subcommands: []*entry{
		{names: "add stage", builtIn: func() source {
			return source{Flags: map[string]string{"--chmod": "text", "--pathspec-from-file": "read", "-n --dry-run": "inert"}, Operands: "list...", Effects: byPhrase{"": "change worktree"}}
		}},
		{names: "apply", builtIn: func() source {
			return source{Flags: map[string]string{"-p -t --directory --exclude --include": "text"}, Operands: "read...", Effects: byPhrase{"": "change worktree"}}
		}},
		{names: "archive format-patch", builtIn: func() source {
			return source{Flags: map[string]string{"--exec": "shell", "--format --prefix": "text", "--remote": "repo", "-o --output": "write"}}
		}},
		{names: "bisect", builtIn: func() source { return source{} }, subcommands: []*entry{
			{names: "run", builtIn: func() source { return source{Operands: "command"} }},
		}},
		{names: "blame annotate", builtIn: func() source {
			return source{Flags: map[string]string{"--contents": "read", "-L": "text"}, Operands: "revision...", Effects: byPhrase{"": "read"}}
		}},
		{names: "branch", builtIn: func() source {
			return source{Traits: "abbreviates", Flags: map[string]string{"--set-upstream --delete --force --move --merged --copy --contains --list --all --remotes": "switch", "-u --set-upstream-to --sort --format --points-at": "text"}, Effects: byPhrase{"$ !-u|--set-upstream-to|--unset-upstream": "read", "--list|--contains|--merged": "read", "-D": "destroy history", "otherwise": "change history"}}
		}},
		{names: "checkout", builtIn: func() source {
			return source{Traits: "abbreviates", Flags: map[string]string{"--force --detach --track --guess --merge --patch --ours --theirs --quiet --progress --overlay": "switch", "--overwrite-ignore --recurse-submodules --pathspec-file-nul": "switch", "--pathspec-from-file": "read", "-b -B -U --orphan --conflict --unified --inter-hunk-context": "text"}, Effects: byPhrase{"-f|--force|--": "destroy worktree", ".": "destroy worktree", "...": "change worktree"}}
		}},
		{names: "clean", builtIn: func() source {
			return source{Traits: "abbreviates", Flags: map[string]string{"--force --dry-run --interactive --quiet --no-force --no-dry-run": "switch", "-e --exclude": "text"}, Effects: byPhrase{"!-n": "destroy worktree", "otherwise": "read"}}
		}},
		{names: "clone", builtIn: func() source {
			return source{Flags: map[string]string{"--upload-pack --receive-pack --exec -u": "shell", "-b -o -j --branch --origin --depth --filter --reference": "text", "-c --config": "setting"}, Operands: "repo write"}
		}},
		{names: "commit", builtIn: func() source {
			return source{Traits: "abbreviates", Flags: map[string]string{"--all --amend --allow-empty --allow-empty-message --no-verify --no-verbose --no-edit": "switch", "--no-gpg-sign --verify --verbose --edit --signoff --dry-run": "switch", "--reedit-message --cleanup --template": "text", "-F --file": "read", "-m --message -c -C -t --author --date --fixup --squash --trailer --reuse-message": "text", "-u -S": "attached text"}, Effects: byPhrase{"": "change history"}}
		}},
		{names: "config", builtIn: func() source {
			return source{Traits: "abbreviates", Flags: map[string]string{"--global --system --local --unset --unset-all --get --get-all --list --add": "switch", "--type --default": "text", "-f --file": "path"}, Effects: byPhrase{"-l|--list|--get*": "read", "get|list": "read"}}
		}},
		{names: "diff", builtIn: func() source {
			return source{Flags: map[string]string{"--output": "write", "-S -G -L -n --grep --author --since --until --max-count --diff-filter": "text"}, Operands: "revision...", Modes: []modeSource{modeSource{When: "--stat --name-only --name-status --quiet", Flags: map[string]string(nil), Operands: "text"}}, Effects: byPhrase{"": "read"}}
		}},
		{names: "difftool mergetool", builtIn: func() source { return source{Flags: map[string]string{"-t --tool": "text", "-x --extcmd": "shell"}} }},
		{names: "fetch", builtIn: func() source {
			return source{Flags: map[string]string{"--upload-pack --receive-pack --exec": "shell", "-j --depth --deepen --filter": "text"}, Operands: "repo", Effects: byPhrase{"": "change history"}}
		}},
		{names: "filter-branch", builtIn: func() source {
			return source{Flags: map[string]string{"--subdirectory-filter -d": "text", "--tag-name-filter --setup": "shell", "--tree-filter --index-filter --env-filter --msg-filter --commit-filter --parent-filter": "shell"}, Effects: byPhrase{"": "destroy history"}}
		}},
		{names: "filter-repo", builtIn: func() source {
			return source{Traits: "abbreviates", Flags: map[string]string{"--force --dry-run --analyze --invert-paths": "switch", "--path --path-glob --replace-text --refs": "text"}, Effects: byPhrase{"": "destroy history"}}
		}},
		{names: "gc", builtIn: func() source {
			return source{Traits: "abbreviates", Flags: map[string]string{"--prune --aggressive --auto --force --quiet --no-prune": "switch"}}
		}},
		{names: "grep", builtIn: func() source {
			return source{Flags: map[string]string{"--no-index --untracked": "recursive searches", "-A -B -C -m -e --regexp --after-context --before-context --context --max-count": "text", "-O --open-files-in-pager": "attached shell", "-f --file": "read"}, Operands: "text revision...", Modes: []modeSource{modeSource{When: "--no-index&-e --no-index&-f --untracked&-e --untracked&-f", Flags: map[string]string(nil), Operands: "read..."}, modeSource{When: "--no-index --untracked", Flags: map[string]string(nil), Operands: "text read..."}, modeSource{When: "-e -f", Flags: map[string]string(nil), Operands: "revision..."}}, Effects: byPhrase{"": "read"}}
		}},
		{names: "hash-object", builtIn: func() source {
			return source{Flags: map[string]string{"-p -t --directory --exclude --include": "text"}, Operands: "read..."}
		}},
		{names: "init", builtIn: func() source { return source{Effects: byPhrase{"": "change worktree"}} }},
		{names: "log whatchanged shortlog", builtIn: func() source {
			return source{Flags: map[string]string{"--output": "write", "-S -G -L -n --grep --author --since --until --max-count --diff-filter": "text"}, Modes: []modeSource{modeSource{When: "-p -u --patch", Flags: map[string]string(nil), Operands: "revision..."}}, Effects: byPhrase{"": "read"}}
		}},
		{names: "ls-remote", builtIn: func() source {
			return source{Flags: map[string]string{"--upload-pack --receive-pack --exec": "shell", "-j --depth --deepen --filter": "text"}, Operands: "repo", Effects: byPhrase{"": "read"}}
		}},
		{names: "merge pull cherry-pick revert am", builtIn: func() source {
			return source{Traits: "abbreviates", Flags: map[string]string{"--abort --continue --skip --quit --no-verify --no-verify-signatures --ff --ff-only --force": "switch", "--squash": "switch", "--upload-pack --receive-pack --exec": "shell", "-F --file": "read", "-m --message -s -X --strategy --strategy-option": "text"}, Effects: byPhrase{"": "change history"}}
		}},
		{names: "mv", builtIn: func() source {
			return source{Flags: map[string]string{"-f --force": "overwrites", "-n --dry-run": "inert"}, Operands: "move... target"}
		}},
		{names: "prune", builtIn: func() source {
			return source{Traits: "abbreviates", Flags: map[string]string{"--dry-run --verbose --progress": "switch", "--expire": "text"}}
		}},
		{names: "push", builtIn: func() source {
			return source{Target: "git", Traits: "abbreviates", Flags: map[string]string{"--force --force-with-lease --force-if-includes --follow-tags --delete --dry-run --mirror": "switch", "--no-verify --no-verbose --no-force --no-force-with-lease": "switch", "--prune --progress --porcelain --all --atomic --tags --thin --set-upstream --verify --verbose": "switch", "--repo": "repo", "--upload-pack --receive-pack --exec": "shell", "-o --push-option": "text"}, Operands: "repo", Effects: byPhrase{"!-n": "change history", "* ... +*|:*": "destroy history", "-f|--force*|-d|--delete|--mirror|--prune": "destroy history", "otherwise": "read"}}
		}},
		{names: "rebase", builtIn: func() source {
			return source{Traits: "abbreviates", Flags: map[string]string{"--abort --continue --skip --quit --root --interactive --no-verify --autosquash --autostash": "switch", "-s -X --onto --strategy --strategy-option": "text", "-x --exec": "shell"}, Effects: byPhrase{"": "change history"}}
		}},
		{names: "reflog", builtIn: func() source {
			return source{Traits: "abbreviates", Flags: map[string]string{"--all --dry-run --rewrite --updateref --stale-fix --verbose": "switch", "-n --expire --expire-unreachable": "text"}}
		}},
		{names: "remote", builtIn: func() source { return source{Effects: byPhrase{"$": "read", "show|get-url": "read"}} }, subcommands: []*entry{
			{names: "add set-url", builtIn: func() source { return source{Flags: map[string]string{"-t -m": "text"}, Operands: "text repo"} }},
		}},
		{names: "reset", builtIn: func() source {
			return source{Traits: "abbreviates", Flags: map[string]string{"--hard --soft --mixed --merge --keep --patch --quiet": "switch", "--pathspec-from-file": "read"}, Effects: byPhrase{"--hard": "destroy worktree", "...": "change worktree"}}
		}},
		{names: "restore", builtIn: func() source {
			return source{Traits: "abbreviates", Flags: map[string]string{"--pathspec-from-file": "read", "--staged --worktree --patch --ours --theirs --merge --quiet --overlay": "switch", "-s --source --conflict": "text"}, Effects: byPhrase{"!-S|--staged": "destroy worktree", "-W|--worktree": "destroy worktree", "...": "change worktree"}}
		}},
		{names: "rm", builtIn: func() source {
			return source{Traits: "abbreviates", Flags: map[string]string{"--force --quiet --ignore-unmatch": "switch", "-n --dry-run --cached": "inert", "-r": "recursive"}, Operands: "delete..."}
		}},
		{names: "show cat-file", builtIn: func() source {
			return source{Flags: map[string]string{"--output": "write", "-S -G -L -n --grep --author --since --until --max-count --diff-filter": "text"}, Operands: "revision...", Modes: []modeSource{modeSource{When: "--stat --name-only --name-status -e -s -t", Flags: map[string]string{"--output": "write"}, Operands: "text"}}, Effects: byPhrase{"": "read"}}
		}},
		{names: "stash", builtIn: func() source {
			return source{Traits: "abbreviates", Flags: map[string]string{"--all --include-untracked --keep-index": "switch", "-m --message": "text"}, Effects: byPhrase{"drop|clear": "destroy worktree", "list|show": "read", "otherwise": "change worktree"}}
		}},
		{names: "status rev-parse rev-list ls-files ls-tree describe merge-base show-ref for-each-ref check-ignore help version", builtIn: func() source { return source{Effects: byPhrase{"": "read"}} }},
		{names: "submodule", builtIn: func() source {
			return source{Traits: "abbreviates", Flags: map[string]string{"--force --all --init --recursive": "switch"}}
		}, subcommands: []*entry{
			{names: "add", builtIn: func() source { return source{Flags: map[string]string{"-b --name": "text"}, Operands: "repo"} }},
			{names: "foreach", builtIn: func() source { return source{Operands: "words"} }},
		}},
		{names: "switch", builtIn: func() source {
			return source{Traits: "abbreviates", Flags: map[string]string{"--force --discard-changes --detach --track --guess --merge --quiet": "switch", "-c -C --create --force-create --orphan --conflict": "text"}, Effects: byPhrase{"-f|--force|--discard-changes": "destroy worktree", "...": "change worktree"}}
		}},
		{names: "tag notes", builtIn: func() source {
			return source{Traits: "abbreviates", Flags: map[string]string{"--delete --force --list --annotate": "switch", "-F --file": "read", "-m --message -u --sort --format --points-at": "text"}, Effects: byPhrase{"$": "read", "-l|--list": "read", "otherwise": "change history"}}
		}},
		{names: "update-ref", builtIn: func() source { return source{Flags: map[string]string{"-m": "text"}} }},
		{names: "worktree", builtIn: func() source {
			return source{Traits: "abbreviates", Flags: map[string]string{"--force --dry-run --detach": "switch", "-b -B --reason --expire": "text"}}
		}},
	}},
	{names: "glab", builtIn: func() source { return source{Like: "gh", Effects: byPhrase{"variable get|export": "reveal"}} }},
	{names: "hg", builtIn: func() source {
		return source{Traits: "subcommands", Flags: map[string]string{"-m -R -r --message": "text"}, Operands: "text", Effects: byPhrase{"purge !-p|--print": "destroy worktree", "purge -p|--print": "read", "revert !-n": "destroy worktree", "strip": "destroy history", "update|up -C|--clean": "destroy worktree"}}
	}},
	{names: "jj sl git-lfs", builtIn: func() source {
		return source{Traits: "subcommands", Flags: map[string]string{"-m -R -r --message": "text"}, Operands: "text"}
	}},
	{names: "pre-commit lefthook husky", builtIn: func() source { return source{Effects: byPhrase{"uninstall": "weaken hooks"}} }},
	{names: "svn", builtIn: func() source {
		return source{Traits: "subcommands", Flags: map[string]string{"-m -R -r --message": "text"}, Operands: "text", Effects: byPhrase{"revert": "destroy worktree"}}
	}},
}

var languagesEntries = []*entry{
	{names: "R Rscript", builtIn: func() source {
		return source{Language: "r", Flags: map[string]string{"-e": "code", "-f --file": "script"}, Operands: "script params"}
	}},
	{names: "cargo", builtIn: func() source {
		return source{Traits: "subcommands whole-flags plus-flags", Flags: map[string]string{"--color": "text", "--token": "secret", "-p -j -F -Z --package --features --target --bin --manifest-path --config --registry": "text"}, Operands: "text", Effects: byPhrase{"metadata|tree|search|version": "read", "otherwise": "change files", "publish|yank !-n": "publish registry", "release -x|--execute": "publish registry", "run|r": "run", "test|t|nextest|bench": "test"}}
	}, subcommands: []*entry{
		{names: "add install binstall", builtIn: func() source {
			return source{Ecosystem: "cargo", Flags: map[string]string{"--git --index": "registry", "--version --vers --path --branch --tag --rev --root --rename --profile --example": "text"}, Operands: "package..."}
		}},
		{names: "login", builtIn: func() source { return source{Operands: "secret"} }},
	}},
	{names: "deno", builtIn: func() source {
		return source{Operands: "text", Effects: byPhrase{"otherwise": "run", "publish": "publish registry", "run http:*|https:*": "run-download", "test": "test"}}
	}, subcommands: []*entry{
		{names: "eval", builtIn: func() source { return source{Language: "javascript", Operands: "code params"} }},
		{names: "run", builtIn: func() source {
			return source{Language: "javascript", Flags: map[string]string{"-c --config": "text"}, Operands: "script params"}
		}},
	}},
	{names: "dotnet", builtIn: func() source {
		return source{Traits: "subcommands", Effects: byPhrase{"ef database drop": "reset database", "ef database update": "change database", "ef database update 0": "reset database", "nuget push|delete": "publish registry", "test": "test"}}
	}, subcommands: []*entry{
		{names: "nuget", builtIn: func() source {
			return source{Flags: map[string]string{"-k -sk -p --api-key --symbol-api-key --password": "secret"}}
		}},
		{names: "user-secrets", builtIn: func() source { return source{} }, subcommands: []*entry{
			{names: "set", builtIn: func() source { return source{Operands: "text secret"} }},
		}},
	}},
	{names: "expect tclsh wish", builtIn: func() source {
		return source{Language: "tcl", Flags: map[string]string{"-c": "code", "-f": "script"}, Operands: "script params"}
	}},
	{names: "flutter dart", builtIn: func() source {
		return source{Traits: "subcommands", Effects: byPhrase{"pub publish": "publish registry", "test": "test"}}
	}, subcommands: []*entry{
		{names: "create", builtIn: func() source { return source{Like: "create-*"} }},
	}},
	{names: "gcc cc clang g++ c++ clang++ rustc", builtIn: func() source {
		return source{Traits: "whole-flags", Flags: map[string]string{"-I -L -D -l -x": "text", "-o": "write"}}
	}},
	{names: "go", builtIn: func() source {
		return source{Traits: "subcommands whole-flags", Flags: map[string]string{"-C": "dir", "-exec -toolexec": "shell", "-o": "write", "-run -bench -tags -ldflags -gcflags -count -timeout -p": "text"}, Effects: byPhrase{"env !-w|-u": "read", "otherwise": "change files", "run|generate|tool": "run", "test": "test", "version|list|doc|vet|help": "read"}}
	}, subcommands: []*entry{
		{names: "get install", builtIn: func() source { return source{Ecosystem: "go", Operands: "package+path..."} }},
		{names: "run", builtIn: func() source { return source{Ecosystem: "go", Operands: "package+path path..."} }},
	}},
	{names: "gradle gradlew", builtIn: func() source {
		return source{Traits: "whole-flags", Effects: byPhrase{"... flywayclean": "reset database", "... flywaymigrate": "change database", "... publish|publishplugins|publishsigned|publish*central*|publish*repository": "publish registry", "... test|check|*:test|*unittest|integrationtest": "test"}}
	}},
	{names: "java javac xcodebuild ffmpeg", builtIn: func() source { return source{Traits: "whole-flags"} }},
	{names: "julia", builtIn: func() source {
		return source{Language: "julia", Flags: map[string]string{"-e -E --eval": "code"}, Operands: "script params"}
	}},
	{names: "lua luajit", builtIn: func() source {
		return source{Language: "lua", Flags: map[string]string{"-e": "code", "-l": "text"}, Operands: "script params"}
	}},
	{names: "mix", builtIn: func() source {
		return source{Traits: "subcommands", Effects: byPhrase{"ecto.drop|ecto.reset": "reset database", "ecto.migrate|ecto.rollback|ecto.create": "change database", "hex.publish": "publish registry", "test": "test"}}
	}},
	{names: "mvn mvnw", builtIn: func() source {
		return source{Traits: "whole-flags", Effects: byPhrase{"... deploy|release:perform": "publish registry", "... flyway:clean|liquibase:dropall": "reset database", "... flyway:migrate|liquibase:update": "change database", "... test|verify": "test"}}
	}},
	{names: "node nodejs", builtIn: func() source {
		return source{Language: "javascript", Flags: map[string]string{"-c --check -v": "inert", "-e -p -pe --eval --print": "code", "-r -C --require --import --loader --conditions --env-file --input-type --tsconfig --run": "text"}, Operands: "script params", Modes: []modeSource{modeSource{When: "-e -p -pe --eval --print", Flags: map[string]string(nil), Operands: "params"}, modeSource{When: "--test", Flags: map[string]string(nil), Operands: "path..."}}, Effects: byPhrase{"--test": "test", "otherwise": "run"}}
	}},
	{names: "osascript", builtIn: func() source {
		return source{Language: "applescript", Flags: map[string]string{"-e": "code", "-l -s": "text"}, Operands: "script params"}
	}},
	{names: "perl", builtIn: func() source {
		return source{Language: "perl", Flags: map[string]string{"-I": "text", "-e -E": "code", "-i -M -m -F -C -x": "attached text"}, Operands: "script params", Modes: []modeSource{modeSource{When: "-e&-i -E&-i", Flags: map[string]string(nil), Operands: "write..."}, modeSource{When: "-e&-n -e&-p -E&-n -E&-p", Flags: map[string]string(nil), Operands: "read..."}, modeSource{When: "-e -E", Flags: map[string]string(nil), Operands: "path..."}}}
	}},
	{names: "php", builtIn: func() source {
		return source{Language: "php", Flags: map[string]string{"-S": "text inert", "-d -c -t": "text", "-f": "script", "-l -v -m -i": "inert", "-r -R -B -E": "code"}, Operands: "script params", Modes: []modeSource{modeSource{When: "-r -R -f", Flags: map[string]string(nil), Operands: "params"}}, Effects: byPhrase{"*artisan test": "test", "*artisan|*console migrate|migrate:rollback|db:seed|doctrine:migrations:migrate|doctrine:fixtures:load !--pretend": "change database", "*phpunit|*pest": "test", "... migrate:fresh|migrate:reset|migrate:refresh|db:wipe|doctrine:database:drop|doctrine:schema:drop": "reset database", "otherwise": "run"}}
	}},
	{names: "python pypy py ipython", builtIn: func() source {
		return source{Language: "python", Flags: map[string]string{"-V": "inert", "-W -X": "text", "-c": "code", "-m": "command"}, Operands: "script params", Modes: []modeSource{modeSource{When: "-c", Flags: map[string]string(nil), Operands: "params"}}, Effects: byPhrase{"*manage.py flush|reset_db": "reset database", "*manage.py migrate * zero": "reset database", "*manage.py migrate|loaddata|createsuperuser !--plan|--check": "change database", "*manage.py shell ... *.objects.all*.delete*": "reset database", "*manage.py showmigrations|sqlmigrate|dumpdata|inspectdb|check": "read database", "*manage.py test": "test", "otherwise": "run"}}
	}},
	{names: "ruby jruby irb", builtIn: func() source {
		return source{Language: "ruby", Flags: map[string]string{"-C": "dir", "-c": "inert", "-e": "code", "-i -F -W": "attached text", "-r -I": "text"}, Operands: "script params", Modes: []modeSource{modeSource{When: "-e&-i -E&-i", Flags: map[string]string(nil), Operands: "write..."}, modeSource{When: "-e&-n -e&-p -E&-n -E&-p", Flags: map[string]string(nil), Operands: "read..."}, modeSource{When: "-e -E", Flags: map[string]string(nil), Operands: "path..."}}}
	}},
	{names: "sh bash rbash dash ash zsh ksh mksh pdksh posh yash hush csh tcsh fish", builtIn: func() source {
		return source{Traits: "plus-flags", Language: "shell", Flags: map[string]string{"--command": "shell", "--rcfile --init-file": "script", "-n --no-execute": "inert", "-o +o -O +O": "text"}, Operands: "script params", Modes: []modeSource{modeSource{When: "-c", Flags: map[string]string(nil), Operands: "shell params"}, modeSource{When: "-s", Flags: map[string]string(nil), Operands: "params"}}}
	}},
	{names: "swift bazel", builtIn: func() source { return source{Traits: "subcommands", Effects: byPhrase{"test": "test"}} }},
	{names: "tsx ts-node zx", builtIn: func() source {
		return source{Traits: "packaged", Language: "javascript", Flags: map[string]string{"-c --check": "inert", "-e -p -pe --eval --print": "code", "-r -C --require --import --loader --conditions --env-file --input-type --tsconfig": "text"}, Operands: "script params", Modes: []modeSource{modeSource{When: "-e -p -pe --eval --print", Flags: map[string]string(nil), Operands: "params"}, modeSource{When: "--test", Flags: map[string]string(nil), Operands: "path..."}}}
	}},
}

var networkEntries = []*entry{
	{names: "aria2c axel fetch lwp-download", builtIn: func() source {
		return source{Traits: "saves", Flags: map[string]string{"-d --dir": "savedir", "-o --out --output": "save", "-x -s -n": "text"}, Operands: "url..."}
	}},
	{names: "curl", builtIn: func() source {
		return source{Traits: "overwrites", Flags: map[string]string{"--connect-to --resolve --retry --retry-delay --retry-max-time --max-redirs --max-filesize": "text", "--data-raw": "text", "--header --proxy-header --url-query --variable --write-out": "data", "--limit-rate --interface --proto --proto-redir --form-string --aws-sigv4": "text", "--max-time --range --proxy --noproxy --request --connect-timeout": "text", "--output-dir": "savedir", "--unix-socket --socks5 --socks5-hostname --ciphers --tls-max --mail-from --mail-rcpt": "text", "--url": "url", "-A -C -e -m -r -x -X -y -Y -z -Q --user-agent --continue-at --referer": "text", "-E --cert --key --cacert --capath --netrc-file": "list", "-O --remote-name --remote-name-all": "saves", "-T --upload-file -K --config": "read", "-V": "inert", "-d -F -H -w --data --data-ascii --data-binary --data-urlencode --json --form": "data", "-o --output -D --dump-header -c --cookie-jar --trace --trace-ascii --stderr": "write", "-u -U -b --user --proxy-user --cookie --oauth2-bearer --pass --tlspassword": "secret"}, Operands: "url...", Effects: byPhrase{"-X=DELETE|-X=delete|--request=DELETE|--request=delete": "change", "-X=P*|--request=P*|-T|--upload-file|-F|--form*|--json|-K|--config": "change", "-d|--data* !-G|--get": "change", "otherwise": "read"}}
	}},
	{names: "htpasswd", builtIn: func() source {
		return source{Modes: []modeSource{modeSource{When: "-n&-b", Flags: map[string]string(nil), Operands: "text secret"}, modeSource{When: "-b", Flags: map[string]string(nil), Operands: "write text secret"}}}
	}},
	{names: "http https xh xhs curlie", builtIn: func() source {
		return source{Flags: map[string]string{"-A --session": "text", "-a --auth": "secret", "-d --download": "saves", "-o --output": "write"}, Operands: "url data..."}
	}, subcommands: []*entry{
		{names: "*", builtIn: func() source { return source{} }},
		{names: "GET POST PUT PATCH DELETE HEAD OPTIONS get post put patch delete", builtIn: func() source { return source{} }},
	}},
	{names: "ldapsearch ldapadd ldapmodify ldapwhoami", builtIn: func() source { return source{Flags: map[string]string{"-w": "secret"}} }},
	{names: "lftp", builtIn: func() source {
		return source{Flags: map[string]string{"-p -e -c": "text", "-u": "secret"}, Operands: "host"}
	}},
	{names: "lynx w3m links elinks", builtIn: func() source { return source{Traits: "whole-flags", Operands: "url..."} }},
	{names: "mail mailx mutt sendmail", builtIn: func() source {
		return source{Flags: map[string]string{"-a -A": "read", "-s -c -b -r": "text"}, Operands: "text"}
	}},
	{names: "mosquitto_pub mosquitto_sub", builtIn: func() source { return source{Flags: map[string]string{"-P --pw": "secret"}} }},
	{names: "nc ncat netcat", builtIn: func() source {
		return source{Flags: map[string]string{"-e -c --exec --sh-exec": "shell", "-o": "write", "-p -s -w -i -q -x -X": "text"}, Operands: "host", Modes: []modeSource{modeSource{When: "-l --listen", Flags: map[string]string(nil), Operands: "text"}}, Effects: byPhrase{"-e|-c|--exec|--sh-exec|--lua-exec": "serve-shell"}}
	}},
	{names: "ping ping6 traceroute dig nslookup host whois", builtIn: func() source {
		return source{Flags: map[string]string{"-c -i -W -w -t -p": "text"}, Operands: "host", Effects: byPhrase{"": "read"}}
	}},
	{names: "rclone", builtIn: func() source {
		return source{ActsOn: "cloud", Traits: "recursive remote-paths", Flags: map[string]string{"--config --exclude --include --transfers": "text", "-n --dry-run": "inert"}, Operands: "text", Effects: byPhrase{"config show|dump": "reveal", "deletefile|cleanup": "destroy", "ls*|cat|size|about|check|tree|version": "read", "otherwise": "change", "purge|delete|sync !-n": "destroy"}}
	}, subcommands: []*entry{
		{names: "cat", builtIn: func() source { return source{Operands: "read"} }},
		{names: "copy copyto", builtIn: func() source { return source{Operands: "read target"} }},
		{names: "delete purge", builtIn: func() source { return source{Operands: "delete"} }},
		{names: "move moveto", builtIn: func() source { return source{Operands: "move target"} }},
		{names: "sync", builtIn: func() source { return source{Traits: "prunes", Operands: "read target"} }},
	}},
	{names: "rsync", builtIn: func() source {
		return source{Traits: "remote-paths ssh overwrites", Flags: map[string]string{"--backup-dir --suffix --max-size --min-size": "text", "--del --delete --delete-before --delete-during --delete-delay --delete-after": "prunes", "--delete-excluded": "prunes", "--files-from --exclude-from --include-from": "read", "--log-file": "write", "--password-file": "list", "-b --backup --ignore-existing": "keeps", "-e --rsh --rsync-path": "shell", "-f -B -T --filter --exclude --include --chmod --chown --bwlimit --port --timeout --link-dest": "text", "-n --dry-run --list-only": "inert", "-r -a --recursive --archive": "recursive"}, Operands: "read... target", Modes: []modeSource{modeSource{When: "--remove-source-files", Flags: map[string]string(nil), Operands: "move... target"}}}
	}},
	{names: "scp", builtIn: func() source {
		return source{Traits: "remote-paths ssh overwrites", Flags: map[string]string{"-F": "read", "-S": "shell", "-c -J -l -P -X": "text", "-i": "list", "-o": "setting", "-r": "recursive"}, Operands: "read... target"}
	}},
	{names: "sftp", builtIn: func() source {
		return source{Traits: "ssh", Flags: map[string]string{"-F -b": "read", "-S -D": "shell", "-c -J -l -P -B -R": "text", "-i": "list", "-o": "setting"}, Operands: "host"}
	}},
	{names: "smbclient rpcclient", builtIn: func() source { return source{Flags: map[string]string{"-U --user --password": "secret"}} }},
	{names: "socat", builtIn: func() source {
		return source{Traits: "whole-flags", Operands: "socket...", Effects: byPhrase{"... exec:*sh*|system:*": "serve-shell"}}
	}},
	{names: "ssh autossh mosh rsh", builtIn: func() source {
		return source{Traits: "remote opens-shell ssh", Flags: map[string]string{"-E": "write", "-F": "read", "-G -V": "inert", "-c -J -l -p -b -B -D -e -I -L -m -O -P -Q -R -S -w -W": "text", "-i": "list", "-o": "setting"}, Operands: "host words"}
	}},
	{names: "ssh-copy-id ssh-keyscan", builtIn: func() source {
		return source{Traits: "ssh", Flags: map[string]string{"-F": "read", "-c -J -l -p -t": "text", "-i": "list", "-o": "setting"}, Operands: "host"}
	}},
	{names: "telnet ftp tftp", builtIn: func() source { return source{Flags: map[string]string{"-l -u -p -e -c": "text"}, Operands: "host"} }},
	{names: "websocat wscat", builtIn: func() source { return source{Flags: map[string]string{"-H": "text", "-c": "url"}, Operands: "url..."} }},
	{names: "wget", builtIn: func() source {
		return source{Traits: "abbreviates saves", Flags: map[string]string{"--password --http-password --ftp-password --proxy-password": "secret", "--spider --quiet --continue": "switch", "--tries --timeout --wait --referer --execute --ca-certificate": "text", "--use-askpass": "shell", "-O --output-document": "save overwrites", "-P --directory-prefix": "savedir", "-U -t -T -w -e -l -A -R -D --user-agent --header --post-data --body-data --method --user": "text", "-V": "inert", "-i --input-file --post-file --body-file --load-cookies --config": "read", "-o -a --output-file --append-output --save-cookies": "write"}, Operands: "url..."}
	}},
}

var packagesEntries = []*entry{
	{names: "_npm-install", builtIn: func() source {
		return source{Ecosystem: "npm", Flags: map[string]string{"--cpu --os --libc --cache-folder --backend --linker --mode": "text", "--omit --include --cache --before --save-prefix --install-strategy --store-dir --network-timeout": "text", "-E -p": "switch"}, Operands: "package..."}
	}},
	{names: "apt apt-get aptitude dnf yum zypper apk", builtIn: func() source {
		return source{ActsOn: "packages", Traits: "subcommands", Flags: map[string]string{"-o -t -c": "text"}, Operands: "text", Effects: byPhrase{"-s|--simulate": "read", "list|show|search|info|policy|depends|rdepends|provides|repolist|check-update|changelog|why": "read", "otherwise": "change", "remove|purge|autoremove|erase|del !-s|--simulate": "destroy"}}
	}},
	{names: "apt-cache apt-file dpkg-query", builtIn: func() source {
		return source{Operands: "text", Effects: byPhrase{"otherwise": "read packages", "update|gencaches": "change packages"}}
	}},
	{names: "brew port snap flatpak winget choco scoop", builtIn: func() source {
		return source{Traits: "subcommands", Effects: byPhrase{"install|upgrade|update|refresh|reinstall|uninstall|remove": "change packages", "list|ls|info|search|find|show|outdated|deps|leaves|doctor|changes|installed": "read packages", "services list|info": "read services"}}
	}},
	{names: "bun", builtIn: func() source {
		return source{Language: "javascript", Flags: map[string]string{"--cwd": "dir", "--registry": "registry", "-F --filter --env-file": "text", "-e -p --eval --print": "code"}, Operands: "text", Effects: byPhrase{"config get *_auth*": "reveal", "install|i|add|update|remove|rm|link": "change packages", "otherwise": "run", "owner|dist-tag rm|remove": "publish registry", "publish|unpublish|deprecate": "publish registry", "run test|test:*": "test", "test": "test"}}
	}, subcommands: []*entry{
		{names: "*", builtIn: func() source { return source{Operands: "tool"} }},
		{names: "add a install i update", builtIn: func() source { return source{Like: "_npm-install"} }},
		{names: "create", builtIn: func() source { return source{Like: "npm create"} }},
		{names: "exec", builtIn: func() source { return source{Operands: "shell"} }},
		{names: "run", builtIn: func() source { return source{Operands: "tool"} }},
		{names: "x", builtIn: func() source { return source{Like: "npx"} }},
	}},
	{names: "bundle bundler composer", builtIn: func() source { return source{Operands: "text"} }, subcommands: []*entry{
		{names: "exec", builtIn: func() source { return source{Operands: "command"} }},
	}},
	{names: "conda mamba micromamba", builtIn: func() source {
		return source{Flags: map[string]string{"--cwd": "dir", "-n -p -c --name --prefix --channel": "text"}, Operands: "text"}
	}, subcommands: []*entry{
		{names: "run", builtIn: func() source { return source{Operands: "command"} }},
	}},
	{names: "corepack", builtIn: func() source { return source{Operands: "text"} }, subcommands: []*entry{
		{names: "*", builtIn: func() source { return source{Operands: "command"} }},
		{names: "enable disable prepare install use up pack", builtIn: func() source { return source{} }},
	}},
	{names: "flit", builtIn: func() source {
		return source{Traits: "subcommands", Effects: byPhrase{"publish|unpublish": "publish registry"}}
	}},
	{names: "gem", builtIn: func() source {
		return source{Traits: "subcommands", Effects: byPhrase{"fetch|unpack|build": "change files", "install|uninstall|update": "change packages", "list|search|info|env|which": "read", "push|yank": "publish registry"}}
	}, subcommands: []*entry{
		{names: "install i update fetch", builtIn: func() source {
			return source{Ecosystem: "gem", Flags: map[string]string{"-s --source": "registry", "-v -i -n -g --version --install-dir --bindir --platform --file": "text"}, Operands: "package+path..."}
		}},
	}},
	{names: "goreleaser", builtIn: func() source { return source{Effects: byPhrase{"release !--snapshot|--skip*": "publish registry"}} }},
	{names: "lerna changeset vsce ovsx jsr", builtIn: func() source {
		return source{Traits: "subcommands packaged", Flags: map[string]string{"--scope --ignore --concurrency": "text"}, Operands: "text", Effects: byPhrase{"publish|unpublish": "publish registry"}}
	}},
	{names: "npm", builtIn: func() source {
		return source{Flags: map[string]string{"--otp": "secret", "--registry": "registry", "-C --prefix": "dir", "-w --workspace --tag --access --loglevel --userconfig": "text"}, Operands: "text", Effects: byPhrase{"config get *_auth*": "reveal", "install|i|ci|add|update|uninstall|remove|rm|link": "change packages", "ls|list|view|info|show|outdated|search|whoami|why|explain|root|prefix|ping": "read", "otherwise": "run", "owner|dist-tag rm|remove": "publish registry", "publish|unpublish|deprecate": "publish registry", "run|run-script test|test:*": "test", "test|t|tst": "test", "token create": "reveal"}}
	}, subcommands: []*entry{
		{names: "ci clean-install publish view info pack", builtIn: func() source { return source{Ecosystem: "npm"} }},
		{names: "create init", builtIn: func() source {
			return source{Like: "create-*", Flags: map[string]string{"--": "switch"}, Operands: "text scaffold"}
		}},
		{names: "exec x", builtIn: func() source {
			return source{Ecosystem: "npm", Traits: "fetches", Flags: map[string]string{"--cache": "text", "-c --call": "shell", "-p --package": "package"}, Operands: "command"}
		}},
		{names: "install i in add isntall update up upgrade install-test it", builtIn: func() source { return source{Like: "_npm-install"} }},
	}},
	{names: "npx pnpx bunx", builtIn: func() source {
		return source{Ecosystem: "npm", Traits: "fetches", Flags: map[string]string{"--registry": "registry", "-c --call": "shell", "-p --package": "package", "-w --workspace --cache": "text", "-y -q --yes --no --no-install --quiet --bun": "switch"}, Operands: "command", Effects: byPhrase{"http:*|https:*": "run-download"}}
	}},
	{names: "nuget", builtIn: func() source {
		return source{Traits: "subcommands", Flags: map[string]string{"-ApiKey -apikey -Password": "secret"}, Effects: byPhrase{"push|delete": "publish registry"}}
	}},
	{names: "pip", builtIn: func() source {
		return source{Traits: "subcommands", Flags: map[string]string{"-f --find-links": "registry", "-i --index-url --extra-index-url": "url", "-r -c --requirement --constraint": "read", "-t --target": "write"}, Effects: byPhrase{"download|wheel": "change files", "install|uninstall": "change packages", "list|show|freeze|check|index|inspect": "read"}}
	}, subcommands: []*entry{
		{names: "install download wheel", builtIn: func() source {
			return source{Ecosystem: "pypi", Flags: map[string]string{"--trusted-host --proxy --timeout --retries --cache-dir --upgrade-strategy --progress-bar --python": "text", "-d -C --dest --config-settings --prefix --root --platform --python-version --no-binary --only-binary": "text", "-e --editable": "package+path", "-i --index-url --extra-index-url": "registry", "-r --requirement --requirements": "read"}, Operands: "package+path..."}
		}},
	}},
	{names: "pipenv rye pixi", builtIn: func() source {
		return source{Flags: map[string]string{"-C --directory": "dir", "-e --spec --python": "text"}, Operands: "text"}
	}, subcommands: []*entry{
		{names: "run", builtIn: func() source { return source{Operands: "command"} }},
	}},
	{names: "pipx", builtIn: func() source {
		return source{Flags: map[string]string{"--python --pip-args": "text", "--spec": "package", "-i --index-url": "registry"}, Operands: "text"}
	}, subcommands: []*entry{
		{names: "install", builtIn: func() source { return source{Like: "pip install"} }},
		{names: "run", builtIn: func() source { return source{Ecosystem: "pypi", Traits: "fetches", Operands: "command"} }},
	}},
	{names: "pnpm", builtIn: func() source {
		return source{Flags: map[string]string{"--otp": "secret", "--registry": "registry", "-C --dir --cwd": "dir", "-F --filter --tag --access --reporter": "text"}, Operands: "text", Effects: byPhrase{"config get *_auth*": "reveal", "install|i|add|update|remove|rm|link": "change packages", "ls|list|view|info|outdated|why": "read", "otherwise": "run", "owner|dist-tag rm|remove": "publish registry", "publish|unpublish|deprecate": "publish registry", "run test|test:*": "test", "test|t|test:*": "test"}}
	}, subcommands: []*entry{
		{names: "*", builtIn: func() source { return source{Operands: "tool"} }},
		{names: "add install i update up upgrade", builtIn: func() source { return source{Like: "_npm-install"} }},
		{names: "create", builtIn: func() source { return source{Like: "npm create"} }},
		{names: "dlx", builtIn: func() source {
			return source{Like: "npx", Flags: map[string]string{"-c": "switch"}, Modes: []modeSource{modeSource{When: "-c --shell-mode", Flags: map[string]string(nil), Operands: "words"}}}
		}},
		{names: "exec", builtIn: func() source {
			return source{Flags: map[string]string{"-p --package": "text"}, Operands: "command", Modes: []modeSource{modeSource{When: "-c --shell-mode", Flags: map[string]string(nil), Operands: "words"}}}
		}},
		{names: "publish", builtIn: func() source { return source{Ecosystem: "npm"} }},
		{names: "run", builtIn: func() source { return source{Operands: "tool"} }},
		{names: "workspace", builtIn: func() source { return source{Operands: "text tool"} }},
	}},
	{names: "pod", builtIn: func() source {
		return source{Traits: "subcommands", Effects: byPhrase{"trunk push|delete": "publish registry"}}
	}},
	{names: "poetry pdm hatch", builtIn: func() source {
		return source{Flags: map[string]string{"--password": "secret", "-C --directory": "dir", "-e --spec --python": "text"}, Operands: "text", Effects: byPhrase{"publish|unpublish": "publish registry"}}
	}, subcommands: []*entry{
		{names: "add", builtIn: func() source {
			return source{Ecosystem: "pypi", Flags: map[string]string{"-G -E --group --extras --source": "text"}, Operands: "package..."}
		}},
		{names: "config", builtIn: func() source { return source{Operands: "text text secret"} }},
		{names: "run", builtIn: func() source { return source{Operands: "command"} }},
	}},
	{names: "release-it publish-module", builtIn: func() source { return source{Effects: byPhrase{"!-d": "publish registry"}} }},
	{names: "sbt", builtIn: func() source {
		return source{Effects: byPhrase{"... publish|publishplugins|publishsigned|publish*central*|publish*repository": "publish registry"}}
	}},
	{names: "semantic-release", builtIn: func() source {
		return source{Traits: "subcommands packaged", Operands: "text", Effects: byPhrase{"!-d": "publish registry"}}
	}},
	{names: "turbo nx", builtIn: func() source {
		return source{Traits: "subcommands packaged", Flags: map[string]string{"--cwd": "dir", "-F --filter --concurrency": "text"}, Operands: "text"}
	}},
	{names: "twine", builtIn: func() source {
		return source{Traits: "subcommands", Flags: map[string]string{"-p --password": "secret"}, Effects: byPhrase{"upload": "publish registry"}}
	}},
	{names: "uv", builtIn: func() source {
		return source{Flags: map[string]string{"--directory": "dir", "--token --password": "secret", "-i -f --index --index-url --default-index --extra-index-url --find-links": "registry", "-p --python --with-requirements --with-editable --extra --group --package --project --env-file": "text", "-w --with --from": "package"}, Operands: "text", Effects: byPhrase{"publish": "publish registry", "run http:*|https:*": "run-download"}}
	}, subcommands: []*entry{
		{names: "add", builtIn: func() source {
			return source{Like: "pip install", Flags: map[string]string{"--optional --branch --tag --rev --script --marker --bounds": "text"}}
		}},
		{names: "pip", builtIn: func() source { return source{} }, subcommands: []*entry{
			{names: "install", builtIn: func() source { return source{Like: "pip install"} }},
		}},
		{names: "publish", builtIn: func() source { return source{Flags: map[string]string{"-t -p": "secret"}} }},
		{names: "run", builtIn: func() source { return source{Ecosystem: "pypi", Operands: "command"} }},
		{names: "sync lock", builtIn: func() source { return source{Ecosystem: "pypi"} }},
		{names: "tool", builtIn: func() source { return source{} }, subcommands: []*entry{
			{names: "install upgrade", builtIn: func() source { return source{Like: "pip install"} }},
			{names: "run", builtIn: func() source { return source{Like: "uvx"} }},
		}},
	}},
	{names: "uvx", builtIn: func() source {
		return source{Ecosystem: "pypi", Traits: "fetches", Flags: map[string]string{"--directory": "dir", "-i -f --index --index-url --default-index --extra-index-url --find-links": "registry", "-p --python --with-requirements --with-editable --extra --group --package --project --env-file": "text", "-w --with --from": "package"}, Operands: "command"}
	}},
	{names: "venv virtualenv", builtIn: func() source {
		return source{Flags: map[string]string{"-p --python --prompt": "text"}, Operands: "text"}
	}},
	{names: "yarn", builtIn: func() source {
		return source{Like: "pnpm", Effects: byPhrase{"npm publish": "publish registry", "upgrade|up": "change packages"}}
	}, subcommands: []*entry{
		{names: "global", builtIn: func() source { return source{} }, subcommands: []*entry{
			{names: "add upgrade", builtIn: func() source { return source{Like: "_npm-install"} }},
		}},
	}},
}

var powershellEntries = []*entry{
	{names: "Add-Content New-Item", builtIn: func() source {
		return source{Traits: "cmdlet", Flags: map[string]string{"-Path -LiteralPath": "write", "-Value -ItemType": "text", "-WhatIf": "inert"}, Operands: "write..."}
	}},
	{names: "Clear-EventLog Disable-BitLocker Disable-WindowsOptionalFeature Uninstall-WindowsFeature Enable-PSRemoting", builtIn: func() source { return source{Traits: "cmdlet", Effects: byPhrase{"": "weaken host"}} }},
	{names: "Clear-RecycleBin Disable-ComputerRestore", builtIn: func() source { return source{Traits: "cmdlet", Effects: byPhrase{"": "destroy backups"}} }},
	{names: "Compress-Archive Expand-Archive", builtIn: func() source {
		return source{Traits: "cmdlet recursive", Flags: map[string]string{"-DestinationPath": "write", "-Path -LiteralPath": "read", "-WhatIf": "inert"}, Operands: "read..."}
	}},
	{names: "ConvertTo-SecureString", builtIn: func() source {
		return source{Traits: "cmdlet", Flags: map[string]string{"-String": "secret"}, Operands: "secret", Effects: byPhrase{"": "read"}}
	}},
	{names: "Copy-Item", builtIn: func() source {
		return source{Traits: "cmdlet overwrites", Flags: map[string]string{"-Destination": "target", "-Path -LiteralPath": "read", "-Recurse": "recursive", "-WhatIf": "inert"}, Operands: "read... target", Modes: []modeSource{modeSource{When: "-Destination", Flags: map[string]string(nil), Operands: "read..."}}}
	}},
	{names: "Disable-NetAdapter", builtIn: func() source { return source{Traits: "cmdlet", Effects: byPhrase{"": "disrupt services"}} }},
	{names: "ForEach-Object New-Object Invoke-Command Set-Alias New-Alias Set-Variable New-Variable", builtIn: func() source { return source{Traits: "cmdlet", Operands: "text"} }},
	{names: "Format-Volume Clear-Disk Initialize-Disk Remove-Partition", builtIn: func() source { return source{Traits: "cmdlet", Effects: byPhrase{"": "destroy disk"}} }},
	{names: "Get-ChildItem", builtIn: func() source {
		return source{Traits: "cmdlet here lists", Flags: map[string]string{"-Path -LiteralPath": "list", "-Recurse": "recursive"}, Operands: "list...", Effects: byPhrase{"": "read"}}
	}},
	{names: "Get-Content Import-Csv Import-Clixml Format-Hex", builtIn: func() source {
		return source{Traits: "cmdlet", Flags: map[string]string{"-Path -LiteralPath": "read"}, Operands: "read...", Effects: byPhrase{"": "read"}, Output: byPhrase{"": "reshaped"}}
	}},
	{names: "Get-FileHash", builtIn: func() source { return source{Like: "Get-Content", Output: byPhrase{"": "summary"}} }},
	{names: "Get-Item Test-Path Resolve-Path Get-Acl", builtIn: func() source {
		return source{Traits: "cmdlet", Flags: map[string]string{"-Path -LiteralPath": "list"}, Operands: "list...", Effects: byPhrase{"": "read"}}
	}},
	{names: "Get-Process Get-Service Get-Command Get-Help Get-Member Get-Date Get-ItemProperty Get-CimInstance Start-Sleep", builtIn: func() source { return source{Traits: "cmdlet", Operands: "text", Effects: byPhrase{"": "read"}} }},
	{names: "Get-Secret Get-AzKeyVaultSecret", builtIn: func() source {
		return source{Traits: "cmdlet", Operands: "text", Effects: byPhrase{"-AsPlainText": "reveal", "otherwise": "read"}}
	}},
	{names: "Invoke-Expression", builtIn: func() source {
		return source{Traits: "cmdlet", Language: "powershell", Flags: map[string]string{"-Command": "code"}, Operands: "code"}
	}},
	{names: "Invoke-Sqlcmd", builtIn: func() source {
		return source{ActsOn: "database", Traits: "cmdlet", Language: "sql", Flags: map[string]string{"-InputFile": "script", "-Password -ConnectionString -AccessToken": "secret", "-Query": "code", "-ServerInstance -Database -Username -ErrorAction": "text"}, Operands: "code", Effects: byPhrase{"": "read"}}
	}},
	{names: "Invoke-WebRequest Invoke-RestMethod Start-BitsTransfer", builtIn: func() source {
		return source{Traits: "cmdlet", Flags: map[string]string{"-InFile": "read", "-Method -Body -Headers -ErrorAction": "text", "-OutFile -Destination": "write", "-Token": "secret", "-Uri -Source": "url"}, Operands: "url"}
	}},
	{names: "Move-Item Rename-Item", builtIn: func() source {
		return source{Traits: "cmdlet", Flags: map[string]string{"-Destination -NewName": "target", "-Force": "overwrites", "-Path -LiteralPath": "move", "-WhatIf": "inert"}, Operands: "move... target", Modes: []modeSource{modeSource{When: "-Destination -NewName", Flags: map[string]string(nil), Operands: "move..."}}}
	}},
	{names: "New-LocalUser Set-LocalUser Enable-LocalUser Disable-LocalUser Remove-LocalUser Add-LocalGroupMember", builtIn: func() source { return source{Traits: "cmdlet", Effects: byPhrase{"": "change accounts"}} }},
	{names: "New-Service Set-Service Stop-Service Suspend-Service Remove-Service", builtIn: func() source { return source{Traits: "cmdlet", Effects: byPhrase{"": "disrupt services"}} }},
	{names: "Register-ScheduledTask Unregister-ScheduledTask Set-ScheduledTask Disable-ScheduledTask", builtIn: func() source { return source{Traits: "cmdlet", Effects: byPhrase{"": "change schedule"}} }},
	{names: "Remove-Item", builtIn: func() source {
		return source{Traits: "cmdlet takes-paths", Flags: map[string]string{"-Path -LiteralPath": "delete", "-Recurse": "recursive", "-WhatIf": "inert"}, Operands: "delete..."}
	}},
	{names: "Select-Object Sort-Object ConvertTo-Json ConvertFrom-Json Out-String Format-Table Format-List", builtIn: func() source {
		return source{Traits: "cmdlet", Operands: "text", Effects: byPhrase{"": "read"}, Output: byPhrase{"": "reshaped"}}
	}},
	{names: "Select-String", builtIn: func() source {
		return source{Traits: "cmdlet", Flags: map[string]string{"-Path -LiteralPath": "read", "-Pattern": "text"}, Operands: "text read...", Modes: []modeSource{modeSource{When: "-Pattern", Flags: map[string]string(nil), Operands: "read..."}}, Effects: byPhrase{"": "read"}}
	}},
	{names: "Set-Acl", builtIn: func() source {
		return source{Traits: "cmdlet", Flags: map[string]string{"-AclObject -ErrorAction": "text", "-Path -LiteralPath": "mode", "-WhatIf": "inert"}, Operands: "mode"}
	}},
	{names: "Set-Content Clear-Content Out-File Tee-Object Export-Csv Export-Clixml", builtIn: func() source {
		return source{Traits: "cmdlet overwrites", Flags: map[string]string{"-Append -NoClobber": "keeps", "-Path -LiteralPath -FilePath": "write", "-Value": "text", "-WhatIf": "inert"}, Operands: "write..."}
	}},
	{names: "Set-ExecutionPolicy", builtIn: func() source {
		return source{Traits: "cmdlet", Operands: "text", Effects: byPhrase{"!-Scope=Process": "weaken host"}}
	}},
	{names: "Set-Item Clear-Item Set-ItemProperty New-ItemProperty Remove-ItemProperty", builtIn: func() source {
		return source{Traits: "cmdlet", Flags: map[string]string{"-Path -LiteralPath": "text"}, Operands: "text", Effects: byPhrase{"": "change host"}}
	}},
	{names: "Set-Location Push-Location Pop-Location Get-Location Join-Path Split-Path", builtIn: func() source {
		return source{Traits: "cmdlet", Flags: map[string]string{"-Path -LiteralPath": "text"}, Operands: "text", Effects: byPhrase{"": "read"}}
	}},
	{names: "Set-MpPreference Add-MpPreference Set-NetFirewallProfile New-NetFirewallRule Disable-NetFirewallRule", builtIn: func() source { return source{Traits: "cmdlet", Effects: byPhrase{"": "weaken host"}} }},
	{names: "Start-Process", builtIn: func() source {
		return source{Traits: "cmdlet", Flags: map[string]string{"-FilePath": "command", "-RedirectStandardInput": "read", "-RedirectStandardOutput -RedirectStandardError": "write", "-Verb": "text", "-WhatIf": "inert", "-WorkingDirectory": "dir"}, Operands: "command", Effects: byPhrase{"-Verb=RunAs": "elevate"}}
	}},
	{names: "Start-Service Restart-Service", builtIn: func() source { return source{Traits: "cmdlet", Effects: byPhrase{"": "start services"}} }},
	{names: "Stop-Computer Restart-Computer", builtIn: func() source { return source{Traits: "cmdlet", Effects: byPhrase{"": "disrupt host"}} }},
	{names: "Stop-Process", builtIn: func() source {
		return source{Traits: "cmdlet", Flags: map[string]string{"-Name": "text"}, Operands: "text", Effects: byPhrase{"": "change processes"}}
	}},
	{names: "Where-Object Measure-Object Group-Object", builtIn: func() source { return source{Traits: "cmdlet", Operands: "text", Effects: byPhrase{"": "read"}} }},
	{names: "Write-Output Write-Host Write-Error Write-Warning Out-Null Out-Host", builtIn: func() source { return source{Traits: "cmdlet", Operands: "text", Effects: byPhrase{"": "read"}} }},
	{names: "pwsh powershell", builtIn: func() source {
		return source{Traits: "cmdlet", Language: "powershell", Flags: map[string]string{"-NoProfile -NonInteractive -NoLogo -NoExit": "switch", "-c -Command -cwa -CommandWithArgs": "words", "-e -ec -EncodedCommand": "encoded", "-ep -ExecutionPolicy -w -WindowStyle -InputFormat -OutputFormat -Version": "text", "-f -File": "switch", "-wd -WorkingDirectory": "dir"}, Operands: "script params"}
	}},
}

var scaffoldersEntries = []*entry{
	{names: "cookiecutter", builtIn: func() source {
		return source{Flags: map[string]string{"-f --overwrite-if-exists": "overwrites", "-o --output-dir": "scaffold"}, Operands: "text"}
	}},
	{names: "copier", builtIn: func() source { return source{} }, subcommands: []*entry{
		{names: "copy", builtIn: func() source {
			return source{Like: "create-*", Flags: map[string]string{"-d -r --data --vcs-ref": "text", "-w": "overwrites"}, Operands: "text scaffold"}
		}},
	}},
	{names: "create-*", builtIn: func() source {
		return source{Flags: map[string]string{"-f --force --overwrite": "overwrites", "-t -e --template --example --name --preset --pm --package-manager --import-alias": "text"}, Operands: "scaffold"}
	}},
	{names: "degit tiged giget", builtIn: func() source { return source{Like: "create-*", Traits: "here", Operands: "text scaffold"} }},
	{names: "laravel", builtIn: func() source { return source{} }, subcommands: []*entry{
		{names: "new", builtIn: func() source { return source{Like: "create-*"} }},
	}},
	{names: "ng", builtIn: func() source { return source{Traits: "packaged"} }, subcommands: []*entry{
		{names: "new n", builtIn: func() source {
			return source{Like: "create-*", Flags: map[string]string{"--directory": "scaffold"}, Operands: "text"}
		}},
	}},
	{names: "nuxi sv", builtIn: func() source { return source{Traits: "packaged"} }, subcommands: []*entry{
		{names: "init create", builtIn: func() source { return source{Like: "create-*"} }},
	}},
}

var secretsEntries = []*entry{
	{names: "age", builtIn: func() source {
		return source{Flags: map[string]string{"-o --output": "write", "-r --recipient": "text"}}
	}},
	{names: "ansible-vault", builtIn: func() source { return source{Effects: byPhrase{"view|decrypt": "reveal"}} }},
	{names: "aws-vault chamber", builtIn: func() source {
		return source{ActsOn: "secrets", Operands: "text", Effects: byPhrase{"list|list-services|history": "read", "otherwise": "change", "read|export|env": "reveal", "remove|rm": "destroy"}}
	}, subcommands: []*entry{
		{names: "exec", builtIn: func() source { return source{Operands: "text command"} }},
		{names: "write", builtIn: func() source { return source{Operands: "text text secret"} }},
	}},
	{names: "bw rbw bws", builtIn: func() source {
		return source{ActsOn: "secrets", Flags: map[string]string{"--session -t --access-token": "secret"}, Effects: byPhrase{"get|show|export": "reveal", "list items": "reveal", "list|ls|status|sync|lock|unlock|login|logout|generate|encode|config": "read", "otherwise": "change", "rm|remove": "destroy", "secret get|list": "reveal"}}
	}},
	{names: "doppler infisical", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cloud", Flags: map[string]string{"-p -c -e --project --config --env --projectId --path": "text", "-t --token": "secret"}, Operands: "text", Effects: byPhrase{"export": "reveal", "run env|printenv $": "reveal", "secrets $ !--only-names": "reveal", "secrets $ --only-names": "read", "secrets get|download": "reveal", "setup|configure": "change files"}}
	}, subcommands: []*entry{
		{names: "run", builtIn: func() source { return source{Flags: map[string]string{"--command": "shell"}, Operands: "command"} }},
		{names: "secrets", builtIn: func() source { return source{} }, subcommands: []*entry{
			{names: "set", builtIn: func() source { return source{Operands: "secret..."} }},
		}},
	}},
	{names: "gpg", builtIn: func() source {
		return source{Flags: map[string]string{"--passphrase": "secret", "--passphrase-fd": "text secret-input", "-o --output": "write", "-r -u --recipient --homedir": "text"}, Effects: byPhrase{"--delete-secret-*": "destroy secrets", "--export-secret-keys|--export-secret-subkeys": "reveal", "-k|-K|--list-*|--fingerprint|--verify": "read"}}
	}},
	{names: "lpass keepassxc-cli dcli keeper keyring", builtIn: func() source {
		return source{ActsOn: "secrets", Effects: byPhrase{"ls|list|status|search|login|logout|sync|db-info": "read", "otherwise": "change", "rm|rmdir|del": "destroy", "show|get|export|password": "reveal"}}
	}},
	{names: "op", builtIn: func() source {
		return source{ActsOn: "secrets", Flags: map[string]string{"--account --vault --format --config --fields --encoding": "text", "--session": "secret"}, Operands: "text", Effects: byPhrase{"* list|ls": "read", "item|document get": "reveal", "item|vault|document|user|group rm|remove": "destroy", "otherwise": "change", "read": "reveal", "vault|user|group|account get": "read", "whoami|signin|signout|inject|update": "read"}}
	}, subcommands: []*entry{
		{names: "run", builtIn: func() source { return source{Flags: map[string]string{"--env-file": "text"}, Operands: "command"} }},
	}},
	{names: "pass gopass passage", builtIn: func() source {
		return source{ActsOn: "secrets", Traits: "subcommands", Effects: byPhrase{"$": "read", "init|insert|add|edit|generate|mv|rename|cp|copy|git|sync|setup|config|recipients": "change", "ls|list|find|search|version|help|audit": "read", "otherwise": "reveal", "rm|remove|delete": "destroy"}}
	}},
	{names: "secret-tool", builtIn: func() source {
		return source{ActsOn: "secrets", Traits: "subcommands secret-input", Effects: byPhrase{"clear": "destroy", "lookup|search": "reveal", "otherwise": "change"}}
	}},
	{names: "security", builtIn: func() source {
		return source{ActsOn: "secrets", Traits: "subcommands", Effects: byPhrase{"delete-*": "destroy", "dump-keychain|export": "reveal", "find-*-password -w|-g": "reveal", "find-*|list-*|show-*|verify-cert|default-keychain|cms": "read", "otherwise": "change"}}
	}, subcommands: []*entry{
		{names: "add-generic-password add-internet-password unlock-keychain create-keychain import", builtIn: func() source { return source{Flags: map[string]string{"-w -p -P": "secret"}} }},
	}},
	{names: "sops", builtIn: func() source {
		return source{Modes: []modeSource{modeSource{When: "-d --decrypt", Flags: map[string]string(nil), Operands: "read..."}}, Effects: byPhrase{"-d|--decrypt": "reveal", "decrypt": "reveal"}}
	}},
	{names: "vault bao", builtIn: func() source {
		return source{Like: "_verbs", ActsOn: "cloud", Traits: "subcommands whole-flags", Flags: map[string]string{"-address -namespace -mount -field -format -method -path": "text"}, Operands: "text", Effects: byPhrase{"kv get": "reveal", "print token": "reveal", "read": "reveal", "secrets|auth disable": "destroy"}}
	}, subcommands: []*entry{
		{names: "kv", builtIn: func() source { return source{} }, subcommands: []*entry{
			{names: "put patch", builtIn: func() source { return source{Operands: "text secret..."} }},
		}},
		{names: "login unwrap", builtIn: func() source { return source{Traits: "secret-input", Operands: "secret..."} }},
		{names: "operator", builtIn: func() source { return source{} }, subcommands: []*entry{
			{names: "unseal", builtIn: func() source { return source{Operands: "secret"} }},
		}},
		{names: "write", builtIn: func() source { return source{Operands: "text secret..."} }},
	}},
}

var statementsEntries = []*entry{
	{names: "_applescript", builtIn: func() source {
		return source{Effects: byPhrase{"... empty ... trash": "destroy backups", "... shut down": "disrupt host", "... to restart $": "disrupt host", "... to|application empty $": "destroy backups", "otherwise": "run"}}
	}},
	{names: "_mongo", builtIn: func() source {
		return source{Effects: byPhrase{"... drop*|delete*|remove": "destroy", "... find|findone|count*|estimated*|distinct|aggregate|get*|stats|*status|version|ping|explain|hello": "read", "... insert*|update*|replace*|create*|rename*|save|bulkwrite|findoneand*|findandmodify|$out|$merge": "change", "otherwise": "change", "show|use": "read"}}
	}},
	{names: "_redis", builtIn: func() source {
		return source{Effects: byPhrase{"config|client|slowlog|memory|cluster|latency get|list|info|usage|stats|nodes|len|doctor|latest": "read", "del|unlink|flushall|flushdb": "destroy", "get|mget|getrange|strlen|exists|type|ttl|pttl|keys|dump|*scan|dbsize|info|ping|echo|time|select|auth|monitor": "read", "hget*|hmget|hkeys|hvals|hlen|hexists|lrange|llen|lindex|smembers|scard|sismember|zrange|z*rangeby*|zrevrange": "read", "otherwise": "change", "zcard|zcount|zscore|zrank|xrange|xrevrange|xlen|xinfo|xpending|xread|role|object|subscribe|psubscribe": "read"}}
	}},
	{names: "_sql", builtIn: func() source {
		return source{Effects: byPhrase{"\\d*|\\l*|\\c|\\connect|\\conninfo|\\x|\\t|\\a|\\q|\\timing|\\pset|\\set|\\echo|\\sf|\\sv|\\z|\\g|\\h": "read", "alter ... drop": "destroy", "drop|truncate|delete": "destroy", "otherwise": "change", "pragma * $": "read", "pragma *_info|*_list|*_check|*_count": "read", "select|with|explain ... insert|update|delete|merge|into|setval|pg_terminate_backend|pg_cancel_backend": "change", "select|with|values|table|show|describe|desc|explain|use|set|begin|start|commit|rollback|end|help": "read", "set global|persist|password": "change", "tables|schema|fullschema|indexes|indices|databases|dump|mode|header|headers|width|quit|exit|status": "read"}}
	}},
}

var systemEntries = []*entry{
	{names: "adduser deluser gpasswd sysadminctl", builtIn: func() source {
		return source{Effects: byPhrase{"!-S|--status|--check": "change accounts", "otherwise": "read accounts"}}
	}},
	{names: "apt-mark", builtIn: func() source {
		return source{Traits: "subcommands", Operands: "text", Effects: byPhrase{"otherwise": "change packages", "show*": "read packages"}}
	}},
	{names: "auditctl", builtIn: func() source { return source{Effects: byPhrase{"-D|-e=0": "weaken host", "-l|-s": "read"}} }},
	{names: "badblocks", builtIn: func() source {
		return source{Operands: "list", Modes: []modeSource{modeSource{When: "-w", Flags: map[string]string(nil), Operands: "write"}}, Effects: byPhrase{"-w": "destroy disk"}}
	}},
	{names: "blkdiscard", builtIn: func() source {
		return source{Flags: map[string]string{"-o -l -p": "text"}, Operands: "write...", Effects: byPhrase{"... /dev/*|$*": "destroy disk"}}
	}},
	{names: "blkid findmnt lsof", builtIn: func() source {
		return source{Flags: map[string]string{"-o -i -p": "text"}, Operands: "list...", Effects: byPhrase{"": "read"}}
	}},
	{names: "btrfs", builtIn: func() source {
		return source{Traits: "subcommands", Effects: byPhrase{"* show|list|df|usage|status|stats": "read", "sub*|device del*|remove": "destroy disk"}}
	}},
	{names: "chage", builtIn: func() source { return source{Operands: "text", Effects: byPhrase{"-l|--list": "read accounts"}} }},
	{names: "chpasswd", builtIn: func() source {
		return source{Traits: "secret-input", Effects: byPhrase{"!-S|--status|--check": "change accounts"}}
	}},
	{names: "claude", builtIn: func() source {
		return source{Traits: "subcommands", Flags: map[string]string{"--model --settings --permission-mode --setting-sources --append-system-prompt --system-prompt": "text", "--output-format --mcp-config": "text"}, Operands: "text", Effects: byPhrase{"--bare|--safe-mode|--setting-sources": "change agent", "config set|add|remove": "change agent", "mcp add*": "change agent", "otherwise": "run", "plugin install|enable": "change agent"}}
	}},
	{names: "codex gemini", builtIn: func() source {
		return source{Traits: "subcommands", Flags: map[string]string{"-m --model -c --config -p --prompt --profile --disable --enable": "text"}, Operands: "text", Effects: byPhrase{"--disable|--dangerously-bypass-hook-trust": "change agent", "extensions install|link": "change agent", "features disable": "change agent", "mcp add": "change agent", "otherwise": "run"}}
	}},
	{names: "crontab", builtIn: func() source {
		return source{Flags: map[string]string{"-u": "text"}, Operands: "read", Effects: byPhrase{"!-l": "change schedule", "otherwise": "read schedule"}}
	}},
	{names: "cryptsetup", builtIn: func() source {
		return source{Traits: "subcommands secret-input", Effects: byPhrase{"luksformat|erase|lukserase|lukskillslot|luksremovekey": "destroy disk", "status|luksdump": "read"}}
	}},
	{names: "csrutil", builtIn: func() source { return source{Effects: byPhrase{"disable": "weaken host"}} }},
	{names: "defaults", builtIn: func() source {
		return source{Traits: "subcommands", Effects: byPhrase{"otherwise": "change host", "read*|domains|find": "read"}}
	}},
	{names: "diskutil", builtIn: func() source {
		return source{Traits: "subcommands", Effects: byPhrase{"apfs delete*|erase*": "destroy disk", "erase*|zerodisk|randomdisk|secureerase|partitiondisk|reformat": "destroy disk", "list|info": "read"}}
	}},
	{names: "dmesg", builtIn: func() source {
		return source{Operands: "text", Effects: byPhrase{"-c|-C|-D|-E|-n|--clear|--read-clear|--console-*": "change host", "otherwise": "read"}}
	}},
	{names: "dmsetup", builtIn: func() source {
		return source{Traits: "subcommands", Effects: byPhrase{"remove|remove_all|wipe_table": "destroy disk"}}
	}},
	{names: "dpkg", builtIn: func() source {
		return source{Modes: []modeSource{modeSource{When: "-S --search", Flags: map[string]string(nil), Operands: "text"}}, Effects: byPhrase{"-l|-L|-s|-S|-V|-C|--list*|--status|--search|--verify|--audit|--get-selections|--print-*": "read packages", "-r|-P|--remove|--purge": "destroy packages"}}
	}},
	{names: "dscl", builtIn: func() source { return source{Effects: byPhrase{"-delete|-create|-passwd": "change accounts"}} }},
	{names: "ethtool", builtIn: func() source {
		return source{Operands: "text", Effects: byPhrase{"* $ !-r|-p|-t|--negotiate|--identify|--test|--reset": "read"}}
	}},
	{names: "faillock", builtIn: func() source { return source{Operands: "text", Effects: byPhrase{"!--r*": "read accounts"}} }},
	{names: "fdisk gdisk cfdisk sfdisk", builtIn: func() source {
		return source{Flags: map[string]string{"-N -X": "text", "-n --no-act": "inert"}, Operands: "write", Modes: []modeSource{modeSource{When: "-l -d -J -s -V -F --list --dump --json --verify --list-free", Flags: map[string]string(nil), Operands: "list..."}}, Effects: byPhrase{"-l|--list|-d|--dump|-J|--json": "read", "... /dev/* !-l|--list|-d|--dump|-J|--json|-s|-n|--no-act|-V|--verify|-F": "destroy disk"}}
	}},
	{names: "firewall-cmd", builtIn: func() source {
		return source{Operands: "text", Effects: byPhrase{"--state|--list-*|--get-*|--query-* !--add*|--remove*|--set*|--reload": "read", "otherwise": "change host"}}
	}},
	{names: "fsck e2fsck resize2fs tune2fs losetup", builtIn: func() source { return source{} }},
	{names: "fstrim", builtIn: func() source { return source{Effects: byPhrase{"-n": "read", "otherwise": "change disk"}} }},
	{names: "fuser", builtIn: func() source {
		return source{Flags: map[string]string{"-o -i -p": "text"}, Operands: "list...", Effects: byPhrase{"-k|--kill": "change processes", "otherwise": "read"}}
	}},
	{names: "getenforce sestatus aa-status ausearch aureport getcap pvs vgs lvs pvdisplay vgdisplay lvdisplay", builtIn: func() source { return source{Effects: byPhrase{"": "read"}} }},
	{names: "gio", builtIn: func() source { return source{Effects: byPhrase{"trash --empty": "destroy backups"}} }},
	{names: "groupadd", builtIn: func() source { return source{Operands: "text", Effects: byPhrase{"": "change host"}} }},
	{names: "hdparm", builtIn: func() source {
		return source{Effects: byPhrase{"--security-erase*|--trim-sector-ranges*|--write-sector": "destroy disk", "-I|-i|-C": "read"}}
	}},
	{names: "init telinit", builtIn: func() source { return source{Effects: byPhrase{"0|1|6": "disrupt host"}} }},
	{names: "insmod rmmod", builtIn: func() source { return source{Effects: byPhrase{"": "weaken host"}} }},
	{names: "ip", builtIn: func() source {
		return source{Traits: "whole-flags", Flags: map[string]string{"-n": "text"}, Operands: "text", Effects: byPhrase{"* $": "read", "* show|list|ls|get|sh|s": "read", "otherwise": "change host"}}
	}, subcommands: []*entry{
		{names: "netns", builtIn: func() source { return source{} }, subcommands: []*entry{
			{names: "exec", builtIn: func() source { return source{Operands: "text command"} }},
		}},
	}},
	{names: "iptables ip6tables iptables-legacy iptables-nft", builtIn: func() source {
		return source{Operands: "text", Effects: byPhrase{"-F|--flush|-X|-P|--policy|-A|--append|-I|--insert|-D|--delete": "weaken host", "-L|-S|-C|--list*|--check": "read", "-Z|--zero": "change host"}}
	}},
	{names: "journalctl", builtIn: func() source {
		return source{Flags: map[string]string{"-u -n -p -o --unit --since --until": "text"}, Operands: "text", Effects: byPhrase{"--rotate|--flush|--sync|--setup-keys|--update-catalog|--relinquish-var": "change host", "--vacuum-*": "weaken host", "otherwise": "read"}}
	}},
	{names: "keyctl", builtIn: func() source { return source{Traits: "subcommands"} }},
	{names: "kill", builtIn: func() source {
		return source{Traits: "whole-flags", Flags: map[string]string{"-s -n": "text"}, Operands: "text", Effects: byPhrase{"-0|-l|-L": "read", "-9=-1|-KILL=-1|-SIGKILL=-1|-TERM=-1|-15=-1|KILL=-1|--=-1": "disrupt host", "1 !-0|-l": "disrupt host", "otherwise": "change processes"}}
	}},
	{names: "killall", builtIn: func() source {
		return source{Flags: map[string]string{"-HUP -INT -QUIT -KILL -TERM -USR1 -USR2 -STOP -CONT -SIGHUP -SIGINT -SIGKILL -SIGTERM -SIGUSR1 -SIGUSR2": "switch", "-u -s --signal": "text"}, Operands: "text", Effects: byPhrase{"!-0|-l|--list": "change processes", "*regohook*": "weaken regohook", "-u|-U|--user !-f|-x|-l": "disrupt host", "init|systemd|launchd|sshd|.": "disrupt host", "otherwise": "read"}}
	}},
	{names: "killall5", builtIn: func() source { return source{Effects: byPhrase{"": "disrupt host"}} }},
	{names: "launchctl", builtIn: func() source {
		return source{Traits: "subcommands", Effects: byPhrase{"list|print*|blame": "read services", "load|unload|bootstrap|bootout|enable|disable|remove|submit": "disrupt services", "unload|bootout|disable|remove ... *regohook*": "weaken regohook"}}
	}},
	{names: "loginctl timedatectl hostnamectl localectl", builtIn: func() source {
		return source{Traits: "subcommands", Flags: map[string]string{"-t -p -H -M -n -o -s --type --property --state --signal": "text"}, Operands: "text", Effects: byPhrase{"$": "read", "otherwise": "change host", "status|show*|list-*": "read"}}
	}},
	{names: "logrotate", builtIn: func() source {
		return source{Flags: map[string]string{"-s --state -l --log": "write"}, Operands: "list...", Effects: byPhrase{"-d|--debug !-l|--log": "read"}}
	}},
	{names: "lsblk", builtIn: func() source {
		return source{Flags: map[string]string{"-o": "text"}, Operands: "list...", Effects: byPhrase{"": "read"}}
	}},
	{names: "lscpu lspci lsusb lsmod lshw lsmem lsns lslocks lsb_release dmidecode modinfo sensors iptables-save", builtIn: func() source { return source{Operands: "text", Effects: byPhrase{"": "read"}} }},
	{names: "lslogins lsipc lsfd lsirq dumpe2fs findfs systemd-cgls systemd-cgtop systemd-delta systemd-detect-virt", builtIn: func() source { return source{Operands: "text", Effects: byPhrase{"": "read"}} }},
	{names: "lvm", builtIn: func() source {
		return source{Traits: "subcommands", Effects: byPhrase{"lvremove|vgremove|pvremove|lvreduce|pvcreate !-t|--test": "destroy disk"}}
	}},
	{names: "lvremove vgremove lvreduce", builtIn: func() source { return source{Effects: byPhrase{"!-t|--test": "destroy disk"}} }},
	{names: "mdadm", builtIn: func() source {
		return source{Effects: byPhrase{"--zero-superblock|--create|-C": "destroy disk", "-D|-E|-Q|--detail|--examine|--query": "read"}}
	}},
	{names: "mke2fs mkfs.ext2 mkfs.ext3 mkfs.ext4", builtIn: func() source {
		return source{Flags: map[string]string{"-n": "inert", "-t -L -b -U -O -E -m -i": "text"}, Operands: "write...", Effects: byPhrase{"... /dev/*|$*": "destroy disk"}}
	}},
	{names: "mkfs mkswap mkdosfs mkntfs newfs newfs_apfs newfs_hfs", builtIn: func() source {
		return source{Flags: map[string]string{"-t -L -b -U -O -E -m -i --type --label": "text"}, Operands: "write...", Effects: byPhrase{"... /dev/*|$*": "destroy disk"}}
	}},
	{names: "modprobe", builtIn: func() source { return source{Effects: byPhrase{"-r|--remove": "weaken host"}} }},
	{names: "mount", builtIn: func() source {
		return source{Flags: map[string]string{"-t -o": "text"}, Effects: byPhrase{"$ !-a|--all": "read", "otherwise": "change host"}}
	}},
	{names: "nft", builtIn: func() source {
		return source{Traits: "subcommands", Effects: byPhrase{"flush|delete": "weaken host", "list|describe": "read", "otherwise": "change host"}}
	}},
	{names: "nginx apachectl apache2ctl httpd sshd", builtIn: func() source {
		return source{Effects: byPhrase{"-t|-T|-v|-V !-s|-k": "read", "configtest|status": "read"}}
	}},
	{names: "nvidia-smi", builtIn: func() source {
		return source{Operands: "text", Effects: byPhrase{"$ !-r|-pl|-pm|-ac|-lgc|--gpu-reset|--power-limit|--persistence-mode": "read"}}
	}},
	{names: "nvme", builtIn: func() source {
		return source{Traits: "subcommands", Effects: byPhrase{"format|sanitize|delete-ns": "destroy disk", "list|smart-log|id-*": "read"}}
	}},
	{names: "pacman", builtIn: func() source {
		return source{Effects: byPhrase{"-Q*|--query": "read packages", "-R*|--remove": "destroy packages"}}
	}},
	{names: "parted", builtIn: func() source {
		return source{Effects: byPhrase{"* print $": "read", "* print free|all|list|devices $": "read", "-l|--list": "read", "... mklabel|mktable|mkpart|rm|resizepart": "destroy disk"}}
	}},
	{names: "passwd useradd userdel usermod groupdel chsh", builtIn: func() source {
		return source{Flags: map[string]string{"--password": "secret", "--stdin": "secret-input"}, Operands: "text", Effects: byPhrase{"!-S|--status|--check": "change accounts", "otherwise": "read accounts"}}
	}},
	{names: "pfctl", builtIn: func() source { return source{Effects: byPhrase{"-d|-F": "weaken host"}} }},
	{names: "pgrep pidof", builtIn: func() source {
		return source{Flags: map[string]string{"-u -U -g -P -s --signal": "text"}, Operands: "text", Effects: byPhrase{"": "read"}}
	}},
	{names: "pkill", builtIn: func() source { return source{Like: "killall", Flags: map[string]string{"-U -g -P": "text"}} }},
	{names: "pmset", builtIn: func() source {
		return source{Operands: "text", Effects: byPhrase{"-g": "read", "otherwise": "change host"}}
	}},
	{names: "ps top iotop free getent htop pstree vmstat iostat mpstat pidstat sar w who last lastb lastlog netstat", builtIn: func() source { return source{Operands: "text", Effects: byPhrase{"": "read"}} }},
	{names: "pvcreate pvremove", builtIn: func() source {
		return source{Flags: map[string]string{"-t --test --longhelp": "inert"}, Operands: "write...", Effects: byPhrase{"!-t|--test": "destroy disk"}}
	}},
	{names: "reboot halt poweroff", builtIn: func() source {
		return source{Flags: map[string]string{"-h": "switch"}, Operands: "text", Effects: byPhrase{"": "disrupt host"}}
	}},
	{names: "regohook regohook-client", builtIn: func() source {
		return source{Traits: "subcommands", Flags: map[string]string{"--agent --config --policy --scope --root --tool --input --event": "text"}, Operands: "text", Effects: byPhrase{"install !--print|--root": "weaken regohook", "uninstall|approve|hook": "weaken regohook"}}
	}},
	{names: "restic borg kopia", builtIn: func() source {
		return source{Effects: byPhrase{"forget|prune|delete !-n": "destroy backups", "forget|prune|delete -n": "read", "snapshot delete": "destroy backups", "snapshots|list|ls|info|stats|diff": "read backups"}}
	}},
	{names: "rpm", builtIn: func() source {
		return source{Effects: byPhrase{"-e|--erase !--test": "destroy packages", "-q*|--query|-V": "read packages"}}
	}},
	{names: "run-parts", builtIn: func() source { return source{Flags: map[string]string{"--test --list": "inert"}} }},
	{names: "service rc-service", builtIn: func() source {
		return source{Operands: "text", Effects: byPhrase{"* start|restart": "start services", "* status": "read services", "* stop": "disrupt services", "--status-all": "read services"}}
	}},
	{names: "setenforce", builtIn: func() source { return source{Effects: byPhrase{"0|permissive": "weaken host"}} }},
	{names: "sgdisk", builtIn: func() source {
		return source{Flags: map[string]string{"-P --pretend": "inert", "-d -n -t -c -i": "text"}, Operands: "write", Modes: []modeSource{modeSource{When: "-p -v --print --verify", Flags: map[string]string(nil), Operands: "list"}}, Effects: byPhrase{"-Z|-z|--zap|--zap-all|-o|--clear|-d|--delete": "destroy disk"}}
	}},
	{names: "shutdown", builtIn: func() source {
		return source{Flags: map[string]string{"-h": "switch"}, Operands: "text", Effects: byPhrase{"!-c|-k": "disrupt host"}}
	}},
	{names: "smartctl", builtIn: func() source {
		return source{Flags: map[string]string{"-o -i -p": "text"}, Operands: "list...", Effects: byPhrase{"!-t|-s|-o|-S|-X|--test|--smart|--set": "read"}}
	}},
	{names: "spctl", builtIn: func() source { return source{Effects: byPhrase{"--master-disable|--global-disable": "weaken host"}} }},
	{names: "ss", builtIn: func() source {
		return source{Operands: "text", Effects: byPhrase{"-K|--kill|-D|--diag": "change host", "otherwise": "read"}}
	}},
	{names: "supervisorctl pm2", builtIn: func() source {
		return source{Traits: "subcommands", Effects: byPhrase{"otherwise": "change services", "status|list|ls|l|logs|tail|show|describe|info|jlist|pid": "read services"}}
	}},
	{names: "sw_vers system_profiler ioreg vm_stat locate tldr pydoc", builtIn: func() source { return source{Effects: byPhrase{"": "read"}} }},
	{names: "swapoff", builtIn: func() source { return source{Effects: byPhrase{"-a|--all": "disrupt host"}} }},
	{names: "swapon", builtIn: func() source { return source{Effects: byPhrase{"-s|--summary|--show": "read"}} }},
	{names: "sysctl", builtIn: func() source {
		return source{Operands: "text", Effects: byPhrase{"-p|--load|--system": "change host", "-w|--write": "weaken host", "... *=*": "weaken host", "otherwise": "read"}}
	}},
	{names: "systemctl", builtIn: func() source {
		return source{ActsOn: "services", Traits: "subcommands", Flags: map[string]string{"--host --machine --root --lines --output --job-mode --kill-whom --preset-mode": "text", "-t -p -H -M -n -o -s --type --property --state --signal": "text"}, Operands: "text", Effects: byPhrase{"$": "read", "otherwise": "change", "reboot|poweroff|halt|kexec|suspend|hibernate|rescue|emergency": "disrupt host", "start|restart|try-restart|reload-or-restart": "start services", "status|show|cat|help|is-*|list-*|get-default|show-environment": "read", "stop|kill|disable|mask ... *regohook*": "weaken regohook", "stop|kill|enable|disable|mask|link|edit|isolate|set-default": "disrupt services"}}
	}},
	{names: "systemd-analyze", builtIn: func() source {
		return source{Traits: "subcommands", Operands: "text", Effects: byPhrase{"$": "read", "time|blame|critical-chain|plot|dot|dump|verify|security|calendar|timespan|timestamp|cat-config|unit-paths": "read"}}
	}},
	{names: "tcpdump", builtIn: func() source {
		return source{Flags: map[string]string{"-i -c -s": "text", "-r": "read", "-w": "write", "-z": "shell"}, Operands: "text", Effects: byPhrase{"": "read"}}
	}},
	{names: "tmutil", builtIn: func() source {
		return source{Traits: "subcommands", Effects: byPhrase{"delete*|disable": "destroy backups"}}
	}},
	{names: "trash-empty", builtIn: func() source { return source{Effects: byPhrase{"": "destroy backups"}} }},
	{names: "ufw", builtIn: func() source {
		return source{Traits: "subcommands", Effects: byPhrase{"app list|info": "read", "disable|reset": "weaken host", "otherwise": "change host", "status|show|version": "read"}}
	}},
	{names: "umount", builtIn: func() source {
		return source{Flags: map[string]string{"-t -o": "text"}, Effects: byPhrase{"-a|--all": "disrupt host"}}
	}},
	{names: "unattended-upgrade unattended-upgrades", builtIn: func() source { return source{Effects: byPhrase{"": "change packages"}} }},
	{names: "visudo", builtIn: func() source {
		return source{Modes: []modeSource{modeSource{When: "-c --check", Flags: map[string]string{"-f --file": "list"}, Operands: "list..."}}, Effects: byPhrase{"!-c|--check": "change accounts", "otherwise": "read accounts"}}
	}},
	{names: "wg fail2ban-client resolvectl networkctl certbot nmcli chronyc bootctl coredumpctl", builtIn: func() source {
		return source{Operands: "text", Effects: byPhrase{"* show|status|list $": "read", "show|status|list|certificates|query|statistics|tracking|sources|info": "read"}}
	}},
	{names: "wipefs", builtIn: func() source {
		return source{Flags: map[string]string{"-n --no-act": "inert", "-t -O -o --offset": "text"}, Operands: "list...", Modes: []modeSource{modeSource{When: "-a -o --all --offset", Flags: map[string]string(nil), Operands: "write..."}}, Effects: byPhrase{"-a|--all|-o|--offset !-n|--no-act": "destroy disk"}}
	}},
	{names: "zfs zpool", builtIn: func() source {
		return source{Traits: "subcommands", Effects: byPhrase{"destroy|labelclear|rollback !-n": "destroy disk", "destroy|rollback -n": "read", "list|status|get|iostat|history": "read"}}
	}},
}

var tasksEntries = []*entry{
	{names: "just", builtIn: func() source {
		return source{Like: "ninja", Flags: map[string]string{"--set": "text text", "-c --command": "command", "-d -E -s --working-directory --show --shell --shell-arg --color --dotenv-path --dotenv-filename": "text", "-f --justfile": "read"}, Operands: "text params"}
	}},
	{names: "make gmake", builtIn: func() source {
		return source{Like: "ninja", Flags: map[string]string{"-C --directory": "dir", "-E -I -o -W --eval --include-dir": "text", "-O": "attached text", "-f --file --makefile": "read"}}
	}},
	{names: "ninja", builtIn: func() source {
		return source{Flags: map[string]string{"-C": "dir", "-f": "read"}, Operands: "text", Effects: byPhrase{"... test|tests|check|test-*|test:*|test_*|e2e": "test", "otherwise": "run"}}
	}},
	{names: "npm-run-all npm-run-all2 run-s run-p", builtIn: func() source {
		return source{Traits: "packaged", Flags: map[string]string{"--max-parallel --npm-path": "text"}, Operands: "text", Effects: byPhrase{"": "run"}}
	}},
	{names: "task go-task", builtIn: func() source {
		return source{Like: "ninja", Flags: map[string]string{"-C -I -o --concurrency --interval --output": "text", "-d --dir": "dir", "-f": "switch", "-t --taskfile": "read"}}
	}},
}

var testingEntries = []*entry{
	{names: "jest vitest mocha ava jasmine karma tap uvu", builtIn: func() source { return source{Traits: "packaged", Effects: byPhrase{"": "test"}} }},
	{names: "playwright cypress", builtIn: func() source { return source{Traits: "packaged", Effects: byPhrase{"test|run": "test"}} }},
	{names: "pytest py.test unittest tox nox nose2 nosetests behave rspec cucumber phpunit pest ctest gotestsum ginkgo bats", builtIn: func() source {
		return source{Flags: map[string]string{"--collect-only --co": "inert"}, Effects: byPhrase{"": "test"}}
	}},
}

var textEntries = []*entry{
	{names: "awk gawk mawk nawk", builtIn: func() source {
		return source{Language: "awk", Flags: map[string]string{"-F -v -i --field-separator --assign --include": "text", "-e --source": "code", "-f --file": "script"}, Operands: "code read...", Modes: []modeSource{modeSource{When: "-i --include", Flags: map[string]string(nil), Operands: "code write..."}, modeSource{When: "-f -e --file --source", Flags: map[string]string(nil), Operands: "read..."}}, Effects: byPhrase{"!-f|--file": "read", "otherwise": "run"}, Output: byPhrase{"": "reshaped"}}
	}},
	{names: "base64 base32 basenc", builtIn: func() source {
		return source{Traits: "abbreviates", Flags: map[string]string{"--decode": "switch", "--input": "read", "-o --output": "write", "-w -b --wrap": "text"}, Operands: "read...", Effects: byPhrase{"": "read"}, Output: byPhrase{"": "reshaped"}}
	}},
	{names: "basename", builtIn: func() source {
		return source{Operands: "text", Effects: byPhrase{"": "read"}, Output: byPhrase{"* $ !-*": "base-name"}}
	}},
	{names: "bat batcat", builtIn: func() source {
		return source{Flags: map[string]string{"--pager": "shell", "-l -r -H --language --line-range --style --theme": "text"}, Operands: "read...", Effects: byPhrase{"": "read"}, Output: byPhrase{"": "reshaped"}}
	}},
	{names: "cat", builtIn: func() source { return source{Traits: "prints", Operands: "read...", Effects: byPhrase{"": "read"}} }},
	{names: "cmp zcat gzcat bzcat xzcat lzcat zstdcat lz4cat zless zmore glow", builtIn: func() source { return source{Operands: "read...", Effects: byPhrase{"": "read"}} }},
	{names: "cut", builtIn: func() source {
		return source{Flags: map[string]string{"-b -c -d -f --bytes --characters --delimiter --fields": "text"}, Operands: "read...", Effects: byPhrase{"": "read"}, Output: byPhrase{"": "reshaped"}}
	}},
	{names: "date gdate", builtIn: func() source {
		return source{Flags: map[string]string{"-d -s -v --date --set": "text", "-f --file": "read", "-r --reference": "list"}, Operands: "text", Effects: byPhrase{"$": "read", "+*": "read", "-s|--set": "change host"}}
	}},
	{names: "diff colordiff", builtIn: func() source { return source{Like: "sdiff", Output: byPhrase{"": "reshaped"}} }},
	{names: "dirname", builtIn: func() source {
		return source{Operands: "text", Effects: byPhrase{"": "read"}, Output: byPhrase{"* $": "parent-dir"}}
	}},
	{names: "disown ulimit umask getopts", builtIn: func() source { return source{Operands: "text", Effects: byPhrase{"": "read"}} }},
	{names: "dos2unix uudecode", builtIn: func() source { return source{Operands: "read...", Effects: byPhrase{"": "change files"}} }},
	{names: "echo", builtIn: func() source {
		return source{Operands: "text", Effects: byPhrase{"": "read"}, Output: byPhrase{"": "echoed"}}
	}},
	{names: "expr whereis type whatis apropos help info locale getconf clear export declare typeset local", builtIn: func() source { return source{Operands: "text", Effects: byPhrase{"": "read"}} }},
	{names: "grep egrep fgrep ggrep zgrep bzgrep xzgrep ugrep pcregrep", builtIn: func() source {
		return source{Traits: "searches filters", Flags: map[string]string{"--exclude --exclude-dir --label": "text", "--include": "include", "-A -B -C -m -e --regexp --after-context --before-context --context --max-count -d -D": "text", "-f --file": "read", "-r -R --recursive --dereference-recursive": "recursive"}, Operands: "text read...", Modes: []modeSource{modeSource{When: "-e -f --regexp --file", Flags: map[string]string(nil), Operands: "read..."}}, Effects: byPhrase{"": "read"}}
	}},
	{names: "hash", builtIn: func() source {
		return source{Flags: map[string]string{"-p": "text"}, Operands: "text", Effects: byPhrase{"": "read"}}
	}},
	{names: "head tail", builtIn: func() source {
		return source{Traits: "filters", Flags: map[string]string{"-n -c -s --lines --bytes --pid --sleep-interval": "text"}, Operands: "read...", Effects: byPhrase{"": "read"}}
	}},
	{names: "hexdump hd", builtIn: func() source {
		return source{Flags: map[string]string{"-n -e -s": "text"}, Operands: "read...", Effects: byPhrase{"": "read"}, Output: byPhrase{"": "reshaped"}}
	}},
	{names: "history", builtIn: func() source { return source{Operands: "text", Effects: byPhrase{"!-c|-w|-d|-a": "read"}} }},
	{names: "hostname", builtIn: func() source {
		return source{Operands: "text", Effects: byPhrase{"$ !-F|-b|--file": "read", "otherwise": "change host"}}
	}},
	{names: "iconv", builtIn: func() source {
		return source{Flags: map[string]string{"-f -t": "text", "-o --output": "write"}, Operands: "read...", Effects: byPhrase{"": "read"}, Output: byPhrase{"": "reshaped"}}
	}},
	{names: "jq gojq jaq", builtIn: func() source {
		return source{Flags: map[string]string{"--arg --argjson": "text text", "--indent -L": "text", "--slurpfile --rawfile": "text read", "-f --from-file": "read"}, Operands: "text read...", Modes: []modeSource{modeSource{When: "--args --jsonargs", Flags: map[string]string(nil), Operands: "text"}, modeSource{When: "-f --from-file", Flags: map[string]string(nil), Operands: "read..."}}, Effects: byPhrase{"": "read"}, Output: byPhrase{"": "reshaped"}}
	}},
	{names: "json.tool", builtIn: func() source {
		return source{Flags: map[string]string{"--indent": "text"}, Operands: "read write", Effects: byPhrase{"": "read"}, Output: byPhrase{"": "reshaped"}}
	}},
	{names: "less", builtIn: func() source {
		return source{Flags: map[string]string{"-k -T --lesskey-file": "read", "-o -O --log-file": "write", "-p -b -h -j -P -t -x -y -z --pattern": "text"}, Operands: "read...", Effects: byPhrase{"": "read"}, Output: byPhrase{"": "reshaped"}}
	}},
	{names: "man", builtIn: func() source {
		return source{Flags: map[string]string{"-P --pager": "shell"}, Operands: "text", Effects: byPhrase{"": "read"}}
	}},
	{names: "mapfile readarray", builtIn: func() source {
		return source{Flags: map[string]string{"-c -C -d -n -O -s -u": "text"}, Operands: "text", Effects: byPhrase{"": "read"}}
	}},
	{names: "mktemp", builtIn: func() source {
		return source{Flags: map[string]string{"--tmpdir": "attached text", "-p --suffix": "text"}, Operands: "text", Effects: byPhrase{"": "change files"}, Output: byPhrase{"": "temporary-name"}}
	}},
	{names: "more", builtIn: func() source {
		return source{Flags: map[string]string{"-n --lines": "text"}, Operands: "read...", Effects: byPhrase{"": "read"}, Output: byPhrase{"": "reshaped"}}
	}},
	{names: "od", builtIn: func() source {
		return source{Flags: map[string]string{"--address-radix --format --skip-bytes --read-bytes -S": "text", "-t -A -j -N": "text"}, Operands: "read...", Effects: byPhrase{"": "read"}, Output: byPhrase{"": "reshaped"}}
	}},
	{names: "patch", builtIn: func() source {
		return source{Flags: map[string]string{"--dry-run": "inert", "-d --directory": "dir", "-i --input": "read", "-o --output": "write", "-p -F": "text"}, Operands: "write read", Effects: byPhrase{"": "change files"}}
	}},
	{names: "print", builtIn: func() source {
		return source{Operands: "text", Effects: byPhrase{"": "read"}, Output: byPhrase{"!-f": "operands"}}
	}},
	{names: "printenv", builtIn: func() source {
		return source{Operands: "text", Effects: byPhrase{"... *secret|*token|*password|*_key|key": "reveal", "otherwise": "read"}}
	}},
	{names: "printf [[ sleep seq yes id groups uname uptime tty nproc", builtIn: func() source { return source{Operands: "text", Effects: byPhrase{"": "read"}} }},
	{names: "pwd", builtIn: func() source {
		return source{Operands: "text", Effects: byPhrase{"": "read"}, Output: byPhrase{"": "working-dir"}}
	}},
	{names: "read", builtIn: func() source {
		return source{Flags: map[string]string{"-a -d -i -n -N -p -t -u": "text"}, Operands: "text", Effects: byPhrase{"": "read"}}
	}},
	{names: "readonly let unset shift shopt alias unalias trap cd pushd popd dirs exit return break continue wait jobs fg bg", builtIn: func() source { return source{Operands: "text", Effects: byPhrase{"": "read"}} }},
	{names: "rg ag ack", builtIn: func() source {
		return source{Traits: "recursive searches", Flags: map[string]string{"--files": "here", "--pre": "shell", "-A -B -C -m -e --regexp --after-context --before-context --context --max-count -t -T -j -M -r": "text", "-E -d -G --type --type-not --type-add --replace --max-depth --sort --color --max-columns": "text", "-f --file": "read", "-g --glob --iglob": "include"}, Operands: "text read...", Modes: []modeSource{modeSource{When: "--files", Flags: map[string]string(nil), Operands: "list..."}, modeSource{When: "-e -f --regexp --file", Flags: map[string]string(nil), Operands: "read..."}}, Effects: byPhrase{"": "read"}}
	}},
	{names: "rga ast-grep semgrep codespell", builtIn: func() source {
		return source{Effects: byPhrase{"!-U|-i|-w|--update-all|--interactive|--autofix|--write-changes": "read"}}
	}},
	{names: "sd", builtIn: func() source { return source{Operands: "text text write..."} }},
	{names: "sdiff diff3 delta vimdiff", builtIn: func() source {
		return source{Flags: map[string]string{"--from-file --to-file": "read", "-U -C -x -I -L -W --exclude --label": "text", "-r --recursive": "recursive"}, Operands: "read...", Effects: byPhrase{"": "read"}}
	}},
	{names: "sed gsed", builtIn: func() source {
		return source{Traits: "abbreviates", Language: "sed", Flags: map[string]string{"-e --expression": "code", "-f --file": "script", "-i -I --in-place": "attached suffix", "-l": "text"}, Operands: "code read...", Modes: []modeSource{modeSource{When: "-e&-i -e&--in-place --expression&-i --expression&--in-place -f&-i -f&--in-place", Flags: map[string]string(nil), Operands: "write..."}, modeSource{When: "-i -I --in-place", Flags: map[string]string(nil), Operands: "code write..."}, modeSource{When: "-e -f --expression --file", Flags: map[string]string(nil), Operands: "read..."}}, Effects: byPhrase{"!-f|--file": "read", "otherwise": "run"}, Output: byPhrase{"": "reshaped"}}
	}},
	{names: "set", builtIn: func() source {
		return source{Traits: "plus-flags", Flags: map[string]string{"-o +o": "text"}, Operands: "params", Effects: byPhrase{"": "read"}}
	}},
	{names: "shuf", builtIn: func() source {
		return source{Flags: map[string]string{"-n -i": "text", "-o --output": "write"}, Operands: "read...", Modes: []modeSource{modeSource{When: "-e --echo", Flags: map[string]string(nil), Operands: "text"}}, Effects: byPhrase{"": "read"}, Output: byPhrase{"": "reshaped"}}
	}},
	{names: "sort", builtIn: func() source {
		return source{Traits: "abbreviates filters", Flags: map[string]string{"--compress-program": "shell", "--files0-from --random-source": "read", "-k -t -S -T --key --field-separator": "text", "-o --output": "write"}, Operands: "read...", Effects: byPhrase{"": "read"}}
	}},
	{names: "split csplit", builtIn: func() source {
		return source{Flags: map[string]string{"--filter": "shell", "-a -b -C -l -n": "text"}, Operands: "read", Effects: byPhrase{"": "change files"}}
	}},
	{names: "strings", builtIn: func() source {
		return source{Flags: map[string]string{"-n -t -e -s": "text"}, Operands: "read...", Effects: byPhrase{"": "read"}, Output: byPhrase{"": "reshaped"}}
	}},
	{names: "sum cksum b2sum b3sum md5 md5sum shasum sha1sum sha224sum sha256sum sha384sum sha512sum", builtIn: func() source {
		return source{Operands: "read...", Effects: byPhrase{"": "read"}, Output: byPhrase{"!-c|--c*": "summary"}}
	}},
	{names: "tac nl rev fold fmt expand unexpand pr col column paste join comm most pg", builtIn: func() source {
		return source{Operands: "read...", Effects: byPhrase{"": "read"}, Output: byPhrase{"": "reshaped"}}
	}},
	{names: "tee sponge", builtIn: func() source {
		return source{Traits: "tees overwrites", Flags: map[string]string{"-a --append": "keeps"}, Operands: "write...", Effects: byPhrase{"": "read"}}
	}},
	{names: "tr", builtIn: func() source {
		return source{Operands: "text", Effects: byPhrase{"": "read"}, Output: byPhrase{"": "reshaped"}}
	}},
	{names: "true false : test [", builtIn: func() source {
		return source{Operands: "text", Effects: byPhrase{"": "read"}, Output: byPhrase{"": "nothing"}}
	}},
	{names: "tsort look pv readelf objdump nm uuencode", builtIn: func() source { return source{Operands: "read...", Effects: byPhrase{"": "read"}} }},
	{names: "uniq", builtIn: func() source {
		return source{Traits: "filters", Flags: map[string]string{"-f -s -w": "text"}, Operands: "read write", Effects: byPhrase{"": "read"}}
	}},
	{names: "vi vim nvim ex nano pico emacs ed micro hx sudoedit", builtIn: func() source {
		return source{Flags: map[string]string{"-c --cmd --eval": "text", "-u -S": "read"}, Operands: "read+write..."}
	}},
	{names: "view code cursor subl open xdg-open", builtIn: func() source { return source{Flags: map[string]string{"-a -c": "text"}, Effects: byPhrase{"": "run"}} }},
	{names: "wc", builtIn: func() source {
		return source{Flags: map[string]string{"--files0-from": "read"}, Operands: "list...", Effects: byPhrase{"": "read"}, Output: byPhrase{"!--f*": "summary"}}
	}},
	{names: "which", builtIn: func() source {
		return source{Operands: "text", Effects: byPhrase{"": "read"}, Output: byPhrase{"* $ !-*": "program-path"}}
	}},
	{names: "whoami", builtIn: func() source {
		return source{Operands: "text", Effects: byPhrase{"": "read"}, Output: byPhrase{"": "user-name"}}
	}},
	{names: "xxd", builtIn: func() source {
		return source{Traits: "whole-flags", Flags: map[string]string{"-c -g -l -s -o -n -cols -len -seek": "text"}, Operands: "read write", Effects: byPhrase{"": "read"}, Output: byPhrase{"": "reshaped"}}
	}},
	{names: "yq", builtIn: func() source {
		return source{Flags: map[string]string{"-o -p -I --output-format --input-format": "text"}, Operands: "text path...", Modes: []modeSource{modeSource{When: "-i --inplace --in-place", Flags: map[string]string(nil), Operands: "text write..."}}, Effects: byPhrase{"": "read"}, Output: byPhrase{"": "reshaped"}}
	}},
}

var windowsEntries = []*entry{
	{names: "bcdedit", builtIn: func() source {
		return source{Traits: "subcommands slash-flags", Operands: "text", Effects: byPhrase{"/set|/delete|/deletevalue|/import": "weaken host"}}
	}},
	{names: "cmd", builtIn: func() source {
		return source{Traits: "slash-flags", Language: "cmd", Flags: map[string]string{"/c /k": "words"}, Operands: "text"}
	}},
	{names: "cmdkey", builtIn: func() source {
		return source{ActsOn: "secrets", Effects: byPhrase{"... /delete*": "destroy", "... /list*": "read", "otherwise": "change"}}
	}},
	{names: "copy xcopy", builtIn: func() source {
		return source{Traits: "slash-flags overwrites", Flags: map[string]string{"/s /e": "recursive"}, Operands: "read target"}
	}},
	{names: "del erase rd", builtIn: func() source {
		return source{Traits: "slash-flags", Flags: map[string]string{"/s": "recursive"}, Operands: "delete..."}
	}},
	{names: "diskpart", builtIn: func() source { return source{Effects: byPhrase{"": "destroy disk"}} }},
	{names: "format format.com", builtIn: func() source { return source{Effects: byPhrase{"*:": "destroy disk"}} }},
	{names: "icacls takeown attrib", builtIn: func() source {
		return source{Traits: "slash-flags", Flags: map[string]string{"/f": "mode", "/t /r /s": "recursive"}, Operands: "mode"}
	}},
	{names: "move ren", builtIn: func() source { return source{Traits: "slash-flags overwrites", Operands: "move target"} }},
	{names: "net", builtIn: func() source {
		return source{Traits: "subcommands slash-flags", Operands: "text", Effects: byPhrase{"user|localgroup /add|/delete": "change accounts"}}
	}, subcommands: []*entry{
		{names: "user", builtIn: func() source { return source{Operands: "text secret"} }},
	}},
	{names: "netsh", builtIn: func() source { return source{Effects: byPhrase{"advfirewall set ... off": "weaken host"}} }},
	{names: "reg", builtIn: func() source {
		return source{Traits: "subcommands slash-flags", Operands: "text", Effects: byPhrase{"add|delete hklm*|hkey_local_machine*|*\\run|*\\runonce": "weaken host"}}
	}},
	{names: "robocopy", builtIn: func() source {
		return source{Traits: "slash-flags recursive", Flags: map[string]string{"/l": "inert", "/mir /purge": "prunes"}, Operands: "read target"}
	}},
	{names: "runas", builtIn: func() source { return source{Effects: byPhrase{"": "elevate"}} }},
	{names: "sc", builtIn: func() source {
		return source{Traits: "subcommands slash-flags", Operands: "text", Effects: byPhrase{"create|delete|config|stop": "disrupt services"}}
	}},
	{names: "schtasks", builtIn: func() source {
		return source{Traits: "subcommands slash-flags", Operands: "text", Effects: byPhrase{"/create|/change|/delete": "change schedule"}}
	}},
	{names: "setx", builtIn: func() source { return source{Traits: "slash-flags", Operands: "text secret"} }},
	{names: "taskkill tskill", builtIn: func() source {
		return source{Traits: "subcommands slash-flags", Operands: "text", Effects: byPhrase{"": "change processes"}}
	}},
	{names: "tasklist systeminfo ipconfig", builtIn: func() source {
		return source{Traits: "slash-flags", Operands: "text", Effects: byPhrase{"!/release|/renew|/flushdns": "read"}}
	}},
	{names: "vssadmin", builtIn: func() source {
		return source{Traits: "subcommands slash-flags", Operands: "text", Effects: byPhrase{"delete": "destroy backups"}}
	}},
	{names: "wbadmin", builtIn: func() source { return source{Effects: byPhrase{"delete": "destroy backups"}} }},
	{names: "wevtutil", builtIn: func() source { return source{Effects: byPhrase{"cl|clear-log": "weaken host"}} }},
	{names: "wmic", builtIn: func() source {
		return source{Traits: "subcommands slash-flags", Operands: "text", Effects: byPhrase{"process ... delete|terminate": "change processes", "shadowcopy ... delete": "destroy backups"}}
	}},
	{names: "wsl", builtIn: func() source {
		return source{Flags: map[string]string{"-d -u --distribution --user --cd": "text", "-e --exec": "command"}, Operands: "words", Effects: byPhrase{"--unregister": "destroy disk"}}
	}},
}

var wrappersEntries = []*entry{
	{names: "aa-exec", builtIn: func() source {
		return source{Flags: map[string]string{"-p -n --profile --namespace": "text"}, Operands: "command"}
	}},
	{names: "arch xcrun", builtIn: func() source {
		return source{Traits: "whole-flags", Flags: map[string]string{"-arch -sdk --sdk": "text", "-f --find": "inert"}, Operands: "command"}
	}},
	{names: "asdf rbenv pyenv nodenv goenv fnm", builtIn: func() source { return source{Operands: "text"} }, subcommands: []*entry{
		{names: "exec", builtIn: func() source { return source{Operands: "command"} }},
	}},
	{names: "at batch", builtIn: func() source {
		return source{Language: "shell", Flags: map[string]string{"-f": "script", "-l -c -r -d": "inert", "-q -t": "text"}, Operands: "text", Effects: byPhrase{"* !-l|-c": "change schedule"}}
	}},
	{names: "builtin noglob nocorrect", builtIn: func() source { return source{Traits: "same-shell", Operands: "command"} }},
	{names: "busybox toybox coreutils nohup setsid chronic unbuffer fakeroot firejail eatmydata torsocks tsocks", builtIn: func() source { return source{Operands: "command"} }},
	{names: "bwrap", builtIn: func() source {
		return source{Flags: map[string]string{"--add-seccomp-fd --args --argv0 --block-fd --cap-add --cap-drop --exec-label --file-label --info-fd": "text", "--bind --ro-bind --dev-bind --symlink --setenv": "text text", "--bind-try --dev-bind-try --ro-bind-try --bind-fd --ro-bind-fd --bind-data --ro-bind-data --file --chmod": "text text", "--dev --proc --tmpfs --dir --chdir --unsetenv --uid --gid --hostname": "text", "--json-status-fd --lock-file --mqueue --overlay-src --perms --pidns --remount-ro --ro-overlay --seccomp": "text", "--size --sync-fd --tmp-overlay --userns --userns-block-fd --userns2": "text"}, Operands: "command"}
	}},
	{names: "caffeinate", builtIn: func() source { return source{Flags: map[string]string{"-t -w": "text"}, Operands: "command"} }},
	{names: "choom", builtIn: func() source {
		return source{Flags: map[string]string{"-n -p --adjust --pid": "text"}, Operands: "command"}
	}},
	{names: "chroot", builtIn: func() source {
		return source{Traits: "opens-shell", Flags: map[string]string{"--userspec --groups": "text"}, Operands: "text command"}
	}},
	{names: "chrt", builtIn: func() source {
		return source{Flags: map[string]string{"-D -P -T --sched-deadline --sched-period --sched-runtime": "text"}, Operands: "text command"}
	}},
	{names: "command", builtIn: func() source {
		return source{Traits: "same-shell", Flags: map[string]string{"-v -V": "inert"}, Operands: "command", Output: byPhrase{"* $ -v": "program-path"}}
	}},
	{names: "concurrently", builtIn: func() source {
		return source{Traits: "packaged", Flags: map[string]string{"-n -c -p -s --names --prefix-colors --success": "text"}, Operands: "shell..."}
	}},
	{names: "cross-env", builtIn: func() source { return source{Traits: "assigns packaged", Operands: "command"} }},
	{names: "cross-env-shell", builtIn: func() source { return source{Traits: "assigns packaged", Operands: "words"} }},
	{names: "dbus-run-session dbus-launch catchsegv valgrind tini dumb-init ifne pkgx winpty rlwrap cpulimit", builtIn: func() source { return source{Operands: "command"} }},
	{names: "devbox", builtIn: func() source { return source{Operands: "text"} }, subcommands: []*entry{
		{names: "run", builtIn: func() source {
			return source{Flags: map[string]string{"--command": "shell", "-p -c -e -s --project --config --env --env-file --service": "text"}, Operands: "command"}
		}},
	}},
	{names: "direnv", builtIn: func() source { return source{Operands: "text"} }, subcommands: []*entry{
		{names: "exec", builtIn: func() source { return source{Operands: "text command"} }},
	}},
	{names: "dotenv dotenvx env-cmd", builtIn: func() source {
		return source{Traits: "packaged", Flags: map[string]string{"-e -f -v -c": "text"}, Operands: "text"}
	}, subcommands: []*entry{
		{names: "*", builtIn: func() source { return source{Operands: "command"} }},
		{names: "run", builtIn: func() source { return source{Operands: "command"} }},
	}},
	{names: "dtruss", builtIn: func() source {
		return source{Flags: map[string]string{"-e -p -s -u -a -b -E -I -O -P -S -X": "text", "-o --output": "write"}, Operands: "command"}
	}},
	{names: "enosys", builtIn: func() source {
		return source{Flags: map[string]string{"-s -i --syscall --ioctl": "text"}, Operands: "command"}
	}},
	{names: "entr", builtIn: func() source {
		return source{Operands: "command", Modes: []modeSource{modeSource{When: "-s", Flags: map[string]string(nil), Operands: "words"}}}
	}},
	{names: "env genv", builtIn: func() source {
		return source{Traits: "abbreviates assigns", Flags: map[string]string{"- -i --ignore-environment": "clean-env", "-C --chdir": "dir", "-S --split-string": "words", "-a -P --argv0": "text", "-u --unset": "text clean-env"}, Operands: "command"}
	}},
	{names: "eval", builtIn: func() source { return source{Traits: "same-shell", Operands: "words"} }},
	{names: "exec", builtIn: func() source {
		return source{Flags: map[string]string{"-a": "text", "-c": "clean-env"}, Operands: "command"}
	}},
	{names: "flock", builtIn: func() source {
		return source{Traits: "opens-shell", Flags: map[string]string{"--conflict-exit-code": "text", "-c --command": "shell", "-w -E --timeout --wait": "text"}, Operands: "path command"}
	}},
	{names: "gdb lldb", builtIn: func() source {
		return source{Traits: "whole-flags", Flags: map[string]string{"--args": "command", "-ex -x -o -p": "text"}}
	}},
	{names: "gosu su-exec setuidgid chpst", builtIn: func() source { return source{Operands: "text command"} }},
	{names: "hyperfine", builtIn: func() source {
		return source{Flags: map[string]string{"-p -s -c --prepare --setup --cleanup": "shell", "-w -r -m -M -n --warmup --runs --export-json --export-markdown": "text"}, Operands: "shell..."}
	}},
	{names: "ionice", builtIn: func() source {
		return source{Flags: map[string]string{"-P -u --pid --pgid --uid": "text", "-c -n -p --class --classdata": "text"}, Operands: "command"}
	}},
	{names: "linux32 linux64 i386 x86_64 uname26 setpgid", builtIn: func() source { return source{Operands: "command"} }},
	{names: "ltrace", builtIn: func() source {
		return source{Flags: map[string]string{"-a -A -D -e -F -l -n -p -s -u -w -x --align --config --debug --indent --library": "text", "-o --output": "write"}, Operands: "command"}
	}},
	{names: "mise rtx", builtIn: func() source {
		return source{Flags: map[string]string{"-C --cd": "dir", "-E -j --env --jobs": "text"}, Operands: "text"}
	}, subcommands: []*entry{
		{names: "exec x", builtIn: func() source {
			return source{Flags: map[string]string{"--": "command", "-C --cd": "dir", "-c --command": "shell"}}
		}},
	}},
	{names: "nice", builtIn: func() source {
		return source{Traits: "abbreviates", Flags: map[string]string{"-n --adjustment": "text"}, Operands: "command"}
	}},
	{names: "nix", builtIn: func() source { return source{Operands: "text"} }, subcommands: []*entry{
		{names: "develop shell", builtIn: func() source { return source{Flags: map[string]string{"-c --command": "command"}} }},
	}},
	{names: "nix-shell", builtIn: func() source { return source{Flags: map[string]string{"--run --command": "shell"}, Operands: "text"} }},
	{names: "nodemon", builtIn: func() source {
		return source{Traits: "packaged", Language: "javascript", Flags: map[string]string{"-w -e -i -d -r --watch --ext --ignore --delay --require --config --signal": "text", "-x --exec": "shell"}, Operands: "script params", Modes: []modeSource{modeSource{When: "-x --exec", Flags: map[string]string(nil), Operands: "path..."}}}
	}},
	{names: "nsenter", builtIn: func() source {
		return source{Traits: "opens-shell", Flags: map[string]string{"--map-users --map-groups --setgroups --monotonic --boottime": "text", "-W --wdns": "text", "-a -f -i -m -n -p -u -U --all --fork --mount --net --pid --user --map-root-user": "switch", "-r --root": "attached text", "-t -S -G -R --target --setuid --setgid --map-user --map-group --propagation": "text", "-w --wd": "attached dir"}, Operands: "command"}
	}},
	{names: "numactl", builtIn: func() source { return source{Flags: map[string]string{"-N -m -C -i": "text"}, Operands: "command"} }},
	{names: "nvm", builtIn: func() source { return source{Operands: "text"} }, subcommands: []*entry{
		{names: "exec", builtIn: func() source { return source{Operands: "text command"} }},
	}},
	{names: "parallel", builtIn: func() source {
		return source{Traits: "feeds", Flags: map[string]string{"--dry-run": "inert", "--halt --joblog --results --workdir --tagstring --env": "text", "-I": "placeholder", "-a --arg-file": "read", "-j -P -n -N -L -S -d -C --jobs --max-args --sshlogin --colsep --delay --timeout --retries": "text"}, Operands: "words"}
	}},
	{names: "perf", builtIn: func() source { return source{Operands: "text"} }, subcommands: []*entry{
		{names: "stat record trace", builtIn: func() source {
			return source{Flags: map[string]string{"-e -F -p -r": "text", "-o": "write"}, Operands: "command"}
		}},
	}},
	{names: "pipesz", builtIn: func() source {
		return source{Flags: map[string]string{"-s -f -n --set --file --fd": "text"}, Operands: "command"}
	}},
	{names: "prlimit", builtIn: func() source {
		return source{Flags: map[string]string{"--reuid --regid --groups --inh-caps --bounding-set --pid": "text", "-o -p --output": "text"}, Operands: "command"}
	}},
	{names: "proxychains", builtIn: func() source { return source{Flags: map[string]string{"-f": "text"}, Operands: "command"} }},
	{names: "repeat", builtIn: func() source { return source{Traits: "same-shell", Operands: "text command"} }},
	{names: "runcon", builtIn: func() source {
		return source{Flags: map[string]string{"-u -r -t -l --user --role --type --range": "text"}, Operands: "text command", Modes: []modeSource{modeSource{When: "-c -u -r -t -l --compute --user --role --type --range", Flags: map[string]string(nil), Operands: "command"}}}
	}},
	{names: "runuser", builtIn: func() source {
		return source{Traits: "clean-env opens-shell", Flags: map[string]string{"-": "switch", "-c --command --session-command": "shell", "-s -g -G -u --shell --user --group": "text"}, Operands: "text", Modes: []modeSource{modeSource{When: "-u --user", Flags: map[string]string(nil), Operands: "command"}}}
	}},
	{names: "rustup", builtIn: func() source { return source{Operands: "text"} }, subcommands: []*entry{
		{names: "run", builtIn: func() source { return source{Operands: "text command"} }},
	}},
	{names: "sandbox-exec", builtIn: func() source { return source{Flags: map[string]string{"-f -p -n -D": "text"}, Operands: "command"} }},
	{names: "screen", builtIn: func() source {
		return source{Flags: map[string]string{"-S -c -p -T -t -h -Logfile": "text", "-ls -list -r -X": "inert"}, Operands: "command"}
	}},
	{names: "script", builtIn: func() source {
		return source{Traits: "opens-shell", Flags: map[string]string{"-B -I -O -T --log-in --log-io --log-out --log-timing": "write", "-E -m -o --echo --logging-format --output-limit": "text", "-c --command": "shell"}, Operands: "write command"}
	}},
	{names: "setarch", builtIn: func() source {
		return source{Operands: "text command", Modes: []modeSource{modeSource{When: "-3 -B -F -I -L -R -S -T -X -Z -v --3gb --4gb --32bit --addr-compat-layout --addr-no-randomize --fdpic-funcptrs --mmap-page-zero --read-implies-exec --short-inode --sticky-timeouts --uname-2.6 --verbose --whole-seconds", Flags: map[string]string(nil), Operands: "command command"}}}
	}},
	{names: "setpriv", builtIn: func() source {
		return source{Flags: map[string]string{"--ambient-caps --apparmor-profile --egid --euid --pdeathsig --rgid --ruid --securebits --selinux-label": "text", "--reuid --regid --groups --inh-caps --bounding-set --pid": "text"}, Operands: "command"}
	}},
	{names: "sg", builtIn: func() source { return source{Flags: map[string]string{"-c": "shell"}, Operands: "text words"} }},
	{names: "shx", builtIn: func() source { return source{Traits: "packaged", Operands: "command"} }},
	{names: "source .", builtIn: func() source { return source{Traits: "same-shell", Language: "shell", Operands: "script params"} }},
	{names: "ssh-agent", builtIn: func() source { return source{Flags: map[string]string{"-a -t -E": "text"}, Operands: "command"} }},
	{names: "sshpass", builtIn: func() source {
		return source{Flags: map[string]string{"-d -P": "text", "-e": "switch", "-f": "read", "-p": "secret"}, Operands: "command"}
	}},
	{names: "stdbuf gstdbuf", builtIn: func() source {
		return source{Traits: "abbreviates", Flags: map[string]string{"-i -o -e --input --output --error": "text"}, Operands: "command"}
	}},
	{names: "strace", builtIn: func() source {
		return source{Flags: map[string]string{"-U --attach --columns --detach-on --env --interruptible --string-limit --trace-path --user": "text", "-e -p -s -u -a -b -E -I -O -P -S -X": "text", "-o --output": "write"}, Operands: "command"}
	}},
	{names: "su", builtIn: func() source { return source{Like: "runuser", Effects: byPhrase{"": "elevate"}} }},
	{names: "sudo doas sudo-rs run0 pkexec gsudo", builtIn: func() source {
		return source{Traits: "assigns clean-env", Flags: map[string]string{"-A -b -E -H -k -n -P --askpass --background --preserve-env --set-home --non-interactive": "switch", "-D --chdir": "dir", "-S --stdin": "secret-input", "-a -c --auth-type --login-class --close-from --command-timeout --other-user": "text", "-l --list": "inert", "-s -i --shell --login": "opens-shell", "-u -g -h -p -C -R -r -t -T -U --user --group --host --prompt --role --type --chroot": "text"}, Operands: "command", Modes: []modeSource{modeSource{When: "-e --edit", Flags: map[string]string(nil), Operands: "read+write..."}}, Effects: byPhrase{"": "elevate"}}
	}},
	{names: "systemd-cat", builtIn: func() source {
		return source{Flags: map[string]string{"-t -p --identifier --priority --stderr-priority": "text"}, Operands: "command"}
	}},
	{names: "systemd-inhibit cgexec proot daemonize retry trickle nocache", builtIn: func() source {
		return source{Flags: map[string]string{"--what --who --why --mode -g -r -b -w -d -t -u -c -e -o -p": "text"}, Operands: "command"}
	}},
	{names: "systemd-run", builtIn: func() source {
		return source{Traits: "clean-env", Flags: map[string]string{"--working-directory": "dir", "-E --setenv": "env", "-u -p -M --unit --property --description --slice --uid --gid --on-calendar --on-active": "text"}, Operands: "command", Effects: byPhrase{"--on-*": "change schedule", "otherwise": "run"}}
	}},
	{names: "systemd-socket-activate", builtIn: func() source {
		return source{Flags: map[string]string{"-E --setenv": "env", "-l --listen --fdname": "text"}, Operands: "command"}
	}},
	{names: "taskset faketime switch_root envdir setlock", builtIn: func() source { return source{Operands: "text command"} }},
	{names: "time gtime", builtIn: func() source {
		return source{Flags: map[string]string{"-f --format": "text", "-o --output": "write"}, Operands: "command"}
	}},
	{names: "timeout gtimeout", builtIn: func() source {
		return source{Traits: "abbreviates", Flags: map[string]string{"-s -k --signal --kill-after": "text"}, Operands: "text command"}
	}},
	{names: "tmux", builtIn: func() source {
		return source{Traits: "flags-first", Flags: map[string]string{"-L -S -f": "text", "-c": "shell"}, Operands: "text", Effects: byPhrase{"ls|list-*|capture-pane|has-session|show*": "read", "otherwise": "run"}}
	}, subcommands: []*entry{
		{names: "new-session new new-window neww split-window splitw respawn-pane respawn-window run-shell run display-popup popup pipe-pane", builtIn: func() source {
			return source{Flags: map[string]string{"-c": "dir", "-e": "env", "-s -n -t -x -y -F -l -p": "text"}, Operands: "words"}
		}},
		{names: "send-keys send", builtIn: func() source { return source{Flags: map[string]string{"-t -N": "text"}, Operands: "shell"} }},
	}},
	{names: "uclampset", builtIn: func() source { return source{Flags: map[string]string{"-m -M -p --pid": "text"}, Operands: "command"} }},
	{names: "unshare", builtIn: func() source {
		return source{Traits: "opens-shell", Flags: map[string]string{"--map-users --map-groups --setgroups --monotonic --boottime": "text", "--wd": "dir", "-a -f -i -m -n -p -r -u -U --all --fork --mount --net --pid --user --map-root-user": "switch", "-t -S -G -R --target --setuid --setgid --root --map-user --map-group --propagation": "text", "-w": "dir"}, Operands: "command"}
	}},
	{names: "volta", builtIn: func() source { return source{Operands: "text"} }, subcommands: []*entry{
		{names: "run", builtIn: func() source {
			return source{Flags: map[string]string{"--node --npm --yarn --pnpm --env": "text"}, Operands: "command"}
		}},
	}},
	{names: "watch", builtIn: func() source {
		return source{Flags: map[string]string{"-n -q --interval": "text"}, Operands: "words", Modes: []modeSource{modeSource{When: "-x --exec", Flags: map[string]string(nil), Operands: "command"}}}
	}},
	{names: "watchexec", builtIn: func() source {
		return source{Flags: map[string]string{"-e -w -i -f --exts --watch --ignore --filter": "text"}, Operands: "words"}
	}},
	{names: "xargs gxargs", builtIn: func() source {
		return source{Traits: "abbreviates feeds", Flags: map[string]string{"--null": "switch", "-0 -r -t -p -o -x --no-run-if-empty --verbose": "switch", "-I -J": "placeholder", "-a --arg-file": "read", "-d -E -L -n -P -R -s -S --delimiter --max-args --max-procs --max-chars --process-slot-var": "text", "-e -l --eof --max-lines": "attached text", "-i --replace": "attached placeholder"}, Operands: "command"}
	}},
	{names: "xvfb-run", builtIn: func() source {
		return source{Flags: map[string]string{"-n -s -e -f --server-args --server-num": "text"}, Operands: "command"}
	}},
}
