package programs

// containerFlags are those of run and exec that take a value. One that is missing here would be
// taken for the image.
const containerFlags = "-e|--env=env -v|--volume|--mount=mount --env-file=list " +
	"-a|-c|-h|-l|-m|-p|-u|-w|--add-host|--attach|--cap-add|--cap-drop|--cgroupns|--cidfile|--cpus|--cpu-shares|--cpuset-cpus|--detach-keys|--device|--dns|" +
	"--entrypoint|--expose|--gpus|--group-add|--health-cmd|--health-interval|--health-retries|--health-timeout|--hostname|--index|--ip|--ipc|--label|--link|" +
	"--log-driver|--log-opt|--memory|--memory-swap|--name|--net|--network|--network-alias|--pid|--pids-limit|--platform|--publish|--pull|--restart|--runtime|" +
	"--security-opt|--shm-size|--stop-signal|--stop-timeout|--sysctl|--tmpfs|--ulimit|--user|--userns|--uts|--volumes-from|--workdir="

const composeFlags = "-f|-p|--file|--project-name|--project-directory|--profile|--env-file|--progress|--ansi="

var (
	containerCommands = []program{
		{names: "run exec create", flags: containerFlags, operands: "text command", traits: Remote},
		{names: "cp", operands: "read target", traits: RemotePaths},
	}
	bucketCommands = []program{
		{names: "cp", operands: "read... target", traits: RemotePaths},
		{names: "mv", operands: "move... target", traits: RemotePaths},
		{names: "sync rsync", flags: "--delete|-d:prunes", operands: "read target", traits: RemotePaths | Recursive},
	}
)

// cloudPrograms manage containers, clusters and cloud accounts.
var cloudPrograms = []program{
	{names: "docker podman nerdctl finch", flags: "-H|-c|-l|--host|--context|--config|--log-level|--connection|--namespace=", traits: flagsFirst, subcommands: []program{
		{names: "run exec create", flags: containerFlags, operands: "text command", traits: Remote},
		{names: "cp", operands: "read target", traits: RemotePaths},
		{names: "container", subcommands: containerCommands},
		{names: "compose", flags: composeFlags, traits: flagsFirst, subcommands: containerCommands},
		{names: "build buildx", flags: "-f|--file=read -t|--tag|--build-arg|--target|--platform|--secret="},
		{names: "save export", flags: "-o|--output=write"},
	}},
	{names: "docker-compose podman-compose", flags: composeFlags, traits: flagsFirst, subcommands: containerCommands},
	{names: "kubectl oc kubecolor",
		flags: "-n|-o|-l|-c|-s|-v|--namespace|--context|--cluster|--user|--server|--token|--as|--as-group|--output|--selector|--field-selector|--container|" +
			"--request-timeout|--timeout|--grace-period|--replicas|--image|--for|--type|--patch= --kubeconfig=list --filename|--from-env-file=read --from-file=mount",
		subcommands: []program{
			{names: "exec rsh run debug", operands: "text command", traits: Remote},
			{names: "cp", operands: "read target", traits: RemotePaths},
			{names: "apply create delete replace diff get describe patch scale", flags: "-f|-k=read -p="},
		}},
	{names: "helm helmfile", flags: "-n|-o|-e|--namespace|--kube-context|--output|--set|--set-string|--version|--timeout|--repo= --kubeconfig=list -f|--values=read --post-renderer=shell", traits: hasSubcommands},
	{names: "terraform tofu terragrunt", flags: "-chdir=dir -var|-target|-replace|-state|-lock-timeout|-parallelism= -var-file=list -out=write", traits: hasSubcommands | wholeFlags},
	{names: "pulumi", flags: "-C|--cwd=dir -s|--stack=", traits: hasSubcommands},
	{names: "aws awslocal",
		flags: "--profile|--region|--output|--query|--endpoint-url|--color|--ca-bundle|--cli-read-timeout|--cli-connect-timeout|--exclude|--include|--acl|--storage-class|--content-type|--cache-control= " +
			"--body=read --recursive:recursive --dryrun:inert",
		subcommands: []program{{names: "s3", subcommands: bucketCommands}}},
	{names: "gsutil s3cmd", flags: "-o|-h|-u= -r|-R|--recursive:recursive", subcommands: bucketCommands},
	{names: "gcloud", flags: "--project|--account|--configuration|--format|--filter|--region|--zone|--location|--verbosity|--billing-project|--impersonate-service-account= -r|--recursive:recursive",
		subcommands: []program{
			{names: "storage", subcommands: bucketCommands},
			{names: "compute", subcommands: []program{{names: "ssh", flags: "--command=shell", traits: Remote}}},
		}},
	{names: "az", flags: "-g|-n|-o|-l|--resource-group|--name|--subscription|--output|--query|--location=", traits: hasSubcommands},
	{names: "wrangler", flags: "-e|-c|--env|--config=", traits: packaged, subcommands: []program{
		{names: "d1", subcommands: []program{{names: "execute", flags: "--command=code --file=script", language: "sql"}}},
	}},
	{names: "cdk cdktf sst serverless sls vercel netlify firebase amplify", flags: "--profile|--stage|--project|--scope|--token=", traits: hasSubcommands | packaged},
	{names: "heroku fly flyctl", flags: "-a|-r|--app|--remote|--confirm=", subcommands: []program{
		{names: "run", operands: "words", traits: Remote},
		{names: "ssh", flags: "-C|--command=shell", traits: Remote},
	}},
	{names: "doctl hcloud linode-cli eksctl kind minikube k3d kops argocd flux istioctl velero sam vault consul nomad packer stripe colima",
		flags: "-n|--name|--namespace|--context|--profile|--region=", traits: hasSubcommands},
	{names: "vagrant", subcommands: []program{{names: "ssh", flags: "-c|--command=shell", traits: Remote}}},
	{names: "lxc incus multipass", subcommands: []program{{names: "exec", operands: "text command", traits: Remote}}},
	{names: "ansible ansible-playbook", operands: "path...", traits: Remote,
		flags: "-i|-m|-e|-u|-l|-t|--inventory|--module-name|--extra-vars|--limit|--tags= -a|--args=shell --private-key=list"},
}
