import { ACCESS_LEVEL_NAMES, ACCESS_LEVELS, type AccessLevel } from '@firstday/backend/permissions';
import { Box } from '@mui/material';
import { RadioInput } from '../../ui/form/inputs/RadioInput';

const MEANINGS: Record<AccessLevel, string> = {
  admin: 'Everything, including Settings and the team.',
  recruiter: 'Leads, clients, proposals and hiring. No invoices, exports or erasure.',
  bookkeeper: 'Invoices, placements, clients and money reports. No leads, candidates or resumes.',
};

const CHOICES = ACCESS_LEVELS.map((id) => ({ id }));

const optionText = (id: AccessLevel, meaning: string) => (
  <>
    <strong>{ACCESS_LEVEL_NAMES[id]}</strong>{' '}
    <Box component="span" sx={{ display: 'block', typography: 'body2', color: 'text.secondary' }}>
      {meaning}
    </Box>
  </>
);

/** `admin` says what that level means, where it is not everything. */
export const AccessLevelInput = ({ admin = MEANINGS.admin }: { admin?: string }) => (
  <RadioInput
    source="role"
    label="Access level"
    choices={CHOICES}
    optionText={({ id }: { id: AccessLevel }) => optionText(id, { ...MEANINGS, admin }[id])}
    sx={{
      '& .MuiRadioGroup-root': { gap: 1.25, mt: 0.5 },
      '& .MuiFormControlLabel-root': { alignItems: 'start', mr: 0 },
      '& .MuiRadio-root': { py: 0.25 },
    }}
  />
);
