# Version control and code hosts. Where git accepts a shortened long flag, the entry lists all of the
# subcommand's long flags, so that one is completed only when git would complete it.

git:
  traits: flags-first
  flags:
    -C: dir
    -c: setting
    --git-dir --work-tree --namespace --config-env --attr-source: text
    --exec-path: attached text
    -p -P --paginate --no-pager --bare --no-optional-locks --literal-pathspecs --no-replace-objects: switch
  operands: text
  output:
    rev-parse $ --show-toplevel !--git*|--show-p*|--abbrev*|--is*|--work-tree*: repository-root
  subcommands:
    add stage:
      flags:
        --pathspec-from-file: read
        --chmod: text
        -n --dry-run: inert
      operands: list...
      effects: change worktree
    rm:
      traits: abbreviates
      flags:
        -r: recursive
        -n --dry-run --cached: inert
        --force --quiet --ignore-unmatch: switch
      operands: delete...
    mv:
      flags:
        -f --force: overwrites
        -n --dry-run: inert
      operands: move... target
    commit:
      traits: abbreviates
      flags:
        -m --message -c -C -t --author --date --fixup --squash --trailer --reuse-message: text
        --reedit-message --cleanup --template: text
        -F --file: read
        -u -S: attached text
        --all --amend --allow-empty --allow-empty-message --no-verify --no-verbose --no-edit: switch
        --no-gpg-sign --verify --verbose --edit --signoff --dry-run: switch
      effects: change history
    tag notes:
      traits: abbreviates
      flags:
        -m --message -u --sort --format --points-at: text
        -F --file: read
        --delete --force --list --annotate: switch
      effects:
        $: read
        -l|--list: read
        otherwise: change history
    merge pull cherry-pick revert am:
      traits: abbreviates
      flags:
        -m --message -s -X --strategy --strategy-option: text
        -F --file: read
        --upload-pack --receive-pack --exec: shell
        --abort --continue --skip --quit --no-verify --no-verify-signatures --ff --ff-only --force: switch
        --squash: switch
      effects: change history
    rebase:
      traits: abbreviates
      flags:
        -x --exec: shell
        -s -X --onto --strategy --strategy-option: text
        --abort --continue --skip --quit --root --interactive --no-verify --autosquash --autostash: switch
      effects: change history
    show cat-file:
      flags:
        -S -G -L -n --grep --author --since --until --max-count --diff-filter: text
        --output: write
      operands: revision...
      modes:
        - when: --stat --name-only --name-status -e -s -t
          flags:
            --output: write
          operands: text
      effects: read
    diff:
      flags:
        -S -G -L -n --grep --author --since --until --max-count --diff-filter: text
        --output: write
      operands: revision...
      modes:
        - when: --stat --name-only --name-status --quiet
          operands: text
      effects: read
    log whatchanged shortlog:
      flags:
        -S -G -L -n --grep --author --since --until --max-count --diff-filter: text
        --output: write
      modes:
        - when: -p -u --patch
          operands: revision...
      effects: read
    blame annotate:
      flags:
        -L: text
        --contents: read
      operands: revision...
      effects: read
    grep:
      flags:
        -A -B -C -m -e --regexp --after-context --before-context --context --max-count: text
        -f --file: read
        -O --open-files-in-pager: attached shell
        --no-index --untracked: recursive searches
      operands: text revision...
      modes:
        - when: --no-index&-e --no-index&-f --untracked&-e --untracked&-f
          operands: read...
        - when: --no-index --untracked
          operands: text read...
        - when: -e -f
          operands: revision...
      effects: read
    apply:
      flags:
        -p -t --directory --exclude --include: text
      operands: read...
      effects: change worktree
    hash-object:
      flags:
        -p -t --directory --exclude --include: text
      operands: read...
    archive format-patch:
      flags:
        -o --output: write
        --format --prefix: text
        --remote: repo
        --exec: shell
    checkout:
      traits: abbreviates
      flags:
        -b -B -U --orphan --conflict --unified --inter-hunk-context: text
        --pathspec-from-file: read
        --force --detach --track --guess --merge --patch --ours --theirs --quiet --progress --overlay: switch
        --overwrite-ignore --recurse-submodules --pathspec-file-nul: switch
      effects:
        -f|--force|--: destroy worktree
        ".": destroy worktree
        "...": change worktree
    switch:
      traits: abbreviates
      flags:
        -c -C --create --force-create --orphan --conflict: text
        --force --discard-changes --detach --track --guess --merge --quiet: switch
      effects:
        -f|--force|--discard-changes: destroy worktree
        "...": change worktree
    restore:
      traits: abbreviates
      flags:
        -s --source --conflict: text
        --pathspec-from-file: read
        --staged --worktree --patch --ours --theirs --merge --quiet --overlay: switch
      effects:
        "!-S|--staged": destroy worktree
        -W|--worktree: destroy worktree
        "...": change worktree
    reset:
      traits: abbreviates
      flags:
        --pathspec-from-file: read
        --hard --soft --mixed --merge --keep --patch --quiet: switch
      effects:
        --hard: destroy worktree
        "...": change worktree
    clean:
      traits: abbreviates
      flags:
        -e --exclude: text
        --force --dry-run --interactive --quiet --no-force --no-dry-run: switch
      effects:
        "!-n": destroy worktree
        otherwise: read
    branch:
      traits: abbreviates
      flags:
        -u --set-upstream-to --sort --format --points-at: text
        --set-upstream --delete --force --move --merged --copy --contains --list --all --remotes: switch
      effects:
        -D: destroy history
        $ !-u|--set-upstream-to|--unset-upstream: read
        --list|--contains|--merged: read
        otherwise: change history
    stash:
      traits: abbreviates
      flags:
        -m --message: text
        --all --include-untracked --keep-index: switch
      effects:
        list|show: read
        drop|clear: destroy worktree
        otherwise: change worktree
    push:
      target: git
      traits: abbreviates
      flags:
        --upload-pack --receive-pack --exec: shell
        -o --push-option: text
        --repo: repo
        --force --force-with-lease --force-if-includes --follow-tags --delete --dry-run --mirror: switch
        --prune --progress --porcelain --all --atomic --tags --thin --set-upstream --verify --verbose: switch
        --no-verify --no-verbose --no-force --no-force-with-lease: switch
      operands: repo
      effects:
        -f|--force*|-d|--delete|--mirror|--prune: destroy history
        "* ... +*|:*": destroy history
        "!-n": change history
        otherwise: read
    fetch:
      flags:
        --upload-pack --receive-pack --exec: shell
        -j --depth --deepen --filter: text
      operands: repo
      effects: change history
    ls-remote:
      flags:
        --upload-pack --receive-pack --exec: shell
        -j --depth --deepen --filter: text
      operands: repo
      effects: read
    clone:
      flags:
        --upload-pack --receive-pack --exec -u: shell
        -c --config: setting
        -b -o -j --branch --origin --depth --filter --reference: text
      operands: repo write
    remote:
      effects:
        $: read
        show|get-url: read
      subcommands:
        add set-url:
          flags:
            -t -m: text
          operands: text repo
    config:
      traits: abbreviates
      flags:
        -f --file: path
        --type --default: text
        --global --system --local --unset --unset-all --get --get-all --list --add: switch
      effects:
        -l|--list|--get*: read
        get|list: read
    gc:
      traits: abbreviates
      flags:
        --prune --aggressive --auto --force --quiet --no-prune: switch
    prune:
      traits: abbreviates
      flags:
        --expire: text
        --dry-run --verbose --progress: switch
    reflog:
      traits: abbreviates
      flags:
        -n --expire --expire-unreachable: text
        --all --dry-run --rewrite --updateref --stale-fix --verbose: switch
    update-ref:
      flags:
        -m: text
    worktree:
      traits: abbreviates
      flags:
        -b -B --reason --expire: text
        --force --dry-run --detach: switch
    submodule:
      traits: abbreviates
      flags:
        --force --all --init --recursive: switch
      subcommands:
        foreach:
          operands: words
        add:
          flags:
            -b --name: text
          operands: repo
    bisect:
      subcommands:
        run:
          operands: command
    difftool mergetool:
      flags:
        -x --extcmd: shell
        -t --tool: text
    filter-branch:
      flags:
        --tree-filter --index-filter --env-filter --msg-filter --commit-filter --parent-filter: shell
        --tag-name-filter --setup: shell
        --subdirectory-filter -d: text
      effects: destroy history
    filter-repo:
      traits: abbreviates
      flags:
        --path --path-glob --replace-text --refs: text
        --force --dry-run --analyze --invert-paths: switch
      effects: destroy history
    status rev-parse rev-list ls-files ls-tree describe merge-base show-ref for-each-ref check-ignore help version:
      effects: read
    init:
      effects: change worktree

