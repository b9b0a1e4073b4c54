#!/usr/bin/env node
import { existsSync } from 'node:fs';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Firstday needs Node 20.19 or newer, and this is ${process.versions.node}.`);
  process.exit(1);
}

// A checkout builds what has changed. An installed package is built already, and has no scripts.
const builder = new URL('../scripts/lib/prepare.js', import.meta.url);
if (existsSync(builder)) (await import(builder)).prepare();

await import('../backend/dist/app/cli/main.js');
