import type { DeletedRecordDto } from '@firstday/backend/api';
import { Button, type ButtonProps } from '@mui/material';
import { Undo2 } from 'lucide-react';
import { DialogButton } from '../DialogButton';
import { MergeOnRestoreDialog } from './MergeOnRestoreDialog';
import { useRestoreEntry } from './useRestoreEntry';

type Props = Pick<ButtonProps, 'size' | 'variant' | 'color'> & { entry: DeletedRecordDto };

export function RestoreButton({ entry, ...look }: Props) {
  const restore = useRestoreEntry(entry);
  const { addressHolder: holder } = entry;
  const button = {
    ...look,
    'aria-label': `Restore ${entry.name}`,
    children: [<Undo2 key="icon" />, 'Restore'],
  };
  return holder ? (
    <DialogButton
      {...button}
      dialog={(close) => <MergeOnRestoreDialog entry={entry} holder={holder} onClose={close} />}
    />
  ) : (
    <Button {...button} disabled={restore.isPending} onClick={() => restore.mutate()} />
  );
}
