import { type ComponentType, lazy, Suspense } from 'react';
import { Placeholder } from './Placeholder';

/** A screen whose script is fetched when it is first opened. */
export function onDemand<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
) {
  const Screen = lazy<ComponentType>(async () => ({ default: (await load())[name] }));
  return () => (
    <Suspense fallback={<Placeholder />}>
      <Screen />
    </Suspense>
  );
}
