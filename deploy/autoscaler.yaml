# Keeps two empty servers ready beside those on which people play.
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: doppel
spec:
  fleetName: doppel
  policy:
    type: Buffer
    buffer:
      bufferSize: 2
      minReplicas: 2
      maxReplicas: 50
  sync:
    type: FixedInterval
    fixedInterval:
      seconds: 5
