# docker compose -f deploy/compose.yaml up -d
services:
  server:
    image: strikezone-server
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    pull_policy: build  # No registry has this image.
    restart: unless-stopped
    ports:
      - "7477:7477/udp"
      - "127.0.0.1:7478:7478"
    environment:
      STRIKEZONE_HTTP: 0.0.0.0:7478
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 45s  # Keep this above drain_seconds.

volumes:
  data:
