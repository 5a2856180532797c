# The match to show.
apiVersion: v1
kind: Service
metadata:
  name: doppel-match
spec:
  selector:
    agones.dev/gameserver: doppel-xxxxx-xxxxx # a name from kubectl get gameservers
  ports:
    - { name: game, port: 13666 }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: doppel-relay
spec:
  # For more viewers than one takes, add a Deployment that relays this one.
  replicas: 1
  strategy: { type: Recreate }
  selector:
    matchLabels: { app: doppel-relay }
  template:
    metadata:
      labels: { app: doppel-relay }
    spec:
      automountServiceAccountToken: false
      # A Service's variables, such as DOPPEL_PORT, would be taken for options.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: relay
          image: doppel
          args: [tv, doppel-match, --no-lan, --http=8080]
          env:
            - { name: DOPPEL_DELAY, value: "30" }
            - { name: DOPPEL_MAX_VIEWERS, value: "2000" }
            - { name: JAVA_TOOL_OPTIONS, value: "-Xmx256m" }
          ports:
            - { name: game, containerPort: 13666 }
            - { name: http, containerPort: 8080 }
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 1
            failureThreshold: 30
          readinessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 6
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 6
          resources:
            requests: { cpu: 500m, memory: 256Mi }
            limits: { cpu: "2", memory: 512Mi }
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: home, mountPath: /var/lib/doppel }
            - { name: key, mountPath: /var/lib/doppel/admin, readOnly: true }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: home, emptyDir: { sizeLimit: 64Mi } }
        # What viewers can rewind through is kept here.
        - { name: tmp, emptyDir: { sizeLimit: 512Mi } }
        - name: key
          secret:
            secretName: doppel-admin
            defaultMode: 0440
            items:
              - { key: private, path: admin-8c6976e5b541.key }
---
apiVersion: v1
kind: Service
metadata:
  name: doppel-relay
spec:
  type: LoadBalancer
  # Limits go by the caller's address, so it must not be replaced by a node's.
  externalTrafficPolicy: Local
  selector: { app: doppel-relay }
  ports:
    - { name: game, port: 13666, targetPort: game }
    - { name: http, port: 80, targetPort: http }
