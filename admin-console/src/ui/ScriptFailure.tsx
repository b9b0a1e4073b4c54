import { Button } from '@mui/material';
import { Notice } from './Notice';

/** A browser may remember that a script failed, so only a reload is sure to ask for it again. */
export const ScriptFailure = () => (
  <Notice
    severity="error"
    action={
      <Button size="small" onClick={() => location.reload()}>
        Reload
      </Button>
    }
  >
    This part of the console could not be loaded. Your connection may be down, or Firstday may have
    been updated.
  </Notice>
);
