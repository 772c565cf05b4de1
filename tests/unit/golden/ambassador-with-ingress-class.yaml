# Each route key, behind a load balancer with a host name.
---
pebble: {}
verdicts:
- {web default: 'ready http://edge.test/shop-web'}
- {web prefix: 'ready http://shop.test/a/b'}
- {web exact: 'ready http://shop.test/a'}
- {web strip: 'ready https://shop.test/strip'}
- {web replace: 'refused unsupported controller ambassador cannot do $ before a name on the cluster''s own controller; gateway-api, haproxy, traefik can'}
- {web add-prefix: 'ready http://add.test/'}
- {web escapes: 'ready http://shop.test/in%20side'}
- {web wildcard: 'refused unsupported controller ambassador cannot do tls without redirect on the cluster''s own controller; haproxy, nginx, traefik can'}
- {web shared: 'ready https://shared.test/shop'}
- {web own-secret: 'ready https://own.test/'}
- {web hsts: 'ready https://shop.test/hsts'}
- {web websocket: 'ready http://shop.test/hub'}
- {web timeout: 'ready http://shop.test/slow'}
- {web https: 'ready http://shop.test/https'}
- {web h2c: 'ready http://shop.test/grpc'}
- {web tcp: 'ready tcp://edge.test:5432'}
- {web tcp-guard: refused unsupported controller ambassador cannot do allow-from with protocol tcp; haproxy can}
- {web headers: 'refused unsupported controller ambassador cannot do $ before a name on the cluster''s own controller; haproxy, traefik can'}
- {web cors: 'ready http://shop.test/cors'}
- {web body: 'refused unsupported controller ambassador cannot do max-body-size on the cluster''s own controller; haproxy, nginx, traefik can'}
- {web rate: 'refused unsupported controller ambassador cannot do rate-limit; haproxy, traefik can'}
- {web sticky: 'ready http://shop.test/sticky'}
- {web health: 'ready http://shop.test/health'}
- {web raw-path: refused unsupported controller ambassador cannot do raw-path on the cluster's own controller; no controller can serve this route}
- {web open: 'ready http://guards.test/'}
- {web allow-from: 'refused unsupported controller ambassador cannot do allow-from on the cluster''s own controller; haproxy, nginx, traefik can'}
- {web basic-auth: 'refused unsupported controller ambassador cannot do basic-auth-secret on the cluster''s own controller; nginx, traefik can'}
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
  annotations: {any-ingress.io/digest: ce5fdfe927bd6cab561a}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: add-prefix}
  name: web-add-prefix-f12f36a6c6d3
  namespace: shop
spec:
  clusterIP: None
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 9690850d417377e5025d}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: cors}
  name: web-cors-02c7a15500da
  namespace: shop
spec:
  clusterIP: None
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 251c75c2d509f0dcf77e}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: default}
  name: web-default-466829ecef35
  namespace: shop
spec:
  clusterIP: None
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: ae53d44469e2134146e8}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: escapes}
  name: web-escapes-dbfa4be04967
  namespace: shop
spec:
  clusterIP: None
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 97ab4c26ef7ef660ed21}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: exact}
  name: web-exact-74e76f196e3c
  namespace: shop
spec:
  clusterIP: None
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: d33005d4a6ea4e9361e7}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: h2c}
  name: web-h2c-3f41c205009e
  namespace: shop
spec:
  clusterIP: None
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 611b4e88ca01ebb90536}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: health}
  name: web-health-b6df0a2d1aec
  namespace: shop
spec:
  clusterIP: None
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: a68f3bc29bba04e6d84e}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: hsts}
  name: web-hsts-a4aa282c8fb1
  namespace: shop
spec:
  clusterIP: None
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 3edb559c4f98a71602a5}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: https}
  name: web-https-2bd0aa052e63
  namespace: shop
spec:
  clusterIP: None
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 3c4c7602bb6db5e64905}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: open}
  name: web-open-1b49d2e295cd
  namespace: shop
spec:
  clusterIP: None
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 6f1768c3de85c2e9a29f}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: own-secret}
  name: web-own-secret-7f97e86ae2f0
  namespace: shop
spec:
  clusterIP: None
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: e947af563f7307320a81}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: prefix}
  name: web-prefix-598d2597f77e
  namespace: shop
spec:
  clusterIP: None
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 732d116245dd6cda52fe}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: shared}
  name: web-shared-bf1e67a8309f
  namespace: shop
spec:
  clusterIP: None
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: e2aa439cf6e22e6f3341}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: sticky}
  name: web-sticky-4d6d63e4bd5b
  namespace: shop
spec:
  clusterIP: None
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: f0cb045fe586313fd3ee}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: strip}
  name: web-strip-777006639866
  namespace: shop
spec:
  clusterIP: None
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: c8d4f231488ca1dbd9d7}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: tcp}
  name: web-tcp-8d3715c37293
  namespace: shop
spec:
  clusterIP: None
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 1e429ed65dcb9d5be1e6}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: timeout}
  name: web-timeout-ecce75a8c737
  namespace: shop
spec:
  clusterIP: None
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 6368893b2519e934ac22}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: websocket}
  name: web-websocket-a6657caaa9e0
  namespace: shop
spec:
  clusterIP: None
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  annotations: {any-ingress.io/digest: eabe6c051ff8ce8b6adc}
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
  - {expression: '!(object.metadata.?annotations[?''getambassador.io/config''].optMap(text, text.matches("(^|[^\\w.-])(theirs|_automatic_)([^\\w.-]|$)|\\\\([xuU/]|[^ -~])|!![b%]|!<|%TAG|\\$[\\w{]") && !(''\n'' + text).split(''\n---'').all(part, part.matches("^(\\s|#.*)*$") || part.matches("^ *(\\n([^\"''[{\\n]*|[ \\w-]+: +([\\w/$].*|\"[^\"\\\\\\n]*\"|''[^''\\n]*''|\\[[\\w ,]*\\])))*\\nambassador_id:( +([a-zA-Z0-9][\\w.-]*|\"[a-zA-Z0-9][\\w.-]*\"|''[a-zA-Z0-9][\\w.-]*'')| +\\[( *([a-zA-Z0-9][\\w.-]*|\"[a-zA-Z0-9][\\w.-]*\"|''[a-zA-Z0-9][\\w.-]*'') *,?)+\\]|(\\n *- +([a-zA-Z0-9][\\w.-]*|\"[a-zA-Z0-9][\\w.-]*\"|''[a-zA-Z0-9][\\w.-]*''))+)\\s*(\\n\\w|$)") && !part.matches("[^\\n -~]|^(\\s|#.*\\n)*\\n +[^\\s#]|\\n([^\\w\\s#-]|-\\S|\\w+([^\\w:]|:\\S))|\\nspec:|(?is:\\nambassador_?id.*\\nambassador_?id)|(?i)\\nambassador_id:[^:]*[ \"''[,](theirs|null)([^\\w.-]|$)"))).orValue(false))', message: class theirs takes no configuration from a Service, reason: Forbidden}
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
  annotations: {any-ingress.io/digest: 271df4d1f3424ba4d9ac}
  labels: {any-ingress.io/owner: tls-edge-test-4a1c384506c8}
  name: tls-edge-test-4a1c384506c8
  namespace: edge
spec:
  acmeProvider: {authority: none}
  ambassador_id: [theirs]
  hostname: edge.test
  requestPolicy:
    insecure: {action: Route}
---
apiVersion: getambassador.io/v3alpha1
kind: Host
metadata:
  annotations: {any-ingress.io/digest: 4ded7cce9dc80aa01192}
  labels: {any-ingress.io/owner: tls-shared-test-85f413d271b5}
  name: tls-shared-test-85f413d271b5
  namespace: edge
spec:
  acmeProvider: {authority: none}
  ambassador_id: [theirs]
  hostname: shared.test
  requestPolicy:
    insecure: {action: Redirect}
  tls:
    alpn_protocols: h2,http/1.1
    cipher_suites: [ECDHE-ECDSA-AES128-GCM-SHA256, ECDHE-RSA-AES128-GCM-SHA256, ECDHE-ECDSA-AES256-GCM-SHA384, ECDHE-RSA-AES256-GCM-SHA384, ECDHE-ECDSA-CHACHA20-POLY1305, ECDHE-RSA-CHACHA20-POLY1305]
    min_tls_version: v1.2
  tlsSecret: {name: tls-shared-test-85f413d271b5}
---
apiVersion: getambassador.io/v3alpha1
kind: Host
metadata:
  annotations: {any-ingress.io/digest: 8fbb70e29df0eb37bb8e}
  labels: {any-ingress.io/owner: tls-add-test-9a427d98d21d}
  name: tls-add-test-9a427d98d21d
  namespace: shop
spec:
  acmeProvider: {authority: none}
  ambassador_id: [theirs]
  hostname: add.test
  requestPolicy:
    insecure: {action: Route}
---
apiVersion: getambassador.io/v3alpha1
kind: Host
metadata:
  annotations: {any-ingress.io/digest: 033a4baeff56295af052}
  labels: {any-ingress.io/owner: tls-guards-test-005e1850f230}
  name: tls-guards-test-005e1850f230
  namespace: shop
spec:
  acmeProvider: {authority: none}
  ambassador_id: [theirs]
  hostname: guards.test
  requestPolicy:
    insecure: {action: Route}
---
apiVersion: getambassador.io/v3alpha1
kind: Host
metadata:
  annotations: {any-ingress.io/digest: 20a34c8926e31682e6f6}
  labels: {any-ingress.io/owner: tls-own-test-b7f42ffcd4dd}
  name: tls-own-test-b7f42ffcd4dd
  namespace: shop
spec:
  acmeProvider: {authority: none}
  ambassador_id: [theirs]
  hostname: own.test
  requestPolicy:
    insecure: {action: Redirect}
  tls:
    alpn_protocols: h2,http/1.1
    cipher_suites: [ECDHE-ECDSA-AES128-GCM-SHA256, ECDHE-RSA-AES128-GCM-SHA256, ECDHE-ECDSA-AES256-GCM-SHA384, ECDHE-RSA-AES256-GCM-SHA384, ECDHE-ECDSA-CHACHA20-POLY1305, ECDHE-RSA-CHACHA20-POLY1305]
    min_tls_version: v1.2
  tlsSecret: {name: tls-own-test-b7f42ffcd4dd}
---
apiVersion: getambassador.io/v3alpha1
kind: Host
metadata:
  annotations: {any-ingress.io/digest: 6b5c7a4dccb9ba3a7ac6}
  labels: {any-ingress.io/owner: tls-shop-test-6d493843b08c}
  name: tls-shop-test-6d493843b08c
  namespace: shop
spec:
  acmeProvider: {authority: none}
  ambassador_id: [theirs]
  hostname: shop.test
  requestPolicy:
    insecure: {action: Redirect}
  tls:
    alpn_protocols: h2,http/1.1
    cipher_suites: [ECDHE-ECDSA-AES128-GCM-SHA256, ECDHE-RSA-AES128-GCM-SHA256, ECDHE-ECDSA-AES256-GCM-SHA384, ECDHE-RSA-AES256-GCM-SHA384, ECDHE-ECDSA-CHACHA20-POLY1305, ECDHE-RSA-CHACHA20-POLY1305]
    min_tls_version: v1.2
  tlsSecret: {name: tls-shop-test-6d493843b08c}
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: f41dea6e6133be245808}
  labels: {any-ingress.io/guard: '2006', any-ingress.io/owner: ingress-1, any-ingress.io/route: denied-ee1d334a3f55}
  name: web-denied-6901d0f3762c
  namespace: edge
spec:
  ambassador_id: [theirs]
  case_sensitive: true
  hostname: guards.test
  precedence: 5
  prefix: /admin
  prefix_exact: false
  regex_headers: {':method': .+, ':path': '^/admin(?:[/?\\]\C*)?'}
  resolver: kubernetes-endpoint
  service: ingress-edge-4df3ae2dfceb-none.edge:80
  stats_name: any_ingress_answer
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: a060ba8eebf97901161c}
  labels: {any-ingress.io/guard: '2006', any-ingress.io/owner: ingress-1, any-ingress.io/route: denied-fd6d75deecc2}
  name: web-denied-765c1e11fc4b
  namespace: edge
spec:
  ambassador_id: [theirs]
  case_sensitive: true
  hostname: guards.test
  precedence: 5
  prefix: /login
  prefix_exact: false
  regex_headers: {':method': .+, ':path': '^/login(?:[/?\\]\C*)?'}
  resolver: kubernetes-endpoint
  service: ingress-edge-4df3ae2dfceb-none.edge:80
  stats_name: any_ingress_answer
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: bbe1a44ab6509331984a}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: add-prefix}
  name: web-add-prefix-f12f36a6c6d3-sub
  namespace: shop
