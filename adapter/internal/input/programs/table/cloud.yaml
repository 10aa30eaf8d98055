# Cloud accounts, hosting and infrastructure as code.

# Not a program: what the usual verbs mean, for the entries that are like it.
_verbs:
  effects:
    ... list|ls|get|show|describe|view|inspect|info|status|logs|log|tail|history|events|search: read
    ... diff|plan|preview|validate|check|lint|doctor|whoami|version|help|completion: read
    ... delete|destroy|terminate|purge|uninstall: destroy
    ... rm !alias|config|context|extension|image|plugin: destroy
    login|logout|link|unlink|init|context: change files
    auth login|logout|init|switch: change files
    otherwise: change

terraform tofu terragrunt:
  acts_on: cloud
  target: terraform
  traits: subcommands whole-flags
  flags:
    -chdir: dir
    -var -target -replace -state -lock-timeout -parallelism: text
    -var-file: list
    -out: write
  operands: text
  effects:
    plan|show|output|validate|graph|providers|console|version|metadata|modules: read
    run-all|run|stack plan|show|output|validate: read
    state list|show|pull: read
    output *password*|*secret|*secret_key|*token|*private_key*: reveal
    workspace list|show: read
    init|get|fmt|hclfmt|login|logout: change files
    run-all|run init: change files
    workspace select|new: change files
    test: test
    destroy|destroy-all: destroy
    run-all|run|stack destroy: destroy
    stack run destroy: destroy
    apply -destroy|--destroy: destroy
    state rm|push: destroy
    workspace delete: destroy
    force-unlock|taint: destroy
    apply !-destroy|--destroy: disrupt
    run-all|run apply: disrupt
    otherwise: change

pulumi:
  acts_on: cloud
  target: deploy
  traits: subcommands
  flags:
    -C --cwd: dir
    -s --stack: aim
  operands: text
  effects:
    preview|logs|about|whoami|version: read
    stack|config $: read
    stack|config ls|output|history|export|graph|get: read
    login|logout|new|install|plugin: change files
    stack|config select|set|rm: change files
    destroy|down|dn: destroy
    stack rm: destroy
    state delete: destroy
    up|update -y|--yes: disrupt
    --show-secrets: reveal
    otherwise: change
  subcommands:
    config:
      subcommands:
        set:
          flags:
            --secret --plaintext --path: switch
          modes:
            - when: --secret
              operands: text secret

