# Each route key, behind a load balancer with a host name.
---
pebble:
  checks:
    ready:
      http: {url: 'http://127.0.0.1:8080/ping'}
      level: ready
      override: replace
      period: 3s
      threshold: 3
      timeout: 2s
  services:
    drain:
      after: [traefik]
      command: /bin/sh /tmp/any-ingress/drain.sh /tmp/any-ingress/accept-seconds 14 /tmp/any-ingress/drain-nginx.sh
      kill-delay: 25s
      override: replace
      requires: [traefik]
      startup: enabled
    traefik: {command: 'traefik --global.checkNewVersion=false --global.sendAnonymousUsage=false --log.level=ERROR --log.noColor=true --ping=true --metrics.prometheus.addServicesLabels=true --serversTransport.forwardingTimeouts.dialTimeout=5s --entryPoints.traefik.address=0.0.0.0:8080 --entryPoints.web.address=0.0.0.0:8000 --entryPoints.websecure.address=0.0.0.0:8443 --entryPoints.tcp-22.address=0.0.0.0:20022 --entryPoints.tcp-5432.address=0.0.0.0:25432 --entryPoints.web.transport.lifeCycle.graceTimeOut=14s --entryPoints.websecure.transport.lifeCycle.graceTimeOut=14s --entryPoints.tcp-22.transport.lifeCycle.graceTimeOut=14s --entryPoints.tcp-5432.transport.lifeCycle.graceTimeOut=14s --entryPoints.websecure.http.tls=true --entryPoints.web.asDefault=true --entryPoints.websecure.asDefault=true --entryPoints.web.transport.respondingTimeouts.readTimeout=1h --entryPoints.web.http.maxHeaderBytes=68000 --entryPoints.websecure.transport.respondingTimeouts.readTimeout=1h --entryPoints.websecure.http.maxHeaderBytes=68000 --entryPoints.tcp-22.transport.respondingTimeouts.readTimeout=1h --entryPoints.tcp-22.http.maxHeaderBytes=68000 --entryPoints.tcp-5432.transport.respondingTimeouts.readTimeout=1h --entryPoints.tcp-5432.http.maxHeaderBytes=68000 --experimental.abortOnPluginFailure=true --providers.file.filename=settings.yaml --providers.file.watch=false --experimental.localPlugins.forwarding.moduleName=any-ingress/forwarding --experimental.localPlugins.pods.moduleName=any-ingress/pods --entryPoints.web.http.middlewares=forwarding@file --entryPoints.websecure.http.middlewares=forwarding@file --entryPoints.tcp-22.http.middlewares=forwarding@file --entryPoints.tcp-5432.http.middlewares=forwarding@file --providers.providersThrottleDuration=0s --providers.precedence=kubernetescrd --providers.kubernetesCRD.labelSelector=any-ingress.io/provider-model=e84e304d-850b-5004-814b-2bc749bd7957,any-ingress.io/provider-app=ingress --providers.kubernetesCRD.ingressClass=ingress-edge-4df3ae2dfceb --providers.kubernetesCRD.allowEmptyServices=true --providers.kubernetesIngressNGINX.ingressClass=ingress-edge-4df3ae2dfceb --providers.kubernetesIngressNGINX.controllerClass=any-ingress.io/ingress-edge-4df3ae2dfceb --providers.kubernetesIngressNGINX.httpEntryPoint=web --providers.kubernetesIngressNGINX.httpsEntryPoint=websecure --providers.kubernetesIngressNGINX.allowSnippetAnnotations=true --providers.kubernetesIngressNGINX.disableSvcExternalName=true --providers.kubernetesIngressNGINX.upstreamKeepaliveTimeout=1', kill-delay: 15s, override: replace, startup: enabled, working-dir: /etc/any-ingress}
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
- {web tcp-guard: 'ready tcp://edge.test:22'}
- {web headers: 'ready http://shop.test/headers'}
- {web cors: 'ready http://shop.test/cors'}
- {web body: 'ready http://shop.test/body'}
- {web rate: 'ready http://shop.test/rate'}
- {web sticky: 'ready http://shop.test/sticky'}
- {web health: 'refused unsupported controller nginx cannot do health-path; ambassador, haproxy can'}
- {web raw-path: 'ready http://store.test/'}
- {web open: 'ready http://guards.test/'}
- {web allow-from: 'ready http://guards.test/admin'}
- {web basic-auth: 'ready http://guards.test/login'}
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
data: {auth: YW5uOntTSEF9N0RDdHg1NXpTUUJERGtGMHp3bzJ3dERFSW5JPQ==}
kind: Secret
metadata:
  annotations: {any-ingress.io/digest: d7c1ec5f4c240bd9d9d8}
  labels: {any-ingress.io/guard: '2006', any-ingress.io/owner: ingress-1, any-ingress.io/route: basic-auth}
  name: web-basic-auth-ca8ae3f42e81-basic
  namespace: shop
type: Opaque
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 96182b175a2cc96d911a}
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
  selector: {any-ingress.io/serving: 'true', app.kubernetes.io/name: ingress}
  type: LoadBalancer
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
  annotations: {any-ingress.io/digest: 4d09007f94211d155993}
  labels: {any-ingress.io/guard: '2006', any-ingress.io/owner: ingress-1, any-ingress.io/route: allow-from}
  name: web-allow-from-3e6f8cc955dd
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
  annotations: {any-ingress.io/digest: 61c57de1c65f888f757f}
  labels: {any-ingress.io/guard: '2006', any-ingress.io/owner: ingress-1, any-ingress.io/route: basic-auth}
  name: web-basic-auth-ca8ae3f42e81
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
  annotations: {any-ingress.io/digest: 28b105026f2001dae13e}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: body}
  name: web-body-455b42fd1b35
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
  annotations: {any-ingress.io/digest: e35647a16ec215fc2e35}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: headers}
  name: web-headers-1a9161b0fc0b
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
  annotations: {any-ingress.io/digest: 0036df12ab3b3e61d12b}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: rate}
  name: web-rate-6eb4d0569c52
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
  annotations: {any-ingress.io/digest: 93bd7f670c57c5a6b8ec}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: raw-path}
  name: web-raw-path-014e33b02719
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
  annotations: {any-ingress.io/digest: b9b92ab969ad57a9274f}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: replace}
  name: web-replace-dbd54f19709a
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
  annotations: {any-ingress.io/digest: 705e7f626dd965757eb0}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: tcp-guard}
  name: web-tcp-guard-847055da98de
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
  annotations: {any-ingress.io/digest: 22fe627be966492b3837}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: tcp-guard}
  name: web-tcp-guard-847055da98de-closed
  namespace: shop
spec:
  clusterIP: None
  ports:
  - {name: backend, port: 80, protocol: TCP}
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
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: ec4fcd6814189a4d11e9}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: wildcard}
  name: web-wildcard-9b9e7e14b1b6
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
  annotations: {any-ingress.io/digest: b4838293237a1d72b746}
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
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata:
  annotations: {any-ingress.io/digest: e48d41cbf51a461ba27a}
  labels: {any-ingress.io/owner: provider}
  name: ingress-edge-4df3ae2dfceb
