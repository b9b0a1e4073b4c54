import { prepare } from './lib/prepare.js';

prepare();
// In this process and not a child, so that a signal reaches the app itself.
await import('../backend/dist/main.js');
