options:
  hooks: {type: string, default: "{}", description: JSON from a hook's name to Python to run in it.}
  number: {type: int, default: 1}
  flag: {type: boolean}
  token: {type: secret}
