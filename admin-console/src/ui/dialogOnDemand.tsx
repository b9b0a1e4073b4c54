import { type ComponentType, lazy, Suspense } from 'react';

/** A dialog whose script is fetched when it is first opened. */
export function dialogOnDemand<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const Dialog = lazy<ComponentType<Props>>(async () => ({ default: await load() }));
  return (props: Props) => (
    <Suspense>
      <Dialog {...props} />
    </Suspense>
  );
}
