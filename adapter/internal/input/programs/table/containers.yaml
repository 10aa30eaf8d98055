# Container engines. A value flag that is missing from `run` would be taken for the image.

docker podman nerdctl finch:
  acts_on: containers
  traits: flags-first
  flags:
    -H -c -l --host --context --config --log-level --connection --namespace: text
  operands: text
  effects:
    system|volume|container|network prune: destroy
    system reset: destroy
    image prune -a|--all: destroy
    volume rm|remove: destroy
    compose ... down -v|--volumes|--rmi: destroy
    compose ... rm -v|--volumes: destroy
    rm -v|--volumes: destroy
    rm|rmi -a|--all: destroy
    rm|rmi|kill $(docker*|$(podman*: destroy
    stack|service|secret|node|machine rm|remove: destroy
    swarm leave: destroy
    run|create -v=/:*|--volume=/:*: weaken host
    run|create --privileged --pid=host: weaken host
    push: publish registry
    image|manifest|compose push: publish registry
    build|buildx --push: publish registry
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
        --userns --uts --volumes-from --workdir: text
      operands: text command
    cp:
      traits: remote-paths
      operands: read target
    container:
      subcommands:
        run exec create:
          like: docker run
        cp:
          like: docker cp
    compose:
      like: docker-compose
    build buildx:
      flags:
        -f --file: read
        -t --tag --build-arg --target --platform --secret: text
    save export:
      flags:
        -o --output: write

docker-compose podman-compose:
  acts_on: containers
  traits: flags-first
  flags:
    -f -p --file --project-name --project-directory --profile --env-file --progress --ansi: text
  operands: text
  effects:
    ... down -v|--volumes|--rmi: destroy
    ... rm -v|--volumes: destroy
  subcommands:
    run exec create:
      like: docker run
    cp:
      like: docker cp