aws awslocal:
  acts_on: cloud
  target: aws
  flags:
    --profile --region --output --query --endpoint-url --color --ca-bundle --cli-read-timeout: text
    --cli-connect-timeout --cli-binary-format --exclude --include --acl --storage-class: text
    --content-type --cache-control: text
    --secret-string --secret-binary --password --master-user-password --auth-token --token-code: secret
    --body: read
    --recursive: recursive
    --dryrun: inert
    --debug --no-cli-pager --no-paginate --no-sign-request --no-verify-ssl: switch
  operands: text
  effects:
    "* describe*|list*|get*|batch-get-*|head-*|lookup-*|search*|filter-*|select-*|validate-*|simulate-*|estimate-*": read
    "* ls|presign|query|scan|tail|wait|start-query|start-live-tail|help": read
    "* * help $": read
    s3 cp|sync s3:* .*|/*|~*|-: read
    configure|sso set|login|logout|sso|import: change files
    eks update-kubeconfig: change files
    sts assume-role*: read
    "* delete|delete-*|terminate-*|deregister-*|purge-*|batch-delete-*|admin-delete-*|force-delete-* !help": destroy
    "* schedule-key-deletion|close-account !help": destroy
    ec2 release-address: destroy
    kms disable-key: destroy
    s3 rm|rb !help: destroy
    s3 sync --delete: destroy
    organizations leave-organization|remove-account-from-organization: destroy
    ec2|rds stop-*|reboot-* !help: disrupt
    iam create-access-key|create-login-profile|attach-*-policy|put-*-policy !help: grant
    cloudtrail stop-logging: grant
    ec2 authorize-security-group-ingress --cidr=0.0.0.0/0: grant
    s3api put-public-access-block --public-access-block-configuration=*false*: grant
    s3|s3api * --acl=public-*: grant
    secretsmanager get-secret-value|batch-get-secret-value: reveal
    ssm get-parameter* --with-decryption: reveal
    lambda get-function-configuration !--query: reveal
    lambda get-function*|list-functions --query=*Environment*: reveal
    configure export-credentials: reveal
    configure get *secret*|*token: reveal
    otherwise: change
  subcommands:
    s3:
      like: _bucket
    ssm:
      flags:
        --value: secret

# Not a program: how files are copied to and from a bucket.
_bucket:
  subcommands:
    cp:
      traits: remote-paths
      operands: read... target
    mv:
      traits: remote-paths
      operands: move... target
    sync rsync:
      traits: recursive remote-paths
      flags:
        --delete -d: prunes
      operands: read target

gsutil s3cmd:
  like: _bucket
  acts_on: cloud
  target: google
  flags:
    -o -h -u: text
    -r -R --recursive: recursive
  operands: text
  effects:
    ls|la|cat|du|stat|hash|info|get|version|help: read
    "* get": read
    cp|rsync gs:* .*|/*|~*|-: read
    rm|rb|del|remove: destroy
    rsync -d: destroy
    iam|acl ... all*users:*|public-*: grant
    sync --delete-removed: destroy
    otherwise: change

s5cmd mc azcopy:
  like: _verbs
  acts_on: cloud
  effects:
    cat|du|stat|find: read
    rm|rb|del|remove: destroy
  subcommands:
    alias:
      subcommands:
        set:
          operands: text text text secret

gcloud:
  acts_on: cloud
  target: google
  flags:
    --project --account --configuration --format --filter --region --zone --location --verbosity: text
    --billing-project --impersonate-service-account --flags-file --flatten --trace-token: text
    --access-token-file: list
    --password --root-password: secret
    -r --recursive: recursive
    -q --quiet: switch
  operands: text
  effects:
    ... list|list-*|describe|get|get-*|ls|cat|du|read|tail|log|search*|info|version|help|print-*|wait: read
    storage cp|rsync gs:* .*|/*|~*|-: read
    config set|unset: change files
    config configurations activate|create|delete: change files
    auth ... login|revoke|activate-service-account|configure-docker: change files
    init|components: change files
    ... delete|destroy|purge: destroy
    storage rm: destroy
    storage rsync --delete-unmatched-destination-objects: destroy
    iam service-accounts keys create: grant
    ... add-iam-policy-binding|set-iam-policy: grant
    secrets versions access: reveal
    run|functions ... describe --format=*.env*|--format=*environmentVariables*: reveal
    auth ... print-access-token: reveal
    otherwise: change
  subcommands:
    storage:
      like: _bucket
    compute:
      subcommands:
        ssh:
          traits: remote
          flags:
            --command: shell
    secrets:
      traits: secret-input

az azd:
  like: _verbs
  acts_on: cloud
  target: azure
  traits: subcommands
  flags:
    -g -n -o -l --resource-group --name --subscription --output --query --location: text
    -p --password --admin-password --client-secret --account-key --sas-token --connection-string --value: secret
  operands: text
  effects:
    ... list-*|show-*|get-*|exists|query|what-if|wait|download*: read
    account set|clear: change files
    configure|config|extension|bicep: change files
    acr login: change files
    ... delete-batch: destroy
    down: destroy
    storage remove: destroy
    keyvault secret show|download: reveal
    account get-access-token: reveal
    webapp|functionapp config appsettings|connection-string list: reveal
    staticwebapp appsettings list: reveal
    storage account keys list: reveal
    containerapp secret list --show-values: reveal
    env get-values: reveal

wrangler:
  like: _verbs
  acts_on: cloud
  target: deploy
  traits: packaged
  flags:
    -c --config: text
    -e --env: aim
  operands: text
  effects:
    dev|types: run files
  subcommands:
    secret:
      traits: secret-input
    d1:
      subcommands:
        execute:
          acts_on: database
          language: sql
          flags:
            --command: code
            --file: script
          effects: read

cdk cdktf sst serverless sls amplify:
  like: _verbs
  acts_on: cloud
  target: aws
  traits: subcommands packaged
  flags:
    --profile --aws-profile --project --scope: text
    -s --stage: aim
    --token: secret
  operands: text
  effects:
    synth|synthesize|print|package: read
    remove: destroy
    secret list: reveal

sam:
  like: _verbs
  acts_on: cloud
  target: aws
  traits: subcommands
  flags:
    -n --name --profile --region: text
    --config-env --stack-name: aim
  operands: text
  effects:
    build|local: run files

vercel:
  like: _verbs
  acts_on: cloud
  target: deploy
  traits: subcommands packaged
  flags:
    -S --scope --project: text
    --target: aim
    --prod: switch
    -t --token: secret
  operands: text
  effects:
    dev|build|pull|switch: run files
    env pull: change files
    env pull /dev/stdout|/dev/stderr|/dev/tty|/dev/fd/*|-: reveal
    remove|rm: destroy
    "* remove|rm": destroy
    promote|rollback: disrupt
  subcommands:
    env:
      traits: secret-input

netlify netlify-cli ntl:
  like: _verbs
  acts_on: cloud
  target: deploy
  traits: subcommands packaged
  flags:
    --scope --site --filter: text
    --context: aim
    -p --prod: switch
    --auth: secret
  operands: text
  effects:
    "*:list|logs:*|open*|watch": read
    dev|build|serve: run files
    env:list|env:get: reveal
  subcommands:
    "env:set":
      operands: text secret

firebase:
  like: _verbs
  acts_on: cloud
  target: deploy
  traits: subcommands packaged
  flags:
    -P --project: aim
    --only: text
    --token: secret
  operands: text
  effects:
    "*:list|*:get|*:log|*:export": read
    use|serve|emulators:*: run files
    "*:delete|database:remove|hosting:disable": destroy
    functions:config:get|functions:secrets:access|apphosting:secrets:access: reveal

heroku dokku:
  like: _verbs
  acts_on: cloud
  target: deploy
  flags:
    -a -r --app --remote: aim
    --confirm: text
  operands: text
  effects:
    apps|ps|releases|addons|domains|pg|pipelines|access|*:info|*:list|*:whoami|*:report: read
    git:remote: change files
    "*:destroy": destroy
    pg:reset: reset database
    run env|printenv $: reveal
    auth:token|config|config:get|config:show|config:export|pg:credentials:url|redis:credentials: reveal
  subcommands:
    run:
      traits: remote
      operands: words
    "config:set":
      operands: secret...

fly flyctl:
  like: _verbs
  acts_on: cloud
  target: deploy
  flags:
    -a --app: aim
    -r -c --region --config --confirm: text
    -t --access-token: secret
  operands: text
  effects:
    releases|proxy|dashboard|open: read
    machine|machines|m|volume|volumes|vol rm|remove: destroy
    auth token: reveal
    secrets list|ls --reveal: reveal
    ssh console -C=env|-C=printenv|--command=env|--command=printenv: reveal
  subcommands:
    ssh:
      traits: remote
      flags:
        -C --command: shell
    secrets:
      subcommands:
        set:
          operands: secret...

railway:
  like: _verbs
  acts_on: cloud
  target: deploy
  flags:
    -e --environment: aim
    -s --service: text
    --set: secret
  operands: text
  effects:
    open|docs: read
    down: disrupt
    run env|printenv $: reveal
    variables|variable|vars|var $ !--set*: reveal
    variables|variable|vars|var list|ls|get: reveal
  subcommands:
    run:
      flags:
        -p --project: text
      operands: command

cf scalingo platform upsun clever:
  like: _verbs
  acts_on: cloud
  effects:
    apps|ps|routes|services|environments: read
    env|env-get|variable:get|variable:list|variables|vget: reveal
    delete-*|*:delete: destroy

VBoxManage vboxmanage:
  like: _verbs
  acts_on: cloud
  effects:
    showvminfo: read
    unregistervm|closemedium --delete*: destroy

eb:
  like: _verbs
  acts_on: cloud
  target: deploy
  effects:
    health: read
    printenv: reveal
  subcommands:
    deploy terminate abort:
      operands: aim

convex eas:
  like: _verbs
  acts_on: cloud
  target: deploy
  traits: packaged
  flags:
    --branch --channel --environment: aim
  effects:
    dev|codegen: run files
    env list|get: reveal
    env:list|env:get --include-sensitive: reveal

doctl hcloud linode-cli stripe:
  like: _verbs
  acts_on: cloud
  traits: subcommands
  flags:
    -n --name --namespace --context --profile --region: text
    --access-token --api-key: secret
  operands: text
  effects:
    retrieve|listen: read

vultr-cli scw civo oci ibmcloud openstack render koyeb neonctl neon pscale confluent databricks auth0 copilot:
  like: _verbs
  acts_on: cloud
  effects:
    env|env-vars|variables list|ls|get: reveal

celery nats:
  like: _verbs
  acts_on: cloud
  effects:
    worker|beat|flower: run

kamal:
  like: _verbs
  acts_on: cloud
  target: deploy
  flags:
    -d --destination: aim
  effects:
    details|audit: read
    ... remove: destroy

packer:
  traits: subcommands
  flags:
    -var -only -except: text
  operands: text

vagrant:
  like: _verbs
  acts_on: cloud
  operands: text
  subcommands:
    ssh:
      traits: remote
      flags:
        -c --command: shell

lxc incus multipass:
  like: _verbs
  acts_on: cloud
  operands: text
  subcommands:
    exec:
      traits: remote
      operands: text command

virsh:
  like: _verbs
  acts_on: cloud
  flags:
    -c -d -e -k -K -l --connect --debug --escape --keepalive-interval --keepalive-count --log: text
  effects:
    "*info|*list|*dumpxml|domstate|domifaddr|capabilities": read
    undefine|*-delete|*-destroy|*-undefine|vol-wipe: destroy

ansible ansible-playbook:
  acts_on: cloud
  target: deploy
  traits: remote
  flags:
    -i -l --inventory --limit: aim
    -m -e -u -t --module-name --extra-vars --tags: text
    -a --args: shell
    --private-key: list
  effects:
    -C|--check|--syntax-check|--list-*|-m=ping|-m=setup: read
    "!-C|--check|--syntax-check|--list-*|-m=ping|-m=setup": change

kafka-topics kafka-topics.sh kafka-consumer-groups kafka-consumer-groups.sh:
  acts_on: cloud
  effects:
    --list|--describe: read
    --delete: destroy
    otherwise: change

rabbitmqctl:
  acts_on: cloud
  effects:
    list_*|*status|report: read
    reset|force_reset|delete_*|purge_queue: destroy
    otherwise: change
  subcommands:
    add_user change_password authenticate_user:
      operands: text secret
