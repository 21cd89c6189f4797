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
    configs:
      - { source: caddyfile, target: /etc/caddy/Caddyfile }
    depends_on:
      nimsum:
        condition: service_healthy
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - certificates:/data

configs:
  caddyfile:
    # A teacher's key is part of an address, so no request is logged.
    content: |
      {
        log {
          exclude http
        }
      }
      ${DOMAIN} {
        encode gzip
        reverse_proxy nimsum:3000
      }

networks:
  default:
    # Turning this on can cost the host its own IPv6 route. docs/hosting.md says when to.
    enable_ipv6: ${IPV6:-false}

volumes:
  games:
  certificates:
