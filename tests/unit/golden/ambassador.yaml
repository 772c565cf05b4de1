# Each route key, behind a load balancer with a host name.
---
pebble:
  checks:
    ready:
      http: {url: 'http://127.0.0.1:8877/ambassador/v0/check_ready'}
      level: ready
      override: replace
      period: 3s
      threshold: 3
      timeout: 2s
  services:
    emissary:
      command: /usr/local/bin/busyambassador entrypoint
      environment: {AMBASSADOR_DIAGD_BIND_ADDREASS: 127.0.0.1, AMBASSADOR_DISABLE_SNAPSHOT_SERVER: 'true', AMBASSADOR_ENVOY_BIND_ADDRESS: 0.0.0.0, AMBASSADOR_HEALTHCHECK_BIND_ADDRESS: 0.0.0.0, AMBASSADOR_ID: ingress-edge-4df3ae2dfceb, AMBASSADOR_NAMESPACE: edge, ANY_INGRESS_DOLLAR: $, HOME: /tmp/ambassador}
      kill-delay: 15s
      override: replace
      startup: enabled
      working-dir: /ambassador
verdicts:
- {web default: 'ready http://edge.test/shop-web'}
- {web prefix: 'ready http://shop.test/a/b'}
- {web exact: 'ready http://shop.test/a'}
- {web strip: 'ready https://shop.test/strip'}
- {web replace: 'ready http://shop.test/a.b+$c'}
- {web add-prefix: 'ready http://add.test/'}
- {web escapes: 'ready http://shop.test/in%20side'}
- {web wildcard: 'ready https://*.wild.test/'}
- {web shared: 'ready https://shared.test/shop'}
- {web own-secret: 'ready https://own.test/'}
- {web hsts: 'ready https://shop.test/hsts'}
- {web websocket: 'ready http://shop.test/hub'}
- {web timeout: 'ready http://shop.test/slow'}
- {web https: 'ready http://shop.test/https'}
- {web h2c: 'ready http://shop.test/grpc'}
- {web tcp: 'ready tcp://edge.test:5432'}
- {web tcp-guard: 'refused unsupported controller ambassador cannot do allow-from; gateway-api, haproxy, nginx, traefik can'}
- {web headers: 'ready http://shop.test/headers'}
- {web cors: 'ready http://shop.test/cors'}
- {web body: 'refused unsupported controller ambassador cannot do max-body-size; gateway-api, haproxy, nginx, traefik can'}
- {web rate: 'refused unsupported controller ambassador cannot do rate-limit; gateway-api, haproxy, nginx, traefik can'}
- {web sticky: 'ready http://shop.test/sticky'}
- {web health: 'ready http://shop.test/health'}
- {web open: 'ready http://guards.test/'}
- {web allow-from: 'refused unsupported controller ambassador cannot do allow-from; gateway-api, haproxy, nginx, traefik can'}
- {web basic-auth: 'refused unsupported controller ambassador cannot do basic-auth-secret; gateway-api, haproxy, nginx, traefik can'}
---
apiVersion: v1
kind: Secret
metadata:
  annotations: {any-ingress.io/certificate-source: built-in}
  labels: {any-ingress.io/owner: tls-shared-test-85f413d271b5}
  name: tls-shared-test-85f413d271b5
  namespace: edge
type: kubernetes.io/tls
---
apiVersion: v1
kind: Secret
metadata:
  annotations: {any-ingress.io/certificate-source: built-in}
  labels: {any-ingress.io/owner: tls-any-wild-test-697ab8c23185}
  name: tls-any-wild-test-697ab8c23185
  namespace: shop
type: kubernetes.io/tls
---
apiVersion: v1
kind: Secret
metadata:
  annotations: {any-ingress.io/certificate-source: consumer}
  labels: {any-ingress.io/owner: tls-own-test-b7f42ffcd4dd}
  name: tls-own-test-b7f42ffcd4dd
  namespace: shop
type: kubernetes.io/tls
---
apiVersion: v1
kind: Secret
metadata:
  annotations: {any-ingress.io/certificate-source: built-in}
  labels: {any-ingress.io/owner: tls-shop-test-6d493843b08c}
  name: tls-shop-test-6d493843b08c
  namespace: shop
type: kubernetes.io/tls
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: ff9d8ccaf8999add8c60}
  labels: {any-ingress.io/owner: provider}
  name: ingress-lb
  namespace: edge
spec:
  externalTrafficPolicy: Local
  ports:
  - {name: http, port: 80, protocol: TCP, targetPort: 8000}
  - {name: https, port: 443, protocol: TCP, targetPort: 8443}
  - {name: tcp-22, port: 22, protocol: TCP, targetPort: 20022}
  - {name: tcp-5432, port: 5432, protocol: TCP, targetPort: 25432}
  selector: {app.kubernetes.io/name: ingress}
  type: LoadBalancer
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    any-ingress.io/digest: b74398d930346e01ccf5
    getambassador.io/config: |-
      apiVersion: getambassador.io/v3alpha1
      kind: Module
      name: ambassador
      ambassador_id: ["ingress-edge-4df3ae2dfceb"]
      config:
        diagnostics: {enabled: false}
        liveness_probe: {enabled: false}
        readiness_probe: {enabled: false}
        use_remote_address: true
        enable_http10: true
        merge_slashes: true
        suppress_envoy_headers: true
        regex_max_size: 100000
        lua_scripts: "-- The first and last key of each range, in order. A key is 4 or 6, and the address in hexadecimal.\nlocal TRUSTED = {  }\nlocal PROXY_PROTOCOL = false\n\nlocal function is_port(text)\n  return text:find(\"^%d%d?%d?%d?%d?$\") and tonumber(text) >= 1 and tonumber(text) <= 65535\nend\n\nlocal function ipv4_digits(text)\n  local bytes = {text:match(\"^(%d+)%.(%d+)%.(%d+)%.(%d+)$\")}\n  for index, byte in ipairs(bytes) do\n    bytes[index] = tonumber(byte)\n    if bytes[index] > 255 or byte:find(\"^0.\") then\n      return nil\n    end\n  end\n  return bytes[1] and string.format(\"%02x%02x%02x%02x\", unpack(bytes))\nend\n\nlocal function group_digits(text)\n  local digits = \"\"\n  if text ~= \"\" then\n    for group in (text .. \":\"):gmatch(\"([^:]*):\") do\n      if not group:find(\"^%x%x?%x?%x?$\") then\n        return nil\n      end\n      digits = digits .. (\"000\" .. group):sub(-4)\n    end\n  end\n  return digits\nend\n\nlocal function ipv6_digits(text)\n  local start, dotted = text:match(\"^(.*:)(%d+%.[%d.]+)$\")\n  if start then\n    local digits = ipv4_digits(dotted)\n    if not digits then\n      return nil\n    end\n    text = start .. digits:sub(1, 4) .. \":\" .. digits:sub(5)\n  end\n  local before, after = text:match(\"^(.-)::(.*)$\")\n  local head, tail = group_digits(before or text), group_digits(after or \"\")\n  if not (head and tail) then\n    return nil\n  end\n  local missing = 32 - #head - #tail\n  if (before and missing > 0) or (not before and missing == 0) then\n    return head .. (\"0\"):rep(missing) .. tail\n  end\nend\n\n-- Returns the address without any port, and its key; or nothing if it is malformed.\nlocal function parse_address(entry)\n  local text = #entry <= 100 and entry:lower():match(\"^%s*(%S+)%s*$\") or \"\"\n  local address, port = text:match(\"^([%d.]+):(%d+)$\")\n  if not address then\n    address, port = text:match(\"^%[(.*:.*)%]:(%d+)$\")\n  end\n  if port and tonumber(port) > 65535 then\n    return nil\n  end\n  address = address or text:match(\"^%[(.*:.*)%]$\") or text\n  local digits = ipv4_digits(address) or ipv6_digits(address)\n  local mapped = digits and digits:match(\"^00000000000000000000ffff(.*)\")\n  if mapped then\n    digits = mapped\n    address = mapped:gsub(\"..\", function(byte) return \".\" .. tonumber(byte, 16) end):sub(2)\n  end\n  if digits then\n    return address, (#digits == 8 and \"4\" or \"6\") .. digits\n  end\nend\n\nlocal function is_trusted(key)\n  local low, high = 1, #TRUSTED / 2\n  while low <= high do\n    local middle = math.floor((low + high) / 2)\n    if key < TRUSTED[2 * middle - 1] then\n      high = middle - 1\n    elseif key > TRUSTED[2 * middle] then\n      low = middle + 1\n    else\n      return true\n    end\n  end\n  return false\nend\n\n-- Returns the client's address, or nil if a trusted proxy gave a malformed one; and whether the\n-- request's own headers are to be believed.\nlocal function find_client(direct, forwarded_for)\n  if #TRUSTED == 0 then\n    return direct:match(\"^%[?(.-)%]?:%d+$\"), false\n  end\n  local client, key = parse_address(direct)\n  if not (client and is_trusted(key)) then\n    return client, false\n  end\n  local entries = {}\n  for entry in (forwarded_for .. \",\"):gmatch(\"([^,]*),\") do\n    entries[#entries + 1] = entry\n  end\n  -- Envoy has appended the peer, which is the address in the PROXY header if there was one.\n  local peer = table.remove(entries)\n  if PROXY_PROTOCOL then\n    client, key = parse_address(peer)\n    if not (client and is_trusted(key)) then\n      return client, false\n    end\n  end\n  for index = #entries, 1, -1 do\n    client, key = parse_address(entries[index])\n    if not (client and is_trusted(key)) then\n      break\n    end\n  end\n  return client, true\nend\nlocal MODULUS, MULTIPLIER = 999999937, 65599\nlocal LONGEST_PATH = 256\n\nlocal function hash(text, value)\n  value = value or 1\n  for index = 1, #text do\n    value = (value * MULTIPLIER + text:byte(index)) % MODULUS\n  end\n  return value\nend\n\n-- A backslash stands for each slash that only some backends see.\nlocal function unescape(digits)\n  return digits == \"2f\" and \"\\\\\" or string.char(tonumber(digits, 16)):lower()\nend\n\n-- These follow the patterns in model/exclusions.py, and each takes linear time.\nlocal function is_ambiguous(path, escaped)\n  return path:find(\"[/\\\\]%.%.?%f[/\\\\;%z]\") or path:find(\"[/\\\\][/\\\\]\") or path:find(\"/;[^/]*/\")\n    or path:find(\"\\\\;\") or path:find(\";[^/;]*\\\\\") or escaped:find(\"%%3b[^%%/]*%%\")\n    or path:find(\"%z\")\nend\n\n-- Lists what is true of a path as the most lenient backend reads it: for any host, and for this one.\nlocal function path_tags(target, host)\n  local escaped = target:match(\"^[^?]*\"):lower()\n  local path = escaped:gsub(\"%%(%x%x)\", unescape)\n  local value, length = hash(\"\"), 0\n  local facts = {value}\n  for name in path:gmatch(\"[/\\\\]([^/\\\\;]+)\") do\n    length = length + 1 + #name\n    if length > LONGEST_PATH then\n      break\n    end\n    value = hash(name, hash(\"/\", value))\n    facts[#facts + 1] = value\n  end\n  if length <= LONGEST_PATH then\n    facts[#facts + 1] = hash(\";\", value)\n  end\n  if is_ambiguous(path, escaped) then\n    facts[#facts + 1] = hash(\"ambiguous\")\n    if path:find(\"[/\\\\]%.%.%f[/\\\\;%z]\") then\n      facts[#facts + 1] = hash(\"climbs\")\n    end\n  end\n\n  local offset, tags = hash(host), {}\n  for index, fact in ipairs(facts) do\n    tags[index] = string.format(\"%09d,%09d,\", fact, (fact + offset) % MODULUS)\n  end\n  return table.concat(tags)\nend\nlocal REDIRECT_HOST = \"https.any-ingress.invalid\"\nlocal STATUS_HEADER = \"x-any-ingress-status\"\nlocal TAGS_HEADER = \"x-envoy-ip-tags\"\n\n-- Returns the host in lower case, and the port if there is one; or nothing if it is malformed.\nlocal function split_authority(authority)\n  local host, rest = authority:lower():match(\"^(%[[%x:.]+%])(.*)\")\n  if not host then\n    host, rest = authority:lower():match(\"^([%w._-]+)(.*)\")\n  end\n  if rest == \"\" or rest == \":\" then\n    return host\n  elseif host and rest:sub(1, 1) == \":\" and is_port(rest:sub(2)) then\n    return host, rest:sub(2)\n  end\nend\n\nlocal function remove_forwarding_headers(headers)\n  -- Envoy works this one out from X-Forwarded-For, whoever sent that.\n  local names = {[\"x-envoy-external-address\"] = true}\n  for name in pairs(headers) do\n    if name == \"forwarded\" or name:find(\"^x[-_]forwarded[-_]\") or name:find(\"^x[-_]real[-_]ip$\") then\n      names[name] = true\n    end\n  end\n  for name in pairs(names) do\n    headers:remove(name)\n  end\nend\n\nfunction envoy_on_request(handle)\n  local headers, stream = handle:headers(), handle:streamInfo()\n  local client, believed =\n    find_client(stream:downstreamDirectRemoteAddress(), headers:get(\"x-forwarded-for\") or \"\")\n  local authority = headers:get(\":authority\") or \"\"\n  local host, port = split_authority(authority)\n  local connection_scheme = stream:downstreamSslConnection() and \"https\" or \"http\"\n  local scheme = connection_scheme\n  if believed then\n    local said_scheme = (headers:get(\"x-forwarded-proto\") or \"\"):lower()\n    local said_port = headers:get(\"x-forwarded-port\") or \"\"\n    if said_scheme == \"http\" or said_scheme == \"https\" then\n      scheme = said_scheme\n    end\n    if is_port(said_port) then\n      port = said_port\n    end\n  end\n\n  remove_forwarding_headers(headers)\n  if client then\n    headers:replace(\"x-forwarded-for\", client)\n    headers:replace(\"x-real-ip\", client)\n  end\n  if not (client and host) then\n    handle:respond({[\":status\"] = \"400\"}, \"\")\n    return\n  end\n\n  -- A TLS connection knows only the host that it was opened for. Browsers reuse one for every\n  -- host in its certificate, and open another when told 421.\n  local opened_for = stream:requestedServerName():lower()\n  if stream:protocol() == \"HTTP/2\" and opened_for ~= \"\" and opened_for ~= host then\n    handle:respond({[\":status\"] = \"421\"}, \"\")\n    return\n  end\n\n  headers:replace(\"x-forwarded-proto\", scheme)\n  headers:replace(\"x-forwarded-port\", tostring(tonumber(port or (scheme == \"https\" and 443 or 80))))\n  headers:replace(\"x-forwarded-host\", authority)\n  -- Emissary compares the authority as it is, so its case or its port would give a 404.\n  headers:replace(\":authority\", host)\n  headers:replace(\":scheme\", connection_scheme)\n  headers:replace(TAGS_HEADER, path_tags(headers:get(\":path\") or \"\", host))\n  stream:dynamicMetadata():set(\"any-ingress\", \"host\", host)\nend\n\nfunction envoy_on_response(handle)\n  local headers = handle:headers()\n  -- A Mapping cannot answer by itself, so ours name a backend with no pods, and label Envoy's 503.\n  local status = headers:get(STATUS_HEADER)\n  if status and status:find(\"^[45]%d%d$\") then\n    headers:remove(STATUS_HEADER)\n    headers:remove(\"grpc-status\")\n    headers:remove(\"grpc-message\")\n    headers:replace(\":status\", status)\n    headers:replace(\"content-length\", \"0\")\n    local body = handle:body()\n    if body then\n      body:setBytes(\"\")\n    end\n    return\n  end\n\n  -- A Mapping can redirect only to a fixed host and in the same scheme, so ours name a placeholder.\n  local target, rest = (headers:get(\"location\") or \"\"):match(\"^https?://([^:/]+)(.*)\")\n  if target == REDIRECT_HOST then\n    local host = handle:streamInfo():dynamicMetadata():get(\"any-ingress\").host\n    headers:replace(\"location\", \"https://\" .. host .. rest)\n  end\nend"
  labels: {any-ingress.io/owner: provider}
  name: ingress-settings
  namespace: edge