spec:
  add_request_headers:
    x-forwarded-prefix: {append: false, value: /}
  allow_upgrade: [websocket]
  ambassador_id: [theirs]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000, max_retries: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: add.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /
  prefix_exact: false
  regex_rewrite: {pattern: '^([^\\]*)(?:\\.*)?$', substitution: /v2\1}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  retry_policy: {num_retries: 2, retry_on: connect-failure}
  rewrite: ''
  service: web-add-prefix-f12f36a6c6d3.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 5728703c6e551322c89a}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: cors}
  name: web-cors-02c7a15500da
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [theirs]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000, max_retries: 1000000}
  cluster_tag: 9cb3de95
  cors:
    headers: ['*']
    max_age: '600'
    methods: ['*']
    origins: ['https://app.test']
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /cors
  prefix_exact: false
  regex_headers: {':path': '^/cors(?:[/?\\]\C*)?'}
  regex_rewrite: {pattern: '^([^\\]*)\\.*', substitution: \1}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  retry_policy: {num_retries: 2, retry_on: connect-failure}
  rewrite: ''
  service: web-cors-02c7a15500da.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 3279c3c8f2712347c902}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: default}
  name: web-default-466829ecef35
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [theirs]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000, max_retries: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: edge.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /shop-web
  prefix_exact: false
  regex_headers: {':path': '^/shop-web(?:[/?\\]\C*)?'}
  regex_rewrite: {pattern: '^([^\\]*)\\.*', substitution: \1}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  retry_policy: {num_retries: 2, retry_on: connect-failure}
  rewrite: ''
  service: web-default-466829ecef35.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: c5940bb3644f0f798ab9}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: escapes}
  name: web-escapes-dbfa4be04967
  namespace: shop
spec:
  add_request_headers:
    x-forwarded-prefix: {append: false, value: /in%%20side}
  allow_upgrade: [websocket]
  ambassador_id: [theirs]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000, max_retries: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /in%20side
  prefix_exact: false
  regex_headers: {':path': '^/in%20side(?:[/?\\]\C*)?'}
  regex_rewrite: {pattern: '^/in%20side([^\\]*)(?:\\.*)?$', substitution: /100%25\1}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  retry_policy: {num_retries: 2, retry_on: connect-failure}
  rewrite: ''
  service: web-escapes-dbfa4be04967.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 5fad5fc8ca431b6ad5d1}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: exact}
  name: web-exact-74e76f196e3c
  namespace: shop
spec:
  add_request_headers:
    x-forwarded-prefix: {append: false, value: /a}
  allow_upgrade: [websocket]
  ambassador_id: [theirs]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000, max_retries: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 6
  prefix: /a
  prefix_exact: false
  regex_headers: {':path': '^/a(?:[?\\]\C*)?'}
  regex_rewrite: {pattern: ^.+, substitution: /b/}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  retry_policy: {num_retries: 2, retry_on: connect-failure}
  rewrite: ''
  service: web-exact-74e76f196e3c.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 5e8e4cf30a3841486bbf}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: h2c}
  name: web-h2c-3f41c205009e
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [theirs]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000, max_retries: 1000000}
  cluster_tag: '33459118'
  grpc: true
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /grpc
  prefix_exact: false
  regex_headers: {':path': '^/grpc(?:[/?\\]\C*)?'}
  regex_rewrite: {pattern: '^([^\\]*)\\.*', substitution: \1}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  retry_policy: {num_retries: 2, retry_on: connect-failure}
  rewrite: ''
  service: web-h2c-3f41c205009e.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: c74bb285a5c2bc8c2068}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: health}
  name: web-health-b6df0a2d1aec
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [theirs]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000, max_retries: 1000000}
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
  prefix_exact: false
  regex_headers: {':path': '^/health(?:[/?\\]\C*)?'}
  regex_rewrite: {pattern: '^([^\\]*)\\.*', substitution: \1}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  retry_policy: {num_retries: 2, retry_on: connect-failure}
  rewrite: ''
  service: web-health-b6df0a2d1aec.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 34fe445996e22c9ae5f3}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: hsts}
  name: web-hsts-a4aa282c8fb1
  namespace: shop
