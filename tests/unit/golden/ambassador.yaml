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
- {web open: 'refused unsupported it would get the requests of route allow-from, whose guard is not applied'}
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
    any-ingress.io/digest: f8e1b0c123796a208305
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
        lua_scripts: "local PLACEHOLDER = \"http://https.any-ingress.invalid\"\n\nfunction envoy_on_request(handle)\n  local headers, stream = handle:headers(), handle:streamInfo()\n  local authority = headers:get(\":authority\") or \"\"\n  -- Emissary compares the authority as it is, so its case or its port would give a 404.\n  local host = authority:lower():gsub(\":%d*$\", \"\")\n\n  -- A TLS connection knows only the host that it was opened for. Browsers reuse one for every\n  -- host in its certificate, and open another when told 421.\n  local opened_for = stream:requestedServerName():lower()\n  if stream:protocol() == \"HTTP/2\" and opened_for ~= \"\" and opened_for ~= host then\n    handle:respond({[\":status\"] = \"421\"}, \"\")\n  end\n\n  -- Envoy has appended the peer to whatever the client claimed.\n  headers:replace(\"x-forwarded-for\", headers:get(\"x-forwarded-for\"):match(\"[^,]*$\"))\n  headers:replace(\"x-forwarded-host\", authority)\n  headers:replace(\":authority\", host)\n  stream:dynamicMetadata():set(\"any-ingress\", \"host\", host)\nend\n\n-- A Mapping can redirect only to a fixed host and in the same scheme, so ours name a placeholder.\nfunction envoy_on_response(handle)\n  local location = handle:headers():get(\"location\")\n  if location and location:match(\"^http://[^:/]+\") == PLACEHOLDER then\n    local host = handle:streamInfo():dynamicMetadata():get(\"any-ingress\").host\n    handle:headers():replace(\"location\", \"https://\" .. host .. location:sub(#PLACEHOLDER + 1))\n  end\nend"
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
  annotations: {any-ingress.io/digest: ee7f414532d8389a5c81}
  labels: {any-ingress.io/owner: provider}
  name: ingress-edge-4df3ae2dfceb-services
