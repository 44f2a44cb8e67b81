# Prometheus rules, for a scrape job named strikezone.
groups:
  - name: strikezone
    rules:
      - alert: StrikezoneDown
        expr: up{job="strikezone"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} is down, or its game loop has stalled"
      - alert: StrikezoneTicksLate
        expr: rate(strikezone_tick_overruns_total[5m]) > 0.6
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Over 1% of ticks begin late on {{ $labels.instance }}: lower max_players, or add a server"
      - alert: StrikezoneNearlyFull
        expr: strikezone_players / strikezone_max_players > 0.9
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} is over 90% full"
      - alert: StrikezoneScoresUnsaved
        expr: strikezone_unsaved_results > 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot save scores: check its disk before restarting it"
      - alert: StrikezonePacketLoss
        expr: strikezone_loss_ratio{percentile="50"} > 0.05 and ignoring (percentile) strikezone_players >= 8
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Most players on {{ $labels.instance }} lose over 5% of packets, so the fault is near the server"
      - alert: StrikezonePasswordGuessing
        expr: rate(strikezone_refusals_total{reason=~"wrong_password|too_fast"}[10m]) > 0.1
        for: 10m
        labels: {severity: info}
        annotations:
          summary: "{{ $labels.instance }} keeps refusing passwords: its log has the addresses"