spec: {controller: any-ingress.io/ingress-edge-4df3ae2dfceb}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: 8c3fb458e20d8496da02}
  labels: {any-ingress.io/owner: tls-shared-test-85f413d271b5}
  name: tls-shared-test-85f413d271b5
  namespace: edge
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - {host: shared.test}
  tls:
  - hosts: [shared.test]
    secretName: tls-shared-test-85f413d271b5
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: 6d865216b660d826f132}
  labels: {any-ingress.io/owner: tls-any-wild-test-697ab8c23185}
  name: tls-any-wild-test-697ab8c23185
  namespace: shop
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - {host: '*.wild.test'}
  tls:
  - hosts: ['*.wild.test']
    secretName: tls-any-wild-test-697ab8c23185
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: 7d621494bda5ee113f83}
  labels: {any-ingress.io/owner: tls-own-test-b7f42ffcd4dd}
  name: tls-own-test-b7f42ffcd4dd
  namespace: shop
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - {host: own.test}
  tls:
  - hosts: [own.test]
    secretName: tls-own-test-b7f42ffcd4dd
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: b912018436a74bcbc91c}
  labels: {any-ingress.io/owner: tls-shop-test-6d493843b08c}
  name: tls-shop-test-6d493843b08c
  namespace: shop
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - {host: shop.test}
  tls:
  - hosts: [shop.test]
    secretName: tls-shop-test-6d493843b08c
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations:
    any-ingress.io/digest: 735737da167205d9da4e
    nginx.ingress.kubernetes.io/backend-protocol: HTTP
    nginx.ingress.kubernetes.io/configuration-snippet: |-
      if ($request_uri ~ "^.{3}(.*)") { set $url "http://${host}$1"; }
      if ($url ~ "(?i)^https?://(?:[^/]*(?:(?:/[^?]*)?(?:(?:/|%2f|\x5c|%5c)\.\.(?:(?:/|%2f|\x5c|%5c)|(?:;|%3b)|(?:\x00|%00)|\?|$))))") { return 403; }
      proxy_set_header X-Forwarded-Prefix "/";
    nginx.ingress.kubernetes.io/force-ssl-redirect: 'false'
    nginx.ingress.kubernetes.io/proxy-body-size: '0'
    nginx.ingress.kubernetes.io/proxy-buffering: 'off'
    nginx.ingress.kubernetes.io/proxy-next-upstream: 'off'
    nginx.ingress.kubernetes.io/proxy-read-timeout: '61'
    nginx.ingress.kubernetes.io/proxy-request-buffering: 'off'
    nginx.ingress.kubernetes.io/proxy-send-timeout: '61'
    nginx.ingress.kubernetes.io/rewrite-target: /v2/$1
    nginx.ingress.kubernetes.io/server-alias: web-add-prefix-f12f36a6c6d3.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.invalid
    nginx.ingress.kubernetes.io/ssl-redirect: 'false'
    nginx.ingress.kubernetes.io/use-regex: 'true'
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: add-prefix}
  name: web-add-prefix-f12f36a6c6d3
  namespace: shop
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - host: add.test
    http:
      paths:
      - backend:
          service:
            name: web-add-prefix-f12f36a6c6d3
            port: {name: backend}
        path: /(.*)
        pathType: ImplementationSpecific
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations:
    any-ingress.io/digest: 8fdbc57c6fa138036f05
    nginx.ingress.kubernetes.io/backend-protocol: HTTP
    nginx.ingress.kubernetes.io/configuration-snippet: |-
      set $url "http://${host}${request_uri}";
      if ($url ~ "(?i)^https?://(?:[^/]*(?:(?:/[^?]*)?(?:(?:/|%2f|\x5c|%5c)\.\.?(?:(?:/|%2f|\x5c|%5c)|(?:;|%3b)|(?:\x00|%00)|\?|$)|(?:/|%2f|\x5c|%5c)(?:/|%2f|\x5c|%5c)|/(?:;|%3b)[^?/]*/|(?:%2f|\x5c|%5c)(?:;|%3b)|;[^?/;]*(?:%2f|\x5c|%5c)|%3b[^?%/]*(?:%|\x5c))))") { return 403; }
    nginx.ingress.kubernetes.io/force-ssl-redirect: 'false'
    nginx.ingress.kubernetes.io/proxy-body-size: '0'
    nginx.ingress.kubernetes.io/proxy-buffering: 'off'
    nginx.ingress.kubernetes.io/proxy-next-upstream: 'off'
    nginx.ingress.kubernetes.io/proxy-read-timeout: '61'
    nginx.ingress.kubernetes.io/proxy-request-buffering: 'off'
    nginx.ingress.kubernetes.io/proxy-send-timeout: '61'
    nginx.ingress.kubernetes.io/server-alias: web-allow-from-3e6f8cc955dd.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.invalid
    nginx.ingress.kubernetes.io/ssl-redirect: 'false'
    nginx.ingress.kubernetes.io/use-regex: 'true'
    nginx.ingress.kubernetes.io/whitelist-source-range: 192.0.2.0/24
  labels: {any-ingress.io/guard: '2006', any-ingress.io/owner: ingress-1, any-ingress.io/route: allow-from}
  name: web-allow-from-3e6f8cc955dd
  namespace: shop
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - host: guards.test
    http:
      paths:
      - backend:
          service:
            name: web-allow-from-3e6f8cc955dd
            port: {name: backend}
        path: /(?-i)admin(/|$)(.*)
        pathType: ImplementationSpecific
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: 76621499a67a807a0f13, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '1000', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '61', nginx.ingress.kubernetes.io/proxy-request-buffering: 'on', nginx.ingress.kubernetes.io/proxy-send-timeout: '61', nginx.ingress.kubernetes.io/server-alias: web-body-455b42fd1b35.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.invalid, nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: body}
  name: web-body-455b42fd1b35
  namespace: shop
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - host: shop.test
    http:
      paths:
      - backend:
          service:
            name: web-body-455b42fd1b35
            port: {name: backend}
        path: /(?-i)body(/|$)(.*)
        pathType: ImplementationSpecific
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: 687d18cb89872d0fe79d, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/cors-allow-credentials: 'false', nginx.ingress.kubernetes.io/cors-allow-headers: '*,Authorization', nginx.ingress.kubernetes.io/cors-allow-methods: 'GET,HEAD,POST,PUT,PATCH,DELETE,OPTIONS,QUERY,SEARCH,REPORT,PROPFIND,PROPPATCH,MKCOL,MKCALENDAR,COPY,MOVE,LOCK,UNLOCK', nginx.ingress.kubernetes.io/cors-allow-origin: 'https://app.test', nginx.ingress.kubernetes.io/cors-max-age: '600', nginx.ingress.kubernetes.io/enable-cors: 'true', nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '61', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '61', nginx.ingress.kubernetes.io/server-alias: web-cors-02c7a15500da.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.invalid, nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: cors}
  name: web-cors-02c7a15500da
  namespace: shop
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - host: shop.test
    http:
      paths:
      - backend:
          service:
            name: web-cors-02c7a15500da
            port: {name: backend}
        path: /(?-i)cors(/|$)(.*)
        pathType: ImplementationSpecific
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: af4121dd10f7ab01191b, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '61', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '61', nginx.ingress.kubernetes.io/server-alias: web-default-466829ecef35.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.invalid, nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: default}
  name: web-default-466829ecef35
  namespace: shop
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - host: edge.test
    http:
      paths:
      - backend:
          service:
            name: web-default-466829ecef35
            port: {name: backend}
        path: /(?-i)shop-web(/|$)(.*)
        pathType: ImplementationSpecific
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations:
    any-ingress.io/digest: fbff0bc6da7ca0af7f51
    nginx.ingress.kubernetes.io/backend-protocol: HTTP
    nginx.ingress.kubernetes.io/configuration-snippet: |-
      if ($request_uri ~ "^.{7}(.*)") { set $url "http://${host}/in%20side$1"; }
      if ($url ~ "(?i)^https?://(?:[^/]*(?:(?:/[^?]*)?(?:(?:/|%2f|\x5c|%5c)\.\.(?:(?:/|%2f|\x5c|%5c)|(?:;|%3b)|(?:\x00|%00)|\?|$))))") { return 403; }
      proxy_set_header X-Forwarded-Prefix "/in%20side";
    nginx.ingress.kubernetes.io/force-ssl-redirect: 'false'
    nginx.ingress.kubernetes.io/proxy-body-size: '0'
    nginx.ingress.kubernetes.io/proxy-buffering: 'off'
    nginx.ingress.kubernetes.io/proxy-next-upstream: 'off'
    nginx.ingress.kubernetes.io/proxy-read-timeout: '61'
    nginx.ingress.kubernetes.io/proxy-request-buffering: 'off'
    nginx.ingress.kubernetes.io/proxy-send-timeout: '61'
    nginx.ingress.kubernetes.io/rewrite-target: /100%25$1$2
    nginx.ingress.kubernetes.io/server-alias: web-escapes-dbfa4be04967.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.invalid
    nginx.ingress.kubernetes.io/ssl-redirect: 'false'
    nginx.ingress.kubernetes.io/use-regex: 'true'
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: escapes}
  name: web-escapes-dbfa4be04967
  namespace: shop
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - host: shop.test
    http:
      paths:
      - backend:
          service:
            name: web-escapes-dbfa4be04967
            port: {name: backend}
        path: /(?-i)in(?:%20|\x{20})side(/|$)(.*)
        pathType: ImplementationSpecific
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: d2b814f6d1576c32c9d4, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/configuration-snippet: proxy_set_header X-Forwarded-Prefix "/a";, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '61', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '61', nginx.ingress.kubernetes.io/rewrite-target: /b/, nginx.ingress.kubernetes.io/server-alias: web-exact-74e76f196e3c.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.invalid, nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: exact}
  name: web-exact-74e76f196e3c
  namespace: shop
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - host: shop.test
    http:
      paths:
      - backend:
          service:
            name: web-exact-74e76f196e3c
            port: {name: backend}
        path: /(?-i)a$$$$$$$$$$$
        pathType: ImplementationSpecific
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: 0b94ea831fd201de2bd0, nginx.ingress.kubernetes.io/backend-protocol: GRPC, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '61', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '61', nginx.ingress.kubernetes.io/server-alias: web-h2c-3f41c205009e.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.invalid, nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: h2c}
  name: web-h2c-3f41c205009e
  namespace: shop
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - host: shop.test
    http:
      paths:
      - backend:
          service:
            name: web-h2c-3f41c205009e
            port: {name: backend}
        path: /(?-i)grpc(/|$)(.*)
        pathType: ImplementationSpecific
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations:
    any-ingress.io/digest: 4f405893c49c042e9630
    nginx.ingress.kubernetes.io/backend-protocol: HTTP
    nginx.ingress.kubernetes.io/configuration-snippet: |-
      set $dollar "$";
      more_clear_input_headers "x_text";
      proxy_set_header X-Text "100% ${dollar}host {{ 1 }} 'a' #b";
      more_set_headers "X-Text: 100% ${dollar}host {{ 1 }} 'a' #b";
    nginx.ingress.kubernetes.io/force-ssl-redirect: 'false'
    nginx.ingress.kubernetes.io/proxy-body-size: '0'
    nginx.ingress.kubernetes.io/proxy-buffering: 'off'
    nginx.ingress.kubernetes.io/proxy-next-upstream: 'off'
    nginx.ingress.kubernetes.io/proxy-read-timeout: '61'
    nginx.ingress.kubernetes.io/proxy-request-buffering: 'off'
    nginx.ingress.kubernetes.io/proxy-send-timeout: '61'
    nginx.ingress.kubernetes.io/server-alias: web-headers-1a9161b0fc0b.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.invalid
    nginx.ingress.kubernetes.io/ssl-redirect: 'false'
    nginx.ingress.kubernetes.io/use-regex: 'true'
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: headers}
  name: web-headers-1a9161b0fc0b
  namespace: shop
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - host: shop.test
    http:
      paths:
      - backend:
          service:
            name: web-headers-1a9161b0fc0b
            port: {name: backend}
        path: /(?-i)headers(/|$)(.*)
        pathType: ImplementationSpecific
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations:
    any-ingress.io/digest: d5ae6b8c3e514d8db911
    nginx.ingress.kubernetes.io/backend-protocol: HTTP
    nginx.ingress.kubernetes.io/configuration-snippet: |-
      more_set_headers "X-A: 1";
      more_set_headers "Strict-Transport-Security: max-age=600";
    nginx.ingress.kubernetes.io/force-ssl-redirect: 'true'
    nginx.ingress.kubernetes.io/proxy-body-size: '0'
    nginx.ingress.kubernetes.io/proxy-buffering: 'off'
    nginx.ingress.kubernetes.io/proxy-next-upstream: 'off'
    nginx.ingress.kubernetes.io/proxy-read-timeout: '61'
    nginx.ingress.kubernetes.io/proxy-request-buffering: 'off'
    nginx.ingress.kubernetes.io/proxy-send-timeout: '61'
    nginx.ingress.kubernetes.io/server-alias: web-hsts-a4aa282c8fb1.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.invalid
    nginx.ingress.kubernetes.io/ssl-redirect: 'true'
    nginx.ingress.kubernetes.io/use-regex: 'true'
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: hsts}
  name: web-hsts-a4aa282c8fb1
  namespace: shop
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - host: shop.test
    http:
      paths:
      - backend:
          service:
            name: web-hsts-a4aa282c8fb1
            port: {name: backend}
        path: /(?-i)hsts(/|$)(.*)
        pathType: ImplementationSpecific
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: b31eb6e95c5a95ec512c, nginx.ingress.kubernetes.io/backend-protocol: HTTPS, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-http-version: '1.1', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '61', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '61', nginx.ingress.kubernetes.io/proxy-ssl-verify: 'off', nginx.ingress.kubernetes.io/server-alias: web-https-2bd0aa052e63.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.invalid, nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: https}
  name: web-https-2bd0aa052e63
  namespace: shop
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - host: shop.test
    http:
      paths:
      - backend:
          service:
            name: web-https-2bd0aa052e63
            port: {name: backend}
        path: /(?-i)https(/|$)(.*)
        pathType: ImplementationSpecific
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations:
    any-ingress.io/digest: c73857993cf40018a5a7
    nginx.ingress.kubernetes.io/backend-protocol: HTTP
    nginx.ingress.kubernetes.io/configuration-snippet: |-
      set $url "http://${host}${request_uri}";
      if ($url ~ "(?i)^https?://(?:[^/]*(?:/admin(?:(?:/|%2f|\x5c|%5c)|(?:;|%3b)|(?:\x00|%00)|\?|$)|/login(?:(?:/|%2f|\x5c|%5c)|(?:;|%3b)|(?:\x00|%00)|\?|$)|(?:/[^?]*)?(?:(?:/|%2f|\x5c|%5c)\.\.?(?:(?:/|%2f|\x5c|%5c)|(?:;|%3b)|(?:\x00|%00)|\?|$)|(?:/|%2f|\x5c|%5c)(?:/|%2f|\x5c|%5c)|/(?:;|%3b)[^?/]*/|(?:%2f|\x5c|%5c)(?:;|%3b)|;[^?/;]*(?:%2f|\x5c|%5c)|%3b[^?%/]*(?:%|\x5c))))") { return 403; }
    nginx.ingress.kubernetes.io/force-ssl-redirect: 'false'
    nginx.ingress.kubernetes.io/proxy-body-size: '0'
    nginx.ingress.kubernetes.io/proxy-buffering: 'off'
    nginx.ingress.kubernetes.io/proxy-next-upstream: 'off'
    nginx.ingress.kubernetes.io/proxy-read-timeout: '61'
    nginx.ingress.kubernetes.io/proxy-request-buffering: 'off'
    nginx.ingress.kubernetes.io/proxy-send-timeout: '61'
    nginx.ingress.kubernetes.io/server-alias: web-open-1b49d2e295cd.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.invalid
    nginx.ingress.kubernetes.io/ssl-redirect: 'false'
    nginx.ingress.kubernetes.io/use-regex: 'true'
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: open}
  name: web-open-1b49d2e295cd
  namespace: shop
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - host: guards.test
    http:
      paths:
      - backend:
          service:
            name: web-open-1b49d2e295cd
            port: {name: backend}
        path: /(.*)
        pathType: ImplementationSpecific
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: 91cefcd4eed7fa7591cf, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'true', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '61', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '61', nginx.ingress.kubernetes.io/server-alias: web-own-secret-7f97e86ae2f0.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.invalid, nginx.ingress.kubernetes.io/ssl-redirect: 'true', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: own-secret}
  name: web-own-secret-7f97e86ae2f0
  namespace: shop
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - host: own.test
    http:
      paths:
      - backend:
          service:
            name: web-own-secret-7f97e86ae2f0
            port: {name: backend}
        path: /(.*)
        pathType: ImplementationSpecific
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: 7b6a94395efc07e727ba, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '61', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '61', nginx.ingress.kubernetes.io/server-alias: web-prefix-598d2597f77e.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.invalid, nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: prefix}
  name: web-prefix-598d2597f77e
  namespace: shop
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - host: shop.test
    http:
      paths:
      - backend:
          service:
            name: web-prefix-598d2597f77e
            port: {name: backend}
        path: /(?-i)a/b(/|$)(.*)
        pathType: ImplementationSpecific
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: 23e703e4a828735781e1, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/limit-burst-multiplier: '1', nginx.ingress.kubernetes.io/limit-rps: '5', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '61', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '61', nginx.ingress.kubernetes.io/server-alias: web-rate-6eb4d0569c52.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.invalid, nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: rate}
  name: web-rate-6eb4d0569c52
  namespace: shop
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - host: shop.test
    http:
      paths:
      - backend:
          service:
            name: web-rate-6eb4d0569c52
            port: {name: backend}
        path: /(?-i)rate(/|$)(.*)
        pathType: ImplementationSpecific
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations:
    any-ingress.io/digest: afe57f7e1633d6c0ef5b
    nginx.ingress.kubernetes.io/backend-protocol: HTTP
    nginx.ingress.kubernetes.io/configuration-snippet: |-
      set $dollar "$";
      if ($request_uri ~ "^.{4}(.*)") { set $url "http://${host}/a.b+${dollar}c$1"; }
      if ($url ~ "(?i)^https?://(?:[^/]*(?:(?:/[^?]*)?(?:(?:/|%2f|\x5c|%5c)\.\.(?:(?:/|%2f|\x5c|%5c)|(?:;|%3b)|(?:\x00|%00)|\?|$))))") { return 403; }
      more_clear_input_headers "x_a";
      proxy_set_header X-A "1";
      proxy_set_header X-Forwarded-Prefix "/a.b+${dollar}c";
    nginx.ingress.kubernetes.io/force-ssl-redirect: 'false'
    nginx.ingress.kubernetes.io/proxy-body-size: '0'
    nginx.ingress.kubernetes.io/proxy-buffering: 'off'
    nginx.ingress.kubernetes.io/proxy-next-upstream: 'off'
    nginx.ingress.kubernetes.io/proxy-read-timeout: '61'
    nginx.ingress.kubernetes.io/proxy-request-buffering: 'off'
    nginx.ingress.kubernetes.io/proxy-send-timeout: '61'
    nginx.ingress.kubernetes.io/rewrite-target: /v$$1$1$2
    nginx.ingress.kubernetes.io/server-alias: web-replace-dbd54f19709a.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.invalid
    nginx.ingress.kubernetes.io/ssl-redirect: 'false'
    nginx.ingress.kubernetes.io/use-regex: 'true'
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: replace}
  name: web-replace-dbd54f19709a
  namespace: shop
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - host: shop.test
    http:
      paths:
      - backend:
          service:
            name: web-replace-dbd54f19709a
            port: {name: backend}
        path: /(?-i)a\.b\+\$c(/|$)(.*)
        pathType: ImplementationSpecific
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: c615f7fd59d2f44c67dd, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'true', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '61', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '61', nginx.ingress.kubernetes.io/server-alias: web-shared-bf1e67a8309f.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.invalid, nginx.ingress.kubernetes.io/ssl-redirect: 'true', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: shared}
  name: web-shared-bf1e67a8309f
  namespace: shop
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - host: shared.test
    http:
      paths:
      - backend:
          service:
            name: web-shared-bf1e67a8309f
            port: {name: backend}
        path: /(?-i)shop(/|$)(.*)
        pathType: ImplementationSpecific
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: 91fa9c2faa2a39fb6815, nginx.ingress.kubernetes.io/affinity: cookie, nginx.ingress.kubernetes.io/affinity-mode: persistent, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '61', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '61', nginx.ingress.kubernetes.io/server-alias: web-sticky-4d6d63e4bd5b.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.invalid, nginx.ingress.kubernetes.io/session-cookie-name: web-sticky-4d6d63e4bd5b, nginx.ingress.kubernetes.io/session-cookie-path: /, nginx.ingress.kubernetes.io/session-cookie-secure: 'false', nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: sticky}
  name: web-sticky-4d6d63e4bd5b
  namespace: shop
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - host: shop.test
    http:
      paths:
      - backend:
          service:
            name: web-sticky-4d6d63e4bd5b
            port: {name: backend}
        path: /(?-i)sticky(/|$)(.*)
        pathType: ImplementationSpecific
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: a9d18a7f81cf430bcb17, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/configuration-snippet: proxy_set_header X-Forwarded-Prefix "/strip";, nginx.ingress.kubernetes.io/force-ssl-redirect: 'true', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '61', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '61', nginx.ingress.kubernetes.io/rewrite-target: /$2, nginx.ingress.kubernetes.io/server-alias: web-strip-777006639866.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.invalid, nginx.ingress.kubernetes.io/ssl-redirect: 'true', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: strip}
  name: web-strip-777006639866
  namespace: shop
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - host: shop.test
    http:
      paths:
      - backend:
          service:
            name: web-strip-777006639866
            port: {name: backend}
        path: /(?-i)strip(/|$)(.*)
        pathType: ImplementationSpecific
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: 4062032ac78d46f6bfc8, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '7201', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '7201', nginx.ingress.kubernetes.io/server-alias: web-timeout-ecce75a8c737.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.invalid, nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: timeout}
  name: web-timeout-ecce75a8c737
  namespace: shop
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - host: shop.test
    http:
      paths:
      - backend:
          service:
            name: web-timeout-ecce75a8c737
            port: {name: backend}
        path: /(?-i)slow(/|$)(.*)
        pathType: ImplementationSpecific
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: af8d1d194418ee07feac, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '3601', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '3601', nginx.ingress.kubernetes.io/server-alias: web-websocket-a6657caaa9e0.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.invalid, nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: websocket}
  name: web-websocket-a6657caaa9e0
  namespace: shop
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - host: shop.test
    http:
      paths:
      - backend:
          service:
            name: web-websocket-a6657caaa9e0
            port: {name: backend}
        path: /(?-i)hub(/|$)(.*)
        pathType: ImplementationSpecific
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: c7f5551a9cc1ae8d12e9, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '61', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '61', nginx.ingress.kubernetes.io/server-alias: web-wildcard-9b9e7e14b1b6.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.invalid, nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: wildcard}
  name: web-wildcard-9b9e7e14b1b6
  namespace: shop
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - host: '*.wild.test'
    http:
      paths:
      - backend:
          service:
            name: web-wildcard-9b9e7e14b1b6
            port: {name: backend}
        path: /(.*)
        pathType: ImplementationSpecific
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  annotations: {any-ingress.io/digest: 2b386ce330d788358fd2}
  labels: {any-ingress.io/owner: provider}
  name: ingress-edge-4df3ae2dfceb
  namespace: edge
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {any-ingress.io/serving: 'true', app.kubernetes.io/name: ingress}
  unhealthyPodEvictionPolicy: AlwaysAllow
