package programs

import (
	"fmt"
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	for line, want := range map[string]string{
		"rm -rf a -- -b":                           " [-r -f] map[] [a -b]",
		"rm --rec a":                               " [--recursive] map[] [a]",
		"head -20 -n5 a":                           " [-20 -n] map[-n:[5]] [a]",
		"git -C x -c a=b switch -c new":            "switch [-C -c] map[-C:[x] -c:[a=b new]] []",
		"git reset --h":                            "reset [--hard] map[] []",
		"git push --force-w origin +main":          "push [--force-with-lease] map[] [origin +main]",
		"git push --for":                           "push [--for] map[] []",
		"git push --force":                         "push [--force] map[] []",
		"git checkout -qbfeature":                  "checkout [-q -b] map[-b:[feature]] []",
		"kubectl --context delete get pods -n x":   "get [--context -n] map[--context:[delete] -n:[x]] [pods]",
		"docker compose -f c.yml down -v":          "compose [-f -v] map[-f:[c.yml]] [down]",
		"terraform -chdir=x apply -auto-approve":   "apply [-chdir -auto-approve] map[-chdir:[x]] []",
		"cargo +nightly publish":                   "publish [+nightly] map[] []",
		"pnpm prisma db push":                      "prisma [] map[] [db push]",
		"pnpm publish --dry-run":                   "publish [--dry-run] map[] []",
		"sudo -u ann ls -l":                        " [-u] map[-u:[ann]] [ls -l]",
		"tar xzf a.tgz":                            " [-x -z -f] map[-f:[a.tgz]] []",
		"python3.12 x.py -c y":                     " [] map[] [x.py -c y]",
		"Remove-Item -rec -path:a":                 " [-Recurse -Path] map[-Path:[a]] []",
		"unlisted db -xy -verbose --depth=1 -- -z": " [-x -y -verbose --depth] map[--depth:[1]] [db -z]",
	} {
		words := strings.Fields(line)
		call := Parse(words[0], words[1:])
		if got := fmt.Sprintf("%s %v %v %v", call.Subcommand, call.Flags, call.Options, call.Operands); got != want {
			t.Errorf("%s:\n got %s\nwant %s", line, got, want)
		}
	}
}
