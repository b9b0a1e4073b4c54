import { dialogOnDemand } from '../../../ui/dialogOnDemand';
import { useKeys } from '../../../ui/useKeys';
import { Palette } from './Palette';

const ShortcutsDialog = dialogOnDemand(
  async () => (await import('./ShortcutsDialog')).ShortcutsDialog,
);

export type KeyboardDialog = 'palette' | 'shortcuts' | undefined;

interface Props {
  open: KeyboardDialog;
  onChange: (open: KeyboardDialog) => void;
}

/** The palette is in the first script, so that nothing typed after Ctrl-K is lost. */
export function KeyboardDialogs({ open, onChange }: Props) {
  const close = () => onChange(undefined);
  const showShortcuts = () => onChange('shortcuts');
  useKeys({ '?': showShortcuts });
  if (open === 'palette') return <Palette onClose={close} onShortcuts={showShortcuts} />;
  return open === 'shortcuts' && <ShortcutsDialog onClose={close} />;
}
