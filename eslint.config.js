import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.spec.ts', 'backend/{test,interop}/**/*.ts', 'e2e/**/*.ts'];

export default defineConfig(
  { ignores: ['**/dist/', 'backend/generated/', 'data/', 'test-results/'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['*/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      // Entities and DTOs are classes with fields and no methods: only their shape matters.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/no-misused-spread': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['backend/src/**/*.ts'],
    ignores: ['backend/src/platform/database/{transaction,migrate}.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        {
          property: 'transaction',
          message: 'Use inTransaction, from platform/database/transaction.ts.',
        },
      ],
    },
  },
  {
    files: ['{admin-console,public-site}/src/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    rules: {
      'no-restricted-globals': [
        'error',
        {
          globals: ['fetch', 'XMLHttpRequest'].map((name) => ({
            name,
            message: 'Use `api`, which is typed from the OpenAPI document.',
          })),
          checkGlobalObject: true,
        },
      ],
    },
    languageOptions: { globals: globals.browser },
  },
  {
    // Tests and tool settings are not type-checked.
    files: [...TESTS, '**/*.config.ts'],
    extends: [typescript.configs.recommended],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }] },
  },
  {
    // Jest's light runner would let a test that relies on either of these pass whatever happened.
    files: ['backend/**/*.spec.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'MemberExpression[object.name="expect"][property.name=/^(assertions|hasAssertions)$/]',
          message: 'The runner does not count assertions.',
        },
        {
          selector:
            'CallExpression[callee.name=/^(test|it|(before|after)(All|Each))$/] > :function[params.length>0]',
          message: 'Return a promise instead of taking a callback.',
        },
      ],
    },
  },
);
