apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - fleet.yaml
  - autoscaler.yaml
  - lobby.yaml
  # Add relay.yaml once there is a match to show.
images:
  - name: doppel
    newName: doppel # where you have pushed the image
    newTag: 1.1.0