spec:
  add_response_headers:
    strict-transport-security: {append: false, value: max-age=600}
    x-a: {append: false, value: '1'}
  allow_upgrade: [websocket]
  ambassador_id: [theirs]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000, max_retries: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /hsts
  prefix_exact: false
  regex_headers: {':path': '^/hsts(?:[/?\\]\C*)?'}
  regex_rewrite: {pattern: '^([^\\]*)\\.*', substitution: \1}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  retry_policy: {num_retries: 2, retry_on: connect-failure}
  rewrite: ''
  service: web-hsts-a4aa282c8fb1.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: e25fe2a5b9720ca139c8}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: https}
  name: web-https-2bd0aa052e63
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [theirs]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000, max_retries: 1000000}
  cluster_tag: 2d64c1cc
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /https
  prefix_exact: false
  regex_headers: {':path': '^/https(?:[/?\\]\C*)?'}
  regex_rewrite: {pattern: '^([^\\]*)\\.*', substitution: \1}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  retry_policy: {num_retries: 2, retry_on: connect-failure}
  rewrite: ''
  service: https://web-https-2bd0aa052e63.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 202fd32995a145471f52}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: open}
  name: web-open-1b49d2e295cd-sub
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [theirs]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000, max_retries: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: guards.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /
  prefix_exact: false
  regex_rewrite: {pattern: '^([^\\]*)\\.*', substitution: \1}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  retry_policy: {num_retries: 2, retry_on: connect-failure}
  rewrite: ''
  service: web-open-1b49d2e295cd.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 056983f462e276e7a582}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: own-secret}
  name: web-own-secret-7f97e86ae2f0-sub
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [theirs]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000, max_retries: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: own.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /
  prefix_exact: false
  regex_rewrite: {pattern: '^([^\\]*)\\.*', substitution: \1}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  retry_policy: {num_retries: 2, retry_on: connect-failure}
  rewrite: ''
  service: web-own-secret-7f97e86ae2f0.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 4be8827e3fe2dae4c59d}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: prefix}
  name: web-prefix-598d2597f77e
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [theirs]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000, max_retries: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /a/b
  prefix_exact: false
  regex_headers: {':path': '^/a/b(?:[/?\\]\C*)?'}
  regex_rewrite: {pattern: '^([^\\]*)\\.*', substitution: \1}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  retry_policy: {num_retries: 2, retry_on: connect-failure}
  rewrite: ''
  service: web-prefix-598d2597f77e.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 7a695c941f0ecaf66456}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: shared}
  name: web-shared-bf1e67a8309f
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [theirs]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000, max_retries: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shared.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /shop
  prefix_exact: false
  regex_headers: {':path': '^/shop(?:[/?\\]\C*)?'}
  regex_rewrite: {pattern: '^([^\\]*)\\.*', substitution: \1}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  retry_policy: {num_retries: 2, retry_on: connect-failure}
  rewrite: ''
  service: web-shared-bf1e67a8309f.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 5a6d42720eca05e72af0}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: sticky}
  name: web-sticky-4d6d63e4bd5b
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [theirs]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000, max_retries: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  load_balancer:
    cookie: {name: web-sticky-4d6d63e4bd5b, path: /, ttl: 0s}
    policy: ring_hash
  precedence: 5
  prefix: /sticky
  prefix_exact: false
  regex_headers: {':path': '^/sticky(?:[/?\\]\C*)?'}
  regex_rewrite: {pattern: '^([^\\]*)\\.*', substitution: \1}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  retry_policy: {num_retries: 2, retry_on: connect-failure}
  rewrite: ''
  service: web-sticky-4d6d63e4bd5b.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: eca62e90a25c324a05d5}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: strip}
  name: web-strip-777006639866
  namespace: shop
spec:
  add_request_headers:
    x-forwarded-prefix: {append: false, value: /strip}
  allow_upgrade: [websocket]
  ambassador_id: [theirs]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000, max_retries: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /strip
  prefix_exact: false
  regex_headers: {':path': '^/strip(?:[/?\\]\C*)?'}
  regex_rewrite: {pattern: '^/strip/?([^\\]*)(?:\\.*)?$', substitution: /\1}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  retry_policy: {num_retries: 2, retry_on: connect-failure}
  rewrite: ''
  service: web-strip-777006639866.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 6086d132c6a1deb18a40}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: timeout}
  name: web-timeout-ecce75a8c737
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [theirs]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000, max_retries: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 7200000
  precedence: 5
  prefix: /slow
  prefix_exact: false
  regex_headers: {':path': '^/slow(?:[/?\\]\C*)?'}
  regex_rewrite: {pattern: '^([^\\]*)\\.*', substitution: \1}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  retry_policy: {num_retries: 2, retry_on: connect-failure}
  rewrite: ''
  service: web-timeout-ecce75a8c737.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: c79e35ef3e1a7dd1440a}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: websocket}
  name: web-websocket-a6657caaa9e0
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [theirs]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000, max_retries: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /hub
  prefix_exact: false
  regex_headers: {':path': '^/hub(?:[/?\\]\C*)?'}
  regex_rewrite: {pattern: '^([^\\]*)\\.*', substitution: \1}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  retry_policy: {num_retries: 2, retry_on: connect-failure}
  rewrite: ''
  service: web-websocket-a6657caaa9e0.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: b31cfe93daa5a3288f99}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: websocket}
  name: web-websocket-a6657caaa9e0-ws
  namespace: shop
