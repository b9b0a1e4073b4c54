import { type DiscoveryService, MetadataScanner } from '@nestjs/core';

export interface MarkedMethod<Mark, Method> {
  provider: object;
  mark: Mark;
  /** Bound to its provider. */
  method: Method;
}

/** Finds the methods of every provider that a decorator has given metadata under `key`. */
export function findMarkedMethods<Mark, Method>(
  discovery: DiscoveryService,
  key: symbol,
): MarkedMethod<Mark, Method>[] {
  const scanner = new MetadataScanner();
  const providers = discovery.getProviders().map(({ instance }): unknown => instance);
  return [...new Set(providers)].flatMap((provider) => {
    if (!(provider instanceof Object)) return [];
    const prototype = Object.getPrototypeOf(provider) as Record<string, () => unknown>;
    return scanner.getAllMethodNames(prototype).flatMap((name) => {
      const method = prototype[name] as () => unknown;
      const mark = Reflect.getMetadata(key, method) as Mark | undefined;
      return mark ? [{ provider, mark, method: method.bind(provider) as Method }] : [];
    });
  });
}