gh:
  acts_on: forge
  flags:
    -R -X -H -q -t -b -B -L -l -m --repo --method --header --jq --json --template --title --body: text
    --base --head --limit --label --search --notes --org --hostname --raw-field: text
    -F --body-file --notes-file --env-file: read
    --with-token --stdin: secret-input
    --token: secret
  operands: text
  effects:
    repo delete|archive: destroy
    repo edit --visibility: grant
    release delete|delete-asset: destroy
    secret|variable delete|remove: destroy
    issue|gist|run|project|ssh-key|gpg-key|codespace delete: destroy
    repo deploy-key delete: destroy
    workflow disable: weaken
    pr merge --admin: weaken
    release create !-d|--draft: publish registry
    auth token: reveal
    auth status -t|--show-token: reveal
    api -X=DELETE|-X=delete|--method=DELETE|--method=delete: destroy
    repo create|new --public --push: grant
    api repos/* -f=private=false|-F=private=false|-f=visibility=public|-F=visibility=public: grant
    gist create|new -p|--public: grant
    alias|cache|label|extension|config delete: change
    "* list|ls|view|status|diff|checks|watch|trace": read
    status|search|browse|version: read
    repo clone: change files
    "* checkout|download": change files
    auth login|logout|switch|refresh|setup-git: change files
    api !-X|--method|-f|-F|--field|--raw-field|--input: read
    api -X=GET|--method=GET: read
    api graphql !*mutation*|--input: read
    otherwise: change
  subcommands:
    api:
      flags:
        -f: text
        -F --field: data
        --input: read
    pr:
      subcommands:
        merge:
          flags:
            -m: switch
    gist:
      subcommands:
        create:
          flags:
            -d -f --desc --filename: text
          operands: read...
    release:
      subcommands:
        create upload:
          flags:
            -n --target: text
          operands: text read...
    secret variable:
      subcommands:
        set:
          traits: secret-input
          flags:
            -b --body: secret
            -f: read
            -e -a -r --env --app --repos: text
          operands: text secret

glab:
  like: gh
  effects:
    variable get|export: reveal

hg:
  traits: subcommands
  flags:
    -m -R -r --message: text
  operands: text
  effects:
    purge !-p|--print: destroy worktree
    purge -p|--print: read
    revert !-n: destroy worktree
    update|up -C|--clean: destroy worktree
    strip: destroy history

svn:
  traits: subcommands
  flags:
    -m -R -r --message: text
  operands: text
  effects:
    revert: destroy worktree

jj sl git-lfs:
  traits: subcommands
  flags:
    -m -R -r --message: text
  operands: text

bfg git-filter-repo:
  effects: destroy history

pre-commit lefthook husky:
  effects:
    uninstall: weaken hooks
