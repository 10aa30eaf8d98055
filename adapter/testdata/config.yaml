regohook:
  log: {enabled: false}