spec: {clusterIP: None}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 4ae15ed0e61c7325caa1}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: add-prefix}
  name: web-add-prefix-f12f36a6c6d3
  namespace: shop
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 049cb35e332b368daf30}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: cors}
  name: web-cors-02c7a15500da
  namespace: shop
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 13d7ffc9568ebc452e97}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: default}
  name: web-default-466829ecef35
  namespace: shop
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 18ea11e604fbd367a438}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: escapes}
  name: web-escapes-dbfa4be04967
  namespace: shop
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: e9812bc26a6d363ff8ae}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: exact}
  name: web-exact-74e76f196e3c
  namespace: shop
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 73898c44b7b35fe3a04a}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: h2c}
  name: web-h2c-3f41c205009e
  namespace: shop
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: fcd3e1923e7a76eea2dc}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: headers}
  name: web-headers-1a9161b0fc0b
  namespace: shop
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 973b57debdd380db47eb}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: health}
  name: web-health-b6df0a2d1aec
  namespace: shop
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 80c29ae917adde37ab5a}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: hsts}
  name: web-hsts-a4aa282c8fb1
  namespace: shop
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 3ce2ed147813ad30b04f}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: https}
  name: web-https-2bd0aa052e63
  namespace: shop
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 63b582d4f0c2091c4771}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: open}
  name: web-open-1b49d2e295cd
  namespace: shop
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: ca57c42463528f5b6c9f}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: own-secret}
  name: web-own-secret-7f97e86ae2f0
  namespace: shop
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 55e4c1997fc7aaac3b68}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: prefix}
  name: web-prefix-598d2597f77e
  namespace: shop
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 04db77b8bb9db54059d1}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: replace}
  name: web-replace-dbd54f19709a
  namespace: shop
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: c496f676a991b50d0aa2}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: shared}
  name: web-shared-bf1e67a8309f
  namespace: shop
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 0d14cc06b11195973e53}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: sticky}
  name: web-sticky-4d6d63e4bd5b
  namespace: shop
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: d3f0f4fa23101fca142a}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: strip}
  name: web-strip-777006639866
  namespace: shop
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: a829ea98839c903d577c}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: tcp}
  name: web-tcp-8d3715c37293
  namespace: shop
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: f2eba2d6110a61411de7}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: timeout}
  name: web-timeout-ecce75a8c737
  namespace: shop
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 7795973d9f587bdb0392}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: websocket}
  name: web-websocket-a6657caaa9e0
  namespace: shop
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 8252fc5fd036e49f6492}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: wildcard}
  name: web-wildcard-9b9e7e14b1b6
  namespace: shop
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  annotations: {any-ingress.io/digest: 76945e90b1e1c2752816}
  labels: {any-ingress.io/owner: provider}
  name: ingress-edge-4df3ae2dfceb-services
