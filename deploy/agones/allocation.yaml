# Takes one room on a server that is in use and not draining, or else on a fresh one.
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  scheduling: Packed
  selectors:
    - gameServerState: Allocated
      matchLabels:
        agones.dev/fleet: strikezone
        strikezone-drain: "false"
      counters:
        rooms:
          minAvailable: 1
    - gameServerState: Ready
      matchLabels:
        agones.dev/fleet: strikezone
  counters:
    rooms:
      action: Increment
      amount: 1