---
apiVersion: traefik.io/v1alpha1
kind: IngressRoute
metadata:
  annotations: {any-ingress.io/digest: 28d2baf20a582bf21e9e, kubernetes.io/ingress.class: ingress-edge-4df3ae2dfceb}
  labels: {any-ingress.io/owner: provider}
  name: ingress-edge-4df3ae2dfceb-loaded
  namespace: edge
spec:
  entryPoints: [traefik]
  routes:
  - kind: Rule
    match: Path(`/loaded`)
    services:
    - {kind: TraefikService, name: ping@internal, weight: 1}
    - {kind: TraefikService, name: unavailable-service@kubernetesingressnginx, weight: 0}
---
apiVersion: traefik.io/v1alpha1
kind: IngressRoute
metadata:
  annotations: {any-ingress.io/digest: cda0382c0b2d74a8c812, kubernetes.io/ingress.class: ingress-edge-4df3ae2dfceb}
  labels: {any-ingress.io/guard: '2006', any-ingress.io/owner: ingress-1, any-ingress.io/route: basic-auth}
  name: web-basic-auth-ca8ae3f42e81-http
  namespace: shop
spec:
  entryPoints: [web]
  routes:
  - kind: Rule
    match: Host("guards.test") && (Path("/login") || PathPrefix("/login/"))
    middlewares:
    - {name: web-basic-auth-ca8ae3f42e81-xde9b2467}
    - {name: web-basic-auth-ca8ae3f42e81-basic}
    priority: 684
    services:
    - {name: web-basic-auth-ca8ae3f42e81, port: 80, scheme: http, serversTransport: web-basic-auth-ca8ae3f42e81}
