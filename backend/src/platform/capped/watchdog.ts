import { workerData } from 'node:worker_threads';
import type { Caps } from './protocol.js';

const { seconds, megabytes } = workerData as Caps;

// It watches the time too, for when the server that started it has died.
setInterval(() => {
  if (process.memoryUsage.rss() > megabytes * 1e6 || process.uptime() > seconds) {
    process.kill(process.pid, 'SIGKILL');
  }
}, 20);
