# Kubernetes and other clusters.

kubectl oc kubecolor:
  acts_on: cluster
  flags:
    -n -o -l -c -s -v --namespace --context --cluster --user --server --token --as --as-group: text
    --output --selector --field-selector --container --request-timeout --timeout --grace-period: text
    --replicas --image --for --type --patch: text
    --kubeconfig: list
    --filename --from-env-file: read
    --from-file: mount
  operands: text
  effects:
    delete|drain|delete-project: destroy
    kubectl delete|drain: destroy
    replace --force: destroy
    apply --prune: destroy
    scale --replicas=0: disrupt
    cordon: disrupt
    rollout undo: disrupt
    create clusterrolebinding: grant
    get secret|secrets|secret/* -o=json*|-o=yaml|-o=go-template*|-ojson*|-oyaml|--output=json*|--output=yaml: reveal
    config view --raw: reveal
  subcommands:
    exec rsh run debug:
      traits: remote
      operands: text command
    cp:
      traits: remote-paths
      operands: read target
    apply create delete replace diff get describe patch scale:
      flags:
        -f -k: read
        -p: text

helm:
  acts_on: cluster
  traits: subcommands
  flags:
    -n -o -e --namespace --kube-context --output --set --set-string --version --timeout --repo: text
    --kubeconfig: list
    -f --values: read
    --post-renderer: shell
  operands: text
  effects:
    uninstall|delete|del|un: destroy
    rollback: disrupt
    push: publish registry

helmfile:
  acts_on: cluster
  traits: subcommands
  flags:
    -n -o -e --namespace --kube-context --output --set --set-string --version --timeout --repo: text
    --kubeconfig: list
    -f --values: read
    --post-renderer: shell
  operands: text
  effects:
    destroy|delete: destroy

k3s microk8s:
  acts_on: cluster
  effects:
    delete|drain|delete-project: destroy
    kubectl delete|drain: destroy
    replace --force: destroy
    apply --prune: destroy
    scale --replicas=0: disrupt
    cordon: disrupt
    rollout undo: disrupt
    create clusterrolebinding: grant
    get secret|secrets|secret/* -o=json*|-o=yaml|-o=go-template*|-ojson*|-oyaml|--output=json*|--output=yaml: reveal
    config view --raw: reveal

skaffold tilt:
  acts_on: cluster
  effects:
    destroy|delete: destroy

ceph rbd:
  acts_on: cluster
  effects:
    ... delete|destroy|terminate|purge|uninstall: destroy

kubeadm talosctl:
  acts_on: cluster
  effects:
    reset: destroy

etcdctl:
  acts_on: cluster
  effects:
    kv delete: destroy
    del: destroy
