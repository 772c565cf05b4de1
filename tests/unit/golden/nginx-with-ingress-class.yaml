# Each route key, behind a load balancer with a host name.
---
pebble: {}
verdicts:
- {web default: 'ready http://edge.test/shop-web'}
- {web prefix: 'ready http://shop.test/a/b'}
- {web exact: 'ready http://shop.test/a'}
- {web strip: 'ready https://shop.test/strip'}
- {web replace: 'refused unsupported controller nginx cannot do a rewrite with characters other than letters, digits and -._~:/ on the cluster''s own controller; gateway-api, haproxy, traefik can'}
- {web add-prefix: 'ready http://add.test/'}
- {web escapes: 'refused unsupported controller nginx cannot do a rewrite with characters other than letters, digits and -._~:/ on the cluster''s own controller; ambassador, haproxy, traefik can'}
- {web wildcard: 'ready https://*.wild.test/'}
- {web shared: 'ready https://shared.test/shop'}
- {web own-secret: 'ready https://own.test/'}
- {web hsts: 'refused unsupported controller nginx cannot do hsts on the cluster''s own controller; ambassador, gateway-api, haproxy, traefik can'}
- {web websocket: 'ready http://shop.test/hub'}
- {web timeout: 'ready http://shop.test/slow'}
- {web https: 'ready http://shop.test/https'}
- {web h2c: 'ready http://shop.test/grpc'}
- {web tcp: 'refused unsupported controller nginx cannot do protocol tcp on the cluster''s own controller; ambassador, haproxy can'}
- {web tcp-guard: refused unsupported controller nginx cannot do protocol tcp on the cluster's own controller; haproxy can}
- {web headers: 'refused unsupported controller nginx cannot do request-headers on the cluster''s own controller; gateway-api, haproxy, traefik can'}
- {web cors: 'ready http://shop.test/cors'}
- {web body: 'ready http://shop.test/body'}
- {web rate: 'refused unsupported controller nginx cannot do rate-limit on the cluster''s own controller; haproxy, traefik can'}
- {web sticky: 'ready http://shop.test/sticky'}
- {web health: 'refused unsupported controller nginx cannot do health-path; ambassador, haproxy can'}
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
  annotations: {any-ingress.io/digest: 2201414160707245167c}
  labels: {any-ingress.io/guard: '2006', any-ingress.io/owner: ingress-1, any-ingress.io/route: allow-from}
  name: web-allow-from-3e6f8cc955dd
  namespace: shop
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 0e4f86c573c42fcae0af}
  labels: {any-ingress.io/guard: '2006', any-ingress.io/owner: ingress-1, any-ingress.io/route: basic-auth}
  name: web-basic-auth-ca8ae3f42e81
  namespace: shop
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: e618d96e3ad901480336}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: body}
  name: web-body-455b42fd1b35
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
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: 6aa760b931c5cb9fe664}
  labels: {any-ingress.io/owner: tls-shared-test-85f413d271b5}
  name: tls-shared-test-85f413d271b5
  namespace: edge
spec:
  ingressClassName: theirs
  rules:
  - {host: shared.test}
  tls:
  - hosts: [shared.test]
    secretName: tls-shared-test-85f413d271b5
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: c6a720d3c4bea57f5ace}
  labels: {any-ingress.io/owner: tls-any-wild-test-697ab8c23185}
  name: tls-any-wild-test-697ab8c23185
  namespace: shop
spec:
  ingressClassName: theirs
  rules:
  - {host: '*.wild.test'}
  tls:
  - hosts: ['*.wild.test']
    secretName: tls-any-wild-test-697ab8c23185
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: 63608971627df3af7c19}
  labels: {any-ingress.io/owner: tls-own-test-b7f42ffcd4dd}
  name: tls-own-test-b7f42ffcd4dd
  namespace: shop
spec:
  ingressClassName: theirs
  rules:
  - {host: own.test}
  tls:
  - hosts: [own.test]
    secretName: tls-own-test-b7f42ffcd4dd
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: 15fdd98b84f7eee69c2a}
  labels: {any-ingress.io/owner: tls-shop-test-6d493843b08c}
  name: tls-shop-test-6d493843b08c
  namespace: shop
