import { Button, Stack } from '@mui/material';
import { Notice } from '../../ui/Notice';
import type { Failure } from './useActs';

interface Props {
  failures: Failure[];
  at: number | null;
  dismiss: (id: number) => void;
  onShow: (id: number) => void;
}

/** Each stays until it is put right or dismissed, as several saves can fail together. */
export function Failures({ failures, at, dismiss, onShow }: Props) {
  if (failures.length === 0) return null;
  return (
    <Stack spacing={1} sx={{ mb: 2 }}>
      {failures.map(({ id, title, reason }) => (
        <Notice
          key={id}
          severity="error"
          action={
            <Button size="small" onClick={() => (id === at ? dismiss(id) : onShow(id))}>
              {id === at ? 'Dismiss' : 'Show them'}
            </Button>
          }
        >
          <strong>{title}.</strong> {reason}
        </Notice>
      ))}
    </Stack>
  );
}