spec:
  failurePolicy: Fail
  matchConditions:
  - {expression: 'request.userInfo.username.startsWith("system:serviceaccount:" + request.namespace + ":")', name: an-account-of-that-namespace}
  - {expression: 'request.userInfo.username != "system:serviceaccount:edge:ingress"', name: not-the-charm}
  - {expression: '!has(object.metadata.deletionTimestamp)', name: not-being-deleted}
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [services, services/status]
  validations:
  - {expression: 'oldObject == null || oldObject.metadata.?labels[?"any-ingress.io/provider-model"].orValue("") != "e84e304d-850b-5004-814b-2bc749bd7957" || oldObject.metadata.?labels[?"any-ingress.io/provider-app"].orValue("") != "ingress" || !("any-ingress.io/route" in oldObject.metadata.labels)', message: a route's Service changes only over a Juju relation, reason: Forbidden}
  - {expression: '!(object.metadata.?annotations[?''getambassador.io/config''].optMap(text, false || text.contains("ingress-edge-4df3ae2dfceb") || text.contains(''_automatic_'')).orValue(false))', message: class ingress-edge-4df3ae2dfceb takes no configuration from a Service, reason: Forbidden}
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
  annotations: {any-ingress.io/digest: 5d774321914c0f6c7a74}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: /v2/
  service: web-add-prefix-f12f36a6c6d3.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: e65af470ddf0a2cf4e62}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-cors-02c7a15500da.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: a4de7e3512f751d11184}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-cors-02c7a15500da.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 613d32333b1c96fabb5c}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-default-466829ecef35.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 4c222fd35c397865304b}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-default-466829ecef35.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 58edd84050e0f4420ce7}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: /100%25
  service: web-escapes-dbfa4be04967.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 7aee51f34f1e4f60886e}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: /100%25/
  service: web-escapes-dbfa4be04967.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 4f91d2419495f2fa6859}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: /b/
  service: web-exact-74e76f196e3c.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 188b390307160e1cfe98}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-h2c-3f41c205009e.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 8d423ead39185b0b27e5}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-h2c-3f41c205009e.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: de8d8bfd0bb9b1eead2b}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-headers-1a9161b0fc0b.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: bc1438adff57c5c0e9ed}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-headers-1a9161b0fc0b.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 31842101fdad4e447e6b}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-health-b6df0a2d1aec.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 8e51c9f8229278a1780c}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-health-b6df0a2d1aec.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: e4a1ff434620f9f35e4b}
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
  remove_request_headers: [x-forwarded-prefix]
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
  annotations: {any-ingress.io/digest: 76799307521375cdbb31}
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
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-hsts-a4aa282c8fb1.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 28f7df4f63cbd82cb2d5}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: https://web-https-2bd0aa052e63.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 22bef6bad573972d9fa7}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: https://web-https-2bd0aa052e63.shop:80
  timeout_ms: 0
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
  annotations: {any-ingress.io/digest: 9b3c498a5a8db55116a9}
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
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-own-secret-7f97e86ae2f0.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: f3a8643a4f12331be751}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-prefix-598d2597f77e.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 0f08715f17eb1edf61bb}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-prefix-598d2597f77e.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: c9ab516ded6369b06902}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: /v${ANY_INGRESS_DOLLAR}1
  service: web-replace-dbd54f19709a.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 92212566afaf500637bb}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: /v${ANY_INGRESS_DOLLAR}1/
  service: web-replace-dbd54f19709a.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 41685901e3535040c649}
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
  remove_request_headers: [x-forwarded-prefix]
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
  annotations: {any-ingress.io/digest: 367c351a2522a9bc78a5}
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
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-shared-bf1e67a8309f.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: a3a8ac4e32b8bb2f47fc}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-sticky-4d6d63e4bd5b.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 79e4f1993d0c320cdfc1}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-sticky-4d6d63e4bd5b.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 55ffcb844b7517490da6}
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
  remove_request_headers: [x-forwarded-prefix]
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
  annotations: {any-ingress.io/digest: f2e49764a75f2bb9017f}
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
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: /
  service: web-strip-777006639866.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 8e7affb6ef6720069382}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-timeout-ecce75a8c737.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 09cda532431890780cdc}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-timeout-ecce75a8c737.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 8a5b614d00c7d0b0fdc7}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-websocket-a6657caaa9e0.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: dbdc3d9e8b750f875a4c}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-websocket-a6657caaa9e0.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 2fe4358280989be77a19}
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
  regex_headers: {upgrade: '(?i)websocket', x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-websocket-a6657caaa9e0.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 41b5a60023a9d9d90a71}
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
  regex_headers: {upgrade: '(?i)websocket', x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: web-websocket-a6657caaa9e0.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 67429023681a5816ef1c}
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
  remove_request_headers: [x-forwarded-prefix]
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
    any-ingress.io/digest: f8e1b0c123796a208305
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
        lua_scripts: "local PLACEHOLDER = \"http://https.any-ingress.invalid\"\n\nfunction envoy_on_request(handle)\n  local headers, stream = handle:headers(), handle:streamInfo()\n  local authority = headers:get(\":authority\") or \"\"\n  -- Emissary compares the authority as it is, so its case or its port would give a 404.\n  local host = authority:lower():gsub(\":%d*$\", \"\")\n\n  -- A TLS connection knows only the host that it was opened for. Browsers reuse one for every\n  -- host in its certificate, and open another when told 421.\n  local opened_for = stream:requestedServerName():lower()\n  if stream:protocol() == \"HTTP/2\" and opened_for ~= \"\" and opened_for ~= host then\n    handle:respond({[\":status\"] = \"421\"}, \"\")\n  end\n\n  -- Envoy has appended the peer to whatever the client claimed.\n  headers:replace(\"x-forwarded-for\", headers:get(\"x-forwarded-for\"):match(\"[^,]*$\"))\n  headers:replace(\"x-forwarded-host\", authority)\n  headers:replace(\":authority\", host)\n  stream:dynamicMetadata():set(\"any-ingress\", \"host\", host)\nend\n\n-- A Mapping can redirect only to a fixed host and in the same scheme, so ours name a placeholder.\nfunction envoy_on_response(handle)\n  local location = handle:headers():get(\"location\")\n  if location and location:match(\"^http://[^:/]+\") == PLACEHOLDER then\n    local host = handle:streamInfo():dynamicMetadata():get(\"any-ingress\").host\n    handle:headers():replace(\"location\", \"https://\" .. host .. location:sub(#PLACEHOLDER + 1))\n  end\nend"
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
  annotations: {any-ingress.io/digest: 215d32d3b22541455aa0}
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
  - {expression: 'request.kind.kind != "Listener" || !(has(object.spec) && has(object.spec.ambassador_id) ? object.spec.ambassador_id.exists(id, id in ["ingress-edge-4df3ae2dfceb", ''_automatic_''] || id.contains(''$'')) : false)', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "Host" || !(has(object.spec) && has(object.spec.ambassador_id) ? object.spec.ambassador_id.exists(id, id in ["ingress-edge-4df3ae2dfceb", ''_automatic_''] || id.contains(''$'')) : false)', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "Mapping" || !(has(object.spec) && has(object.spec.ambassador_id) ? object.spec.ambassador_id.exists(id, id in ["ingress-edge-4df3ae2dfceb", ''_automatic_''] || id.contains(''$'')) : false)', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "TCPMapping" || !(has(object.spec) && has(object.spec.ambassador_id) ? object.spec.ambassador_id.exists(id, id in ["ingress-edge-4df3ae2dfceb", ''_automatic_''] || id.contains(''$'')) : false)', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "AuthService" || !(has(object.spec) && has(object.spec.ambassador_id) ? object.spec.ambassador_id.exists(id, id in ["ingress-edge-4df3ae2dfceb", ''_automatic_''] || id.contains(''$'')) : false)', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "ConsulResolver" || !(has(object.spec) && has(object.spec.ambassador_id) ? object.spec.ambassador_id.exists(id, id in ["ingress-edge-4df3ae2dfceb", ''_automatic_''] || id.contains(''$'')) : false)', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "KubernetesEndpointResolver" || !(has(object.spec) && has(object.spec.ambassador_id) ? object.spec.ambassador_id.exists(id, id in ["ingress-edge-4df3ae2dfceb", ''_automatic_''] || id.contains(''$'')) : false)', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "KubernetesServiceResolver" || !(has(object.spec) && has(object.spec.ambassador_id) ? object.spec.ambassador_id.exists(id, id in ["ingress-edge-4df3ae2dfceb", ''_automatic_''] || id.contains(''$'')) : false)', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "LogService" || !(has(object.spec) && has(object.spec.ambassador_id) ? object.spec.ambassador_id.exists(id, id in ["ingress-edge-4df3ae2dfceb", ''_automatic_''] || id.contains(''$'')) : false)', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "Module" || !(has(object.spec) && has(object.spec.ambassador_id) ? object.spec.ambassador_id.exists(id, id in ["ingress-edge-4df3ae2dfceb", ''_automatic_''] || id.contains(''$'')) : false)', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "RateLimitService" || !(has(object.spec) && has(object.spec.ambassador_id) ? object.spec.ambassador_id.exists(id, id in ["ingress-edge-4df3ae2dfceb", ''_automatic_''] || id.contains(''$'')) : false)', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "TLSContext" || !(has(object.spec) && has(object.spec.ambassador_id) ? object.spec.ambassador_id.exists(id, id in ["ingress-edge-4df3ae2dfceb", ''_automatic_''] || id.contains(''$'')) : false)', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "TracingService" || !(has(object.spec) && has(object.spec.ambassador_id) ? object.spec.ambassador_id.exists(id, id in ["ingress-edge-4df3ae2dfceb", ''_automatic_''] || id.contains(''$'')) : false)', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "Service" || !(object.metadata.?annotations[?''getambassador.io/config''].optMap(text, false || text.contains("ingress-edge-4df3ae2dfceb") || text.contains(''_automatic_'')).orValue(false))', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "Ingress" || !(object.metadata.?annotations[?''getambassador.io/ambassador-id''].orValue('''') == "ingress-edge-4df3ae2dfceb")', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "Service" || oldObject == null || oldObject.metadata.?labels[?"any-ingress.io/provider-model"].orValue("") != "e84e304d-850b-5004-814b-2bc749bd7957" || oldObject.metadata.?labels[?"any-ingress.io/provider-app"].orValue("") != "ingress" || !("any-ingress.io/route" in oldObject.metadata.labels)', message: a route's Service changes only over a Juju relation, reason: Forbidden}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  annotations: {any-ingress.io/digest: ee7f414532d8389a5c81}
  labels: {any-ingress.io/owner: provider}
  name: ingress-edge-4df3ae2dfceb-services
spec:
  failurePolicy: Fail
  matchConditions:
  - {expression: 'request.userInfo.username.startsWith("system:serviceaccount:" + request.namespace + ":")', name: an-account-of-that-namespace}
  - {expression: 'request.userInfo.username != "system:serviceaccount:edge:ingress"', name: not-the-charm}
  - {expression: '!has(object.metadata.deletionTimestamp)', name: not-being-deleted}
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [services, services/status]
  validations:
  - {expression: 'oldObject == null || oldObject.metadata.?labels[?"any-ingress.io/provider-model"].orValue("") != "e84e304d-850b-5004-814b-2bc749bd7957" || oldObject.metadata.?labels[?"any-ingress.io/provider-app"].orValue("") != "ingress" || !("any-ingress.io/route" in oldObject.metadata.labels)', message: a route's Service changes only over a Juju relation, reason: Forbidden}
  - {expression: '!(object.metadata.?annotations[?''getambassador.io/config''].optMap(text, false || text.contains("ingress-edge-4df3ae2dfceb") || text.contains(''_automatic_'')).orValue(false))', message: class ingress-edge-4df3ae2dfceb takes no configuration from a Service, reason: Forbidden}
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
  annotations: {any-ingress.io/digest: 244fdbc6af3a130e86eb}
  labels: {any-ingress.io/owner: tls-default-9246ab56f654}
  name: tls-default-9246ab56f654
  namespace: edge
spec:
  acmeProvider: {authority: none}
  ambassador_id: [ingress-edge-4df3ae2dfceb]
  hostname: '*'
  requestPolicy:
    insecure: {action: Route}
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
  annotations: {any-ingress.io/digest: 1ffdafe4c8afddcf5c41}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: wiki-default-8bb825d5b5bb.blog:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: cf52332e54cb5aba3761}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  rewrite: ''
  service: wiki-default-8bb825d5b5bb.blog:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 1d297de629d64fdc0792}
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
  regex_headers: {x-forwarded-proto: http}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-service
  rewrite: ''
  service: web-main-b3c987f92b90.edge:80
  timeout_ms: 0