spec:
  failurePolicy: Fail
  matchConditions:
  - {expression: 'request.userInfo.username.startsWith("system:serviceaccount:" + request.namespace + ":")', name: an-account-of-that-namespace}
  - {expression: 'request.userInfo.username != "system:serviceaccount:edge:ingress"', name: not-the-charm}
  - {expression: '!has(object.metadata.deletionTimestamp) || oldObject == null || object.metadata.?annotations.orValue({}) != oldObject.metadata.?annotations.orValue({})', name: more-than-a-deletion}
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [services, services/status]
  validations:
  - {expression: 'oldObject == null || oldObject.metadata.?labels[?"any-ingress.io/provider-model"].orValue("") != "e84e304d-850b-5004-814b-2bc749bd7957" || oldObject.metadata.?labels[?"any-ingress.io/provider-app"].orValue("") != "ingress" || !("any-ingress.io/route" in oldObject.metadata.labels)', message: a route's Service changes only over a Juju relation, reason: Forbidden}
  - {expression: '!(object.metadata.?annotations[?''getambassador.io/config''].optMap(text, text.matches("(^|[^\\w.-])(ingress-edge-4df3ae2dfceb|_automatic_)([^\\w.-]|$)|\\\\([xuU/]|[^ -~])|!![b%]|!<|%TAG|\\$[\\w{]") && !(''\n'' + text).split(''\n---'').all(part, part.matches("^(\\s|#.*)*$") || part.matches("^ *(\\n([^\"''[{\\n]*|[ \\w-]+: +([\\w/$].*|\"[^\"\\\\\\n]*\"|''[^''\\n]*''|\\[[\\w ,]*\\])))*\\nambassador_id:( +([a-zA-Z0-9][\\w.-]*|\"[a-zA-Z0-9][\\w.-]*\"|''[a-zA-Z0-9][\\w.-]*'')| +\\[( *([a-zA-Z0-9][\\w.-]*|\"[a-zA-Z0-9][\\w.-]*\"|''[a-zA-Z0-9][\\w.-]*'') *,?)+\\]|(\\n *- +([a-zA-Z0-9][\\w.-]*|\"[a-zA-Z0-9][\\w.-]*\"|''[a-zA-Z0-9][\\w.-]*''))+)\\s*(\\n\\w|$)") && !part.matches("[^\\n -~]|^(\\s|#.*\\n)*\\n +[^\\s#]|\\n([^\\w\\s#-]|-\\S|\\w+([^\\w:]|:\\S))|\\nspec:|(?is:\\nambassador_?id.*\\nambassador_?id)|(?i)\\nambassador_id:[^:]*[ \"''[,](ingress-edge-4df3ae2dfceb|null)([^\\w.-]|$)"))).orValue(false))', message: class ingress-edge-4df3ae2dfceb takes no configuration from a Service, reason: Forbidden}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  annotations: {any-ingress.io/digest: b108f0e8181c7f0bb094}
  labels: {any-ingress.io/owner: provider}
  name: ingress-edge-4df3ae2dfceb-services
spec:
  policyName: ingress-edge-4df3ae2dfceb-services
  validationActions: [Deny]
---
apiVersion: getambassador.io/v3alpha1
kind: Host
metadata:
  annotations: {any-ingress.io/digest: e6ffc651558ad28d43d0}
  labels: {any-ingress.io/owner: tls-edge-test-4a1c384506c8}
  name: tls-edge-test-4a1c384506c8
  namespace: edge
spec:
  acmeProvider: {authority: none}
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  hostname: edge.test
  requestPolicy:
    insecure: {action: Route}
---
apiVersion: getambassador.io/v3alpha1
kind: Host
metadata:
  annotations: {any-ingress.io/digest: 9e1d9d95c340554b1c01}
  labels: {any-ingress.io/owner: tls-shared-test-85f413d271b5}
  name: tls-shared-test-85f413d271b5
  namespace: edge
spec:
  acmeProvider: {authority: none}
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  hostname: shared.test
  requestPolicy:
    insecure: {action: Route}
  tls: {alpn_protocols: 'h2,http/1.1', min_tls_version: v1.2}
  tlsSecret: {name: tls-shared-test-85f413d271b5}
---
apiVersion: getambassador.io/v3alpha1
kind: Host
metadata:
  annotations: {any-ingress.io/digest: 0df74bab7f56c24fd88a}
  labels: {any-ingress.io/owner: tls-add-test-9a427d98d21d}
  name: tls-add-test-9a427d98d21d
  namespace: shop
spec:
  acmeProvider: {authority: none}
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  hostname: add.test
  requestPolicy:
    insecure: {action: Route}
---
apiVersion: getambassador.io/v3alpha1
kind: Host
metadata:
  annotations: {any-ingress.io/digest: a5d41e64bd91fc370b4b}
  labels: {any-ingress.io/owner: tls-any-wild-test-697ab8c23185}
  name: tls-any-wild-test-697ab8c23185
  namespace: shop
spec:
  acmeProvider: {authority: none}
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  hostname: '*.wild.test'
  requestPolicy:
    insecure: {action: Route}
  tls: {alpn_protocols: 'h2,http/1.1', min_tls_version: v1.2}
  tlsSecret: {name: tls-any-wild-test-697ab8c23185}
---
apiVersion: getambassador.io/v3alpha1
kind: Host
metadata:
  annotations: {any-ingress.io/digest: 9bb035035c3a3bea90ed}
  labels: {any-ingress.io/owner: tls-guards-test-005e1850f230}
  name: tls-guards-test-005e1850f230
  namespace: shop
spec:
  acmeProvider: {authority: none}
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  hostname: guards.test
  requestPolicy:
    insecure: {action: Route}
---
apiVersion: getambassador.io/v3alpha1
kind: Host
metadata:
  annotations: {any-ingress.io/digest: 28aa602d41dc47346740}
  labels: {any-ingress.io/owner: tls-own-test-b7f42ffcd4dd}
  name: tls-own-test-b7f42ffcd4dd
  namespace: shop
spec:
  acmeProvider: {authority: none}
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  hostname: own.test
  requestPolicy:
    insecure: {action: Route}
  tls: {alpn_protocols: 'h2,http/1.1', min_tls_version: v1.2}
  tlsSecret: {name: tls-own-test-b7f42ffcd4dd}
---
apiVersion: getambassador.io/v3alpha1
kind: Host
metadata:
  annotations: {any-ingress.io/digest: 4f5c34b26b7526e5d7ba}
  labels: {any-ingress.io/owner: tls-shop-test-6d493843b08c}
  name: tls-shop-test-6d493843b08c
  namespace: shop
spec:
  acmeProvider: {authority: none}
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  hostname: shop.test
  requestPolicy:
    insecure: {action: Route}
  tls: {alpn_protocols: 'h2,http/1.1', min_tls_version: v1.2}
  tlsSecret: {name: tls-shop-test-6d493843b08c}
---
apiVersion: getambassador.io/v3alpha1
kind: Listener
metadata:
  annotations: {any-ingress.io/digest: e2fe271ba74c38e3a9bc}
  labels: {any-ingress.io/owner: provider}
  name: ingress-edge-4df3ae2dfceb-http
  namespace: edge
spec:
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  hostBinding:
    namespace: {from: ALL}
  l7Depth: 0
  port: 8000
  protocol: HTTP
  securityModel: INSECURE
---
apiVersion: getambassador.io/v3alpha1
kind: Listener
metadata:
  annotations: {any-ingress.io/digest: 0114e82a0279281cc0f2}
  labels: {any-ingress.io/owner: provider}
  name: ingress-edge-4df3ae2dfceb-https
  namespace: edge
spec:
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  hostBinding:
    namespace: {from: ALL}
  l7Depth: 0
  port: 8443
  protocol: HTTPS
  securityModel: SECURE
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: e7d8215611caef37445b}
  labels: {any-ingress.io/guard: '2006', any-ingress.io/owner: ingress-1, any-ingress.io/route: denied-ee1d334a3f55}
  name: web-denied-6901d0f3762c
  namespace: edge
spec:
  add_response_headers:
    x-any-ingress-status: {append: false, value: '403'}
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  hostname: guards.test
  precedence: 5
  prefix: /admin
  prefix_exact: true
  regex_headers: {':method': .+}
  resolver: kubernetes-endpoint
  service: ingress-edge-4df3ae2dfceb-none.edge:80
  stats_name: any_ingress_answer
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: ff2ca8ac36482c73f3f2}
  labels: {any-ingress.io/guard: '2006', any-ingress.io/owner: ingress-1, any-ingress.io/route: denied-ee1d334a3f55}
  name: web-denied-6901d0f3762c-sub
  namespace: edge
spec:
  add_response_headers:
    x-any-ingress-status: {append: false, value: '403'}
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  hostname: guards.test
  precedence: 5
  prefix: /admin/
  prefix_exact: false
  regex_headers: {':method': .+}
  resolver: kubernetes-endpoint
  service: ingress-edge-4df3ae2dfceb-none.edge:80
  stats_name: any_ingress_answer
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: c2aa916a58b36592450c}
  labels: {any-ingress.io/guard: '2006', any-ingress.io/owner: ingress-1, any-ingress.io/route: denied-fd6d75deecc2}
  name: web-denied-765c1e11fc4b
  namespace: edge
spec:
  add_response_headers:
    x-any-ingress-status: {append: false, value: '403'}
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  hostname: guards.test
  precedence: 5
  prefix: /login
  prefix_exact: true
  regex_headers: {':method': .+}
  resolver: kubernetes-endpoint
  service: ingress-edge-4df3ae2dfceb-none.edge:80
  stats_name: any_ingress_answer
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 9263717c749b6fd7b473}
  labels: {any-ingress.io/guard: '2006', any-ingress.io/owner: ingress-1, any-ingress.io/route: denied-fd6d75deecc2}
  name: web-denied-765c1e11fc4b-sub
  namespace: edge
spec:
  add_response_headers:
    x-any-ingress-status: {append: false, value: '403'}
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  hostname: guards.test
  precedence: 5
  prefix: /login/
  prefix_exact: false
  regex_headers: {':method': .+}
  resolver: kubernetes-endpoint
  service: ingress-edge-4df3ae2dfceb-none.edge:80
  stats_name: any_ingress_answer
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: e8778d101aba16b6f8d2}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: add-prefix}
  name: web-add-prefix-f12f36a6c6d3-sub
  namespace: shop
spec:
  add_request_headers:
    x-forwarded-prefix: {append: false, value: /}
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: add.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /
  prefix_exact: false
  regex_headers: {':scheme': ^http$, x-envoy-ip-tags: '(?:(?:[^\D9]|9(?:[^\D7]|7(?:[^\D2]|2(?:[^\D2]|2(?:[^\D3]|3(?:[^\D0]|0(?:[^\D2]|2(?:[^\D5]|5(?:[^\D5])))))))))\d*,)+'}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: /v2/
  service: web-add-prefix-f12f36a6c6d3.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: c51874ede70f372c3dd7}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: add-prefix}
  name: web-add-prefix-f12f36a6c6d3-x-sub
  namespace: shop
spec:
  add_response_headers:
    x-any-ingress-status: {append: false, value: '403'}
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  hostname: add.test
  precedence: 5
  prefix: /
  prefix_exact: false
  regex_headers: {':scheme': http}
  resolver: kubernetes-endpoint
  service: ingress-edge-4df3ae2dfceb-none.edge:80
  stats_name: any_ingress_answer
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 08bad4c3d7ef31540d92}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: cors}
  name: web-cors-02c7a15500da
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  cors:
    headers: ['*']
    methods: ['*']
    origins: ['https://app.test']
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /cors
  prefix_exact: true
  regex_headers: {':scheme': ^http$}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-cors-02c7a15500da.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 49a6e704b420b4d2d76a}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: cors}
  name: web-cors-02c7a15500da-sub
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  cors:
    headers: ['*']
    methods: ['*']
    origins: ['https://app.test']
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /cors/
  prefix_exact: false
  regex_headers: {':scheme': ^http$}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-cors-02c7a15500da.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: a9c9e8b3e8cecdffbab1}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: default}
  name: web-default-466829ecef35
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: edge.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /shop-web
  prefix_exact: true
  regex_headers: {':scheme': ^http$}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-default-466829ecef35.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: ab2943023828b6bab34a}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: default}
  name: web-default-466829ecef35-sub
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: edge.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /shop-web/
  prefix_exact: false
  regex_headers: {':scheme': ^http$}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-default-466829ecef35.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 9167968fd202fba109f3}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: escapes}
  name: web-escapes-dbfa4be04967
  namespace: shop