spec:
  ingressClassName: theirs
  rules:
  - {host: shop.test}
  tls:
  - hosts: [shop.test]
    secretName: tls-shop-test-6d493843b08c
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: 89b89fd13aed210cd4c9, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '60', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '60', nginx.ingress.kubernetes.io/rewrite-target: /v2/$1, nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true', nginx.ingress.kubernetes.io/x-forwarded-prefix: /}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: add-prefix}
  name: web-add-prefix-f12f36a6c6d3
  namespace: shop
spec:
  ingressClassName: theirs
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
  annotations: {any-ingress.io/digest: b13d0a204234e86e069d, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '60', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '60', nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true', nginx.ingress.kubernetes.io/whitelist-source-range: 192.0.2.0/24}
  labels: {any-ingress.io/guard: '2006', any-ingress.io/owner: ingress-1, any-ingress.io/route: allow-from}
  name: web-allow-from-3e6f8cc955dd
  namespace: shop
spec:
  ingressClassName: theirs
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
  annotations: {any-ingress.io/digest: 1e6e5fc65cc7db457382, nginx.ingress.kubernetes.io/auth-realm: Restricted, nginx.ingress.kubernetes.io/auth-secret: web-basic-auth-ca8ae3f42e81-basic, nginx.ingress.kubernetes.io/auth-type: basic, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '60', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '60', nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/guard: '2006', any-ingress.io/owner: ingress-1, any-ingress.io/route: basic-auth}
  name: web-basic-auth-ca8ae3f42e81
  namespace: shop
spec:
  ingressClassName: theirs
  rules:
  - host: guards.test
    http:
      paths:
      - backend:
          service:
            name: web-basic-auth-ca8ae3f42e81
            port: {name: backend}
        path: /(?-i)login(/|$)(.*)
        pathType: ImplementationSpecific
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: 49e252f25e84100675c8, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '1000', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '60', nginx.ingress.kubernetes.io/proxy-request-buffering: 'on', nginx.ingress.kubernetes.io/proxy-send-timeout: '60', nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: body}
  name: web-body-455b42fd1b35
  namespace: shop
spec:
  ingressClassName: theirs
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
  annotations: {any-ingress.io/digest: e2352ca46e4ff81398b9, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/cors-allow-credentials: 'false', nginx.ingress.kubernetes.io/cors-allow-methods: 'GET,HEAD,POST,PUT,PATCH,DELETE,OPTIONS', nginx.ingress.kubernetes.io/cors-allow-origin: 'https://app.test', nginx.ingress.kubernetes.io/cors-max-age: '600', nginx.ingress.kubernetes.io/enable-cors: 'true', nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '60', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '60', nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: cors}
  name: web-cors-02c7a15500da
  namespace: shop
spec:
  ingressClassName: theirs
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
  annotations: {any-ingress.io/digest: 2eae6d2dbbeb414c382f, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '60', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '60', nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: default}
  name: web-default-466829ecef35
  namespace: shop
