# Tests without Rego, for `regohook test`. Each case has a name, a call and a verdict.

insecure curl is denied:
  command: curl -k https://example.com
  verdict: deny
  rule: example.insecure_tls

reading a source file is fine:
  tool: Read
  input: {file_path: src/main.go}
  verdict: none
