import { Button, Dialog, DialogActions, DialogContent } from '@mui/material';
import { type ComponentType, useState } from 'react';
import { ScriptFailure } from './ScriptFailure';
import { scriptOf, useScript } from './useScript';

/** A dialog whose script is fetched when it is first opened, or sooner by its `load`. */
export function dialogOnDemand<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const script = scriptOf(load);
  function DialogOnDemand(props: Props & { onClose?: () => void }) {
    const { value: Loaded, hasFailed } = useScript(script);
    if (Loaded) return <Loaded {...props} />;
    return hasFailed && <FailureDialog onClose={props.onClose} />;
  }
  return Object.assign(DialogOnDemand, { load: script.load });
}

/** It can be closed, so that what was typed behind it can be saved before reloading. */
function FailureDialog({ onClose }: { onClose?: () => void }) {
  const [isOpen, setOpen] = useState(true);
  function close() {
    setOpen(false);
    onClose?.();
  }
  return (
    <Dialog open={isOpen} onClose={close} slotProps={{ paper: { 'aria-label': 'Not loaded' } }}>
      <DialogContent>
        <ScriptFailure />
      </DialogContent>
      <DialogActions sx={{ px: 3, pt: 0, pb: 3 }}>
        <Button onClick={close}>Close</Button>
      </DialogActions>
    </Dialog>
  );
}
