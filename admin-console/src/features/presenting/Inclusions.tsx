import type { AvailableDto } from '@firstday/backend/api';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { Link } from '@mui/material';
import { FlagInput } from '../../ui/form/inputs/FlagInput';
import { Input } from '../../ui/form/inputs/Input';
import { SecondaryText } from '../../ui/SecondaryText';
import type { PresentValues } from './contents';

const LINE = {
  display: 'grid',
  gridTemplateColumns: { xs: '100%', sm: '190px minmax(0, 1fr)' },
  alignItems: 'center',
  columnGap: 1,
  minHeight: 40,
  overflowWrap: 'anywhere',
};

/** The switch beside it is its visible label. */
const namedOnly = (name: string) =>
  ({ label: false, slotProps: { htmlInput: { 'aria-label': name } } }) as const;

/** What goes with the pitch. */
export function Inclusions({ available }: { available: AvailableDto }) {
  const [includesPay, includesNotice] = useWatch<PresentValues, ['includesPay', 'includesNotice']>({
    name: ['includesPay', 'includesNotice'],
  });
  const { resume, resumeUrl, checks, email, phone, score } = available;
  const line = (
    source: keyof PresentValues,
    label: string,
    detail: ReactNode,
    missing?: string,
  ) => (
    <Box sx={LINE}>
      <FlagInput source={source} label={label} readOnly={!detail && missing !== undefined} />
      {missing === undefined ? detail : <SecondaryText>{detail || missing}</SecondaryText>}
    </Box>
  );
  return (
    <Box role="group" aria-labelledby="inclusions" sx={{ display: 'grid', gap: 0.75 }}>
      <Typography id="inclusions" sx={{ fontWeight: 600 }}>
        What goes with it
      </Typography>
      {line(
        'includesResume',
        'Resume',
        resumeUrl && (
          <>
            <Link href={resumeUrl} target="_blank" rel="noreferrer">
              {resume}
            </Link>
            , as they wrote it, with any contact details in it
          </>
        ),
        'They have none',
      )}
      {line(
        'includesPay',
        'Pay expectation',
        includesPay && <Input source="payExpectation" {...namedOnly('Pay that they expect')} />,
      )}
      {line(
        'includesNotice',
        'Notice',
        includesNotice && <Input source="notice" {...namedOnly('Notice that they need to give')} />,
      )}
      {line('includesChecks', 'Checks passed', checks.join(', '), 'None yet')}
      {line(
        'includesContactDetails',
        'Contact details',
        [phone, email].filter(Boolean).join(', '),
        'They have none',
      )}
      {line(
        'includesScore',
        'Score',
        score !== null && `${score}% match`,
        'Too little is known to give one',
      )}
    </Box>
  );
}
