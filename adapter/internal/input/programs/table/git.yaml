# Version control and code hosts. Where git accepts a shortened long flag, the entry lists all of the
# subcommand's long flags, so that one is completed only when git would complete it.

git:
  traits: flags-first
  flags:
    -C: dir
    -c: setting
    --git-dir --work-tree --namespace --config-env --attr-source: text
    --exec-path: attached text
  operands: text
  subcommands:
    add stage:
      flags:
        --pathspec-from-file: read
        --chmod: text
        -n --dry-run: inert
      operands: list...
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
    tag notes:
      traits: abbreviates
      flags:
        -m --message -u --sort --format --points-at: text
        -F --file: read
        --delete --force --list --annotate: switch
    merge pull cherry-pick revert am:
      traits: abbreviates
      flags:
        -m --message -s -X --strategy --strategy-option: text
        -F --file: read
        --upload-pack --receive-pack --exec: shell
        --abort --continue --skip --quit --no-verify --no-verify-signatures --ff --ff-only --force: switch
        --squash: switch
    rebase:
      traits: abbreviates
      flags:
        -x --exec: shell
        -s -X --onto --strategy --strategy-option: text
        --abort --continue --skip --quit --root --interactive --no-verify --autosquash --autostash: switch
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
    diff:
      flags:
        -S -G -L -n --grep --author --since --until --max-count --diff-filter: text
        --output: write
      operands: revision...
      modes:
        - when: --stat --name-only --name-status --quiet
          operands: text
    log whatchanged shortlog:
      flags:
        -S -G -L -n --grep --author --since --until --max-count --diff-filter: text
        --output: write
      modes:
        - when: -p -u --patch
          operands: revision...
    blame annotate:
      flags:
        -L: text
        --contents: read
      operands: revision...
    grep:
      flags:
        -A -B -C -m -e --regexp --after-context --before-context --context --max-count: text
        -f --file: read
        -O --open-files-in-pager: attached shell
      operands: text revision...
      modes:
        - when: -e -f
          operands: revision...
    apply hash-object:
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
    switch:
      traits: abbreviates
      flags:
        -c -C --create --force-create --orphan --conflict: text
        --force --discard-changes --detach --track --guess --merge --quiet: switch
    restore:
      traits: abbreviates
      flags:
        -s --source --conflict: text
        --pathspec-from-file: read
        --staged --worktree --patch --ours --theirs --merge --quiet --overlay: switch
    reset:
      traits: abbreviates
      flags:
        --pathspec-from-file: read
        --hard --soft --mixed --merge --keep --patch --quiet: switch
    clean:
      traits: abbreviates
      flags:
        -e --exclude: text
        --force --dry-run --interactive --quiet --no-force --no-dry-run: switch
    branch:
      traits: abbreviates
      flags:
        -u --set-upstream-to --sort --format --points-at: text
        --set-upstream --delete --force --move --merged --copy --contains --list --all --remotes: switch
    stash:
      traits: abbreviates
      flags:
        -m --message: text
        --all --include-untracked --keep-index: switch
    push:
      traits: abbreviates
      flags:
        --upload-pack --receive-pack --exec: shell
        -o --push-option: text
        --repo: repo
        --force --force-with-lease --force-if-includes --follow-tags --delete --dry-run --mirror: switch
        --prune --progress --porcelain --all --atomic --tags --thin --set-upstream --verify --verbose: switch
        --no-verify --no-verbose --no-force --no-force-with-lease: switch
      operands: repo
    fetch ls-remote:
      flags:
        --upload-pack --receive-pack --exec: shell
        -j --depth --deepen --filter: text
      operands: repo
    clone:
      flags:
        --upload-pack --receive-pack --exec -u: shell
        -c --config: setting
        -b -o -j --branch --origin --depth --filter --reference: text
      operands: repo write
    remote:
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
    filter-repo:
      traits: abbreviates
      flags:
        --path --path-glob --replace-text --refs: text
        --force --dry-run --analyze --invert-paths: switch

gh glab:
  acts_on: forge
  flags:
    -R -X -H -q -t -b -B -L -l -m --repo --method --header --jq --json --template --title --body: text
    --base --head --limit --label --search --notes --org --hostname --raw-field: text
    -F --body-file --notes-file --env-file: read
  operands: text
  effects:
    repo delete|archive: destroy
    repo edit --visibility: destroy
    release delete|delete-asset: destroy
    secret|variable delete|remove: destroy
    issue|gist|run|project|ssh-key|gpg-key|codespace delete: destroy
    repo deploy-key delete: destroy
    workflow disable: destroy
    api -X=DELETE|-XDELETE|-X=delete|--method=DELETE|--method=delete: destroy
    pr merge --admin: destroy
    release create !-d|--draft: publish registry
    auth token: reveal
    auth status -t|--show-token: reveal
  subcommands:
    api:
      flags:
        -f: text
        -F --field: data
        --input: read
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

hg:
  traits: subcommands
  flags:
    -m -R -r --message: text
  operands: text
  effects:
    purge !-p|--print: destroy worktree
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
