# Set POSTGRES_PASSWORD (letters and digits) in .env, then: docker compose up --build
name: firstday

services:
  app:
    build: .
    restart: unless-stopped
    # Longer than the 25 seconds that requests in flight are given.
    stop_grace_period: 30s
    read_only: true
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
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
      SPAM_WAVE_LIMIT: ${SPAM_WAVE_LIMIT:-}
      QUIET_ALERTS: ${QUIET_ALERTS:-}
      OIDC_ISSUER: ${OIDC_ISSUER:-}
      OIDC_CLIENT_ID: ${OIDC_CLIENT_ID:-}
      OIDC_CLIENT_SECRET: ${OIDC_CLIENT_SECRET:-}
      GOOGLE_MAIL_CLIENT_ID: ${GOOGLE_MAIL_CLIENT_ID:-}
      GOOGLE_MAIL_CLIENT_SECRET: ${GOOGLE_MAIL_CLIENT_SECRET:-}
      MICROSOFT_MAIL_CLIENT_ID: ${MICROSOFT_MAIL_CLIENT_ID:-}
      MICROSOFT_MAIL_CLIENT_SECRET: ${MICROSOFT_MAIL_CLIENT_SECRET:-}
      MICROSOFT_MAIL_TENANT: ${MICROSOFT_MAIL_TENANT:-}
      STRIPE_API_URL: ${STRIPE_API_URL:-}
      ALLOW_PRIVATE_URLS: ${ALLOW_PRIVATE_URLS:-}
      XERO_URL: ${XERO_URL:-}
      SEAL_P12_FILE: ${SEAL_P12_FILE:-}
      SEAL_P12_PASSWORD: ${SEAL_P12_PASSWORD:-}
      BACKUP_KEEP_NIGHTLY: ${BACKUP_KEEP_NIGHTLY:-}
      BACKUP_S3_ENDPOINT: ${BACKUP_S3_ENDPOINT:-}
      BACKUP_S3_BUCKET: ${BACKUP_S3_BUCKET:-}
      BACKUP_S3_ACCESS_KEY: ${BACKUP_S3_ACCESS_KEY:-}
      BACKUP_S3_SECRET: ${BACKUP_S3_SECRET:-}
      BACKUP_RECIPIENTS: ${BACKUP_RECIPIENTS:-}
      BACKUP_S3_REGION: ${BACKUP_S3_REGION:-}
      BACKUP_S3_PREFIX: ${BACKUP_S3_PREFIX:-}
      BACKUP_S3_PATH_STYLE: ${BACKUP_S3_PATH_STYLE:-}
      BACKUP_S3_TIMEOUT: ${BACKUP_S3_TIMEOUT:-}
      BACKUP_EVERY_HOURS: ${BACKUP_EVERY_HOURS:-}
      BACKUP_KEEP_DAYS: ${BACKUP_KEEP_DAYS:-}
      DATABASE_TIMEOUT: ${DATABASE_TIMEOUT:-}
      UPLOAD_TIMEOUT: ${UPLOAD_TIMEOUT:-}
      DAILY_RESUMES_MB: ${DAILY_RESUMES_MB:-}
      # Measured on the backups' volume, which Docker keeps on the same disk as the database's.
      MIN_FREE_DISK_MB: ${MIN_FREE_DISK_MB:-1000}
      LOG_LEVEL: ${LOG_LEVEL:-}
    volumes:
      - backups:/backups
    healthcheck:
      test:
        [
          'CMD',
          'node',
          '-e',
          "fetch('http://127.0.0.1:3000/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))",
        ]
      interval: 15s
      timeout: 5s
      start_period: 60s
    logging:
      driver: local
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

  # Catches all mail, for trying Firstday out. Set SMTP_URL=smtp://mailpit:1025, start with
  # --profile mail, and read it at http://127.0.0.1:8025.
  mailpit:
    image: axllent/mailpit:v1.27
    profiles: [mail]
    ports:
      - '127.0.0.1:8025:8025'

volumes:
  backups:
  database:
