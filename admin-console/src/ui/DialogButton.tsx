import { Button, type ButtonProps } from '@mui/material';
import { Children, type ReactNode, use, useState } from 'react';
import { useRecordContext } from 'react-admin';
import { drafts } from '../auth/drafts';
import { DraftScope, useDraftName } from './form/DraftKeeper';

/**
 * A button whose dialog exists only while it is open, so that it always starts afresh. It opens by
 * itself if a session ended with something typed in it.
 */
export function DialogButton({
  dialog,
  ...button
}: ButtonProps & { dialog: (close: () => void) => ReactNode }) {
  const words = Children.toArray(button.children).filter((child) => typeof child === 'string');
  const own = `${useRecordContext<{ id: number }>()?.id ?? ''}[${button['aria-label'] ?? words.join('')}]`;
  const scope = `${use(DraftScope)} ${own}`;
  const draftName = useDraftName(own);
  const [isOpen, setOpen] = useState(() => drafts.existWithin(draftName));
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)} />
      {isOpen && <DraftScope value={scope}>{dialog(() => setOpen(false))}</DraftScope>}
    </>
  );
}
