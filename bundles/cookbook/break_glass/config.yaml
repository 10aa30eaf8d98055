regohook:
  settings:
    exceptions:
      - {rule: acme.cluster, users: [oncall], expires: "2027-03-01T18:00:00Z", reason: INC-7}
