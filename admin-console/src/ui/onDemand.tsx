import type { ComponentType, ReactNode } from 'react';
import { Placeholder } from './Placeholder';
import { ScriptFailure } from './ScriptFailure';
import { scriptOf, useScript } from './useScript';

export type OnDemand = (() => ReactNode) & { load: () => Promise<void> };

/** A screen whose script is fetched when it is first opened, or sooner by its `load`. */
export function onDemand<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): OnDemand {
  const script = scriptOf<ComponentType>(async () => (await load())[name]);
  function ScreenOnDemand() {
    const { value: Screen, hasFailed } = useScript(script);
    if (Screen) return <Screen />;
    return hasFailed ? <ScriptFailure /> : <Placeholder />;
  }
  return Object.assign(ScreenOnDemand, { load: script.load });
}
