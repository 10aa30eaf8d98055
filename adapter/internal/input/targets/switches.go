package targets

import (
	"cmp"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/ambient"
)

// The things that a command can select for later ones. Those that end in "of " take a path.
const (
	contextOf           = "context of "
	namespaceOf         = "namespace of "
	workspaceOf         = "workspace of "
	branchOf            = "branch of "
	stackOf             = "stack of "
	googleProject       = "google project"
	googleConfiguration = "google configuration"
	azureSubscription   = "azure subscription"
	firebaseProject     = "firebase project"
)

// selection is what earlier commands have chosen.
type selection struct {
	name string
	// before is the choice that it replaced, if the call made that too.
	before string
	// sure is false if the command that chose it may not have run.
	sure bool
}

// selected returns what an earlier command has chosen, else stored. If that command may not have
// run, previous is what would be in force then.
func (f *finder) selected(c *ambient.Command, what string, stored ambient.Value) (now ambient.Value, previous string) {
	choice, chosen := f.selections[what]
	if !chosen || c.Remote {
		return stored, ""
	}
	if !choice.sure {
		previous = cmp.Or(choice.before, stored.Text)
	}
	return ambient.Value{Text: choice.name, Source: ambient.FromCommand}, previous
}

// noteSwitch records a command that changes where later ones are aimed.
func (f *finder) noteSwitch(c *ambient.Command) {
	what, name := f.switchOf(c)
	if name == "" || c.Remote || c.Has("--help", "-h", "--dry-run") {
		return
	}
	if what == contextOf || what == namespaceOf {
		what += kubeconfigFiles(c)[0]
	}
	f.selections[what] = selection{c.Expand(name), f.selections[what].name, f.isSure(c)}
}

func (f *finder) switchOf(c *ambient.Command) (what, name string) {
	words := c.Words()
	// says reports whether the words hold one of the phrases, and sets name to the word after it.
	says := func(phrases ...string) bool {
		line := " " + strings.Join(words, " ") + " "
		return slices.ContainsFunc(phrases, func(phrase string) bool {
			_, rest, found := strings.Cut(line, " "+phrase+" ")
			name, _, _ = strings.Cut(rest, " ")
			return found
		})
	}
	switch c.Program {
	case "kubectl", "oc":
		switch {
		case says("config use-context", "config use", "config set current-context"), c.Subcommand == "ctx" && says("ctx"):
			return contextOf, name
		case says("config set-context") && c.Has("--current") && !c.Has("--cluster"):
			return namespaceOf, c.Flag("--namespace", "-n").Text
		case says("config set", "config set-context", "config set-cluster", "config rename-context", "config unset"), c.Subcommand == "login":
			f.kubeconfigInDoubt = true
		}
	case "kubectx", "kubens":
		if len(c.Args) == 1 && len(c.Flags) == 0 {
			return map[string]string{"kubectx": contextOf, "kubens": namespaceOf}[c.Program], c.Args[0]
		}
	case "kind":
		if says("create cluster") {
			return contextOf, "kind-" + cmp.Or(c.Flag("--name", "-n").Text, "kind")
		}
	case "k3d":
		if says("cluster create") {
			return contextOf, "k3d-" + cmp.Or(name, "k3s-default")
		}
	case "minikube":
		if says("start") {
			return contextOf, cmp.Or(c.Flag("--profile", "-p").Text, "minikube")
		}
	case "aws", "az", "gcloud", "doctl", "eksctl", "tsh":
		switch {
		case says("update-kubeconfig", "get-credentials", "kubeconfig save", "write-kubeconfig", "kube login"):
			f.kubeconfigInDoubt = true // the context's full name, and its server, come from the cloud
			return contextOf, cmp.Or(c.Flag("--name", "-n", "--cluster").Text, name)
		case says("config set project", "config set core/project"):
			return googleProject, name
		case says("config configurations activate"):
			delete(f.selections, googleProject)
			return googleConfiguration, name
		case says("account set"):
			return azureSubscription, c.Flag("--subscription", "-s", "--name", "-n").Text
		}
	case "terraform", "tofu", "terragrunt":
		if says("workspace select", "workspace new") {
			return workspaceOf + c.Cwd, name
		}
	case "pulumi":
		if says("stack select", "stack init") {
			return stackOf + c.Cwd, name
		}
	case "firebase":
		if says("use") {
			return firebaseProject, name
		}
	}
	return "", ""
}
