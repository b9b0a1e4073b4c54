import { Box, Checkbox, FormControlLabel, Typography } from '@mui/material';
import { useInput } from 'react-admin';
import { LoadFailure } from '../../ui/LoadFailure';
import { SecondaryText } from '../../ui/SecondaryText';
import { backgroundOf, useRunnersUp } from './runners-up';

/** Ticks those whom a claim brings back. Its value is the candidates who are not ticked. */
export function RunnersUpInput({ source, roleId }: { source: string; roleId: number }) {
  const { data, error, refetch } = useRunnersUp(roleId);
  const { field } = useInput({ source });
  const leftOut = (field.value || []) as number[];
  const toggle = (id: number) =>
    field.onChange(leftOut.includes(id) ? leftOut.filter((one) => one !== id) : [...leftOut, id]);
  return (
    <Box component="fieldset" sx={{ m: 0, p: 0, border: 0, minWidth: 0 }}>
      <Typography component="legend" sx={{ p: 0, fontSize: '0.8125rem', fontWeight: 600 }}>
        Runners-up to bring back
      </Typography>
      {error && <LoadFailure error={error} retry={refetch} />}
      {data?.map((person) => (
        <FormControlLabel
          key={person.candidateId}
          sx={{ display: 'flex', mr: 0, my: 0.75 }}
          control={
            <Checkbox
              checked={!leftOut.includes(person.candidateId)}
              onChange={() => toggle(person.candidateId)}
            />
          }
          label={
            <>
              {person.fullName}
              <Typography
                component="span"
                variant="body2"
                color="textSecondary"
                sx={{ display: 'block' }}
              >
                {backgroundOf(person)}
                {person.hasMailWaiting && ' · Coming back stops their turn-down email'}
              </Typography>
            </>
          }
        />
      ))}
      {data && (
        <SecondaryText>
          {data.length > 0
            ? 'They go on Today to be rung, and none is emailed. Any who were turned down stay out of the portal until you present them again.'
            : 'There are none. Someone whom the client rejected, or who withdrew, declined an offer or is not free, does not come back.'}
        </SecondaryText>
      )}
    </Box>
  );
}