spec:
  allow_upgrade: [websocket]
  ambassador_id: [theirs]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000, max_retries: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: shop.test
  idle_timeout_ms: 3600000
  precedence: 5
  prefix: /hub
  prefix_exact: false
  regex_headers: {':path': '^/hub(?:[/?\\]\C*)?', upgrade: '(?i)websocket'}
  regex_rewrite: {pattern: '^([^\\]*)\\.*', substitution: \1}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-endpoint
  retry_policy: {num_retries: 2, retry_on: connect-failure}
  rewrite: ''
  service: web-websocket-a6657caaa9e0.shop:80
  timeout_ms: 0
---
apiVersion: getambassador.io/v3alpha1
kind: TCPMapping
metadata:
  annotations: {any-ingress.io/digest: cc5f2002f2ff919f334a}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: tcp}
  name: web-tcp-8d3715c37293
  namespace: shop
spec:
  ambassador_id: [theirs]
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000, max_retries: 1000000}
  cluster_tag: 2a5dfb18
  port: 5432
  resolver: kubernetes-endpoint
  service: web-tcp-8d3715c37293.shop:80
# The operator's options and relations, and the other wire formats, on a NodePort.
---
pebble: {}
verdicts:
- {db unit-1: 'refused unsupported controller ambassador cannot do protocol https with a verified certificate; gateway-api, haproxy, nginx, traefik can'}
- {wiki default: refused unsupported controller ambassador cannot do a route with no host name on the cluster's own controller; haproxy can}
- {web main: 'ready http://vm.test/'}
- {private main: refused unsupported controller ambassador cannot do forward-auth; no controller can serve this route}
- {web main: 'refused unsupported controller ambassador cannot do protocol https with a verified certificate; gateway-api, haproxy, nginx, traefik can'}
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
  annotations: {any-ingress.io/digest: 187b050fe3cf99f673b2}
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
  - {expression: 'request.kind.kind != "Listener" || !(has(object.spec) && has(object.spec.ambassador_id) && size(object.spec.ambassador_id) > 0 ? object.spec.ambassador_id.exists(id, id in ["theirs", ''_automatic_''] || id.contains(''$'')) : false)', message: class theirs takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "Host" || !(has(object.spec) && has(object.spec.ambassador_id) && size(object.spec.ambassador_id) > 0 ? object.spec.ambassador_id.exists(id, id in ["theirs", ''_automatic_''] || id.contains(''$'')) : false)', message: class theirs takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "Mapping" || !(has(object.spec) && has(object.spec.ambassador_id) && size(object.spec.ambassador_id) > 0 ? object.spec.ambassador_id.exists(id, id in ["theirs", ''_automatic_''] || id.contains(''$'')) : false)', message: class theirs takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "TCPMapping" || !(has(object.spec) && has(object.spec.ambassador_id) && size(object.spec.ambassador_id) > 0 ? object.spec.ambassador_id.exists(id, id in ["theirs", ''_automatic_''] || id.contains(''$'')) : false)', message: class theirs takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "AuthService" || !(has(object.spec) && has(object.spec.ambassador_id) && size(object.spec.ambassador_id) > 0 ? object.spec.ambassador_id.exists(id, id in ["theirs", ''_automatic_''] || id.contains(''$'')) : false)', message: class theirs takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "ConsulResolver" || !(has(object.spec) && has(object.spec.ambassador_id) && size(object.spec.ambassador_id) > 0 ? object.spec.ambassador_id.exists(id, id in ["theirs", ''_automatic_''] || id.contains(''$'')) : false)', message: class theirs takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "KubernetesEndpointResolver" || !(has(object.spec) && has(object.spec.ambassador_id) && size(object.spec.ambassador_id) > 0 ? object.spec.ambassador_id.exists(id, id in ["theirs", ''_automatic_''] || id.contains(''$'')) : false)', message: class theirs takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "KubernetesServiceResolver" || !(has(object.spec) && has(object.spec.ambassador_id) && size(object.spec.ambassador_id) > 0 ? object.spec.ambassador_id.exists(id, id in ["theirs", ''_automatic_''] || id.contains(''$'')) : false)', message: class theirs takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "LogService" || !(has(object.spec) && has(object.spec.ambassador_id) && size(object.spec.ambassador_id) > 0 ? object.spec.ambassador_id.exists(id, id in ["theirs", ''_automatic_''] || id.contains(''$'')) : false)', message: class theirs takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "Module" || !(has(object.spec) && has(object.spec.ambassador_id) && size(object.spec.ambassador_id) > 0 ? object.spec.ambassador_id.exists(id, id in ["theirs", ''_automatic_''] || id.contains(''$'')) : false)', message: class theirs takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "RateLimitService" || !(has(object.spec) && has(object.spec.ambassador_id) && size(object.spec.ambassador_id) > 0 ? object.spec.ambassador_id.exists(id, id in ["theirs", ''_automatic_''] || id.contains(''$'')) : false)', message: class theirs takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "TLSContext" || !(has(object.spec) && has(object.spec.ambassador_id) && size(object.spec.ambassador_id) > 0 ? object.spec.ambassador_id.exists(id, id in ["theirs", ''_automatic_''] || id.contains(''$'')) : false)', message: class theirs takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "TracingService" || !(has(object.spec) && has(object.spec.ambassador_id) && size(object.spec.ambassador_id) > 0 ? object.spec.ambassador_id.exists(id, id in ["theirs", ''_automatic_''] || id.contains(''$'')) : false)', message: class theirs takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "Service" || !(object.metadata.?annotations[?''getambassador.io/config''].optMap(text, text.matches("(^|[^\\w.-])(theirs|_automatic_)([^\\w.-]|$)|\\\\([xuU/]|[^ -~])|!![b%]|!<|%TAG|\\$[\\w{]") && !(''\n'' + text).split(''\n---'').all(part, part.matches("^(\\s|#.*)*$") || part.matches("^ *(\\n([^\"''[{\\n]*|[ \\w-]+: +([\\w/$].*|\"[^\"\\\\\\n]*\"|''[^''\\n]*''|\\[[\\w ,]*\\])))*\\nambassador_id:( +([a-zA-Z0-9][\\w.-]*|\"[a-zA-Z0-9][\\w.-]*\"|''[a-zA-Z0-9][\\w.-]*'')| +\\[( *([a-zA-Z0-9][\\w.-]*|\"[a-zA-Z0-9][\\w.-]*\"|''[a-zA-Z0-9][\\w.-]*'') *,?)+\\]|(\\n *- +([a-zA-Z0-9][\\w.-]*|\"[a-zA-Z0-9][\\w.-]*\"|''[a-zA-Z0-9][\\w.-]*''))+)\\s*(\\n\\w|$)") && !part.matches("[^\\n -~]|^(\\s|#.*\\n)*\\n +[^\\s#]|\\n([^\\w\\s#-]|-\\S|\\w+([^\\w:]|:\\S))|\\nspec:|(?is:\\nambassador_?id.*\\nambassador_?id)|(?i)\\nambassador_id:[^:]*[ \"''[,](theirs|null)([^\\w.-]|$)"))).orValue(false))', message: class theirs takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "Ingress" || !(object.metadata.?annotations[?''getambassador.io/ambassador-id''].optMap(id, id == "theirs" || id.contains(''$'')).orValue(false) || object.metadata.?annotations[?''getambassador.io/config''].optMap(text, text.matches("(^|[^\\w.-])(theirs|_automatic_)([^\\w.-]|$)|\\\\([xuU/]|[^ -~])|!![b%]|!<|%TAG|\\$[\\w{]") && !(''\n'' + text).split(''\n---'').all(part, part.matches("^(\\s|#.*)*$") || part.matches("^ *(\\n([^\"''[{\\n]*|[ \\w-]+: +([\\w/$].*|\"[^\"\\\\\\n]*\"|''[^''\\n]*''|\\[[\\w ,]*\\])))*\\nambassador_id:( +([a-zA-Z0-9][\\w.-]*|\"[a-zA-Z0-9][\\w.-]*\"|''[a-zA-Z0-9][\\w.-]*'')| +\\[( *([a-zA-Z0-9][\\w.-]*|\"[a-zA-Z0-9][\\w.-]*\"|''[a-zA-Z0-9][\\w.-]*'') *,?)+\\]|(\\n *- +([a-zA-Z0-9][\\w.-]*|\"[a-zA-Z0-9][\\w.-]*\"|''[a-zA-Z0-9][\\w.-]*''))+)\\s*(\\n\\w|$)") && !part.matches("[^\\n -~]|^(\\s|#.*\\n)*\\n +[^\\s#]|\\n([^\\w\\s#-]|-\\S|\\w+([^\\w:]|:\\S))|\\nspec:|(?is:\\nambassador_?id.*\\nambassador_?id)|(?i)\\nambassador_id:[^:]*[ \"''[,](theirs|null)([^\\w.-]|$)"))).orValue(false))', message: class theirs takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "Service" || oldObject == null || oldObject.metadata.?labels[?"any-ingress.io/provider-model"].orValue("") != "e84e304d-850b-5004-814b-2bc749bd7957" || oldObject.metadata.?labels[?"any-ingress.io/provider-app"].orValue("") != "ingress" || !("any-ingress.io/route" in oldObject.metadata.labels)', message: a route's Service changes only over a Juju relation, reason: Forbidden}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  annotations: {any-ingress.io/digest: eabe6c051ff8ce8b6adc}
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
  - {expression: '!(object.metadata.?annotations[?''getambassador.io/config''].optMap(text, text.matches("(^|[^\\w.-])(theirs|_automatic_)([^\\w.-]|$)|\\\\([xuU/]|[^ -~])|!![b%]|!<|%TAG|\\$[\\w{]") && !(''\n'' + text).split(''\n---'').all(part, part.matches("^(\\s|#.*)*$") || part.matches("^ *(\\n([^\"''[{\\n]*|[ \\w-]+: +([\\w/$].*|\"[^\"\\\\\\n]*\"|''[^''\\n]*''|\\[[\\w ,]*\\])))*\\nambassador_id:( +([a-zA-Z0-9][\\w.-]*|\"[a-zA-Z0-9][\\w.-]*\"|''[a-zA-Z0-9][\\w.-]*'')| +\\[( *([a-zA-Z0-9][\\w.-]*|\"[a-zA-Z0-9][\\w.-]*\"|''[a-zA-Z0-9][\\w.-]*'') *,?)+\\]|(\\n *- +([a-zA-Z0-9][\\w.-]*|\"[a-zA-Z0-9][\\w.-]*\"|''[a-zA-Z0-9][\\w.-]*''))+)\\s*(\\n\\w|$)") && !part.matches("[^\\n -~]|^(\\s|#.*\\n)*\\n +[^\\s#]|\\n([^\\w\\s#-]|-\\S|\\w+([^\\w:]|:\\S))|\\nspec:|(?is:\\nambassador_?id.*\\nambassador_?id)|(?i)\\nambassador_id:[^:]*[ \"''[,](theirs|null)([^\\w.-]|$)"))).orValue(false))', message: class theirs takes no configuration from a Service, reason: Forbidden}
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
  annotations: {any-ingress.io/digest: c1749ac291fcabad96e7}
  labels: {any-ingress.io/owner: tls-vm-test-8eb91ccd3fe9}
  name: tls-vm-test-8eb91ccd3fe9
  namespace: edge
spec:
  acmeProvider: {authority: none}
  ambassador_id: [theirs]
  hostname: vm.test
  requestPolicy:
    insecure: {action: Route}
---
apiVersion: getambassador.io/v3alpha1
kind: Mapping
metadata:
  annotations: {any-ingress.io/digest: 34494d77652ad44021ee}
  labels: {any-ingress.io/owner: ingress-7, any-ingress.io/route: main}
  name: web-main-b3c987f92b90-sub
  namespace: edge
spec:
  allow_upgrade: [websocket]
  ambassador_id: [theirs]
  case_sensitive: true
  circuit_breakers:
  - {max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000, max_retries: 1000000}
  cluster_tag: 9cb3de95
  grpc: false
  hostname: vm.test
  idle_timeout_ms: 60000
  precedence: 5
  prefix: /
  prefix_exact: false
  regex_rewrite: {pattern: '^([^\\]*)\\.*', substitution: \1}
  remove_request_headers: [x-forwarded-prefix]
  resolver: kubernetes-service
  retry_policy: {num_retries: 2, retry_on: connect-failure}
  rewrite: ''
  service: web-main-b3c987f92b90.edge:80
  timeout_ms: 0