---
apiVersion: traefik.io/v1alpha1
kind: IngressRoute
metadata:
  annotations: {any-ingress.io/digest: 1160cf1dd99d1a9bb8ec, kubernetes.io/ingress.class: ingress-edge-4df3ae2dfceb}
  labels: {any-ingress.io/guard: '2006', any-ingress.io/owner: ingress-1, any-ingress.io/route: basic-auth}
  name: web-basic-auth-ca8ae3f42e81-xde9b2467
  namespace: shop
spec:
  entryPoints: [web]
  routes:
  - kind: Rule
    match: Host("guards.test") && (Path("/login") || PathPrefix("/login/")) && ((PathRegexp("(?i)(?:/|%2f|\\x5c|%5c)\\.\\.?(?:(?:/|%2f|\\x5c|%5c)|(?:;|%3b)|(?:\\x00|%00)|$)|(?:/|%2f|\\x5c|%5c)(?:/|%2f|\\x5c|%5c)|/(?:;|%3b)[^/]*/|(?:%2f|\\x5c|%5c)(?:;|%3b)|;[^/;]*(?:%2f|\\x5c|%5c)|%3b[^%/]*(?:%|\\x5c)")))
    middlewares:
    - {name: forbidden@file}
    priority: 685
    services:
    - {kind: TraefikService, name: noop@internal}
---
apiVersion: traefik.io/v1alpha1
kind: IngressRoute
metadata:
  annotations: {any-ingress.io/digest: c82d520ce9bdf3974e19, kubernetes.io/ingress.class: ingress-edge-4df3ae2dfceb}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: raw-path}
  name: web-raw-path-014e33b02719-http
  namespace: shop
spec:
  entryPoints: [web]
  routes:
  - kind: Rule
    match: Host("store.test") && PathPrefix("/")
    middlewares:
    - {name: web-raw-path-014e33b02719-raw}
    priority: 668
    services:
    - {name: web-raw-path-014e33b02719, port: 80, scheme: http, serversTransport: web-raw-path-014e33b02719}
---
apiVersion: traefik.io/v1alpha1
kind: IngressRouteTCP
metadata:
  annotations: {any-ingress.io/digest: ff0d8ab4f369aa098c35, kubernetes.io/ingress.class: ingress-edge-4df3ae2dfceb}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: tcp}
  name: web-tcp-8d3715c37293
  namespace: shop
spec:
  entryPoints: [tcp-5432]
  routes:
  - match: HostSNI(`*`)
    priority: 2
    services:
    - {name: web-tcp-8d3715c37293, port: 80, terminationDelay: -1}
---
apiVersion: traefik.io/v1alpha1
kind: IngressRouteTCP
metadata:
  annotations: {any-ingress.io/digest: e9f4227bb1b310707bd0, kubernetes.io/ingress.class: ingress-edge-4df3ae2dfceb}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: tcp-guard}
  name: web-tcp-guard-847055da98de
  namespace: shop
spec:
  entryPoints: [tcp-22]
  routes:
  - match: ClientIP(`fd00::/8`)
    priority: 2
    services:
    - {name: web-tcp-guard-847055da98de, port: 80, terminationDelay: -1}
  - match: HostSNI(`*`)
    priority: 1
    services:
    - {name: web-tcp-guard-847055da98de-closed, port: 80}
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  annotations: {any-ingress.io/digest: f01affdc67d246b9c62a}
  labels: {any-ingress.io/guard: '2006', any-ingress.io/owner: ingress-1, any-ingress.io/route: basic-auth}
  name: web-basic-auth-ca8ae3f42e81-basic
  namespace: shop
spec:
  basicAuth: {realm: Restricted, secret: web-basic-auth-ca8ae3f42e81-basic}
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  annotations: {any-ingress.io/digest: 472784b28cea01aa26c8}
  labels: {any-ingress.io/guard: '2006', any-ingress.io/owner: ingress-1, any-ingress.io/route: basic-auth}
  name: web-basic-auth-ca8ae3f42e81-xde9b2467
  namespace: shop
spec:
  redirectRegex: {regex: '(?i)^https?://(?:[^/]*(?:(?:/[^?]*)?(?:(?:/|%2f|\x5c|%5c)\.\.?(?:(?:/|%2f|\x5c|%5c)|(?:;|%3b)|(?:\x00|%00)|\?|$)|(?:/|%2f|\x5c|%5c)(?:/|%2f|\x5c|%5c)|/(?:;|%3b)[^?/]*/|(?:%2f|\x5c|%5c)(?:;|%3b)|;[^?/;]*(?:%2f|\x5c|%5c)|%3b[^?%/]*(?:%|\x5c))))', replacement: ':'}
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  annotations: {any-ingress.io/digest: c9ea81b502e82f2ff1c0}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: raw-path}
  name: web-raw-path-014e33b02719-raw
  namespace: shop
spec:
  plugin:
    forwarding: {rawPath: true}
---
apiVersion: traefik.io/v1alpha1
kind: ServersTransport
metadata:
  annotations: {any-ingress.io/digest: 63a5aa5bd8a4e65e4b22}
  labels: {any-ingress.io/guard: '2006', any-ingress.io/owner: ingress-1, any-ingress.io/route: basic-auth}
  name: web-basic-auth-ca8ae3f42e81
  namespace: shop
spec:
  forwardingTimeouts: {dialTimeout: 5s, responseHeaderTimeout: 60s}
  maxIdleConnsPerHost: 200
---
apiVersion: traefik.io/v1alpha1
kind: ServersTransport
metadata:
  annotations: {any-ingress.io/digest: 759553b7bf9d792fa5b4}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: raw-path}
  name: web-raw-path-014e33b02719
  namespace: shop
spec:
  forwardingTimeouts: {dialTimeout: 5s, responseHeaderTimeout: 60s}
  maxIdleConnsPerHost: 200
# The operator's options and relations, and the other wire formats, on a NodePort.
---
pebble:
  checks:
    ready:
      http: {url: 'http://127.0.0.1:8080/ping'}
      level: ready
      override: replace
      period: 3s
      threshold: 3
      timeout: 2s
  services:
    drain:
      after: [traefik]
      command: /bin/sh /tmp/any-ingress/drain.sh /tmp/any-ingress/accept-seconds 14 /tmp/any-ingress/drain-nginx.sh
      kill-delay: 25s
      override: replace
      requires: [traefik]
      startup: enabled
    traefik: {command: 'traefik --global.checkNewVersion=false --global.sendAnonymousUsage=false --log.level=ERROR --log.noColor=true --ping=true --metrics.prometheus.addServicesLabels=true --serversTransport.forwardingTimeouts.dialTimeout=5s --entryPoints.traefik.address=0.0.0.0:8080 --entryPoints.web.address=0.0.0.0:8000 --entryPoints.websecure.address=0.0.0.0:8443 --entryPoints.web.transport.lifeCycle.graceTimeOut=14s --entryPoints.websecure.transport.lifeCycle.graceTimeOut=14s --entryPoints.websecure.http.tls=true --entryPoints.web.asDefault=true --entryPoints.websecure.asDefault=true --entryPoints.web.transport.respondingTimeouts.readTimeout=1h --entryPoints.web.http.maxHeaderBytes=68000 --entryPoints.websecure.transport.respondingTimeouts.readTimeout=1h --entryPoints.websecure.http.maxHeaderBytes=68000 --experimental.abortOnPluginFailure=true --providers.file.filename=settings.yaml --providers.file.watch=false --experimental.localPlugins.forwarding.moduleName=any-ingress/forwarding --experimental.localPlugins.pods.moduleName=any-ingress/pods --entryPoints.web.http.middlewares=forwarding@file --entryPoints.websecure.http.middlewares=forwarding@file --providers.providersThrottleDuration=0s --providers.precedence=kubernetescrd --providers.kubernetesCRD.labelSelector=any-ingress.io/provider-model=e84e304d-850b-5004-814b-2bc749bd7957,any-ingress.io/provider-app=ingress --providers.kubernetesCRD.ingressClass=ingress-edge-4df3ae2dfceb --providers.kubernetesCRD.allowEmptyServices=true --providers.kubernetesIngressNGINX.ingressClass=ingress-edge-4df3ae2dfceb --providers.kubernetesIngressNGINX.controllerClass=any-ingress.io/ingress-edge-4df3ae2dfceb --providers.kubernetesIngressNGINX.httpEntryPoint=web --providers.kubernetesIngressNGINX.httpsEntryPoint=websecure --providers.kubernetesIngressNGINX.allowSnippetAnnotations=true --providers.kubernetesIngressNGINX.disableSvcExternalName=true --providers.kubernetesIngressNGINX.upstreamKeepaliveTimeout=1', kill-delay: 15s, override: replace, startup: enabled, working-dir: /etc/any-ingress}
verdicts:
- {db unit-1: 'ready http://192.0.2.1:30080/blog-db-1'}
- {wiki default: 'ready http://192.0.2.1:30080/blog-wiki served without health-path: controller nginx cannot do health-path'}
- {web main: 'ready http://vm.test:30080/'}
- {private main: 'ready https://192.0.2.1:30443/shop-private/x tls-certificates has no valid certificate for 192.0.2.1, so the built-in CA''s is served'}
- {web main: 'ready https://operator.test:30443/'}
---
apiVersion: v1
data: {ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiakNDQVJTZ0F3SUJBZ0lVWUo0OHoxUjlNemhSWkxqNWRBRVd0ejF2RDJjd0NnWUlLb1pJemowRUF3SXcKSERFYU1CZ0dBMVVFQXd3UlIyOXNaR1Z1SUdKaFkydGxibVFnUTBFd0lCY05Nall4TWpJME1URXlNVFE1V2hnUApNakV5TmpFeE16QXhNVEl4TkRsYU1Cd3hHakFZQmdOVkJBTU1FVWR2YkdSbGJpQmlZV05yWlc1a0lFTkJNRmt3CkV3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFNnk1QmVzZHRLK3hQTmdHY0hhZjZDNEltc016UHJHQVQKdFQwMG1NSkhrWkVUQ1NVMXZiK3dRd095dHRmMFcyK3FLTTFTWjdpVmdBRDhjMzhpTGpHVmpLTXlNREF3RHdZRApWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVVljdVpncERFMDVjdUdPVmZnMG1ZVno3aGxPTXdDZ1lJCktvWkl6ajBFQXdJRFNBQXdSUUlnYXF1d2svN3RxSWVZcTI3Wk9lWHhxKzM1Mkw0MzdWUEFmZ1M5aDMvUHVob0MKSVFEbm5vM2pvRGdMLzVSMlEvTm93b2MrbVNmUnVQdEh3UGxPSWlzTHZKR28yZz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K}
kind: Secret
metadata:
  annotations: {any-ingress.io/digest: c5fbefa84e0e782a4601}
  labels: {any-ingress.io/owner: ingress-per-unit-6, any-ingress.io/route: unit-1}
  name: db-unit-1-4d41004eaa35-ca
  namespace: blog
type: Opaque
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
kind: Secret
metadata:
  annotations: {any-ingress.io/certificate-source: operator}
  labels: {any-ingress.io/owner: tls-operator-test-733fbc09b474}
  name: tls-operator-test-733fbc09b474
  namespace: edge
type: kubernetes.io/tls
---
apiVersion: v1
data: {ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiakNDQVJTZ0F3SUJBZ0lVWUo0OHoxUjlNemhSWkxqNWRBRVd0ejF2RDJjd0NnWUlLb1pJemowRUF3SXcKSERFYU1CZ0dBMVVFQXd3UlIyOXNaR1Z1SUdKaFkydGxibVFnUTBFd0lCY05Nall4TWpJME1URXlNVFE1V2hnUApNakV5TmpFeE16QXhNVEl4TkRsYU1Cd3hHakFZQmdOVkJBTU1FVWR2YkdSbGJpQmlZV05yWlc1a0lFTkJNRmt3CkV3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFNnk1QmVzZHRLK3hQTmdHY0hhZjZDNEltc016UHJHQVQKdFQwMG1NSkhrWkVUQ1NVMXZiK3dRd095dHRmMFcyK3FLTTFTWjdpVmdBRDhjMzhpTGpHVmpLTXlNREF3RHdZRApWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVVljdVpncERFMDVjdUdPVmZnMG1ZVno3aGxPTXdDZ1lJCktvWkl6ajBFQXdJRFNBQXdSUUlnYXF1d2svN3RxSWVZcTI3Wk9lWHhxKzM1Mkw0MzdWUEFmZ1M5aDMvUHVob0MKSVFEbm5vM2pvRGdMLzVSMlEvTm93b2MrbVNmUnVQdEh3UGxPSWlzTHZKR28yZz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K}
kind: Secret
metadata:
  annotations: {any-ingress.io/digest: 16f8cc0b2a3942614355}
  labels: {any-ingress.io/owner: ingress-3, any-ingress.io/route: main}
  name: web-main-9b063ef31c7d-ca
  namespace: shop
type: Opaque
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 4d0c4b7ac00fdfe81156}
  labels: {any-ingress.io/owner: ingress-per-unit-6, any-ingress.io/route: unit-1}
  name: db-unit-1-4d41004eaa35
  namespace: blog
spec:
  clusterIP: None
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 443}
  selector: {app.kubernetes.io/name: db, statefulset.kubernetes.io/pod-name: db-1}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 61b8b1651cb985ebe292}
  labels: {any-ingress.io/owner: ingress-5, any-ingress.io/route: default}
  name: wiki-default-8bb825d5b5bb
  namespace: blog