spec:
  add_request_headers:
    x-forwarded-prefix: {append: false, value: /in%%20side}
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /in%20side
  prefix_exact: true
  regex_headers: {':scheme': ^http$, x-envoy-ip-tags: '(?:(?:[^\D9]|9(?:[^\D7]|7(?:[^\D2]|2(?:[^\D2]|2(?:[^\D3]|3(?:[^\D0]|0(?:[^\D2]|2(?:[^\D5]|5(?:[^\D5])))))))))\d*,)+'}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: /100%25
  service: web-escapes-dbfa4be04967.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: bae8d5ac67541c6d6519}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: escapes}
  name: web-escapes-dbfa4be04967-sub
  namespace: shop
spec:
  add_request_headers:
    x-forwarded-prefix: {append: false, value: /in%%20side}
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /in%20side/
  prefix_exact: false
  regex_headers: {':scheme': ^http$, x-envoy-ip-tags: '(?:(?:[^\D9]|9(?:[^\D7]|7(?:[^\D2]|2(?:[^\D2]|2(?:[^\D3]|3(?:[^\D0]|0(?:[^\D2]|2(?:[^\D5]|5(?:[^\D5])))))))))\d*,)+'}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: /100%25/
  service: web-escapes-dbfa4be04967.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: fca0c4ff3402c59561b1}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: escapes}
  name: web-escapes-dbfa4be04967-x
  namespace: shop
spec:
  add_response_headers:
    x-any-ingress-status: {append: false, value: '403'}
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  hostname: shop.test
  precedence: 5
  prefix: /in%20side
  prefix_exact: true
  regex_headers: {':scheme': http}
  resolver: kubernetes-endpoint
  service: ingress-edge-4df3ae2dfceb-none.edge:80
  stats_name: any_ingress_answer
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: e975fc06548e620aab89}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: escapes}
  name: web-escapes-dbfa4be04967-x-sub
  namespace: shop
spec:
  add_response_headers:
    x-any-ingress-status: {append: false, value: '403'}
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  hostname: shop.test
  precedence: 5
  prefix: /in%20side/
  prefix_exact: false
  regex_headers: {':scheme': http}
  resolver: kubernetes-endpoint
  service: ingress-edge-4df3ae2dfceb-none.edge:80
  stats_name: any_ingress_answer
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: f058830b2ce85e2e38ca}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: exact}
  name: web-exact-74e76f196e3c
  namespace: shop
spec:
  add_request_headers:
    x-forwarded-prefix: {append: false, value: /a}
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 6
  prefix: /a
  prefix_exact: true
  regex_headers: {':scheme': ^http$}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: /b/
  service: web-exact-74e76f196e3c.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: ae3871738506de79259f}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: h2c}
  name: web-h2c-3f41c205009e
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: '33459118'
  grpc: true
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /grpc
  prefix_exact: true
  regex_headers: {':scheme': ^http$}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-h2c-3f41c205009e.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 1c52830cdfaa11bb539b}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: h2c}
  name: web-h2c-3f41c205009e-sub
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: '33459118'
  grpc: true
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /grpc/
  prefix_exact: false
  regex_headers: {':scheme': ^http$}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-h2c-3f41c205009e.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 778f9657a0b81d2f42f6}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: headers}
  name: web-headers-1a9161b0fc0b
  namespace: shop
spec:
  add_request_headers:
    x-text: {append: false, value: '100%% ${ANY_INGRESS_DOLLAR}host {{ 1 }} ''a'' #b'}
  add_response_headers:
    x-text: {append: false, value: '100%% ${ANY_INGRESS_DOLLAR}host {{ 1 }} ''a'' #b'}
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /headers
  prefix_exact: true
  regex_headers: {':scheme': ^http$}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags, x_text]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-headers-1a9161b0fc0b.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: bb544b2906e47a168bca}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: headers}
  name: web-headers-1a9161b0fc0b-sub
  namespace: shop
spec:
  add_request_headers:
    x-text: {append: false, value: '100%% ${ANY_INGRESS_DOLLAR}host {{ 1 }} ''a'' #b'}
  add_response_headers:
    x-text: {append: false, value: '100%% ${ANY_INGRESS_DOLLAR}host {{ 1 }} ''a'' #b'}
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /headers/
  prefix_exact: false
  regex_headers: {':scheme': ^http$}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags, x_text]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-headers-1a9161b0fc0b.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 63ba5515a9b38987ca79}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: health}
  name: web-health-b6df0a2d1aec
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 7a98369f
  grpc: false
  health_checks:
  - health_check:
      http:
        expected_statuses:
        - {max: 399, min: 200}
        hostname: web.shop.svc.cluster.local
        path: /up
    healthy_threshold: 1
    interval: 5s
    timeout: 5s
    unhealthy_threshold: 1
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /health
  prefix_exact: true
  regex_headers: {':scheme': ^http$}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-health-b6df0a2d1aec.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: c0edbbb07440688fec29}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: health}
  name: web-health-b6df0a2d1aec-sub
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 7a98369f
  grpc: false
  health_checks:
  - health_check:
      http:
        expected_statuses:
        - {max: 399, min: 200}
        hostname: web.shop.svc.cluster.local
        path: /up
    healthy_threshold: 1
    interval: 5s
    timeout: 5s
    unhealthy_threshold: 1
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /health/
  prefix_exact: false
  regex_headers: {':scheme': ^http$}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-health-b6df0a2d1aec.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: ea1fe20fa62e9b32af00}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: hsts}
  name: web-hsts-a4aa282c8fb1
  namespace: shop
spec:
  add_response_headers:
    strict-transport-security: {append: false, value: max-age=600}
    x-a: {append: false, value: '1'}
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /hsts
  prefix_exact: true
  regex_headers: {x-forwarded-proto: https}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-hsts-a4aa282c8fb1.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 15ea590b8f5ca3d54543}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: hsts}
  name: web-hsts-a4aa282c8fb1-http
  namespace: shop
spec:
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  host_redirect: true
  hostname: shop.test
  precedence: 5
  prefix: /hsts
  prefix_exact: true
  redirect_response_code: 308
  regex_headers: {x-forwarded-proto: http}
  service: https.any-ingress.invalid
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: ec14940add2e7709fcb1}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: hsts}
  name: web-hsts-a4aa282c8fb1-http-sub
  namespace: shop
spec:
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  host_redirect: true
  hostname: shop.test
  precedence: 5
  prefix: /hsts/
  prefix_exact: false
  redirect_response_code: 308
  regex_headers: {x-forwarded-proto: http}
  service: https.any-ingress.invalid
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 0d114d1a66076dfd8e6c}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: hsts}
  name: web-hsts-a4aa282c8fb1-sub
  namespace: shop
spec:
  add_response_headers:
    strict-transport-security: {append: false, value: max-age=600}
    x-a: {append: false, value: '1'}
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /hsts/
  prefix_exact: false
  regex_headers: {x-forwarded-proto: https}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-hsts-a4aa282c8fb1.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: ddd7cd36114f602e61e9}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: https}
  name: web-https-2bd0aa052e63
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 2d64c1cc
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /https
  prefix_exact: true
  regex_headers: {':scheme': ^http$}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: https://web-https-2bd0aa052e63.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 08a93b6ab36cb01b7f6d}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: https}
  name: web-https-2bd0aa052e63-sub
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 2d64c1cc
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /https/
  prefix_exact: false
  regex_headers: {':scheme': ^http$}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: https://web-https-2bd0aa052e63.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: dbb3cc74ead36fee5fee}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: open}
  name: web-open-1b49d2e295cd-sub
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: guards.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /
  prefix_exact: false
  regex_headers: {':scheme': ^http$, x-envoy-ip-tags: '(?:(?:[^\D049]|0(?:[^\D3]|3(?:[^\D5]|5(?:[^\D0]|0(?:[^\D1]|1(?:[^\D6]|6(?:[^\D2]|2(?:[^\D6]|6(?:[^\D8]))))))))|4(?:[^\D2]|2(?:[^\D4]|4(?:[^\D1]|1(?:[^\D9]|9(?:[^\D6]|6(?:[^\D8]|8(?:[^\D6]|6(?:[^\D8]))))))))|9(?:[^\D5]|5(?:[^\D5]|5(?:[^\D5]|5(?:[^\D6]|6(?:[^\D5]|5(?:[^\D6]|6(?:[^\D8]|8(?:[^\D8])))))))))\d*,)+'}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-open-1b49d2e295cd.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: d98e93347ef5ba02bcfa}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: open}
  name: web-open-1b49d2e295cd-x-sub
  namespace: shop
spec:
  add_response_headers:
    x-any-ingress-status: {append: false, value: '403'}
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  hostname: guards.test
  precedence: 5
  prefix: /
  prefix_exact: false
  regex_headers: {':scheme': http}
  resolver: kubernetes-endpoint
  service: ingress-edge-4df3ae2dfceb-none.edge:80
  stats_name: any_ingress_answer
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 611574ccc1119dadb454}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: own-secret}
  name: web-own-secret-7f97e86ae2f0-http-sub
  namespace: shop
spec:
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  host_redirect: true
  hostname: own.test
  precedence: 5
  prefix: /
  prefix_exact: false
  redirect_response_code: 308
  regex_headers: {x-forwarded-proto: http}
  service: https.any-ingress.invalid
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: c057e5e1d618dc8b06ad}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: own-secret}
  name: web-own-secret-7f97e86ae2f0-sub
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: own.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /
  prefix_exact: false
  regex_headers: {x-forwarded-proto: https}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-own-secret-7f97e86ae2f0.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: de1eb8a52a04cb1f13be}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: prefix}
  name: web-prefix-598d2597f77e
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /a/b
  prefix_exact: true
  regex_headers: {':scheme': ^http$}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-prefix-598d2597f77e.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: a04fa2e635fe7801cc69}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: prefix}
  name: web-prefix-598d2597f77e-sub
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /a/b/
  prefix_exact: false
  regex_headers: {':scheme': ^http$}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-prefix-598d2597f77e.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 2c35007e147defa63d79}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: replace}
  name: web-replace-dbd54f19709a
  namespace: shop
