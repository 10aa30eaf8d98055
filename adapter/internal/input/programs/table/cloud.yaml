# Cloud accounts, hosting and infrastructure as code.

terraform tofu terragrunt:
  acts_on: cloud
  traits: subcommands whole-flags
  flags:
    -chdir: dir
    -var -target -replace -state -lock-timeout -parallelism: text
    -var-file: list
    -out: write
  operands: text
  effects:
    destroy: destroy
    run-all|run|stack destroy: destroy
    apply -destroy|--destroy: destroy
    state rm|push: destroy
    workspace delete: destroy
    force-unlock|taint: destroy
    apply !-destroy|--destroy: disrupt
    run-all|run apply: disrupt

pulumi:
  acts_on: cloud
  traits: subcommands
  flags:
    -C --cwd: dir
    -s --stack: text
  operands: text
  effects:
    destroy|down: destroy
    stack rm: destroy
    state delete: destroy
    up|update -y|--yes: disrupt
    --show-secrets: reveal

aws awslocal:
  acts_on: cloud
  flags:
    --profile --region --output --query --endpoint-url --color --ca-bundle --cli-read-timeout: text
    --cli-connect-timeout --exclude --include --acl --storage-class --content-type: text
    --cache-control: text
    --body: read
    --recursive: recursive
    --dryrun: inert
  operands: text
  effects:
    "* delete|delete-*|terminate-*|deregister-*|purge-*|batch-delete-*|admin-delete-*|force-delete-*|schedule-key-deletion|close-account !help": destroy
    ec2 release-address: destroy
    kms disable-key: destroy
    s3 rm|rb !help: destroy
    s3 sync --delete: destroy
    organizations leave-organization|remove-account-from-organization: destroy
    ec2|rds stop-*|reboot-* !help: disrupt
    iam create-access-key|create-login-profile|attach-*-policy|put-*-policy !help: grant
    cloudtrail stop-logging: grant
    s3|s3api * --acl=public-*: grant
    secretsmanager get-secret-value|batch-get-secret-value: reveal
    ssm get-parameter* --with-decryption: reveal
    configure export-credentials: reveal
    configure get *secret*|*token: reveal
  subcommands:
    s3:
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

gsutil:
  acts_on: cloud
  flags:
    -o -h -u: text
    -r -R --recursive: recursive
  operands: text
  effects:
    rm|rb: destroy
    rsync -d: destroy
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

s3cmd:
  acts_on: cloud
  flags:
    -o -h -u: text
    -r -R --recursive: recursive
  operands: text
  effects:
    rm|rb|del|remove: destroy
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

gcloud:
  acts_on: cloud
  flags:
    --project --account --configuration --format --filter --region --zone --location --verbosity: text
    --billing-project --impersonate-service-account: text
    -r --recursive: recursive
  operands: text
  effects:
    ... delete|destroy|purge: destroy
    storage rm: destroy
    storage rsync --delete-unmatched-destination-objects: destroy
    iam service-accounts keys create: grant
    ... add-iam-policy-binding|set-iam-policy: grant
    secrets versions access: reveal
    auth ... print-access-token: reveal
  subcommands:
    storage:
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
    compute:
      subcommands:
        ssh:
          traits: remote
          flags:
            --command: shell

az:
  acts_on: cloud
  traits: subcommands
  flags:
    -g -n -o -l --resource-group --name --subscription --output --query --location: text
  operands: text
  effects:
    ... delete|delete-batch|purge: destroy
    down: destroy
    storage remove: destroy
    keyvault secret show|download: reveal
    account get-access-token: reveal

wrangler:
  acts_on: cloud
  traits: packaged
  flags:
    -e -c --env --config: text
  operands: text
  effects:
    ... delete: destroy
  subcommands:
    d1:
      subcommands:
        execute:
          language: sql
          flags:
            --command: code
            --file: script

cdk cdktf sst serverless sls amplify:
  acts_on: cloud
  traits: subcommands packaged
  flags:
    --profile --stage --project --scope --token: text
  operands: text
  effects:
    destroy|delete|remove: destroy
    app|env|svc delete: destroy

vercel:
  acts_on: cloud
  traits: subcommands packaged
  flags:
    --profile --stage --project --scope --token: text
  operands: text
  effects:
    remove|rm: destroy
    "* remove|rm": destroy
    promote|rollback: disrupt

