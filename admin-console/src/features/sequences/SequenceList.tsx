import type { SequenceDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Button } from '@mui/material';
import { ListOrdered, Plus } from 'lucide-react';
import { Link } from 'react-router-dom';
import { Empty } from '../../ui/Empty';
import { Feed } from '../../ui/list/Feed';
import { FeedLine } from '../../ui/list/FeedLine';
import { LoadFailure } from '../../ui/LoadFailure';
import { Page } from '../../ui/Page';
import { Placeholder } from '../../ui/Placeholder';
import { RecordLink } from '../../ui/RecordLink';
import { Row } from '../../ui/Row';
import { Tag } from '../../ui/Tag';
import { useSequences } from './queries';
import { OnOrOff, SwitchButton } from './SwitchButton';
import { summaryOf } from './words';

function SequenceLine({ sequence }: { sequence: SequenceDto }) {
  const { id, name, steps, counts } = sequence;
  const figures = [
    count(steps.length, 'step'),
    counts.current > 0 && `${counts.current} in it now`,
    counts.ended > 0 && `${counts.responded} of ${counts.ended} responded`,
  ];
  return (
    <FeedLine
      title={
        <Row>
          <RecordLink resource="sequences" id={id}>
            {name}
          </RecordLink>
          <OnOrOff sequence={sequence} />
          {counts.held > 0 && sequence.isActive && <Tag tone="warning">{counts.held} held</Tag>}
        </Row>
      }
      detail={
        <>
          <div>{summaryOf(sequence)}</div>
          {figures.filter(Boolean).join(' · ')}
        </>
      }
    >
      <SwitchButton sequence={sequence} size="small" />
    </FeedLine>
  );
}

export function SequenceList() {
  const { data, error, refetch } = useSequences();
  return (
    <Page
      title="Sequences"
      subtitle="Timed emails and follow-ups that run in business hours, until the person responds."
      actions={
        <Button component={Link} to="/sequences/create" variant="contained" color="secondary">
          <Plus /> Add Sequence
        </Button>
      }
    >
      {error ? <LoadFailure error={error} retry={refetch} /> : !data && <Placeholder />}
      {data?.length === 0 && (
        <Empty
          Icon={ListOrdered}
          title="No sequences yet"
          text="Add one to keep in touch after a missed call or a request for the guide."
        />
      )}
      {Boolean(data?.length) && (
        <Feed>
          {data?.map((sequence) => (
            <SequenceLine key={sequence.id} sequence={sequence} />
          ))}
        </Feed>
      )}
    </Page>
  );
}
