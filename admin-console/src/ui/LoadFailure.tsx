import { Button } from '@mui/material';
import { messageOf } from '../api/http';
import { Notice } from './Notice';

export function LoadFailure({ error, retry }: { error: unknown; retry: () => unknown }) {
  return (
    <Notice
      severity="error"
      action={
        <Button size="small" onClick={() => void retry()}>
          Try again
        </Button>
      }
    >
      {messageOf(error)}
    </Notice>
  );
}
