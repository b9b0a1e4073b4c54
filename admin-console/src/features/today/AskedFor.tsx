import type { AskedForDto } from '@firstday/backend/api';
import { labelOf, ROLE_FAMILIES } from '@firstday/backend/enquiry-options';
import { excerpt } from '@firstday/backend/text';
import { Box } from '@mui/material';

export function AskedFor({ asked }: { asked: AskedForDto | null }) {
  if (!asked) return null;
  const { kind, roles, message } = asked;
  const parts = [roles && labelOf(ROLE_FAMILIES, roles), message && `“${excerpt(message, 140)}”`];
  return (
    <Box sx={{ color: 'text.primary' }}>
      {kind === 'guide' ? 'Asked for the guide' : parts.filter(Boolean).join(': ')}
    </Box>
  );
}