spec:
  ingressClassName: theirs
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
  annotations: {any-ingress.io/digest: 22936b372f5beff691da, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '60', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '60', nginx.ingress.kubernetes.io/rewrite-target: /b/, nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true', nginx.ingress.kubernetes.io/x-forwarded-prefix: /a}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: exact}
  name: web-exact-74e76f196e3c
  namespace: shop
spec:
  ingressClassName: theirs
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
  annotations: {any-ingress.io/digest: 85dbb133be1e17824651, nginx.ingress.kubernetes.io/backend-protocol: GRPC, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '60', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '60', nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: h2c}
  name: web-h2c-3f41c205009e
  namespace: shop
spec:
  ingressClassName: theirs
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
  annotations: {any-ingress.io/digest: 1ee92c42e63002003958, nginx.ingress.kubernetes.io/backend-protocol: HTTPS, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-http-version: '1.1', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '60', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '60', nginx.ingress.kubernetes.io/proxy-ssl-verify: 'off', nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: https}
  name: web-https-2bd0aa052e63
  namespace: shop
spec:
  ingressClassName: theirs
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
  annotations: {any-ingress.io/digest: 8ac719114d6ad490635e, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '60', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '60', nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: open}
  name: web-open-1b49d2e295cd
  namespace: shop
spec:
  ingressClassName: theirs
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
  annotations: {any-ingress.io/digest: 934cd71aee4dab356e0e, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'true', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '60', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '60', nginx.ingress.kubernetes.io/ssl-redirect: 'true', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: own-secret}
  name: web-own-secret-7f97e86ae2f0
  namespace: shop
spec:
  ingressClassName: theirs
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
  annotations: {any-ingress.io/digest: 3c6a21d51010dfb2fcbd, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '60', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '60', nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: prefix}
  name: web-prefix-598d2597f77e
  namespace: shop
spec:
  ingressClassName: theirs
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
  annotations: {any-ingress.io/digest: 5fcd8397aa5fd8758014, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'true', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '60', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '60', nginx.ingress.kubernetes.io/ssl-redirect: 'true', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: shared}
  name: web-shared-bf1e67a8309f
  namespace: shop
spec:
  ingressClassName: theirs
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
  annotations: {any-ingress.io/digest: 83907999d4cff496d30e, nginx.ingress.kubernetes.io/affinity: cookie, nginx.ingress.kubernetes.io/affinity-mode: persistent, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '60', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '60', nginx.ingress.kubernetes.io/session-cookie-name: web-sticky-4d6d63e4bd5b, nginx.ingress.kubernetes.io/session-cookie-path: /, nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: sticky}
  name: web-sticky-4d6d63e4bd5b
  namespace: shop
spec:
  ingressClassName: theirs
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
  annotations: {any-ingress.io/digest: a00beaa9cc2b582e45b9, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'true', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '60', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '60', nginx.ingress.kubernetes.io/rewrite-target: /$2, nginx.ingress.kubernetes.io/ssl-redirect: 'true', nginx.ingress.kubernetes.io/use-regex: 'true', nginx.ingress.kubernetes.io/x-forwarded-prefix: /strip}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: strip}
  name: web-strip-777006639866
  namespace: shop
spec:
  ingressClassName: theirs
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
  annotations: {any-ingress.io/digest: 8b5f4ac9cca97e6a1f30, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '7200', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '7200', nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: timeout}
  name: web-timeout-ecce75a8c737
  namespace: shop
spec:
  ingressClassName: theirs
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
  annotations: {any-ingress.io/digest: 6a2c0c9c295c6ab49d33, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '3600', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '3600', nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: websocket}
  name: web-websocket-a6657caaa9e0
  namespace: shop
spec:
  ingressClassName: theirs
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
  annotations: {any-ingress.io/digest: eccca829b5da15215d38, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '60', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '60', nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-1, any-ingress.io/route: wildcard}
  name: web-wildcard-9b9e7e14b1b6
  namespace: shop
spec:
  ingressClassName: theirs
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
# The operator's options and relations, and the other wire formats, on a NodePort.
---
pebble: {}
verdicts:
- {db unit-1: 'ready http://192.0.2.1/blog-db-1'}
- {wiki default: 'ready http://192.0.2.1/blog-wiki served without health-path: controller nginx cannot do health-path'}
- {web main: 'ready http://vm.test/'}
- {private main: refused unsupported controller nginx cannot do TLS without a host name on the cluster's own controller; no controller can serve this route}
- {web main: 'ready https://operator.test/'}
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
  annotations: {any-ingress.io/digest: 0b54cf44310a5477847a}
  labels: {any-ingress.io/owner: ingress-per-unit-6, any-ingress.io/route: unit-1}
  name: db-unit-1-4d41004eaa35
  namespace: blog
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 443}
  selector: {app.kubernetes.io/name: db, statefulset.kubernetes.io/pod-name: db-1}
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
  annotations: {any-ingress.io/digest: 3a585e311f0d0c66ae64}
  labels: {any-ingress.io/owner: ingress-7, any-ingress.io/route: main}
  name: web-main-b3c987f92b90
  namespace: edge
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
---
apiVersion: v1
kind: Service
metadata:
  annotations: {any-ingress.io/digest: 9840077e0f02b379611a}
  labels: {any-ingress.io/owner: ingress-3, any-ingress.io/route: main}
  name: web-main-9b063ef31c7d
  namespace: shop
