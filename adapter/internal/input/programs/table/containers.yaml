# Container engines.

docker podman nerdctl finch:
  acts_on: containers
  target: deploy
  traits: flags-first
  flags:
    -H -c --host --context --connection: aim
    -l --config --log-level --namespace --url --root --runtime: text
    --tlscacert --tlscert --tlskey --identity: list
    -D --debug --tls --tlsverify --remote: switch
  operands: text
  effects:
    ps|images|logs|inspect|stats|top|port|diff|history|events|info|version|search|wait: read
    "* ls|list|ps|inspect|logs|df|info|show|history|stats|top|events|version": read
    save|export: read
    start|stop|restart|kill|pause|unpause|rename|rm|rmi|pull|tag|build|commit|load: change
    logout|context: change files
    system|volume|container|network|pod prune: destroy
    system|machine reset: destroy
    image prune -a|--all: destroy
    volume rm|remove: destroy
    rm -v|--volumes: destroy
    rm|rmi -a|--all: destroy
    rm|rmi|kill $(docker*|$(podman*: destroy
    image rm|remove $(docker*|$(podman*: destroy
    stack|service|secret|node|machine rm|remove: destroy
    swarm leave: destroy
    run|create -v=/:*|-v=//:*|-v=/.:*|--volume=/:*|--volume=//:*: weaken host
    run|create --mount=*source=/,*|--mount=*src=/,*|--mount=*source=/|--mount=*src=/: weaken host
    run|create --privileged --pid=host: weaken host
    push: publish registry
    image|manifest push: publish registry
    build|buildx --push: publish registry
    otherwise: change
  subcommands:
    run exec create:
      traits: remote
      flags:
        -e --env: env
        -v --volume --mount: mount
        --env-file: list
        -a -c -h -l -m -p -u -w --add-host --attach --cap-add --cap-drop --cgroupns --cidfile --cpus: text
        --cpu-shares --cpuset-cpus --detach-keys --device --dns --entrypoint --expose --gpus: text
        --group-add --health-cmd --health-interval --health-retries --health-timeout --hostname: text
        --index --ip --ipc --label --link --log-driver --log-opt --memory --memory-swap --name --net: text
        --network --network-alias --pid --pids-limit --platform --publish --pull --restart --runtime: text
        --security-opt --shm-size --stop-signal --stop-timeout --sysctl --tmpfs --ulimit --user: text
        --annotation --blkio-weight --blkio-weight-device --cgroup-parent --cpu-count --cpu-percent: text
        --cpu-period --cpu-quota --cpu-rt-period --cpu-rt-runtime --cpuset-mems --device-cgroup-rule: text
        --device-read-bps --device-read-iops --device-write-bps --device-write-iops --dns-option: text
        --dns-search --domainname --health-start-interval --health-start-period --io-maxbandwidth: text
        --io-maxiops --ip6 --isolation --kernel-memory --label-file --link-local-ip --mac-address: text
        --memory-reservation --memory-swappiness --oom-score-adj --storage-opt --volume-driver: text
        --userns --uts --volumes-from --workdir: text
        -d -i -t -T -P --detach --interactive --tty --rm --init --privileged --read-only --no-deps: switch
      operands: text command
    cp:
      traits: remote-paths
      operands: read target
    container:
      like: docker
    compose:
      like: docker-compose
    build buildx:
      flags:
        -f --file: read
        -t --tag --build-arg --target --platform --secret: text
    save export:
      flags:
        -o --output: write
    login:
      flags:
        -p --password: secret
        --password-stdin: secret-input
      effects: change files
    secret:
      traits: secret-input

docker-compose podman-compose:
  acts_on: containers
  traits: flags-first
  flags:
    -f -p --file --project-name --project-directory --profile --env-file --progress --ansi --parallel: text
  operands: text
  effects:
    ps|ls|logs|config|images|top|port|events|stats|version: read
    up|start|stop|restart|build|pull|down|rm: change
    down -v|--volumes|--rmi: destroy
    rm -v|--volumes: destroy
    push: publish registry
    otherwise: change
  subcommands:
    run exec create:
      like: docker run
    cp:
      like: docker cp

colima:
  traits: subcommands
  flags:
    -p --profile: text
  operands: text

crictl:
  acts_on: containers
  operands: text
  effects:
    ps|pods|images|img|inspect*|logs|stats*|info|version: read
    rm|rmi|rmp -a|--all: destroy
    otherwise: change
