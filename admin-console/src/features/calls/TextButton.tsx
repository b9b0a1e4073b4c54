import { type ButtonProps, useMediaQuery } from '@mui/material';
import { MessageSquareText } from 'lucide-react';
import type { Callee } from '../../ui/callee';
import { DialogButton } from '../../ui/DialogButton';
import { dialogOnDemand } from '../../ui/dialogOnDemand';
import { useIsNarrow } from '../../ui/useIsNarrow';

const TextDialog = dialogOnDemand(async () => (await import('./TextDialog')).TextDialog);

/** Only on a phone or a tablet, as few computers can send one. */
export function TextButton({
  callee,
  text,
  ...button
}: { callee: Callee; text?: string } & Pick<ButtonProps, 'size' | 'variant' | 'disabled'>) {
  const isNarrow = useIsNarrow();
  const isTouch = useMediaQuery('(pointer: coarse)', { noSsr: true });
  if (!callee.phone || !(isNarrow || isTouch)) return null;
  return (
    <DialogButton
      {...button}
      dialog={(close) => <TextDialog callee={callee} text={text} onClose={close} />}
    >
      <MessageSquareText /> Text
    </DialogButton>
  );
}
