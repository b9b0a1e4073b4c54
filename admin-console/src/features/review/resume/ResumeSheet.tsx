import type { ReviewDto } from '@firstday/backend/api';
import { Box, Button, Dialog, DialogActions } from '@mui/material';
import { FileText } from 'lucide-react';
import { useState } from 'react';
import { hairline } from '../../../ui/surfaces';
import { ResumeViewer } from './ResumeViewer';

/** With no room beside a phone screen, the resume opens over it, so that the place in the script is kept. */
export function ResumeSheet({ review }: { review: ReviewDto }) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button variant="text" onClick={() => setOpen(true)} sx={{ flex: 'none' }}>
        <FileText /> Resume
      </Button>
      {isOpen && (
        <Dialog
          open
          fullScreen
          onClose={close}
          slotProps={{
            paper: { 'aria-label': `${review.application.fullName}’s resume` },
          }}
        >
          <Box tabIndex={0} sx={{ flex: 1, p: 1, overflowY: 'auto' }}>
            <ResumeViewer review={review} />
          </Box>
          <DialogActions sx={{ p: 1.5, borderTop: hairline }}>
            <Button fullWidth onClick={close} sx={{ minHeight: 46 }}>
              Back to the phone screen
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}
