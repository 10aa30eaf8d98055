# Password managers and secret stores.

ansible-vault:
  effects:
    view|decrypt: reveal

bw gopass:
  effects:
    get|show|export: reveal
