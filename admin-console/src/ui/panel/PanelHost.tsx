/** What a screen knows of the panel. It is not told through the address, which would redraw all of it. */
import {
  createContext,
  type ReactNode,
  use,
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import { keyOf, type OpenRecord, usePanel } from './usePanel';

let openKey: string | undefined;
const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useIsInPanel = (record: OpenRecord): boolean =>
  useSyncExternalStore(subscribe, () => openKey === keyOf(record));

const Opener = createContext<(record: OpenRecord) => void>(() => undefined);

export const useOpenPanel = () => use(Opener);

export function PanelHost({ children }: { children: ReactNode }) {
  const panel = usePanel();
  const latest = useRef(panel);
  useLayoutEffect(() => {
    latest.current = panel;
  });
  const [open] = useState(() => (record: OpenRecord) => latest.current.open(record));

  const key = panel.record && keyOf(panel.record);
  useLayoutEffect(() => {
    openKey = key;
    for (const listener of listeners) listener();
  }, [key]);
  return <Opener value={open}>{children}</Opener>;
}
