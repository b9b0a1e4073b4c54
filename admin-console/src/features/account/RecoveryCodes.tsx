import type { RecoveryCodesDto } from '@firstday/backend/api';
import { Box, Typography } from '@mui/material';
import { CopyButton } from '../../ui/CopyButton';
import { DoneDialog } from '../../ui/DoneDialog';

export const RecoveryCodes = ({
  recoveryCodes,
  onClose,
}: RecoveryCodesDto & { onClose: () => void }) => (
  <DoneDialog title="Save your recovery codes" onClose={onClose}>
    <Typography>
      If you lose your phone, each of these works once in place of a code. Keep them somewhere safe,
      as they are not shown again. Any older ones no longer work.
    </Typography>
    <Box
      component="pre"
      sx={{
        p: 2,
        borderRadius: 1,
        bgcolor: 'background.default',
        fontSize: '0.8125rem',
        lineHeight: 1.8,
        textAlign: 'center',
      }}
    >
      {recoveryCodes.join('\n')}
    </Box>
    <div>
      <CopyButton text={recoveryCodes.join('\n')} noun="Codes" />
    </div>
  </DoneDialog>
);
