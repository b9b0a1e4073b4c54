// Node's module hooks, which let it import the source and the tests without a build.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformFile } from '@swc/core';

const OPTIONS = {
  sourceMaps: 'inline',
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
    keepClassNames: true,
  },
};

/** TypeScript names its imports as they will be once built. */
export function resolve(specifier, context, next) {
  const source = specifier.replace(/\.js$/, '.ts');
  const isSource = source.startsWith('.') && existsSync(new URL(source, context.parentURL));
  return next(isSource ? source : specifier, context);
}

export async function load(url, context, next) {
  if (!new URL(url).pathname.endsWith('.ts')) return next(url, context);
  const { code } = await transformFile(fileURLToPath(url), OPTIONS);
  return { format: 'module', source: code, shortCircuit: true };
}
