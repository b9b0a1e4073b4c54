import { Box } from '@mui/material';
import { SecondaryText } from '../../ui/SecondaryText';
import { useEnrolmentsOf, useSequences } from './queries';
import type { Audience } from './words';

const and = new Intl.ListFormat('en-AU');

/** Warns that logging a missed call can set off email. */
export function AfterMissedCall({ type, id }: { type: Audience; id: number }) {
  const { data: sequences = [] } = useSequences({
    audience: type,
    startsOn: 'call_missed',
    isActive: true,
  });
  const { data: had } = useEnrolmentsOf(type, id);
  const names = sequences
    .filter((sequence) => had?.every(({ sequenceId }) => sequenceId !== sequence.id))
    .map(({ name }) => `“${name}”`);
  if (names.length === 0) return null;
  return (
    <Box sx={{ mt: 0.5 }}>
      <SecondaryText>
        Starts the {names.length === 1 ? 'sequence' : 'sequences'} {and.format(names)}, if they may
        be in one.
      </SecondaryText>
    </Box>
  );
}
