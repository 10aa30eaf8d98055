package targets

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/address"
	"github.com/regohook/regohook/adapter/internal/input/ambient"
	"github.com/regohook/regohook/adapter/internal/input/paths"
)

// kubeconfig is what a list of kubeconfig files says together.
type kubeconfig struct {
	current  ambient.Value
	contexts map[string]kubeContext
	servers  map[string]string
}

type kubeContext struct{ Cluster, Namespace string }

func (f *finder) kubernetes(c *ambient.Command) facts.Target {
	files := kubeconfigFiles(c)
	config := f.kubeconfig(c, files)
	own := func(helmVariable string) ambient.Value { // other tools ignore helm's variables
		if !strings.HasPrefix(c.Program, "helm") {
			return ambient.Value{}
		}
		return c.Variable(helmVariable)
	}
	name, previous := cmp.Or(c.Flag("--context", "--kube-context"), own("HELM_KUBECONTEXT")), ""
	if name.Text == "" {
		name, previous = f.selected(c, contextOf+files[0], config.current)
		if _, exists := config.contexts[name.Text]; name.Source == ambient.FromCommand && !exists && !f.order.succeeded {
			previous = config.current.Text
		}
	}
	context := config.contexts[name.Text]
	cluster := cmp.Or(c.Flag("--cluster").Text, context.Cluster)
	server := config.servers[cluster]
	// "k3s kubectl" and its kind bring a kubeconfig of their own.
	if c.Unsure || c.Subcommand == "kubectl" || f.kubeconfigInDoubt || slices.ContainsFunc(files, f.isChanged) || reassigns(c, "KUBECONFIG") {
		server = ""
	}
	given := cmp.Or(c.Flag("--server", "-s", "--kube-apiserver"), own("HELM_KUBEAPISERVER"))
	if given.Text != "" {
		server, cluster = given.Text, ""
	}
	namespace, _ := f.selected(c, namespaceOf+files[0], ambient.Value{Text: context.Namespace})
	target := named("kubernetes", name,
		"cluster", cluster, "previous", previous,
		"namespace", cmp.Or(c.Flag("-n", "--namespace"), own("HELM_NAMESPACE"), namespace).Text)
	target.Host, target.Source = address.Parse(server, "https").Host, cmp.Or(target.Source, given.Source)
	return target
}

// kubeconfigFiles lists the files that kubectl would read. There is at least one.
func kubeconfigFiles(c *ambient.Command) (files []string) {
	if given := c.Flag("--kubeconfig").Text; given != "" {
		return []string{c.Path(given)}
	}
	separator := ":"
	if c.Resolver.System == paths.Windows {
		separator = ";"
	}
	for name := range strings.SplitSeq(c.Variable("KUBECONFIG").Text, separator) {
		if name != "" {
			files = append(files, c.Path(name))
		}
	}
	if len(files) == 0 {
		return []string{c.Home(".kube/config")}
	}
	return files
}

// kubeconfig merges the files as kubectl does: the first to set a name keeps it.
func (f *finder) kubeconfig(c *ambient.Command, files []string) kubeconfig {
	key := strings.Join(files, "\x00")
	merged, known := f.kubeconfigs[key]
	if c.Remote || !known && len(f.kubeconfigs) == maxKubeconfigs {
		return kubeconfig{}
	}
	if known {
		return merged
	}
	merged = kubeconfig{contexts: map[string]kubeContext{}, servers: map[string]string{}}
	for _, name := range slices.Backward(files[:min(len(files), maxKubeconfigs)]) {
		file := c.File(name)
		var parsed struct {
			Current  string `yaml:"current-context"`
			Contexts []struct {
				Name    string
				Context kubeContext
			}
			Clusters []struct {
				Name    string
				Cluster struct{ Server string }
			}
		}
		if yaml.Unmarshal([]byte(file.Text), &parsed) != nil || file.Text == "" && hasContent(c, name) {
			f.kubeconfigInDoubt = true // the file may name another server
		}
		merged.current = cmp.Or(file.Value(parsed.Current), merged.current)
		for _, entry := range parsed.Contexts {
			merged.contexts[entry.Name] = entry.Context
		}
		for _, entry := range parsed.Clusters {
			merged.servers[entry.Name] = entry.Cluster.Server
		}
	}
	f.kubeconfigs[key] = merged
	return merged
}

// maxKubeconfigs bounds the files of one KUBECONFIG, and the different lists of one call.
const maxKubeconfigs = 32

func hasContent(c *ambient.Command, name string) bool {
	if _, exists := c.Resolver.IsDir(name); !exists {
		return false
	}
	info, err := c.Disk.Stat(name)
	return err != nil || info.Size() > 0
}

// reassigns is true for "NAME=x; command" when NAME came exported from outside the call, which the
// shell analysis cannot know.
func reassigns(c *ambient.Command, name string) bool {
	_, seen := c.Env[name]
	return !seen && c.Variables[name] != "" && strings.Contains(c.Call.Text, name+"=")
}
