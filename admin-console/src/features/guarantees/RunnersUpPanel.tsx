import { STAGE } from '@firstday/backend/pipeline';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { LoadFailure } from '../../ui/LoadFailure';
import { PhoneLink } from '../../ui/PhoneLink';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { StatusTag } from '../../ui/StatusTag';
import { reviewPath } from '../review/address';
import { backgroundOf, useRunnersUp } from './runners-up';

/** Those whom a role's claim brought back, and where each has got to since. */
export function RunnersUpPanel({ roleId }: { roleId: number }) {
  const { data = [], error, refetch } = useRunnersUp(roleId);
  if (data.length === 0 && !error) return null;
  return (
    <Panel title="Runners-up">
      {error && <LoadFailure error={error} retry={refetch} />}
      {data.map((person) => {
        const { candidateId: id, applicationId, fullName: name, phone, stage } = person;
        return (
          <RelatedLine
            key={id}
            resource="candidates"
            id={id}
            name={name}
            detail={
              <>
                {backgroundOf(person)}
                {phone && ' · '}
                {phone && (
                  <PhoneLink phone={phone} callee={{ type: 'candidate', id, name, phone }} />
                )}
              </>
            }
            end={
              <>
                <StatusTag labels={STAGE} value={stage} />
                <Button
                  size="small"
                  component={Link}
                  to={reviewPath(roleId, { stage, at: applicationId })}
                  aria-label={`Open ${name} in the pipeline`}
                >
                  Open
                </Button>
              </>
            }
          />
        );
      })}
    </Panel>
  );
}
