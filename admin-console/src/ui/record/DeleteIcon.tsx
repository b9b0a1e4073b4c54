import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../DialogButton';

interface DeleteIconProps {
  name: string;
  /** For a card or a table row. */
  isSmall?: boolean;
  dialog: (close: () => void) => ReactNode;
}

export function DeleteIcon({ name, isSmall, dialog }: DeleteIconProps) {
  return (
    <DialogButton
      aria-label={`Delete ${name}`}
      {...(isSmall && { size: 'small', variant: 'text' })}
      sx={{ color: 'text.secondary', ':hover': { color: 'error.main' } }}
      dialog={dialog}
    >
      <Trash2 />
    </DialogButton>
  );
}
