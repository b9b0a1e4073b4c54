# Set POSTGRES_PASSWORD (letters and digits) in .env, then: docker compose up --build
name: firstday

services:
  app:
    build: .
    restart: unless-stopped
    ports:
      - '127.0.0.1:${PORT:-3000}:3000'
    environment:
      DATABASE_URL: postgres://firstday:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@db/firstday
      PUBLIC_URL: ${PUBLIC_URL:-http://127.0.0.1:${PORT:-3000}}
      SMTP_URL: ${SMTP_URL:-}
      MAIL_FROM: ${MAIL_FROM:-}
      ADMIN_EMAIL: ${ADMIN_EMAIL:-}
      ADMIN_PASSWORD: ${ADMIN_PASSWORD:-}
      TRUST_PROXY: ${TRUST_PROXY:-}
      PUBLIC_RATE_LIMIT: ${PUBLIC_RATE_LIMIT:-}
    depends_on:
      db:
        condition: service_healthy

  db:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_USER: firstday
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql
    healthcheck:
      test: ['CMD', 'pg_isready', '--host=127.0.0.1', '--username=firstday']
      interval: 5s
      retries: 12

volumes:
  database:
