package programs

const (
	gitDiffFlags = "-S|-G|-L|-n|--grep|--author|--since|--until|--max-count|--diff-filter= --output=write "
	gitTransport = "--upload-pack|--receive-pack|--exec=shell "
	gitMessage   = "-m|--message= -F|--file=read "
)

// gitPrograms are version control. Where git accepts a shortened long flag, the entry lists the
// subcommand's long flags, so that it is completed only when git would complete it.
var gitPrograms = []program{
	{names: "git", flags: "-C=dir -c=setting --git-dir|--work-tree|--namespace|--config-env|--attr-source= --exec-path?text", traits: flagsFirst,
		subcommands: []program{
			{names: "add stage", flags: "--pathspec-from-file=read --chmod= -n|--dry-run:inert", operands: "list..."},
			{names: "rm", flags: "-r:recursive -n|--dry-run|--cached:inert --force --quiet --ignore-unmatch", operands: "delete...", traits: abbreviates},
			{names: "mv", flags: "-n|--dry-run:inert", operands: "move... target"},
			{names: "commit", traits: abbreviates,
				flags: gitMessage + "-c|-C|-t|--author|--date|--fixup|--squash|--trailer|--reuse-message|--reedit-message|--cleanup|--template= -u|-S?text " +
					"--all|--amend|--allow-empty|--allow-empty-message|--no-verify|--no-verbose|--no-edit|--no-gpg-sign|--verify|--verbose|--edit|--signoff|--dry-run"},
			{names: "tag notes", flags: gitMessage + "-u|--sort|--format|--points-at= --delete|--force|--list|--annotate", traits: abbreviates},
			{names: "merge pull cherry-pick revert am", traits: abbreviates,
				flags: gitMessage + gitTransport + "-s|-X|--strategy|--strategy-option= --abort|--continue|--skip|--quit|--no-verify|--no-verify-signatures|--ff|--ff-only|--force|--squash"},
			{names: "rebase", traits: abbreviates,
				flags: "-x|--exec=shell -s|-X|--onto|--strategy|--strategy-option= --abort|--continue|--skip|--quit|--root|--interactive|--no-verify|--autosquash|--autostash"},
			{names: "show cat-file", flags: gitDiffFlags, operands: "revision...", modes: []mode{{when: "--stat --name-only --name-status -e -s -t", flags: "--output=write"}}},
			{names: "diff", flags: gitDiffFlags, operands: "revision...", modes: []mode{{when: "--stat --name-only --name-status --quiet"}}},
			{names: "log whatchanged shortlog", flags: gitDiffFlags, modes: []mode{{when: "-p -u --patch", operands: "revision..."}}},
			{names: "blame annotate", flags: "-L= --contents=read", operands: "revision..."},
			{names: "grep", flags: grepValues + "-O|--open-files-in-pager?shell", operands: "text revision...", modes: []mode{{when: "-e -f", operands: "revision..."}}},
			{names: "apply hash-object", flags: "-p|-t|--directory|--exclude|--include=", operands: "read..."},
			{names: "archive format-patch", flags: "-o|--output=write --format|--prefix= --remote=repo --exec=shell"},
			{names: "checkout", traits: abbreviates,
				flags: "-b|-B|-U|--orphan|--conflict|--unified|--inter-hunk-context= --pathspec-from-file=read " +
					"--force|--detach|--track|--guess|--merge|--patch|--ours|--theirs|--quiet|--progress|--overlay|--overwrite-ignore|--recurse-submodules|--pathspec-file-nul"},
			{names: "switch", traits: abbreviates,
				flags: "-c|-C|--create|--force-create|--orphan|--conflict= --force|--discard-changes|--detach|--track|--guess|--merge|--quiet"},
			{names: "restore", traits: abbreviates,
				flags: "-s|--source|--conflict= --pathspec-from-file=read --staged|--worktree|--patch|--ours|--theirs|--merge|--quiet|--overlay"},
			{names: "reset", flags: "--pathspec-from-file=read --hard|--soft|--mixed|--merge|--keep|--patch|--quiet", traits: abbreviates},
			{names: "clean", flags: "-e|--exclude= --force|--dry-run|--interactive|--quiet|--no-force|--no-dry-run", traits: abbreviates},
			{names: "branch", traits: abbreviates,
				flags: "-u|--set-upstream-to|--sort|--format|--points-at= --set-upstream|--delete|--force|--move|--merged|--copy|--contains|--list|--all|--remotes"},
			{names: "stash", flags: "-m|--message= --all|--include-untracked|--keep-index", traits: abbreviates},
			{names: "push", operands: "repo", traits: abbreviates,
				flags: gitTransport + "-o|--push-option= --repo=repo --force|--force-with-lease|--force-if-includes|--follow-tags|--delete|--dry-run|--mirror|" +
					"--prune|--progress|--porcelain|--all|--atomic|--tags|--thin|--set-upstream|--verify|--verbose|--no-verify|--no-verbose|--no-force|--no-force-with-lease"},
			{names: "fetch ls-remote", flags: gitTransport + "-j|--depth|--deepen|--filter=", operands: "repo"},
			{names: "clone", flags: gitTransport + "-u=shell -c|--config=setting -b|-o|-j|--branch|--origin|--depth|--filter|--reference=", operands: "repo write"},
			{names: "remote", subcommands: []program{{names: "add set-url", flags: "-t|-m=", operands: "text repo"}}},
			{names: "config", flags: "-f|--file=path --type|--default= --global|--system|--local|--unset|--unset-all|--get|--get-all|--list|--add", traits: abbreviates},
			{names: "gc", flags: "--prune|--aggressive|--auto|--force|--quiet|--no-prune", traits: abbreviates},
			{names: "prune", flags: "--expire= --dry-run|--verbose|--progress", traits: abbreviates},
			{names: "reflog", flags: "-n|--expire|--expire-unreachable= --all|--dry-run|--rewrite|--updateref|--stale-fix|--verbose", traits: abbreviates},
			{names: "update-ref", flags: "-m="},
			{names: "worktree", flags: "-b|-B|--reason|--expire= --force|--dry-run|--detach", traits: abbreviates},
			{names: "submodule", flags: "--force|--all|--init|--recursive", traits: abbreviates, subcommands: []program{
				{names: "foreach", operands: "words"},
				{names: "add", flags: "-b|--name=", operands: "repo"},
			}},
			{names: "bisect", subcommands: []program{{names: "run", operands: "command"}}},
			{names: "difftool mergetool", flags: "-x|--extcmd=shell -t|--tool="},
			{names: "filter-branch", flags: "--tree-filter|--index-filter|--env-filter|--msg-filter|--commit-filter|--parent-filter|--tag-name-filter|--setup=shell --subdirectory-filter|-d="},
			{names: "filter-repo", flags: "--path|--path-glob|--replace-text|--refs= --force|--dry-run|--analyze|--invert-paths", traits: abbreviates},
		}},
	{names: "gh glab", traits: hasSubcommands,
		flags: "-R|-X|-H|-q|-t|-b|-B|-L|-l|-m|--repo|--method|--header|--jq|--json|--template|--title|--body|--base|--head|--limit|--label|--search|--notes|--org|--hostname|--raw-field= " +
			"-F|--body-file|--notes-file|--env-file=read",
		subcommands: []program{
			{names: "api", flags: "-f= -F|--field=data --input=read"},
			{names: "gist", subcommands: []program{{names: "create", flags: "-d|-f|--desc|--filename=", operands: "read..."}}},
			{names: "release", subcommands: []program{{names: "create upload", flags: "-n|--target=", operands: "text read..."}}},
		}},
	{names: "hg svn jj sl git-lfs", flags: "-m|-R|-r|--message=", traits: hasSubcommands},
}
