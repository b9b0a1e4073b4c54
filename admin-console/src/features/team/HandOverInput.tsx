import type { StaffDto } from '@firstday/backend/api';
import { describeWork, needsRecruiter } from '@firstday/backend/hand-over';
import type { AccessLevel } from '@firstday/backend/permissions';
import { Box, Typography } from '@mui/material';
import { ChoiceInput } from '../../ui/form/inputs/ChoiceInput';
import { LoadFailure } from '../../ui/LoadFailure';
import { useAssignees } from '../../ui/lookups';
import { Row } from '../../ui/Row';
import { Tag } from '../../ui/Tag';
import { Working } from '../../ui/Working';
import { useWork } from './useWork';

const NOBODY = 'nobody';

export interface HandOverValues {
  handOverTo?: number | typeof NOBODY;
}

/** Until a choice has been made, the work stays where it is. */
export const takerIn = ({ handOverTo }: HandOverValues) =>
  handOverTo === NOBODY ? null : (handOverTo ?? undefined);

const mustChoose = (value: unknown) => (value ? undefined : 'Choose a colleague, or nobody');

/** Shows what a member would leave behind, and asks who takes it. `level` is the one that they keep. */
export function HandOverInput({ member, level }: { member: StaffDto; level?: AccessLevel }) {
  const { data: work, error, refetch } = useWork(member.id, level);
  const takers = useAssignees(work && needsRecruiter(work) ? 'leads' : 'clients');
  if (error) return <LoadFailure error={error} retry={refetch} />;
  if (!work) return <Working label="Looking for open work…" />;
  const held = describeWork(work);
  if (held.length === 0) return null;
  return (
    <>
      <Box>
        <Typography sx={{ fontWeight: 600, mb: 0.75 }}>Work to hand over</Typography>
        <Row sx={{ gap: 0.75 }}>
          {held.map((words) => (
            <Tag key={words}>{words}</Tag>
          ))}
        </Row>
      </Box>
      <ChoiceInput
        source="handOverTo"
        label="Who takes it"
        choices={[
          ...takers.filter(({ id }) => id !== member.id),
          { id: NOBODY, name: 'Nobody: leave it unassigned' },
        ]}
        isRequired
        validate={mustChoose}
        helperText="Booked calls go to them too, if they are free. Finished work keeps its owner."
        shouldUnregister
      />
    </>
  );
}
