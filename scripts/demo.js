import { prepare } from './lib/prepare.js';

prepare();
await import('../backend/dist/demo/main.js');
