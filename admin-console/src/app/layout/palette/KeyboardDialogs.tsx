import { useKeys } from '../../../ui/useKeys';
import { Palette } from './Palette';
import { ShortcutsDialog } from './ShortcutsDialog';

export type KeyboardDialog = 'palette' | 'shortcuts' | undefined;

interface Props {
  open: KeyboardDialog;
  onChange: (open: KeyboardDialog) => void;
}

/** Always mounted, so that its script has come before anything is typed after Ctrl-K. */
export function KeyboardDialogs({ open, onChange }: Props) {
  const close = () => onChange(undefined);
  const showShortcuts = () => onChange('shortcuts');
  useKeys({ '?': showShortcuts });
  if (open === 'palette') return <Palette onClose={close} onShortcuts={showShortcuts} />;
  return open === 'shortcuts' && <ShortcutsDialog onClose={close} />;
}
