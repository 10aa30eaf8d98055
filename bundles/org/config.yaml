# The config for every machine: /etc/regohook/config.yaml. docs/bundles.md explains each key.
services:
  policy:
    url: https://policy.example.com
    credentials:
      bearer:
        token_path: token # beside this file, readable only by the account that runs sync

keys:
  org:
    algorithm: RS256
    key: org.pub # from `regohook keygen`

bundles:
  org:
    service: policy
    resource: bundles/org.tar.gz
    signing:
      keyid: org

persistence_directory: /var/lib/regohook

regohook:
  builtin: true # the embedded pack stays in force beside the bundle
  bundle_roots:
    org: [acme, claude]
  bundle_max_age: 720h
