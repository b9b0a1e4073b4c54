/** The composer lives above the screens, so that Undo can reopen it after its row has gone. */
import type { DraftDto } from '@firstday/backend/api';
import { createContext, type ReactNode, use, useMemo, useState } from 'react';
import { dialogOnDemand } from '../../../ui/dialogOnDemand';
import type { Target } from '../queries';

const Composer = dialogOnDemand(async () => (await import('./Composer')).Composer);
const SendingBars = dialogOnDemand(async () => (await import('./SendingBars')).SendingBars);

export interface Opening {
  target: Target;
  /** In place of the record's main address. */
  to?: string;
  /** In place of the writer's latest for the target. */
  draftId?: number;
}

/** A draft whose few seconds for undoing have yet to pass. */
export interface Leaving {
  draft: DraftDto;
  isHeld: boolean;
}

interface Host {
  open: (opening: Opening) => void;
  leaving: Leaving[];
}

const HostContext = createContext<Host>({ open: () => undefined, leaving: [] });

export const useComposer = () => use(HostContext);

export function ComposerHost({ children }: { children: ReactNode }) {
  const [opening, open] = useState<Opening>();
  const [leaving, setLeaving] = useState<Leaving[]>([]);
  const host = useMemo(() => ({ open, leaving }), [leaving]);
  return (
    <HostContext value={host}>
      {children}
      {opening && (
        <Composer
          {...opening}
          onClose={() => open(undefined)}
          onSend={(one) => setLeaving((all) => [...all, one])}
        />
      )}
      {leaving.length > 0 && (
        <SendingBars
          leaving={leaving}
          onUndo={open}
          onEnd={(id) => setLeaving((all) => all.filter(({ draft }) => draft.id !== id))}
        />
      )}
    </HostContext>
  );
}
