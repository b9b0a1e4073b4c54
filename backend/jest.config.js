const swc = (syntax) => [
  '@swc/jest',
  {
    jsc: {
      target: 'es2022',
      parser: { syntax, decorators: true },
      transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
      keepClassNames: true,
    },
    module: { type: 'commonjs' },
  },
];

// Jest runs CommonJS, so the packages that ship only ES modules are converted along with our code.
const PDFKIT_PARTS = [
  '@noble',
  'linebreak',
  'png-js',
  'fontkit',
  'brotli',
  'dfa',
  'tiny-inflate',
  'unicode-properties',
  'unicode-trie',
];
const ESM_ONLY = [
  '@nestjs',
  'nodemailer',
  'unpdf',
  'openid-client',
  'oauth4webapi',
  'jose',
  'content-disposition',
  'p-limit',
  'yocto-queue',
  'pkijs',
  'asn1js',
  'bytestreamjs',
  '@peculiar',
  ...PDFKIT_PARTS,
];

export default {
  roots: ['src', 'test'],
  testRegex: '\\.spec\\.ts$',
  globalSetup: './test/support/global-setup.js',
  globalTeardown: './test/support/global-teardown.js',
  testEnvironment: './test/support/environment.js',
  testTimeout: 120_000,
  maxWorkers: 2,
  // A worker keeps much of each app that it has run, and slows as its heap grows.
  workerIdleMemoryLimit: '900MB',
  // Looking up a global is slow inside Jest's sandbox, and PDFs and signatures do little else.
  sandboxInjectedGlobals:
    'Array Date Error JSON Math Number Object Reflect String Uint8Array'.split(' '),
  transform: { '\\.ts$': swc('typescript'), '\\.[cm]?js$': swc('ecmascript') },
  transformIgnorePatterns: [
    `/node_modules/(?!(${ESM_ONLY.join('|')})/)`,
    '/backend/dist/',
    '/scripts/lib/',
    '/support/(global-|environment)',
  ],
  moduleNameMapper: {
    '^(\\.{1,2}/.*)\\.js$': '$1',
    '^fontkit$': '<rootDir>/test/support/fontkit.cjs',
    '^unpdf/pdfjs$': '<rootDir>/../node_modules/unpdf/dist/pdfjs.mjs',
  },
};
