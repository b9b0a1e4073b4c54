import { rmSync } from 'node:fs';

export default async function () {
  if (!globalThis.postgres) return;
  await globalThis.postgres.server.stop();
  rmSync(globalThis.postgres.dataDir, { recursive: true });
}