spec:
  ports:
  - {name: backend, port: 80, protocol: TCP, targetPort: 80}
  selector: {app.kubernetes.io/name: web}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  annotations: {any-ingress.io/digest: 75c327f5969140c8d9da}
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
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [UPDATE]
      resources: [services]
  validations:
  - {expression: 'request.kind.kind != "Ingress" || !(object.spec.?ingressClassName.orValue('''') == "theirs" || object.metadata.?annotations[?''kubernetes.io/ingress.class''].orValue('''') == "theirs")', message: class theirs takes routes only over a Juju relation, reason: Forbidden}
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
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: c3444046a7c4fcc1a8e9, nginx.ingress.kubernetes.io/backend-protocol: HTTPS, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-http-version: '1.1', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '60', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '60', nginx.ingress.kubernetes.io/proxy-ssl-name: db-1.test, nginx.ingress.kubernetes.io/proxy-ssl-secret: blog/db-unit-1-4d41004eaa35-ca, nginx.ingress.kubernetes.io/proxy-ssl-server-name: 'on', nginx.ingress.kubernetes.io/proxy-ssl-verify: 'on', nginx.ingress.kubernetes.io/proxy-ssl-verify-depth: '4', nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-per-unit-6, any-ingress.io/route: unit-1}
  name: db-unit-1-4d41004eaa35
  namespace: blog
spec:
  ingressClassName: theirs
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
  annotations: {any-ingress.io/digest: dcf56c509ff82e01ffdb, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '60', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '60', nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-5, any-ingress.io/route: default}
  name: wiki-default-8bb825d5b5bb
  namespace: blog
spec:
  ingressClassName: theirs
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
  annotations: {any-ingress.io/digest: 57b3471d2798196e6237, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true', nginx.ingress.kubernetes.io/whitelist-source-range: 255.255.255.255/32}
  labels: {any-ingress.io/guard: '15', any-ingress.io/owner: ingress-4, any-ingress.io/route: denied-58d9d8743a71}
  name: private-denied-343d09fe5fb7
  namespace: edge
spec:
  ingressClassName: theirs
  rules:
  - http:
      paths:
      - backend:
          service:
            name: private-denied-343d09fe5fb7
            port: {number: 80}
        path: /(?-i)shop-private/x($|/)(.*)
        pathType: ImplementationSpecific
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: cb386bab6b2dc403dd37}
  labels: {any-ingress.io/owner: tls-operator-test-733fbc09b474}
  name: tls-operator-test-733fbc09b474
  namespace: edge
spec:
  ingressClassName: theirs
  rules:
  - {host: operator.test}
  tls:
  - hosts: [operator.test]
    secretName: tls-operator-test-733fbc09b474
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations: {any-ingress.io/digest: eaaff8ff00f37b3737be, nginx.ingress.kubernetes.io/backend-protocol: HTTP, nginx.ingress.kubernetes.io/force-ssl-redirect: 'false', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '60', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '60', nginx.ingress.kubernetes.io/ssl-redirect: 'false', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-7, any-ingress.io/route: main}
  name: web-main-b3c987f92b90
  namespace: edge
spec:
  ingressClassName: theirs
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
  annotations: {any-ingress.io/digest: 2e1c8e59980214af4e2d, nginx.ingress.kubernetes.io/backend-protocol: HTTPS, nginx.ingress.kubernetes.io/force-ssl-redirect: 'true', nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-buffering: 'off', nginx.ingress.kubernetes.io/proxy-http-version: '1.1', nginx.ingress.kubernetes.io/proxy-next-upstream: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '60', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-send-timeout: '60', nginx.ingress.kubernetes.io/proxy-ssl-name: web.shop.svc.cluster.local, nginx.ingress.kubernetes.io/proxy-ssl-secret: shop/web-main-9b063ef31c7d-ca, nginx.ingress.kubernetes.io/proxy-ssl-server-name: 'on', nginx.ingress.kubernetes.io/proxy-ssl-verify: 'on', nginx.ingress.kubernetes.io/proxy-ssl-verify-depth: '4', nginx.ingress.kubernetes.io/ssl-redirect: 'true', nginx.ingress.kubernetes.io/use-regex: 'true'}
  labels: {any-ingress.io/owner: ingress-3, any-ingress.io/route: main}
  name: web-main-9b063ef31c7d
  namespace: shop
spec:
  ingressClassName: theirs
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
