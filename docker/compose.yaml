# Copy env.example to .env and fill it in, then: docker compose up --build --detach
name: stridecoach

x-stridecoach: &stridecoach
  build: {context: .., dockerfile: docker/Dockerfile}
  env_file: .env
  environment:
    STRIDECOACH_PUBLIC_URL: https://${DOMAIN:?}
    STRIDECOACH_DATABASE_URL: postgresql://stridecoach:${POSTGRES_PASSWORD:?}@database/stridecoach
    STRIDECOACH_KEY: ${STRIDECOACH_KEY:?}
    # No port of these containers is published, so only the proxy can name a visitor's address.
    FORWARDED_ALLOW_IPS: "*"
  volumes: [data:/data, backups:/backups]
  depends_on:
    database: {condition: service_healthy}
  init: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  stop_grace_period: 30s
  restart: unless-stopped

services:
  serve:
    <<: *stridecoach
    command: [serve, --host, 0.0.0.0, --metrics-host, 0.0.0.0, --metrics-port, "9100"]

  worker:
    <<: *stridecoach
    command: [worker, --metrics-host, 0.0.0.0, --metrics-port, "9100"]
    healthcheck: {disable: true}

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: stridecoach
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, stridecoach]
      interval: 5s
      retries: 20
    restart: unless-stopped

  proxy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN:?}
    ports: ["80:80", "443:443"]
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]
    restart: unless-stopped

volumes:
  backups:
  certificates:
  data:
  database:
