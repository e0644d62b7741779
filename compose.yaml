# A cluster of two nodes behind nginx. See docs/server.md.
x-node: &node
  build: .
  restart: unless-stopped
  environment:
    PARLOUR_DATABASE: postgresql://parlour@postgres/parlour
    # Not in the URL, where an @ or a / would need escaping.
    PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a password}
    PARLOUR_REDIS: redis://redis
    PARLOUR_PUBLIC_URL: ${PARLOUR_PUBLIC_URL:?Give the address that phones will use}
    # Only nginx can reach the nodes.
    PARLOUR_TRUSTED_PROXIES: "*"
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started

services:
  node-1: *node
  node-2: *node

  nginx:
    image: nginx:1.28-alpine
    restart: unless-stopped
    ports: ["8000:80"]
    volumes: ["./deploy/nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    depends_on: [node-1, node-2]

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: parlour
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "parlour"]
      interval: 2s
      retries: 30

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: ["redis-server", "--save", ""]

volumes:
  postgres:
