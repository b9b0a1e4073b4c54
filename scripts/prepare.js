// npm runs this before it packs, and when it installs from git, so that the package is built.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build, install } from './lib/prepare.js';
import { ROOT } from './lib/shell.js';

// `npm pack` prints the tarball's name on standard output, and scripts rely on that.
console.log = console.error;
// In the middle of npm's own install, the tools are there and must not be installed again.
if (!existsSync(join(ROOT, 'node_modules/vite'))) install();
build();
