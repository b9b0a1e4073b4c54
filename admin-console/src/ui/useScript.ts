import { useEffect, useState } from 'react';

/** Code that is fetched when it is first needed, or ahead of that. */
export interface Script<Value> {
  value?: Value;
  load: () => Promise<void>;
}

export function scriptOf<Value>(read: () => Promise<Value>): Script<Value> {
  const script: Script<Value> = {
    async load() {
      script.value ??= await read();
    },
  };
  return script;
}

/** In place of React's `lazy`, which holds its fallback for 300 ms however soon the script comes. */
export function useScript<Value>(script: Script<Value>) {
  const { value } = script;
  const [outcome, setOutcome] = useState<'loaded' | 'failed'>();
  useEffect(() => {
    if (value) return;
    script.load().then(
      () => setOutcome('loaded'),
      () => setOutcome('failed'),
    );
  }, [script, value]);
  return { value, hasFailed: !value && outcome === 'failed' };
}
