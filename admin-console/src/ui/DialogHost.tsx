/** Open dialogs live above the screens, so that one outlasts the row whose button opened it. */
import { createContext, type ReactNode, use, useEffect, useMemo, useState } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';

interface Host {
  show: (id: string, dialog: ReactNode) => void;
  /** Its button has left the screen. */
  orphan: (id: string) => void;
  remove: (id: string) => void;
}

interface Entry {
  id: string;
  dialog: ReactNode;
  isOrphan: boolean;
}

/** How long a dialog stays without its button: on this screen, or through the browser's Back too. */
type Stay = 'screen' | 'back' | undefined;

export const DialogHostContext = createContext<Host | undefined>(undefined);
const StayContext = createContext<((stay: Stay) => void) | undefined>(undefined);

/** For a dialog with something to lose. Any other closes when its button goes. */
export function useStayOpen(stay: Stay) {
  const setStay = use(StayContext);
  useEffect(() => {
    setStay?.(stay);
    return () => setStay?.(undefined);
  }, [setStay, stay]);
}

export function DialogHost({ children }: { children: ReactNode }) {
  const [entries, setEntries] = useState<Entry[]>([]);
  const host = useMemo<Host>(() => {
    const change = (id: string, changes: Partial<Entry>, all: Entry[]) =>
      all.map((entry) => (entry.id === id ? { ...entry, ...changes } : entry));
    return {
      show(id, dialog) {
        const shown = { id, dialog, isOrphan: false };
        setEntries((all) =>
          all.some((entry) => entry.id === id) ? change(id, shown, all) : [...all, shown],
        );
      },
      orphan: (id) => setEntries((all) => change(id, { isOrphan: true }, all)),
      remove: (id) => setEntries((all) => all.filter((entry) => entry.id !== id)),
    };
  }, []);
  return (
    <DialogHostContext value={host}>
      {children}
      {entries.map((entry) => (
        <Hosted key={entry.id} {...entry} remove={host.remove} />
      ))}
    </DialogHostContext>
  );
}

function Hosted({ id, dialog, isOrphan, remove }: Entry & Pick<Host, 'remove'>) {
  const [stay, setStay] = useState<Stay>();
  const { pathname } = useLocation();
  const [openedAt] = useState(pathname);
  const wentBack = useNavigationType() === NavigationType.Pop;
  const stays = pathname === openedAt ? stay !== undefined : stay === 'back' && wentBack;
  useEffect(() => {
    if (isOrphan && !stays) remove(id);
  }, [id, isOrphan, remove, stays]);
  return <StayContext value={setStay}>{dialog}</StayContext>;
}
