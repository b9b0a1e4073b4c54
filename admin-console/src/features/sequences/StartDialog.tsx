import type { SequenceDto, StartedDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Link } from '@mui/material';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { Link as RouterLink } from 'react-router-dom';
import { api } from '../../api/http';
import { DoneDialog } from '../../ui/DoneDialog';
import { FormDialog } from '../../ui/form/FormDialog';
import { FlagInput } from '../../ui/form/inputs/FlagInput';
import { OneOfInput } from '../../ui/form/inputs/OneOfInput';
import { LoadFailure } from '../../ui/LoadFailure';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { SecondaryText } from '../../ui/SecondaryText';
import { useToast } from '../../ui/useToast';
import { useSequences } from './queries';
import { Steps } from './Steps';
import { UnseenReplies } from './UnseenReplies';
import { type Audience, STOPS } from './words';

export interface StartProps {
  type: Audience;
  ids: number[];
  /** For one person: the sequences that they have had before. */
  had?: number[];
  onStarted?: () => void;
}

interface Values {
  sequenceId: number;
  again?: boolean;
}

export function StartDialog({
  type,
  ids,
  had,
  onStarted,
  onClose,
}: StartProps & { onClose: () => void }) {
  const toast = useToast();
  const { data: sequences, error, refetch } = useSequences({ audience: type, isActive: true });
  const [outcome, setOutcome] = useState<StartedDto>();

  function finish() {
    onClose();
    onStarted?.();
  }

  async function start({ sequenceId: id, again }: Values) {
    const body = { ids, again: again === true };
    const done = await api.post('/api/admin/sequences/{id}/start', { path: { id }, body });
    const [first] = done.leftOut;
    if (first && ids.length === 1) throw new Error(first.reason);
    if (first) {
      setOutcome(done);
      return;
    }
    toast.success(ids.length === 1 ? 'Sequence started' : `Started for ${count(done.count, type)}`);
    finish();
  }

  if (outcome) {
    const { count: started, leftOut } = outcome;
    return (
      <DoneDialog
        title={started ? `Started for ${count(started, type)}` : 'Not started for anyone'}
        onClose={started ? finish : onClose}
      >
        <p>
          {count(leftOut.length, type)} {leftOut.length === 1 ? 'was' : 'were'} left out.
        </p>
        <div>
          {leftOut.map(({ id, fullName, reason }) => (
            <RelatedLine
              key={id}
              resource={`${type}s`}
              id={fullName ? id : null}
              name={fullName ?? `A deleted ${type}`}
              detail={reason}
            />
          ))}
        </div>
      </DoneDialog>
    );
  }
  if (!sequences && !error) return null;
  if (!sequences?.length) {
    return (
      <DoneDialog title="Start a sequence" onClose={onClose}>
        {error ? (
          <LoadFailure error={error} retry={refetch} />
        ) : (
          <p>
            No sequence for {type}s is turned on. Write one, or turn one on, under{' '}
            <Link component={RouterLink} to="/sequences" underline="always">
              Sequences
            </Link>
            .
          </p>
        )}
      </DoneDialog>
    );
  }
  return (
    <FormDialog<Values>
      title={had ? 'Start a sequence' : `Start a sequence for ${count(ids.length, type)}`}
      label="Start"
      busyLabel="Starting..."
      failure="The sequence was not started"
      defaultValues={{ sequenceId: sequences.length === 1 ? sequences[0]?.id : null }}
      submit={start}
      onClose={onClose}
    >
      <OneOfInput source="sequenceId" label="Sequence" choices={sequences} />
      <Chosen sequences={sequences} had={had} />
    </FormDialog>
  );
}

function Chosen({ sequences, had }: { sequences: SequenceDto[]; had?: number[] }) {
  const id = useWatch<Values, 'sequenceId'>({ name: 'sequenceId' });
  const sequence = sequences.find((one) => one.id === id);
  if (!sequence) return null;
  return (
    <>
      <Steps steps={sequence.steps} />
      <SecondaryText>
        Its emails come from you, in business hours. {STOPS[sequence.audience]}
      </SecondaryText>
      <UnseenReplies isFromMe />
      {(had?.includes(id) ?? sequence.counts.ended > 0) && (
        <FlagInput source="again" label="Even if they have had it before" />
      )}
    </>
  );
}
