apiVersion: apps/v1
kind: Deployment
metadata:
  name: doppel-lobby
spec:
  # Its list is in memory, so there is only one. Servers list themselves again when it restarts.
  replicas: 1
  strategy: { type: Recreate }
  selector:
    matchLabels: { app: doppel-lobby }
  template:
    metadata:
      labels: { app: doppel-lobby }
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
        - name: lobby
          image: doppel
          args: [lobby]
          env:
            # Set this to your cluster's network of pods: those in it may name their own public address.
            - { name: DOPPEL_TRUST, value: 10.244.0.0/16 }
            - { name: JAVA_TOOL_OPTIONS, value: "-Xmx96m" }
          ports:
            - { name: http, containerPort: 13667 }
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
            requests: { cpu: 50m, memory: 128Mi }
            limits: { cpu: "1", memory: 256Mi }
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: tmp, emptyDir: { sizeLimit: 16Mi } }
---
apiVersion: v1
kind: Service
metadata:
  name: doppel-lobby
spec:
  type: LoadBalancer
  # Limits go by the caller's address, so it must not be replaced by a node's.
  externalTrafficPolicy: Local
  selector: { app: doppel-lobby }
  ports:
    - { name: http, port: 13667, targetPort: http }
