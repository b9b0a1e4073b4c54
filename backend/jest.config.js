export default {
  roots: ['src', 'test'],
  testRegex: '\\.spec\\.ts$',
  // Jest's own runner would load the whole app again for each file, which takes longer than most files do.
  runner: 'jest-light-runner/child-process',
  setupFiles: ['./test/support/worker-setup.js'],
  globalSetup: './test/support/global-setup.js',
  globalTeardown: './test/support/global-teardown.js',
  maxWorkers: 2,
  transform: {},
};