spec:
  add_request_headers:
    x-a: {append: false, value: '1'}
    x-forwarded-prefix: {append: false, value: '/a.b+${ANY_INGRESS_DOLLAR}c'}
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /a.b+${ANY_INGRESS_DOLLAR}c
  prefix_exact: true
  regex_headers: {':scheme': ^http$, x-envoy-ip-tags: '(?:(?:[^\D9]|9(?:[^\D7]|7(?:[^\D2]|2(?:[^\D2]|2(?:[^\D3]|3(?:[^\D0]|0(?:[^\D2]|2(?:[^\D5]|5(?:[^\D5])))))))))\d*,)+'}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags, x_a]
  resolver: kubernetes-endpoint
  rewrite: /v${ANY_INGRESS_DOLLAR}1
  service: web-replace-dbd54f19709a.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: ed5b617017e9585d34dc}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: replace}
  name: web-replace-dbd54f19709a-sub
  namespace: shop
spec:
  add_request_headers:
    x-a: {append: false, value: '1'}
    x-forwarded-prefix: {append: false, value: '/a.b+${ANY_INGRESS_DOLLAR}c'}
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /a.b+${ANY_INGRESS_DOLLAR}c/
  prefix_exact: false
  regex_headers: {':scheme': ^http$, x-envoy-ip-tags: '(?:(?:[^\D9]|9(?:[^\D7]|7(?:[^\D2]|2(?:[^\D2]|2(?:[^\D3]|3(?:[^\D0]|0(?:[^\D2]|2(?:[^\D5]|5(?:[^\D5])))))))))\d*,)+'}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags, x_a]
  resolver: kubernetes-endpoint
  rewrite: /v${ANY_INGRESS_DOLLAR}1/
  service: web-replace-dbd54f19709a.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 59869053b12edd7a2af3}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: replace}
  name: web-replace-dbd54f19709a-x
  namespace: shop
spec:
  add_response_headers:
    x-any-ingress-status: {append: false, value: '403'}
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  hostname: shop.test
  precedence: 5
  prefix: /a.b+${ANY_INGRESS_DOLLAR}c
  prefix_exact: true
  regex_headers: {':scheme': http}
  resolver: kubernetes-endpoint
  service: ingress-edge-4df3ae2dfceb-none.edge:80
  stats_name: any_ingress_answer
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 523d099f5427ef2912ee}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: replace}
  name: web-replace-dbd54f19709a-x-sub
  namespace: shop
spec:
  add_response_headers:
    x-any-ingress-status: {append: false, value: '403'}
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  hostname: shop.test
  precedence: 5
  prefix: /a.b+${ANY_INGRESS_DOLLAR}c/
  prefix_exact: false
  regex_headers: {':scheme': http}
  resolver: kubernetes-endpoint
  service: ingress-edge-4df3ae2dfceb-none.edge:80
  stats_name: any_ingress_answer
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: d89becc9a7fa373d076a}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: shared}
  name: web-shared-bf1e67a8309f
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shared.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /shop
  prefix_exact: true
  regex_headers: {x-forwarded-proto: https}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-shared-bf1e67a8309f.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: d422c149f04a7c507d6a}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: shared}
  name: web-shared-bf1e67a8309f-http
  namespace: shop
spec:
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  host_redirect: true
  hostname: shared.test
  precedence: 5
  prefix: /shop
  prefix_exact: true
  redirect_response_code: 308
  regex_headers: {x-forwarded-proto: http}
  service: https.any-ingress.invalid
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 5e66eb82518e0c31daf3}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: shared}
  name: web-shared-bf1e67a8309f-http-sub
  namespace: shop
spec:
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  host_redirect: true
  hostname: shared.test
  precedence: 5
  prefix: /shop/
  prefix_exact: false
  redirect_response_code: 308
  regex_headers: {x-forwarded-proto: http}
  service: https.any-ingress.invalid
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 010b4d23e315bb99500b}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: shared}
  name: web-shared-bf1e67a8309f-sub
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shared.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /shop/
  prefix_exact: false
  regex_headers: {x-forwarded-proto: https}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-shared-bf1e67a8309f.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 1f32d7da6b01df492f49}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: sticky}
  name: web-sticky-4d6d63e4bd5b
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  load_balancer:
    cookie: {name: web-sticky-4d6d63e4bd5b, path: /, ttl: 0s}
    policy: ring_hash
  precedence: 5
  prefix: /sticky
  prefix_exact: true
  regex_headers: {':scheme': ^http$}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-sticky-4d6d63e4bd5b.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 60a9723fbf7ee02b5c3f}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: sticky}
  name: web-sticky-4d6d63e4bd5b-sub
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  load_balancer:
    cookie: {name: web-sticky-4d6d63e4bd5b, path: /, ttl: 0s}
    policy: ring_hash
  precedence: 5
  prefix: /sticky/
  prefix_exact: false
  regex_headers: {':scheme': ^http$}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-sticky-4d6d63e4bd5b.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: a821cd6b7f4dc9e7261a}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: strip}
  name: web-strip-777006639866
  namespace: shop
spec:
  add_request_headers:
    x-forwarded-prefix: {append: false, value: /strip}
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /strip
  prefix_exact: true
  regex_headers: {x-forwarded-proto: https}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: /
  service: web-strip-777006639866.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 8790c0586a1dd5df252b}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: strip}
  name: web-strip-777006639866-http
  namespace: shop
spec:
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  host_redirect: true
  hostname: shop.test
  precedence: 5
  prefix: /strip
  prefix_exact: true
  redirect_response_code: 308
  regex_headers: {x-forwarded-proto: http}
  service: https.any-ingress.invalid
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: b9495145f124877224b6}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: strip}
  name: web-strip-777006639866-http-sub
  namespace: shop
spec:
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  host_redirect: true
  hostname: shop.test
  precedence: 5
  prefix: /strip/
  prefix_exact: false
  redirect_response_code: 308
  regex_headers: {x-forwarded-proto: http}
  service: https.any-ingress.invalid
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 27fe50511419bb69fa29}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: strip}
  name: web-strip-777006639866-sub
  namespace: shop
spec:
  add_request_headers:
    x-forwarded-prefix: {append: false, value: /strip}
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /strip/
  prefix_exact: false
  regex_headers: {x-forwarded-proto: https}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: /
  service: web-strip-777006639866.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 635c8d2aaf5fcef53b09}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: timeout}
  name: web-timeout-ecce75a8c737
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 7200000
  precedence: 5
  prefix: /slow
  prefix_exact: true
  regex_headers: {':scheme': ^http$}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-timeout-ecce75a8c737.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: f0c21faacde9e7c864ba}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: timeout}
  name: web-timeout-ecce75a8c737-sub
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 7200000
  precedence: 5
  prefix: /slow/
  prefix_exact: false
  regex_headers: {':scheme': ^http$}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-timeout-ecce75a8c737.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 2f38fe57c0608d8fc088}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: websocket}
  name: web-websocket-a6657caaa9e0
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /hub
  prefix_exact: true
  regex_headers: {':scheme': ^http$}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-websocket-a6657caaa9e0.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: df366593a1db18c3b479}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: websocket}
  name: web-websocket-a6657caaa9e0-sub
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /hub/
  prefix_exact: false
  regex_headers: {':scheme': ^http$}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-websocket-a6657caaa9e0.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 6b787b8d38810790b4bd}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: websocket}
  name: web-websocket-a6657caaa9e0-ws
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 3600000
  precedence: 5
  prefix: /hub
  prefix_exact: true
  regex_headers: {':scheme': ^http$, upgrade: '(?i)websocket'}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-websocket-a6657caaa9e0.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 752cb315ffad11d387fa}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: websocket}
  name: web-websocket-a6657caaa9e0-ws-sub
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 3600000
  precedence: 5
  prefix: /hub/
  prefix_exact: false
  regex_headers: {':scheme': ^http$, upgrade: '(?i)websocket'}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-websocket-a6657caaa9e0.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 62586710afecec12b205}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: wildcard}
  name: web-wildcard-9b9e7e14b1b6-sub
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: '*.wild.test'
  idle_timeout_ms: 60000
  precedence: 3
  prefix: /
  prefix_exact: false
  regex_headers: {':authority': '[^.]+\.wild\.test', x-forwarded-proto: 'https?'}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-wildcard-9b9e7e14b1b6.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: TCPMapping
metadata:
  annotations: {any-ingress.io/digest: 9bd991508879f5428f0e}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: tcp}
  name: web-tcp-8d3715c37293
  namespace: shop
spec:
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 2a5dfb18
  port: 25432
  resolver: kubernetes-endpoint
  service: web-tcp-8d3715c37293.shop:80
# The operator's options and relations, and the other wire formats, on a NodePort.
---
pebble:
  checks:
    ready:
      http: {url: 'http://127.0.0.1:8877/ambassador/v0/check_ready'}
      level: ready
      override: replace
      period: 3s
      threshold: 3
      timeout: 2s
  services:
    emissary:
      command: /usr/local/bin/busyambassador entrypoint
      environment: {AMBASSADOR_DIAGD_BIND_ADDREASS: 127.0.0.1, AMBASSADOR_DISABLE_SNAPSHOT_SERVER: 'true', AMBASSADOR_ENVOY_BIND_ADDRESS: 0.0.0.0, AMBASSADOR_HEALTHCHECK_BIND_ADDRESS: 0.0.0.0, AMBASSADOR_ID: ingress-edge-4df3ae2dfceb, AMBASSADOR_NAMESPACE: edge, ANY_INGRESS_DOLLAR: $, HOME: /tmp/ambassador}
      kill-delay: 15s
      override: replace
      startup: enabled
      working-dir: /ambassador
verdicts:
- {db unit-1: 'refused unsupported controller ambassador cannot do protocol https with a verified certificate; gateway-api, haproxy, nginx, traefik can'}
- {wiki default: 'ready http://192.0.2.1:30080/blog-wiki'}
- {web main: 'ready http://vm.test:30080/'}
- {private main: 'refused unsupported controller ambassador cannot do forward-auth; gateway-api, nginx, traefik can'}
- {web main: 'refused unsupported controller ambassador cannot do protocol https with a verified certificate; gateway-api, haproxy, nginx, traefik can'}
---
apiVersion: v1
kind: Secret
metadata:
  annotations: {any-ingress.io/certificate-source: built-in}
  labels: {any-ingress.io/owner: tls-default-9246ab56f654}
  name: tls-default-9246ab56f654
  namespace: edge
