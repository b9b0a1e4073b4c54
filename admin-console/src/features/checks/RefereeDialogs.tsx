import type {
  AskRefereeDto,
  PhoneReferenceDto,
  RefereeDto,
  ResendToRefereeDto,
} from '@firstday/backend/api';
import { REFERENCE_QUESTION, REFERENCES, REHIRE, RELATIONSHIP } from '@firstday/backend/checks';
import { api } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { FlagInput } from '../../ui/form/inputs/FlagInput';
import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { LongInput } from '../../ui/form/inputs/LongInput';
import { OneOfInput } from '../../ui/form/inputs/OneOfInput';
import { isEmail, requiredText } from '../../ui/form/validators';
import { PhoneLink } from '../../ui/PhoneLink';
import { useToast } from '../../ui/useToast';
import { choicesIn, newsOf } from './words';

interface DialogProps {
  candidateId: number;
  onClose: () => void;
}

const NEEDS_EMAIL = [requiredText('Email is required'), isEmail];

function RefereeInputs({ needsEmail }: { needsEmail?: boolean }) {
  return (
    <>
      <Input
        source="fullName"
        label="Referee’s name"
        validate={requiredText('Name is required')}
        autoFocus
      />
      <InputRow>
        <OneOfInput source="relationship" label="Relationship" choices={choicesIn(RELATIONSHIP)} />
        <Input source="organisation" label="Organisation" />
      </InputRow>
      <InputRow>
        <Input source="email" type="email" validate={needsEmail ? NEEDS_EMAIL : isEmail} />
        <Input source="phone" type="tel" />
      </InputRow>
    </>
  );
}

export function AddRefereeDialog({ candidateId, onClose }: DialogProps) {
  const toast = useToast();
  async function ask(body: AskRefereeDto) {
    const path = { id: candidateId };
    toast.success(
      newsOf((await api.post('/api/admin/candidates/{id}/referees', { path, body })).mail),
    );
    onClose();
  }
  return (
    <FormDialog<AskRefereeDto>
      isRoomy
      title="Email a referee"
      intro="They are emailed a short form now, and one reminder. Have the candidate’s agreement first."
      label="Send request"
      busyLabel="Sending..."
      failure="Failed to add the referee"
      submit={ask}
      onClose={onClose}
    >
      <RefereeInputs needsEmail />
    </FormDialog>
  );
}

export function ResendDialog({ referee, onClose }: { referee: RefereeDto; onClose: () => void }) {
  const toast = useToast();
  async function resend(body: ResendToRefereeDto) {
    const path = { id: referee.id };
    toast.success(newsOf((await api.post('/api/admin/referees/{id}/resend', { path, body })).mail));
    onClose();
  }
  return (
    <FormDialog<ResendToRefereeDto>
      title={`Resend to ${referee.fullName}`}
      intro={`The link will work for another ${REFERENCES.linkDays} days. If you correct the address, the old link stops working.`}
      label="Send request"
      busyLabel="Sending..."
      failure="Failed to resend the request"
      defaultValues={{ email: referee.email }}
      submit={resend}
      onClose={onClose}
    >
      <Input source="email" type="email" validate={NEEDS_EMAIL} />
    </FormDialog>
  );
}

/** With no referee, it asks who they are too. */
export function PhoneReferenceDialog({
  candidateId,
  referee,
  onClose,
}: DialogProps & { referee?: RefereeDto }) {
  const toast = useToast();
  async function save(body: PhoneReferenceDto) {
    await (referee
      ? api.post('/api/admin/referees/{id}/reference', {
          path: { id: referee.id },
          body: body.reference,
        })
      : api.post('/api/admin/candidates/{id}/references', { path: { id: candidateId }, body }));
    toast.success('Reference recorded');
    onClose();
  }
  const question = (name: keyof typeof REFERENCE_QUESTION) => ({
    source: `reference.${name}`,
    label: REFERENCE_QUESTION[name],
  });
  const needed = requiredText('An answer is required');
  return (
    <FormDialog<PhoneReferenceDto>
      isRoomy
      title={referee ? `Reference from ${referee.fullName}` : 'Reference taken by phone'}
      intro={referee?.phone && <PhoneLink phone={referee.phone} />}
      label="Record reference"
      failure="Failed to record the reference"
      submit={save}
      onClose={onClose}
    >
      {!referee && <RefereeInputs />}
      <LongInput {...question('workedTogether')} minRows={2} validate={needed} />
      <LongInput {...question('strengths')} minRows={2} validate={needed} />
      <LongInput {...question('improvements')} minRows={2} />
      <OneOfInput {...question('wouldRehire')} choices={choicesIn(REHIRE)} />
      <LongInput {...question('comments')} minRows={2} />
      <FlagInput source="reference.mayBeShared" label="The referee lets the candidate read this" />
    </FormDialog>
  );
}
