# nimsum behind Caddy, which gets the certificate itself:
#   DOMAIN=nim.example.org docker compose -f deploy/compose.yaml up -d
name: nimsum

services:
  nimsum:
    build: ..
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    environment:
      NIMSUM_PUBLIC_URL: https://${DOMAIN:?set DOMAIN to the name that players will type}
      # No port is published, so only Caddy can connect, from whichever network Docker picks.
      NIMSUM_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fc00::/7
    volumes:
      - games:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to nimsum:3000
    depends_on:
      nimsum:
        condition: service_healthy
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - certificates:/data

networks:
  default:
    # Otherwise Docker relays IPv6 visitors from its gateway's address, and they all share one limit.
    enable_ipv6: true

volumes:
  games:
  certificates:
