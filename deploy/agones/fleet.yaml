# Before applying this, build and push the image, name it below, and make the key and the list of bans:
#   kubectl create secret generic strikezone-key --from-literal=server.key="$(openssl rand -base64 32)"
#   kubectl create configmap strikezone-bans --from-literal=bans.txt=
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: strikezone
spec:
  replicas: 2
  scheduling: Packed
  strategy:
    type: RollingUpdate
  # An update or a scale-down puts this label on servers that are still in use, and they drain.
  allocationOverflow:
    labels:
      strikezone-drain: "true"
  template:
    metadata:
      labels:
        strikezone-drain: "false"
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 7477
          protocol: UDP
      counters:
        rooms:
          count: 0
          capacity: 32
      health:
        initialDelaySeconds: 10
        periodSeconds: 5
        failureThreshold: 3
      eviction:
        safe: Always
      template:
        metadata:
          annotations:
            prometheus.io/scrape: "true"
            prometheus.io/port: "7478"
        spec:
          terminationGracePeriodSeconds: 600
          enableServiceLinks: false
          securityContext:
            fsGroup: 10001
          containers:
            - name: server
              image: strikezone-server:0.2.0
              env:
                - {name: STRIKEZONE_MAX_PLAYERS, value: "512"}  # 32 rooms of 8 pilots and 8 spectators.
                - {name: STRIKEZONE_DRAIN_SECONDS, value: "580"}  # Just under terminationGracePeriodSeconds.
                - {name: STRIKEZONE_KEY_FILE, value: /secret/server.key}
                - {name: STRIKEZONE_BANS_FILE, value: /bans/bans.txt}
                - {name: STRIKEZONE_LOG_FORMAT, value: json}
                - {name: STRIKEZONE_HTTP, value: "0.0.0.0:7478"}
              resources:
                requests: {cpu: 250m, memory: 128Mi}
                limits: {memory: 256Mi}
              securityContext:
                runAsNonRoot: true
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
                capabilities: {drop: [ALL]}
                seccompProfile: {type: RuntimeDefault}
              volumeMounts:
                - {name: data, mountPath: /data}
                - {name: key, mountPath: /secret, readOnly: true}
                - {name: bans, mountPath: /bans, readOnly: true}
          volumes:
            - {name: data, emptyDir: {}}
            - {name: key, secret: {secretName: strikezone-key, defaultMode: 288}}
            - {name: bans, configMap: {name: strikezone-bans}}
---
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: strikezone
spec:
  fleetName: strikezone
  policy:
    type: Counter
    counter:
      key: rooms
      bufferSize: 32
      minCapacity: 64
      maxCapacity: 3200
