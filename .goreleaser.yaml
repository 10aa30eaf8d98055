# `make dist` runs this, after it has put the completions and the manual page in bin/share.
version: 2
project_name: regohook
dist: dist/release

builds:
  - &build
    id: regohook
    main: ./cmd/regohook
    binary: regohook
    # `make dist-host` replaces this line.
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64, windows_arm64]
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/regohook/regohook/adapter/internal/version.release={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
  - <<: *build
    id: regohook-client
    main: ./cmd/regohook-client
    binary: regohook-client

archives:
  - formats: [tar.gz]
    format_overrides:
      - {goos: windows, formats: [zip]}
    # Unpacked by root, the binaries must belong to root: a managed install insists on it.
    builds_info: {owner: root, group: root, mode: 0755}
    files:
      - README.md
      - docs/*.md
      - {src: bin/share/regohook.1, dst: man/regohook.1}
      - {src: bin/share/regohook.bash, dst: completions/regohook.bash}
      - {src: bin/share/regohook.zsh, dst: completions/_regohook}
      - {src: bin/share/regohook.fish, dst: completions/regohook.fish}

nfpms:
  - formats: [deb, rpm]
    file_name_template: "{{ .ConventionalFileName }}"
    description: Open Policy Agent for Claude Code
    maintainer: The regohook project
    section: admin
    bindir: /usr/bin
    scripts:
      postinstall: cmd/regohook/postinstall.sh
    contents:
      - {src: bin/share/regohook.1, dst: /usr/share/man/man1/regohook.1}
      - {src: bin/share/regohook.bash, dst: /usr/share/bash-completion/completions/regohook}
      - {src: bin/share/regohook.fish, dst: /usr/share/fish/vendor_completions.d/regohook.fish}
      - {src: bin/share/regohook.zsh, dst: /usr/share/zsh/vendor-completions/_regohook, packager: deb}
      - {src: bin/share/regohook.zsh, dst: /usr/share/zsh/site-functions/_regohook, packager: rpm}
      - {src: docs/*.md, dst: /usr/share/doc/regohook/}

checksum:
  name_template: checksums.txt

snapshot:
  version_template: "{{ incpatch .Version }}-dev"

release:
  draft: true
