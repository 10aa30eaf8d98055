//go:build e2e

package e2e

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/regohook/regohook/test/e2e/sandbox"
)

// TestTargetsAgreeWithKubectl generates kubeconfigs, and asks the real `kubectl config`, which
// contacts no cluster, where a command would go.
func TestTargetsAgreeWithKubectl(t *testing.T) {
	sandbox.Reset(t)
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	names := []string{"a", "kind-b", "arn:aws:eks:eu:1:cluster/c"}
	for range 60 {
		// The last file defines every name, so that kubectl has an answer.
		for _, file := range []string{"one", "two", sandbox.Home + "/.kube/config"} {
			isLast := strings.HasSuffix(file, "config")
			current, contexts, clusters := pick(append(names, "", "")...), "", ""
			for _, name := range names {
				if isLast || random.IntN(2) == 0 {
					contexts += fmt.Sprintf("- {name: %q, context: {cluster: %q, namespace: %q}}\n", name, pick(names...), pick("", "shop", "web"))
				}
				if isLast || random.IntN(2) == 0 {
					clusters += fmt.Sprintf("- name: %q\n  cluster:\n    server: https://s%d.invalid:6443\n", name, random.IntN(1000))
				}
			}
			if isLast {
				current = pick(names...)
			}
			sandbox.Write(t, file, fmt.Sprintf("apiVersion: v1\nkind: Config\ncurrent-context: %q\ncontexts:\n%sclusters:\n%s", current, contexts, clusters))
		}
		line := pick("", "export KUBECONFIG=one:two:$HOME/.kube/config && ", "export KUBECONFIG=missing::two:one:$HOME/.kube/config && ") +
			pick("", "", "kubectl config use-context "+pick(names...)+" >/dev/null && ") +
			"kubectl config view --minify -o json" + pick("", "", " --context "+pick(names...), " --kubeconfig ~/.kube/config")

		var stated struct {
			Facts struct {
				Commands []struct {
					Target struct {
						Name, Host string
						Details    struct{ Cluster, Namespace string }
					}
				}
			}
		}
		var view struct {
			Contexts []struct {
				Name    string
				Context struct{ Cluster, Namespace string }
			}
			Clusters []struct{ Cluster struct{ Server string } }
		}
		if err := cmp.Or(json.Unmarshal([]byte(sandbox.Run(t, "regohook", "input", line)), &stated),
			json.Unmarshal([]byte(sandbox.Run(t, "bash", "-c", line)), &view)); err != nil {
			t.Fatal(err)
		}
		got, want := stated.Facts.Commands[len(stated.Facts.Commands)-1].Target, view.Contexts[0]
		if server := view.Clusters[0].Cluster.Server; got.Name != want.Name || got.Details != want.Context || "https://"+got.Host+":6443" != server {
			t.Errorf("%s\n got %+v\nwant %+v at %s", line, got, want, server)
		}
	}
}
