import { createRequire } from 'node:module';
import { TestEnvironment } from 'jest-environment-node';

/** Lets a test file load a library outside Jest's sandbox, where a worker loads and optimises it once. */
export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.requireOutsideJest = createRequire(import.meta.url);
  }
}
