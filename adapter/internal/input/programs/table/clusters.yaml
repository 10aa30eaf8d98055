# Kubernetes and other clusters.

kubectl oc kubecolor:
  acts_on: cluster
  target: kubernetes
  flags:
    -n -o -l -c -s -v --namespace --context --cluster --user --server --as --as-group --as-uid: text
    --output --selector --field-selector --container --request-timeout --timeout --grace-period: text
    --replicas --image --for --type --patch --cache-dir --tls-server-name --username --profile: text
    --profile-output --log-flush-frequency --vmodule --v --template --sort-by --since --tail: text
    --token --password --from-literal --docker-password: secret
    --kubeconfig --certificate-authority --client-certificate --client-key --kuberc: list
    --filename --from-env-file: read
    --from-file: mount
    -A -i -t -w --all --all-namespaces --stdin --tty --watch --force --insecure-skip-tls-verify: switch
  operands: text
  effects:
    get|describe|logs|top|events|explain|diff|wait|version|cluster-info|api-*|kustomize|completion|help: read
    port-forward|proxy|status|whoami|projects: read
    rollout status|history: read
    auth can-i|whoami: read
    apply view-last-applied: read
    config view|current-context|get-*: read
    config use|use-context|set*|unset|rename-context|delete-*: change files
    login|project|krew: change files
    run|debug|label|annotate|patch|edit|set|expose|scale: change
    delete|drain|delete-project: destroy
    adm drain|prune: destroy
    replace --force: destroy
    apply --prune: destroy
    scale --replicas=0: disrupt
    cordon: disrupt
    rollout undo: disrupt
    create clusterrolebinding: grant
    get secret|secrets|secret,*|secrets,*|*,secret|*,secrets|*,secret,*|*,secrets,*|secrets.v1* -o=json*|-o=yaml|-o=*template*|--output=json*|--output=yaml|--output=*template*|--template !-o=jsonpath=*.metadata.name*: reveal
    get secret|secrets|secret/* -o=*.data*|--output=*.data*: reveal
    get ... secret/*|secrets/* -o=json*|-o=yaml|-o=*template*|--output=json*|--output=yaml|--output=*template*|--template !-o=jsonpath=*.metadata.name*: reveal
    view-secret: reveal
    exec * env|printenv $: reveal
    config view --raw|--flatten: reveal
    otherwise: change
  subcommands:
    exec rsh run debug:
      traits: remote
      flags:
        -f --pod-running-timeout: text
      operands: text command
    cp:
      traits: remote-paths
      operands: read target
    apply create delete replace diff get describe patch scale:
      flags:
        -f -k: read
        -p: text

k3s k0s microk8s:
  like: _verbs
  acts_on: cluster
  effects:
    reset: destroy
  subcommands:
    kubectl:
      like: kubectl
    helm helm3:
      like: helm

kubectx kubens:
  operands: text
  effects:
    $: read
    otherwise: change files

helm helmfile:
  acts_on: cluster
  target: kubernetes
  traits: subcommands
  flags:
    -n -o -e --namespace --kube-context --output --set --set-string --version --timeout --repo: text
    --kube-apiserver --kube-as-user --kube-as-group --kube-tls-server-name --burst-limit --qps: text
    --registry-config --repository-cache --repository-config --environment --selector --username: text
    --kube-token --password: secret
    --password-stdin: secret-input
    --debug: switch
    --kubeconfig --kube-ca-file: list
    -f --values: read
    --post-renderer: shell
  operands: text
  effects:
    list|ls|status|get|history|hist|show|inspect|search|template|lint|diff|verify|env|version|help: read
    repo|dependency|dep|plugin|registry|package|pull|fetch|create|deps|repos: change files
    install|upgrade: change
    uninstall|delete|del|un|destroy: destroy
    rollback: disrupt
    push: publish registry
    otherwise: change

kustomize stern kubeconform kubeval:
  effects:
    edit|create: change files
    otherwise: read

skaffold tilt:
  like: _verbs
  acts_on: cluster
  target: kubernetes

eksctl kind minikube k3d kops argocd:
  like: _verbs
  acts_on: cluster
  traits: subcommands
  flags:
    -n --name --namespace --context --profile --region: text
    --password --auth-token: secret
  operands: text
  effects:
    kubectl delete|drain: destroy
    analyze|proxy-status|proxy-config|tree|trace|ip: read

flux istioctl velero:
  like: eksctl
  target: kubernetes

ceph rbd:
  like: _verbs
  acts_on: cluster
  effects:
    rm|remove: destroy
    osd pool rm: destroy
    df|health: read

kubeadm talosctl:
  like: _verbs
  acts_on: cluster
  effects:
    reset: destroy

etcdctl:
  like: _verbs
  acts_on: cluster
  effects:
    del: destroy

consul nomad:
  like: _verbs
  acts_on: cluster
  traits: subcommands
  flags:
    -n --name --namespace --context --profile --region: text
    -token: secret
  operands: text
  effects:
    members|catalog: read
    ... stop -purge|--purge: destroy
