regohook:
  allow_builtins: [http.send]
  allow_net: [chat.example.com]