type: kubernetes.io/tls
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: d31f6c18769b935332d1}
  labels: {any-ingress.io/owner: ingress-5, any-ingress.io/route: default}
  name: wiki-default-8bb825d5b5bb
  namespace: blog
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: wiki}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 3fe63b0776cf87481fae}
  labels: {any-ingress.io/owner: provider}
  name: ingress-lb
  namespace: edge
spec:
  externalTrafficPolicy: Local
  ports:
  - {name: http, nodePort: 30080, port: 80, protocol: TCP, targetPort: 8000}
  - {name: https, nodePort: 30443, port: 443, protocol: TCP, targetPort: 8443}
  selector: {app.kubernetes.io/name: ingress}
  type: NodePort
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    any-ingress.io/digest: b74398d930346e01ccf5
    getambassador.io/config: |-
      apiVersion: getambassador.io/v3alpha1
      kind: Module
      name: ambassador
      ambassador_id: ["ingress-edge-4df3ae2dfceb"]
      config:
        diagnostics: {enabled: false}
        liveness_probe: {enabled: false}
        readiness_probe: {enabled: false}
        use_remote_address: true
        enable_http10: true
        merge_slashes: true
        suppress_envoy_headers: true
        regex_max_size: 100000
        lua_scripts: "-- The first and last key of each range, in order. A key is 4 or 6, and the address in hexadecimal.\nlocal TRUSTED = {  }\nlocal PROXY_PROTOCOL = false\n\nlocal function is_port(text)\n  return text:find(\"^%d%d?%d?%d?%d?$\") and tonumber(text) >= 1 and tonumber(text) <= 65535\nend\n\nlocal function ipv4_digits(text)\n  local bytes = {text:match(\"^(%d+)%.(%d+)%.(%d+)%.(%d+)$\")}\n  for index, byte in ipairs(bytes) do\n    bytes[index] = tonumber(byte)\n    if bytes[index] > 255 or byte:find(\"^0.\") then\n      return nil\n    end\n  end\n  return bytes[1] and string.format(\"%02x%02x%02x%02x\", unpack(bytes))\nend\n\nlocal function group_digits(text)\n  local digits = \"\"\n  if text ~= \"\" then\n    for group in (text .. \":\"):gmatch(\"([^:]*):\") do\n      if not group:find(\"^%x%x?%x?%x?$\") then\n        return nil\n      end\n      digits = digits .. (\"000\" .. group):sub(-4)\n    end\n  end\n  return digits\nend\n\nlocal function ipv6_digits(text)\n  local start, dotted = text:match(\"^(.*:)(%d+%.[%d.]+)$\")\n  if start then\n    local digits = ipv4_digits(dotted)\n    if not digits then\n      return nil\n    end\n    text = start .. digits:sub(1, 4) .. \":\" .. digits:sub(5)\n  end\n  local before, after = text:match(\"^(.-)::(.*)$\")\n  local head, tail = group_digits(before or text), group_digits(after or \"\")\n  if not (head and tail) then\n    return nil\n  end\n  local missing = 32 - #head - #tail\n  if (before and missing > 0) or (not before and missing == 0) then\n    return head .. (\"0\"):rep(missing) .. tail\n  end\nend\n\n-- Returns the address without any port, and its key; or nothing if it is malformed.\nlocal function parse_address(entry)\n  local text = #entry <= 100 and entry:lower():match(\"^%s*(%S+)%s*$\") or \"\"\n  local address, port = text:match(\"^([%d.]+):(%d+)$\")\n  if not address then\n    address, port = text:match(\"^%[(.*:.*)%]:(%d+)$\")\n  end\n  if port and tonumber(port) > 65535 then\n    return nil\n  end\n  address = address or text:match(\"^%[(.*:.*)%]$\") or text\n  local digits = ipv4_digits(address) or ipv6_digits(address)\n  local mapped = digits and digits:match(\"^00000000000000000000ffff(.*)\")\n  if mapped then\n    digits = mapped\n    address = mapped:gsub(\"..\", function(byte) return \".\" .. tonumber(byte, 16) end):sub(2)\n  end\n  if digits then\n    return address, (#digits == 8 and \"4\" or \"6\") .. digits\n  end\nend\n\nlocal function is_trusted(key)\n  local low, high = 1, #TRUSTED / 2\n  while low <= high do\n    local middle = math.floor((low + high) / 2)\n    if key < TRUSTED[2 * middle - 1] then\n      high = middle - 1\n    elseif key > TRUSTED[2 * middle] then\n      low = middle + 1\n    else\n      return true\n    end\n  end\n  return false\nend\n\n-- Returns the client's address, or nil if a trusted proxy gave a malformed one; and whether the\n-- request's own headers are to be believed.\nlocal function find_client(direct, forwarded_for)\n  if #TRUSTED == 0 then\n    return direct:match(\"^%[?(.-)%]?:%d+$\"), false\n  end\n  local client, key = parse_address(direct)\n  if not (client and is_trusted(key)) then\n    return client, false\n  end\n  local entries = {}\n  for entry in (forwarded_for .. \",\"):gmatch(\"([^,]*),\") do\n    entries[#entries + 1] = entry\n  end\n  -- Envoy has appended the peer, which is the address in the PROXY header if there was one.\n  local peer = table.remove(entries)\n  if PROXY_PROTOCOL then\n    client, key = parse_address(peer)\n    if not (client and is_trusted(key)) then\n      return client, false\n    end\n  end\n  for index = #entries, 1, -1 do\n    client, key = parse_address(entries[index])\n    if not (client and is_trusted(key)) then\n      break\n    end\n  end\n  return client, true\nend\nlocal MODULUS, MULTIPLIER = 999999937, 65599\nlocal LONGEST_PATH = 256\n\nlocal function hash(text, value)\n  value = value or 1\n  for index = 1, #text do\n    value = (value * MULTIPLIER + text:byte(index)) % MODULUS\n  end\n  return value\nend\n\n-- A backslash stands for each slash that only some backends see.\nlocal function unescape(digits)\n  return digits == \"2f\" and \"\\\\\" or string.char(tonumber(digits, 16)):lower()\nend\n\n-- These follow the patterns in model/exclusions.py, and each takes linear time.\nlocal function is_ambiguous(path, escaped)\n  return path:find(\"[/\\\\]%.%.?%f[/\\\\;%z]\") or path:find(\"[/\\\\][/\\\\]\") or path:find(\"/;[^/]*/\")\n    or path:find(\"\\\\;\") or path:find(\";[^/;]*\\\\\") or escaped:find(\"%%3b[^%%/]*%%\")\n    or path:find(\"%z\")\nend\n\n-- Lists what is true of a path as the most lenient backend reads it: for any host, and for this one.\nlocal function path_tags(target, host)\n  local escaped = target:match(\"^[^?]*\"):lower()\n  local path = escaped:gsub(\"%%(%x%x)\", unescape)\n  local value, length = hash(\"\"), 0\n  local facts = {value}\n  for name in path:gmatch(\"[/\\\\]([^/\\\\;]+)\") do\n    length = length + 1 + #name\n    if length > LONGEST_PATH then\n      break\n    end\n    value = hash(name, hash(\"/\", value))\n    facts[#facts + 1] = value\n  end\n  if length <= LONGEST_PATH then\n    facts[#facts + 1] = hash(\";\", value)\n  end\n  if is_ambiguous(path, escaped) then\n    facts[#facts + 1] = hash(\"ambiguous\")\n    if path:find(\"[/\\\\]%.%.%f[/\\\\;%z]\") then\n      facts[#facts + 1] = hash(\"climbs\")\n    end\n  end\n\n  local offset, tags = hash(host), {}\n  for index, fact in ipairs(facts) do\n    tags[index] = string.format(\"%09d,%09d,\", fact, (fact + offset) % MODULUS)\n  end\n  return table.concat(tags)\nend\nlocal REDIRECT_HOST = \"https.any-ingress.invalid\"\nlocal STATUS_HEADER = \"x-any-ingress-status\"\nlocal TAGS_HEADER = \"x-envoy-ip-tags\"\n\n-- Returns the host in lower case, and the port if there is one; or nothing if it is malformed.\nlocal function split_authority(authority)\n  local host, rest = authority:lower():match(\"^(%[[%x:.]+%])(.*)\")\n  if not host then\n    host, rest = authority:lower():match(\"^([%w._-]+)(.*)\")\n  end\n  if rest == \"\" or rest == \":\" then\n    return host\n  elseif host and rest:sub(1, 1) == \":\" and is_port(rest:sub(2)) then\n    return host, rest:sub(2)\n  end\nend\n\nlocal function remove_forwarding_headers(headers)\n  -- Envoy works this one out from X-Forwarded-For, whoever sent that.\n  local names = {[\"x-envoy-external-address\"] = true}\n  for name in pairs(headers) do\n    if name == \"forwarded\" or name:find(\"^x[-_]forwarded[-_]\") or name:find(\"^x[-_]real[-_]ip$\") then\n      names[name] = true\n    end\n  end\n  for name in pairs(names) do\n    headers:remove(name)\n  end\nend\n\nfunction envoy_on_request(handle)\n  local headers, stream = handle:headers(), handle:streamInfo()\n  local client, believed =\n    find_client(stream:downstreamDirectRemoteAddress(), headers:get(\"x-forwarded-for\") or \"\")\n  local authority = headers:get(\":authority\") or \"\"\n  local host, port = split_authority(authority)\n  local connection_scheme = stream:downstreamSslConnection() and \"https\" or \"http\"\n  local scheme = connection_scheme\n  if believed then\n    local said_scheme = (headers:get(\"x-forwarded-proto\") or \"\"):lower()\n    local said_port = headers:get(\"x-forwarded-port\") or \"\"\n    if said_scheme == \"http\" or said_scheme == \"https\" then\n      scheme = said_scheme\n    end\n    if is_port(said_port) then\n      port = said_port\n    end\n  end\n\n  remove_forwarding_headers(headers)\n  if client then\n    headers:replace(\"x-forwarded-for\", client)\n    headers:replace(\"x-real-ip\", client)\n  end\n  if not (client and host) then\n    handle:respond({[\":status\"] = \"400\"}, \"\")\n    return\n  end\n\n  -- A TLS connection knows only the host that it was opened for. Browsers reuse one for every\n  -- host in its certificate, and open another when told 421.\n  local opened_for = stream:requestedServerName():lower()\n  if stream:protocol() == \"HTTP/2\" and opened_for ~= \"\" and opened_for ~= host then\n    handle:respond({[\":status\"] = \"421\"}, \"\")\n    return\n  end\n\n  headers:replace(\"x-forwarded-proto\", scheme)\n  headers:replace(\"x-forwarded-port\", tostring(tonumber(port or (scheme == \"https\" and 443 or 80))))\n  headers:replace(\"x-forwarded-host\", authority)\n  -- Emissary compares the authority as it is, so its case or its port would give a 404.\n  headers:replace(\":authority\", host)\n  headers:replace(\":scheme\", connection_scheme)\n  headers:replace(TAGS_HEADER, path_tags(headers:get(\":path\") or \"\", host))\n  stream:dynamicMetadata():set(\"any-ingress\", \"host\", host)\nend\n\nfunction envoy_on_response(handle)\n  local headers = handle:headers()\n  -- A Mapping cannot answer by itself, so ours name a backend with no pods, and label Envoy's 503.\n  local status = headers:get(STATUS_HEADER)\n  if status and status:find(\"^[45]%d%d$\") then\n    headers:remove(STATUS_HEADER)\n    headers:remove(\"grpc-status\")\n    headers:remove(\"grpc-message\")\n    headers:replace(\":status\", status)\n    headers:replace(\"content-length\", \"0\")\n    local body = handle:body()\n    if body then\n      body:setBytes(\"\")\n    end\n    return\n  end\n\n  -- A Mapping can redirect only to a fixed host and in the same scheme, so ours name a placeholder.\n  local target, rest = (headers:get(\"location\") or \"\"):match(\"^https?://([^:/]+)(.*)\")\n  if target == REDIRECT_HOST then\n    local host = handle:streamInfo():dynamicMetadata():get(\"any-ingress\").host\n    headers:replace(\"location\", \"https://\" .. host .. rest)\n  end\nend"
  labels: {any-ingress.io/owner: provider}
  name: ingress-settings
  namespace: edge
