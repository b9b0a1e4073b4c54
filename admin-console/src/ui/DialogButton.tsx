import { Button, type ButtonProps } from '@mui/material';
import { type ReactNode, useState } from 'react';

/** A button whose dialog exists only while it is open, so that it always starts afresh. */
export function DialogButton({
  dialog,
  ...button
}: ButtonProps & { dialog: (close: () => void) => ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)} />
      {isOpen && dialog(() => setOpen(false))}
    </>
  );
}