spec:
  clusterIP: None
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: wiki}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: df803f174fe21eac330d}
  labels: {any-ingress.io/owner: provider}
  name: ingress-lb
  namespace: edge
spec:
  externalTrafficPolicy: Local
  ports:
  - {name: http, nodePort: 30080, port: 80, protocol: TCP, targetPort: 8000}
  - {name: https, nodePort: 30443, port: 443, protocol: TCP, targetPort: 8443}
  selector: {any-ingress.io/serving: 'true', app.kubernetes.io/name: ingress}
  type: NodePort
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: dd235cdf6c98c260a2b8}
  labels: {any-ingress.io/owner: ingress-7, any-ingress.io/route: main}
  name: web-main-b3c987f92b90
  namespace: edge
spec:
  clusterIP: None
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 885c27aae250dba3e23b}
  labels: {any-ingress.io/guard: '15', any-ingress.io/owner: ingress-4, any-ingress.io/route: main}
  name: private-main-bfff0d624a1d
  namespace: shop
spec:
  clusterIP: None
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: private}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 6089f59e0a6a7691bd6f}
  labels: {any-ingress.io/owner: ingress-3, any-ingress.io/route: main}
  name: web-main-9b063ef31c7d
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
  annotations: {any-ingress.io/digest: cbdebc021af665f0357e}
  labels: {any-ingress.io/owner: provider}
  name: ingress-edge-4df3ae2dfceb
spec:
  failurePolicy: Fail
  matchConditions:
  - {expression: 'request.userInfo.username != "system:serviceaccount:edge:ingress"', name: not-the-charm}
  - {expression: '!has(object.metadata.deletionTimestamp)', name: not-being-deleted}
  matchConstraints:
    resourceRules:
    - apiGroups: [networking.k8s.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE]
      resources: [ingresses]
    - apiGroups: [traefik.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE]
      resources: [ingressroutes]
    - apiGroups: [traefik.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE]
      resources: [ingressroutetcps]
    - apiGroups: [traefik.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE]
      resources: [ingressrouteudps]
    - apiGroups: [traefik.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE]
      resources: [middlewares]
    - apiGroups: [traefik.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE]
      resources: [middlewaretcps]
    - apiGroups: [traefik.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE]
      resources: [serverstransports]
    - apiGroups: [traefik.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE]
      resources: [serverstransporttcps]
    - apiGroups: [traefik.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE]
      resources: [tlsoptions]
    - apiGroups: [traefik.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE]
      resources: [tlsstores]
    - apiGroups: [traefik.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE]
      resources: [traefikservices]
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [UPDATE]
      resources: [services]
  validations:
  - {expression: 'request.kind.kind != "Ingress" || !(object.spec.?ingressClassName.orValue('''') == "ingress-edge-4df3ae2dfceb" || object.metadata.?annotations[?''kubernetes.io/ingress.class''].orValue('''') == "ingress-edge-4df3ae2dfceb")', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "IngressRoute" || !(object.metadata.?labels[?"any-ingress.io/provider-model"].orValue('''') == "e84e304d-850b-5004-814b-2bc749bd7957" && object.metadata.?labels[?"any-ingress.io/provider-app"].orValue('''') == "ingress")', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "IngressRouteTCP" || !(object.metadata.?labels[?"any-ingress.io/provider-model"].orValue('''') == "e84e304d-850b-5004-814b-2bc749bd7957" && object.metadata.?labels[?"any-ingress.io/provider-app"].orValue('''') == "ingress")', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "IngressRouteUDP" || !(object.metadata.?labels[?"any-ingress.io/provider-model"].orValue('''') == "e84e304d-850b-5004-814b-2bc749bd7957" && object.metadata.?labels[?"any-ingress.io/provider-app"].orValue('''') == "ingress")', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "Middleware" || !(object.metadata.?labels[?"any-ingress.io/provider-model"].orValue('''') == "e84e304d-850b-5004-814b-2bc749bd7957" && object.metadata.?labels[?"any-ingress.io/provider-app"].orValue('''') == "ingress")', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "MiddlewareTCP" || !(object.metadata.?labels[?"any-ingress.io/provider-model"].orValue('''') == "e84e304d-850b-5004-814b-2bc749bd7957" && object.metadata.?labels[?"any-ingress.io/provider-app"].orValue('''') == "ingress")', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "ServersTransport" || !(object.metadata.?labels[?"any-ingress.io/provider-model"].orValue('''') == "e84e304d-850b-5004-814b-2bc749bd7957" && object.metadata.?labels[?"any-ingress.io/provider-app"].orValue('''') == "ingress")', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "ServersTransportTCP" || !(object.metadata.?labels[?"any-ingress.io/provider-model"].orValue('''') == "e84e304d-850b-5004-814b-2bc749bd7957" && object.metadata.?labels[?"any-ingress.io/provider-app"].orValue('''') == "ingress")', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "TLSOption" || !(object.metadata.?labels[?"any-ingress.io/provider-model"].orValue('''') == "e84e304d-850b-5004-814b-2bc749bd7957" && object.metadata.?labels[?"any-ingress.io/provider-app"].orValue('''') == "ingress")', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "TLSStore" || !(object.metadata.?labels[?"any-ingress.io/provider-model"].orValue('''') == "e84e304d-850b-5004-814b-2bc749bd7957" && object.metadata.?labels[?"any-ingress.io/provider-app"].orValue('''') == "ingress")', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "TraefikService" || !(object.metadata.?labels[?"any-ingress.io/provider-model"].orValue('''') == "e84e304d-850b-5004-814b-2bc749bd7957" && object.metadata.?labels[?"any-ingress.io/provider-app"].orValue('''') == "ingress")', message: class ingress-edge-4df3ae2dfceb takes routes only over a Juju relation, reason: Forbidden}
  - {expression: 'request.kind.kind != "Service" || oldObject == null || oldObject.metadata.?labels[?"any-ingress.io/provider-model"].orValue("") != "e84e304d-850b-5004-814b-2bc749bd7957" || oldObject.metadata.?labels[?"any-ingress.io/provider-app"].orValue("") != "ingress" || !("any-ingress.io/route" in oldObject.metadata.labels)', message: a route's Service changes only over a Juju relation, reason: Forbidden}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  annotations: {any-ingress.io/digest: b4838293237a1d72b746}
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
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata:
  annotations: {any-ingress.io/digest: e48d41cbf51a461ba27a}
  labels: {any-ingress.io/owner: provider}
  name: ingress-edge-4df3ae2dfceb
spec: {controller: any-ingress.io/ingress-edge-4df3ae2dfceb}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: 23e8778574affe2e32ea, nginx.ingress.kubernetes.io/backend-protocol: HTTPS, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-http-version: '1.1', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '61', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '61', nginx.ingress.kubernetes.io/proxy-ssl-name: db-1.test, nginx.ingress.kubernetes.io/proxy-ssl-secret: blog/db-unit-1-4d41004eaa35-ca, nginx.ingress.kubernetes.io/proxy-ssl-server-name: 'on', nginx.ingress.kubernetes.io/proxy-ssl-verify: 'on', nginx.ingress.kubernetes.io/proxy-ssl-verify-depth: '4', nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-per-unit-6, any-ingress.io/route: unit-1}
  name: db-unit-1-4d41004eaa35
  namespace: blog
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - http:
      paths:
      - backend:
          service:
            name: db-unit-1-4d41004eaa35
            port: {name: backend}
        path: /(?-i)blog-db-1(/|$)(.*)
        pathType: ImplementationSpecific
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: fa15b2c08945fb4842a7, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '61', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '61', nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-5, any-ingress.io/route: default}
  name: wiki-default-8bb825d5b5bb
  namespace: blog
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - http:
      paths:
      - backend:
          service:
            name: wiki-default-8bb825d5b5bb
            port: {name: backend}
        path: /(?-i)blog-wiki(/|$)(.*)
        pathType: ImplementationSpecific
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: bb9789e376b53c6d2776}
  labels: {any-ingress.io/owner: tls-operator-test-733fbc09b474}
  name: tls-operator-test-733fbc09b474
  namespace: edge
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - {host: operator.test}
  tls:
  - hosts: [operator.test]
    secretName: tls-operator-test-733fbc09b474
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: cc6dd4b16525bb149919, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '61', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '61', nginx.ingress.kubernetes.io/server-alias: web-main-b3c987f92b90.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.invalid, nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-7, any-ingress.io/route: main}
  name: web-main-b3c987f92b90
  namespace: edge
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - host: vm.test
    http:
      paths:
      - backend:
          service:
            name: web-main-b3c987f92b90
            port: {name: backend}
        path: /(.*)
        pathType: ImplementationSpecific
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations:
    any-ingress.io/digest: 3192e9bc74d0e369dee3
    nginx.ingress.kubernetes.io/auth-response-headers: X-Auth-User
    nginx.ingress.kubernetes.io/auth-snippet: proxy_set_header X-Forwarded-Uri "/shop-private/x$request_uri";
    nginx.ingress.kubernetes.io/auth-url: http://auth.test/check
    nginx.ingress.kubernetes.io/backend-protocol: HTTP
    nginx.ingress.kubernetes.io/configuration-snippet: |-
      more_clear_input_headers "x-auth_user" "x_auth-user" "x_auth_user";
      proxy_set_header X-Forwarded-Prefix "/shop-private/x";
    nginx.ingress.kubernetes.io/force-ssl-redirect: 'true'
    nginx.ingress.kubernetes.io/proxy-body-size: '0'
    nginx.ingress.kubernetes.io/proxy-buffering: 'off'
    nginx.ingress.kubernetes.io/proxy-next-upstream: 'off'
    nginx.ingress.kubernetes.io/proxy-read-timeout: '61'
    nginx.ingress.kubernetes.io/proxy-request-buffering: 'off'
    nginx.ingress.kubernetes.io/proxy-send-timeout: '61'
    nginx.ingress.kubernetes.io/rewrite-target: /$2
    nginx.ingress.kubernetes.io/ssl-redirect: 'true'
    nginx.ingress.kubernetes.io/use-regex: 'true'
  labels: {any-ingress.io/guard: '15', any-ingress.io/owner: ingress-4, any-ingress.io/route: main}
  name: private-main-bfff0d624a1d
  namespace: shop
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - http:
      paths:
      - backend:
          service:
            name: private-main-bfff0d624a1d
            port: {name: backend}
        path: /(?-i)shop-private/x(/|$)(.*)
        pathType: ImplementationSpecific
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: 57461103f803ff7137ef, nginx.ingress.kubernetes.io/backend-protocol: HTTPS, nginx.ingress.kubernetes.io/force-ssl-redirect: 'true', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-http-version: '1.1', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '61', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '61', nginx.ingress.kubernetes.io/proxy-ssl-name: web.shop.svc.cluster.local, nginx.ingress.kubernetes.io/proxy-ssl-secret: shop/web-main-9b063ef31c7d-ca, nginx.ingress.kubernetes.io/proxy-ssl-server-name: 'on', nginx.ingress.kubernetes.io/proxy-ssl-verify: 'on', nginx.ingress.kubernetes.io/proxy-ssl-verify-depth: '4', nginx.ingress.kubernetes.io/server-alias: web-main-9b063ef31c7d.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.invalid, nginx.ingress.kubernetes.io/ssl-redirect: 'true', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-3, any-ingress.io/route: main}
  name: web-main-9b063ef31c7d
  namespace: shop
spec:
  ingressClassName: ingress-edge-4df3ae2dfceb
  rules:
  - host: operator.test
    http:
      paths:
      - backend:
          service:
            name: web-main-9b063ef31c7d
            port: {name: backend}
        path: /(.*)
        pathType: ImplementationSpecific
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  annotations: {any-ingress.io/digest: 2b386ce330d788358fd2}
  labels: {any-ingress.io/owner: provider}
  name: ingress-edge-4df3ae2dfceb
  namespace: edge
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {any-ingress.io/serving: 'true', app.kubernetes.io/name: ingress}
  unhealthyPodEvictionPolicy: AlwaysAllow
---
apiVersion: traefik.io/v1alpha1
kind: IngressRoute
metadata:
  annotations: {any-ingress.io/digest: 28d2baf20a582bf21e9e, kubernetes.io/ingress.class: ingress-edge-4df3ae2dfceb}
  labels: {any-ingress.io/owner: provider}
  name: ingress-edge-4df3ae2dfceb-loaded
  namespace: edge
spec:
  entryPoints: [traefik]
  routes:
  - kind: Rule
    match: Path(`/loaded`)
    services:
    - {kind: TraefikService, name: ping@internal, weight: 1}
    - {kind: TraefikService, name: unavailable-service@kubernetesingressnginx, weight: 0}
---
apiVersion: traefik.io/v1alpha1
kind: IngressRoute
metadata:
  annotations: {any-ingress.io/digest: 65149ce8608265f8cf55, kubernetes.io/ingress.class: ingress-edge-4df3ae2dfceb}
  labels: {any-ingress.io/guard: '15', any-ingress.io/owner: ingress-4, any-ingress.io/route: main}
  name: private-main-bfff0d624a1d
  namespace: shop
spec:
  entryPoints: [web]
  routes:
  - kind: Rule
    match: PathRegexp("(?i)^/(?-i)shop-private/x(/|$)(.*)")
    middlewares:
    - {name: private-main-bfff0d624a1d-redirect}
    priority: 49
    services:
    - {kind: TraefikService, name: noop@internal}
---
apiVersion: traefik.io/v1alpha1
kind: IngressRoute
metadata:
  annotations: {any-ingress.io/digest: a99c7d037d3a53e34001, kubernetes.io/ingress.class: ingress-edge-4df3ae2dfceb}
  labels: {any-ingress.io/owner: ingress-3, any-ingress.io/route: main}
  name: web-main-9b063ef31c7d
  namespace: shop
spec:
  entryPoints: [web]
  routes:
  - kind: Rule
    match: (Host("operator.test") || Host("web-main-9b063ef31c7d.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.invalid")) && PathRegexp("(?i)^/(.*)")
    middlewares:
    - {name: web-main-9b063ef31c7d-redirect}
    priority: 672
    services:
    - {kind: TraefikService, name: noop@internal}
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  annotations: {any-ingress.io/digest: c539a3bec0496ef13f03}
  labels: {any-ingress.io/guard: '15', any-ingress.io/owner: ingress-4, any-ingress.io/route: main}
  name: private-main-bfff0d624a1d-redirect
  namespace: shop
spec:
  redirectScheme: {permanent: true, port: '30443', scheme: https}
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  annotations: {any-ingress.io/digest: 8c72b811a564255d4868}
  labels: {any-ingress.io/owner: ingress-3, any-ingress.io/route: main}
  name: web-main-9b063ef31c7d-redirect
  namespace: shop
spec:
  redirectScheme: {permanent: true, port: '30443', scheme: https}
---
apiVersion: traefik.io/v1alpha1
kind: TLSStore
metadata:
  annotations: {any-ingress.io/digest: d41825697268510ad968}
  labels: {any-ingress.io/owner: tls-default-9246ab56f654}
  name: default
  namespace: edge
spec:
  defaultCertificate: {secretName: tls-default-9246ab56f654}