spec: {clusterIP: None}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 3a585e311f0d0c66ae64}
  labels: {any-ingress.io/owner: ingress-7, any-ingress.io/route: main}
  name: web-main-b3c987f92b90
  namespace: edge
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  annotations: {any-ingress.io/digest: 13ed42d9f99ee580b522}
  labels: {any-ingress.io/owner: provider}
  name: ingress-edge-4df3ae2dfceb
spec:
  failurePolicy: Fail
  matchConditions:
  - {expression: 'request.userInfo.username != "system:serviceaccount:edge:ingress"', name: not-the-charm}
  - {expression: '!has(object.metadata.deletionTimestamp)', name: not-being-deleted}
  matchConstraints:
    resourceRules:
    - apiGroups: [getambassador.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE]
      resources: [listeners]
    - apiGroups: [getambassador.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE]
      resources: [hosts]
    - apiGroups: [getambassador.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE]
      resources: [mappings]
    - apiGroups: [getambassador.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE]
      resources: [tcpmappings]
    - apiGroups: [getambassador.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE]
      resources: [authservices]
    - apiGroups: [getambassador.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE]
      resources: [consulresolvers]
    - apiGroups: [getambassador.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE]
      resources: [kubernetesendpointresolvers]
    - apiGroups: [getambassador.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE]
      resources: [kubernetesserviceresolvers]
    - apiGroups: [getambassador.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE]
      resources: [logservices]
    - apiGroups: [getambassador.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE]
      resources: [modules]
    - apiGroups: [getambassador.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE]
      resources: [ratelimitservices]
    - apiGroups: [getambassador.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE]
      resources: [tlscontexts]
    - apiGroups: [getambassador.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE]
      resources: [tracingservices]
    - apiGroups: ['']
      apiVersions: ['*']
      operations: [CREATE, UPDATE]
      resources: [services]
    - apiGroups: [networking.k8s.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE]
      resources: [ingresses]
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [UPDATE]
      resources: [services]
  validations:
  - {expression: 'request.kind.kind != "Listener" || !(has(object.spec) && has(object.spec.ambassador_id) && size(object.spec.ambassador_id) > 0 ? object.spec.ambassador_id.exists(id, id in ["ingress-edge-4df3ae2dfceb", ''_automatic_''] || id.contains(''$'')) : false)', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "Host" || !(has(object.spec) && has(object.spec.ambassador_id) && size(object.spec.ambassador_id) > 0 ? object.spec.ambassador_id.exists(id, id in ["ingress-edge-4df3ae2dfceb", ''_automatic_''] || id.contains(''$'')) : false)', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "Mapping" || !(has(object.spec) && has(object.spec.ambassador_id) && size(object.spec.ambassador_id) > 0 ? object.spec.ambassador_id.exists(id, id in ["ingress-edge-4df3ae2dfceb", ''_automatic_''] || id.contains(''$'')) : false)', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "TCPMapping" || !(has(object.spec) && has(object.spec.ambassador_id) && size(object.spec.ambassador_id) > 0 ? object.spec.ambassador_id.exists(id, id in ["ingress-edge-4df3ae2dfceb", ''_automatic_''] || id.contains(''$'')) : false)', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "AuthService" || !(has(object.spec) && has(object.spec.ambassador_id) && size(object.spec.ambassador_id) > 0 ? object.spec.ambassador_id.exists(id, id in ["ingress-edge-4df3ae2dfceb", ''_automatic_''] || id.contains(''$'')) : false)', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "ConsulResolver" || !(has(object.spec) && has(object.spec.ambassador_id) && size(object.spec.ambassador_id) > 0 ? object.spec.ambassador_id.exists(id, id in ["ingress-edge-4df3ae2dfceb", ''_automatic_''] || id.contains(''$'')) : false)', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "KubernetesEndpointResolver" || !(has(object.spec) && has(object.spec.ambassador_id) && size(object.spec.ambassador_id) > 0 ? object.spec.ambassador_id.exists(id, id in ["ingress-edge-4df3ae2dfceb", ''_automatic_''] || id.contains(''$'')) : false)', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "KubernetesServiceResolver" || !(has(object.spec) && has(object.spec.ambassador_id) && size(object.spec.ambassador_id) > 0 ? object.spec.ambassador_id.exists(id, id in ["ingress-edge-4df3ae2dfceb", ''_automatic_''] || id.contains(''$'')) : false)', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "LogService" || !(has(object.spec) && has(object.spec.ambassador_id) && size(object.spec.ambassador_id) > 0 ? object.spec.ambassador_id.exists(id, id in ["ingress-edge-4df3ae2dfceb", ''_automatic_''] || id.contains(''$'')) : false)', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "Module" || !(has(object.spec) && has(object.spec.ambassador_id) && size(object.spec.ambassador_id) > 0 ? object.spec.ambassador_id.exists(id, id in ["ingress-edge-4df3ae2dfceb", ''_automatic_''] || id.contains(''$'')) : false)', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "RateLimitService" || !(has(object.spec) && has(object.spec.ambassador_id) && size(object.spec.ambassador_id) > 0 ? object.spec.ambassador_id.exists(id, id in ["ingress-edge-4df3ae2dfceb", ''_automatic_''] || id.contains(''$'')) : false)', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "TLSContext" || !(has(object.spec) && has(object.spec.ambassador_id) && size(object.spec.ambassador_id) > 0 ? object.spec.ambassador_id.exists(id, id in ["ingress-edge-4df3ae2dfceb", ''_automatic_''] || id.contains(''$'')) : false)', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "TracingService" || !(has(object.spec) && has(object.spec.ambassador_id) && size(object.spec.ambassador_id) > 0 ? object.spec.ambassador_id.exists(id, id in ["ingress-edge-4df3ae2dfceb", ''_automatic_''] || id.contains(''$'')) : false)', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "Service" || !(object.metadata.?annotations[?''getambassador.io/config''].optMap(text, text.matches("(^|[^\\w.-])(ingress-edge-4df3ae2dfceb|_automatic_)([^\\w.-]|$)|\\\\([xuU/]|[^ -~])|!![b%]|!<|%TAG|\\$[\\w{]") && !(''\n'' + text).split(''\n---'').all(part, part.matches("^(\\s|#.*)*$") || part.matches("^ *(\\n([^\"''[{\\n]*|[ \\w-]+: +([\\w/$].*|\"[^\"\\\\\\n]*\"|''[^''\\n]*''|\\[[\\w ,]*\\])))*\\nambassador_id:( +([a-zA-Z0-9][\\w.-]*|\"[a-zA-Z0-9][\\w.-]*\"|''[a-zA-Z0-9][\\w.-]*'')| +\\[( *([a-zA-Z0-9][\\w.-]*|\"[a-zA-Z0-9][\\w.-]*\"|''[a-zA-Z0-9][\\w.-]*'') *,?)+\\]|(\\n *- +([a-zA-Z0-9][\\w.-]*|\"[a-zA-Z0-9][\\w.-]*\"|''[a-zA-Z0-9][\\w.-]*''))+)\\s*(\\n\\w|$)") && !part.matches("[^\\n -~]|^(\\s|#.*\\n)*\\n +[^\\s#]|\\n([^\\w\\s#-]|-\\S|\\w+([^\\w:]|:\\S))|\\nspec:|(?is:\\nambassador_?id.*\\nambassador_?id)|(?i)\\nambassador_id:[^:]*[ \"''[,](ingress-edge-4df3ae2dfceb|null)([^\\w.-]|$)"))).orValue(false))', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "Ingress" || !(object.metadata.?annotations[?''getambassador.io/ambassador-id''].optMap(id, id == "ingress-edge-4df3ae2dfceb" || id.contains(''$'')).orValue(false) || object.metadata.?annotations[?''getambassador.io/config''].optMap(text, text.matches("(^|[^\\w.-])(ingress-edge-4df3ae2dfceb|_automatic_)([^\\w.-]|$)|\\\\([xuU/]|[^ -~])|!![b%]|!<|%TAG|\\$[\\w{]") && !(''\n'' + text).split(''\n---'').all(part, part.matches("^(\\s|#.*)*$") || part.matches("^ *(\\n([^\"''[{\\n]*|[ \\w-]+: +([\\w/$].*|\"[^\"\\\\\\n]*\"|''[^''\\n]*''|\\[[\\w ,]*\\])))*\\nambassador_id:( +([a-zA-Z0-9][\\w.-]*|\"[a-zA-Z0-9][\\w.-]*\"|''[a-zA-Z0-9][\\w.-]*'')| +\\[( *([a-zA-Z0-9][\\w.-]*|\"[a-zA-Z0-9][\\w.-]*\"|''[a-zA-Z0-9][\\w.-]*'') *,?)+\\]|(\\n *- +([a-zA-Z0-9][\\w.-]*|\"[a-zA-Z0-9][\\w.-]*\"|''[a-zA-Z0-9][\\w.-]*''))+)\\s*(\\n\\w|$)") && !part.matches("[^\\n -~]|^(\\s|#.*\\n)*\\n +[^\\s#]|\\n([^\\w\\s#-]|-\\S|\\w+([^\\w:]|:\\S))|\\nspec:|(?is:\\nambassador_?id.*\\nambassador_?id)|(?i)\\nambassador_id:[^:]*[ \"''[,](ingress-edge-4df3ae2dfceb|null)([^\\w.-]|$)"))).orValue(false))', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "Service" || oldObject == null || oldObject.metadata.?labels[?"any-ingress.io/provider-model"].orValue("") != "e84e304d-850b-5004-814b-2bc749bd7957" || oldObject.metadata.?labels[?"any-ingress.io/provider-app"].orValue("") != "ingress" || !("any-ingress.io/route" in oldObject.metadata.labels)', message: a route's Service changes only over a Juju relation, reason: Forbidden}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  annotations: {any-ingress.io/digest: 76945e90b1e1c2752816}
  labels: {any-ingress.io/owner: provider}
  name: ingress-edge-4df3ae2dfceb-services
