/** The composer lives above the screens, so that Undo can reopen it after its row has gone. */
import { type ReactNode, useMemo, useState } from 'react';
import { dialogOnDemand } from '../../../ui/dialogOnDemand';
import { ComposerContext, type Leaving, type Opening } from '../../../ui/useComposer';

const Composer = dialogOnDemand(async () => (await import('./Composer')).Composer);
const SendingBars = dialogOnDemand(async () => (await import('./SendingBars')).SendingBars);

export function ComposerHost({ children }: { children: ReactNode }) {
  const [opening, open] = useState<Opening>();
  const [leaving, setLeaving] = useState<Leaving[]>([]);
  const host = useMemo(() => ({ open, leaving }), [leaving]);
  return (
    <ComposerContext value={host}>
      {children}
      {opening && (
        <Composer
          key={JSON.stringify(opening)}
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
    </ComposerContext>
  );
}
