# For selene: the globals of Emissary's Lua hook, beyond those of Lua 5.1.
base: lua51
globals:
  bit: {any: true}
  CLIENT_CA: {property: read-only}
  envoy_on_request: {property: full-write}
  envoy_on_response: {property: full-write}