netlify:
  acts_on: cloud
  traits: subcommands packaged
  flags:
    --profile --stage --project --scope --token: text
  operands: text
  effects:
    ... delete|destroy|terminate|purge|uninstall: destroy

firebase:
  acts_on: cloud
  traits: subcommands packaged
  flags:
    --profile --stage --project --scope --token: text
  operands: text
  effects:
    "*:delete|database:remove|hosting:disable": destroy

heroku:
  acts_on: cloud
  flags:
    -a -r --app --remote --confirm: text
  operands: text
  effects:
    destroy|*:destroy: destroy
    pg:reset: reset database
    auth:token: reveal
  subcommands:
    run:
      traits: remote
      operands: words
    ssh:
      traits: remote
      flags:
        -C --command: shell

fly flyctl:
  acts_on: cloud
  flags:
    -a -r --app --remote --confirm: text
  operands: text
  effects:
    ... delete|destroy|terminate|purge|uninstall: destroy
  subcommands:
    run:
      traits: remote
      operands: words
    ssh:
      traits: remote
      flags:
        -C --command: shell

doctl hcloud linode-cli eksctl kind minikube k3d kops argocd flux istioctl velero stripe:
  acts_on: cloud
  traits: subcommands
  flags:
    -n --name --namespace --context --profile --region: text
  operands: text
  effects:
    ... delete|destroy|terminate|purge|uninstall: destroy

sam:
  acts_on: cloud
  traits: subcommands
  flags:
    -n --name --namespace --context --profile --region: text
  operands: text
  effects:
    destroy|delete|remove: destroy
    app|env|svc delete: destroy

vault:
  acts_on: cloud
  traits: subcommands
  flags:
    -n --name --namespace --context --profile --region: text
  operands: text
  effects:
    delete: destroy
    kv delete|destroy: destroy
    kv metadata delete: destroy
    secrets|auth disable: destroy
    kv get: reveal
    read: reveal

consul:
  acts_on: cluster
  traits: subcommands
  flags:
    -n --name --namespace --context --profile --region: text
  operands: text
  effects:
    kv delete: destroy
    del: destroy

nomad:
  acts_on: cluster
  traits: subcommands
  flags:
    -n --name --namespace --context --profile --region: text
  operands: text
  effects:
    stop -purge: destroy
    job stop -purge: destroy

packer colima:
  traits: subcommands
  flags:
    -n --name --namespace --context --profile --region: text
  operands: text

vagrant:
  acts_on: cloud
  operands: text
  effects:
    ... delete|destroy|terminate|purge|uninstall: destroy
  subcommands:
    ssh:
      traits: remote
      flags:
        -c --command: shell

lxc incus multipass:
  acts_on: cloud
  operands: text
  effects:
    ... delete|destroy|terminate|purge|uninstall: destroy
  subcommands:
    exec:
      traits: remote
      operands: text command

ansible ansible-playbook:
  traits: remote
  flags:
    -i -m -e -u -l -t --inventory --module-name --extra-vars --limit --tags: text
    -a --args: shell
    --private-key: list

copilot:
  acts_on: cloud
  effects:
    destroy|delete|remove: destroy
    app|env|svc delete: destroy

azd:
  acts_on: cloud
  effects:
    ... delete|delete-batch|purge: destroy
    down: destroy
    storage remove: destroy
    keyvault secret show|download: reveal
    account get-access-token: reveal

vultr-cli scw civo oci ibmcloud openstack render neonctl neon pscale confluent databricks auth0 celery nats:
  acts_on: cloud
  effects:
    ... delete|destroy|terminate|purge|uninstall: destroy

s5cmd mc azcopy:
  acts_on: cloud
  effects:
    rm|rb|del|remove: destroy

virsh:
  acts_on: cloud
  effects:
    destroy|undefine|vol-delete|vol-wipe|pool-delete: destroy

bao:
  acts_on: cloud
  effects:
    delete: destroy
    kv delete|destroy: destroy
    kv metadata delete: destroy
    secrets|auth disable: destroy
    kv get: reveal
    read: reveal

kafka-topics kafka-topics.sh kafka-consumer-groups kafka-consumer-groups.sh:
  acts_on: cloud
  effects:
    --delete: destroy

rabbitmqctl:
  acts_on: cloud
  effects:
    reset|force_reset|delete_*|purge_queue: destroy