spec:
  failurePolicy: Fail
  matchConditions:
  - {expression: 'request.userInfo.username.startsWith("system:serviceaccount:" + request.namespace + ":")', name: an-account-of-that-namespace}
  - {expression: 'request.userInfo.username != "system:serviceaccount:edge:ingress"', name: not-the-charm}
  - {expression: '!has(object.metadata.deletionTimestamp) || oldObject == null || object.metadata.?annotations.orValue({}) != oldObject.metadata.?annotations.orValue({})', name: more-than-a-deletion}
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [services, services/status]
  validations:
  - {expression: 'oldObject == null || oldObject.metadata.?labels[?"any-ingress.io/provider-model"].orValue("") != "e84e304d-850b-5004-814b-2bc749bd7957" || oldObject.metadata.?labels[?"any-ingress.io/provider-app"].orValue("") != "ingress" || !("any-ingress.io/route" in oldObject.metadata.labels)', message: a route's Service changes only over a Juju relation, reason: Forbidden}
  - {expression: '!(object.metadata.?annotations[?''getambassador.io/config''].optMap(text, text.matches("(^|[^\\w.-])(ingress-edge-4df3ae2dfceb|_automatic_)([^\\w.-]|$)|\\\\([xuU/]|[^ -~])|!![b%]|!<|%TAG|\\$[\\w{]") && !(''\n'' + text).split(''\n---'').all(part, part.matches("^(\\s|#.*)*$") || part.matches("^ *(\\n([^\"''[{\\n]*|[ \\w-]+: +([\\w/$].*|\"[^\"\\\\\\n]*\"|''[^''\\n]*''|\\[[\\w ,]*\\])))*\\nambassador_id:( +([a-zA-Z0-9][\\w.-]*|\"[a-zA-Z0-9][\\w.-]*\"|''[a-zA-Z0-9][\\w.-]*'')| +\\[( *([a-zA-Z0-9][\\w.-]*|\"[a-zA-Z0-9][\\w.-]*\"|''[a-zA-Z0-9][\\w.-]*'') *,?)+\\]|(\\n *- +([a-zA-Z0-9][\\w.-]*|\"[a-zA-Z0-9][\\w.-]*\"|''[a-zA-Z0-9][\\w.-]*''))+)\\s*(\\n\\w|$)") && !part.matches("[^\\n -~]|^(\\s|#.*\\n)*\\n +[^\\s#]|\\n([^\\w\\s#-]|-\\S|\\w+([^\\w:]|:\\S))|\\nspec:|(?is:\\nambassador_?id.*\\nambassador_?id)|(?i)\\nambassador_id:[^:]*[ \"''[,](ingress-edge-4df3ae2dfceb|null)([^\\w.-]|$)"))).orValue(false))', message: class ingress-edge-4df3ae2dfceb takes no configuration from a Service, reason: Forbidden}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  annotations: {any-ingress.io/digest: 7c33958657fbf26cc282}
  labels: {any-ingress.io/owner: provider}
  name: ingress-edge-4df3ae2dfceb
spec:
  policyName: ingress-edge-4df3ae2dfceb
  validationActions: [Deny]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  annotations: {any-ingress.io/digest: b108f0e8181c7f0bb094}
  labels: {any-ingress.io/owner: provider}
  name: ingress-edge-4df3ae2dfceb-services
spec:
  policyName: ingress-edge-4df3ae2dfceb-services
  validationActions: [Deny]
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints:
- addresses: [192.0.2.9]
  conditions: {ready: true}
kind: EndpointSlice
metadata:
  annotations: {any-ingress.io/digest: 301b528eb7bd1e615512}
  labels: {any-ingress.io/owner: ingress-7, any-ingress.io/route: main, endpointslice.kubernetes.io/managed-by: any-ingress.io, kubernetes.io/service-name: web-main-b3c987f92b90}
  name: web-main-b3c987f92b90
  namespace: edge
ports:
- {name: backend, port: 80, protocol: TCP}
---
apiVersion: getambassador.io/v3alpha1
kind: Host
metadata:
  annotations: {any-ingress.io/digest: 11f08f3b4f37898553dc}
  labels: {any-ingress.io/owner: tls-default-9246ab56f654}
  name: tls-default-9246ab56f654
  namespace: edge
spec:
  acmeProvider: {authority: none}
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  hostname: '*'
  requestPolicy:
    insecure: {action: Route}
  tls: {alpn_protocols: 'h2,http/1.1', min_tls_version: v1.2}
  tlsSecret: {name: tls-default-9246ab56f654}
---
apiVersion: getambassador.io/v3alpha1
kind: Host
metadata:
  annotations: {any-ingress.io/digest: 372d5cdbdb6962e07c75}
  labels: {any-ingress.io/owner: tls-vm-test-8eb91ccd3fe9}
  name: tls-vm-test-8eb91ccd3fe9
  namespace: edge
spec:
  acmeProvider: {authority: none}
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  hostname: vm.test
  requestPolicy:
    insecure: {action: Route}
---
apiVersion: getambassador.io/v3alpha1
kind: Listener
metadata:
  annotations: {any-ingress.io/digest: e2fe271ba74c38e3a9bc}
  labels: {any-ingress.io/owner: provider}
  name: ingress-edge-4df3ae2dfceb-http
  namespace: edge
spec:
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  hostBinding:
    namespace: {from: ALL}
  l7Depth: 0
  port: 8000
  protocol: HTTP
  securityModel: INSECURE
---
apiVersion: getambassador.io/v3alpha1
kind: Listener
metadata:
  annotations: {any-ingress.io/digest: 0114e82a0279281cc0f2}
  labels: {any-ingress.io/owner: provider}
  name: ingress-edge-4df3ae2dfceb-https
  namespace: edge
spec:
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  hostBinding:
    namespace: {from: ALL}
  l7Depth: 0
  port: 8443
  protocol: HTTPS
  securityModel: SECURE
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 15102ad8228fd303fd72}
  labels: {any-ingress.io/owner: ingress-5, any-ingress.io/route: default}
  name: wiki-default-8bb825d5b5bb
  namespace: blog
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: ab0710f5
  grpc: false
  health_checks:
  - health_check:
      http:
        expected_statuses:
        - {max: 399, min: 200}
        hostname: probe.test
        path: /up
    healthy_threshold: 1
    interval: 10s
    timeout: 5s
    unhealthy_threshold: 1
  hostname: '*'
  idle_timeout_ms: 60000
  precedence: 1
  prefix: /blog-wiki
  prefix_exact: true
  regex_headers: {':scheme': ^http$}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: wiki-default-8bb825d5b5bb.blog:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 205c0b264afb1295625a}
  labels: {any-ingress.io/owner: ingress-5, any-ingress.io/route: default}
  name: wiki-default-8bb825d5b5bb-sub
  namespace: blog
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: ab0710f5
  grpc: false
  health_checks:
  - health_check:
      http:
        expected_statuses:
        - {max: 399, min: 200}
        hostname: probe.test
        path: /up
    healthy_threshold: 1
    interval: 10s
    timeout: 5s
    unhealthy_threshold: 1
  hostname: '*'
  idle_timeout_ms: 60000
  precedence: 1
  prefix: /blog-wiki/
  prefix_exact: false
  regex_headers: {':scheme': ^http$}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: wiki-default-8bb825d5b5bb.blog:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 4870e0fbd399d4827669}
  labels: {any-ingress.io/guard: '15', any-ingress.io/owner: ingress-4, any-ingress.io/route: denied-58d9d8743a71}
  name: private-denied-343d09fe5fb7
  namespace: edge
spec:
  add_response_headers:
    x-any-ingress-status: {append: false, value: '403'}
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  hostname: '*'
  precedence: 1
  prefix: /shop-private/x
  prefix_exact: true
  regex_headers: {':method': .+}
  resolver: kubernetes-endpoint
  service: ingress-edge-4df3ae2dfceb-none.edge:80
  stats_name: any_ingress_answer
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 0607cebb11e7904ddf25}
  labels: {any-ingress.io/guard: '15', any-ingress.io/owner: ingress-4, any-ingress.io/route: denied-58d9d8743a71}
  name: private-denied-343d09fe5fb7-sub
  namespace: edge
spec:
  add_response_headers:
    x-any-ingress-status: {append: false, value: '403'}
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  hostname: '*'
  precedence: 1
  prefix: /shop-private/x/
  prefix_exact: false
  regex_headers: {':method': .+}
  resolver: kubernetes-endpoint
  service: ingress-edge-4df3ae2dfceb-none.edge:80
  stats_name: any_ingress_answer
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 2fa11f924f49a29d7157}
  labels: {any-ingress.io/owner: ingress-7, any-ingress.io/route: main}
  name: web-main-b3c987f92b90-sub
  namespace: edge
spec:
  allow_upgrade: [websocket]
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: vm.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /
  prefix_exact: false
  regex_headers: {':scheme': ^http$}
  remove_request_headers: [x-forwarded-prefix, x-envoy-ip-tags]
  resolver: kubernetes-service
  rewrite: ''
  service: web-main-b3c987f92b90.edge:80
  timeout_ms: 0
