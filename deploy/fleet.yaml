apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: doppel
spec:
  replicas: 2
  template:
    spec:
      ports:
        - { name: game, containerPort: 13666, protocol: TCP, portPolicy: Dynamic }
      # Agones makes the liveness probe of this. A server reports once a second.
      health: { initialDelaySeconds: 15, periodSeconds: 5, failureThreshold: 4 }
      counters:
        players: { count: 0, capacity: 16 }
      template:
        spec:
          # A server gives itself 60 s to hand over and save.
          terminationGracePeriodSeconds: 70
          # A Service's variables, such as DOPPEL_PORT, would be taken for options.
          enableServiceLinks: false
          securityContext:
            runAsNonRoot: true
            runAsUser: 10001
            runAsGroup: 10001
            fsGroup: 10001
            seccompProfile: { type: RuntimeDefault }
          containers:
            - name: doppel
              image: doppel
              args: [serve, --agones, --no-lan, --http=8080]
              env:
                - { name: DOPPEL_IWAD, value: freedm.wad }
                - { name: DOPPEL_MODE, value: deathmatch }
                - { name: DOPPEL_FRAG_LIMIT, value: "30" }
                - { name: DOPPEL_LOBBY, value: "http://doppel-lobby:13667" }
                - name: DOPPEL_SERVER_NAME
                  valueFrom:
                    fieldRef: { fieldPath: metadata.name }
                - name: DOPPEL_ADMIN_KEY
                  valueFrom:
                    secretKeyRef: { name: doppel-admin, key: public, optional: true }
                - { name: JAVA_TOOL_OPTIONS, value: "-Xmx192m" }
              resources:
                requests: { cpu: 100m, memory: 192Mi }
                limits: { cpu: "2", memory: 384Mi }
              securityContext:
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
                capabilities: { drop: [ALL] }
              volumeMounts:
                - { name: home, mountPath: /var/lib/doppel }
                - { name: tmp, mountPath: /tmp }
          volumes:
            # Saves go with the pod. To keep them, make this a claim that many nodes can write.
            - { name: home, emptyDir: { sizeLimit: 1Gi } }
            - { name: tmp, emptyDir: { sizeLimit: 512Mi } }
