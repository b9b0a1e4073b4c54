import type { CandidateDto, ConfirmResumeDto, ResumeDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Box, Button } from '@mui/material';
import { useState } from 'react';
import { api, fieldErrorsOf } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { ListInput } from '../../ui/form/inputs/ListInput';
import { OneOfInput } from '../../ui/form/inputs/OneOfInput';
import { WholeInput } from '../../ui/form/inputs/WholeInput';
import { isEmail, requiredText } from '../../ui/form/validators';
import { FeedLine } from '../../ui/list/FeedLine';
import { RecordLink } from '../../ui/RecordLink';
import { StatusTag } from '../../ui/StatusTag';
import { useAction } from '../../ui/useAction';
import { useToast } from '../../ui/useToast';
import { Skills } from '../candidates/Skills';
import { DeleteResume } from './DeleteResume';
import { ResumeLink } from './ResumeLink';
import { RESUME_STATUS, troubleWith } from './statuses';

const confirm = ({ id }: ResumeDto, person: ConfirmResumeDto) =>
  api.post('/api/admin/resumes/{id}/confirm', {
    path: { id },
    body: { ifNameDiffers: 'refuse', ...person },
  });
/** What was found, as the details to confirm. */
function detailsOf({ suggestions }: ResumeDto): ConfirmResumeDto {
  if (!suggestions) return { fullName: '' };
  const { fullName, email, phone, location, yearsExperience, licences } = suggestions;
  const skills = suggestions.skills.filter((skill) => !licences.includes(skill));
  return { fullName: fullName ?? '', email, phone, location, yearsExperience, skills, licences };
}

const confirmed = ({ waitsFor }: ResumeDto, { fullName }: CandidateDto) =>
  `${fullName} is in the ${waitsFor ? `pipeline for ${waitsFor.title}` : 'pool'}`;

/** A resume's lists are long, so they wrap. */
const LIST = {
  separator: ',',
  multiline: true,
  parse: (text: string) => text.split(/[,\n]/),
} as const;

const spaced = (list: string[] = []) => list.map((one, at) => (at > 0 ? ` ${one}` : one));

const WHO = [
  { id: 'rename', name: 'Yes: update their record' },
  { id: 'separate', name: 'No: add a new candidate' },
];

export function WaitingResume({ resume, isOnRole }: { resume: ResumeDto; isOnRole: boolean }) {
  const { suggestions, status, knownAs, hasOtherName, name, waitsFor } = resume;
  const accept = useAction(() => confirm(resume, detailsOf(resume)), {
    failure: 'Failed to add the candidate',
    success: (candidate) => confirmed(resume, candidate),
  });
  const { email, phone, location, yearsExperience, skills = [], licences = [] } = detailsOf(resume);
  const years =
    typeof yearsExperience === 'number' && `${count(yearsExperience, 'year')} of experience`;
  const detail = (
    <Box sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 0.5 }}>
      <div>
        {[email, phone, location, years].map((text) => text && `${text} · `)}
        <ResumeLink resume={resume} />
      </div>
      <Skills skills={[...licences, ...skills]} atMost={12} />
      {knownAs && (
        <div>
          This address is{' '}
          <RecordLink resource="candidates" id={knownAs.id}>
            {knownAs.fullName}
          </RecordLink>
          {hasOtherName
            ? '’s, but the name is not.'
            : '’s. Confirming gives them this resume and these details.'}
        </div>
      )}
      {waitsFor && !isOnRole && (
        <div>
          Confirming adds them to{' '}
          <RecordLink resource="roles" id={waitsFor.id}>
            {waitsFor.title}
          </RecordLink>
          .
        </div>
      )}
      {troubleWith(resume)}
    </Box>
  );
  return (
    <FeedLine
      title={suggestions?.fullName ?? (suggestions ? 'No name found' : name)}
      detail={detail}
    >
      {status !== 'read' && <StatusTag labels={RESUME_STATUS} value={status} />}
      {status === 'read' && suggestions?.fullName && !hasOtherName && (
        <Button
          size="small"
          aria-label={`Confirm ${suggestions.fullName}`}
          disabled={accept.isPending}
          onClick={() => accept.mutate()}
        >
          Confirm
        </Button>
      )}
      {suggestions && (
        <DialogButton
          size="small"
          {...(!hasOtherName && { variant: 'text' })}
          aria-label={hasOtherName ? `Check whose ${name} is` : `Edit the details of ${name}`}
          dialog={(close) => <Correct resume={resume} onClose={close} />}
        >
          {hasOtherName ? 'Check' : 'Edit'}
        </DialogButton>
      )}
      <DeleteResume resume={resume} />
    </FeedLine>
  );
}

function Correct({ resume, onClose }: { resume: ResumeDto; onClose: () => void }) {
  const toast = useToast();
  const details = detailsOf(resume);
  const [isInDoubt, setInDoubt] = useState(resume.hasOtherName);
  return (
    <FormDialog<ConfirmResumeDto>
      isRoomy
      title="Whose resume is this?"
      intro={<ResumeLink resume={resume} />}
      label="Confirm"
      failure="Failed to add the candidate"
      defaultValues={{
        ...details,
        skills: spaced(details.skills),
        licences: spaced(details.licences),
      }}
      submit={async (person) => {
        try {
          toast.success(confirmed(resume, await confirm(resume, person)));
        } catch (error) {
          if (fieldErrorsOf(error)?.ifNameDiffers) setInDoubt(true);
          throw error;
        }
        onClose();
      }}
      onClose={onClose}
    >
      <Input
        source="fullName"
        label="Full name"
        autoFocus
        validate={requiredText('Full name is required')}
      />
      <InputRow>
        <Input source="email" label="Email" type="email" validate={isEmail} />
        <Input source="phone" label="Phone" type="tel" />
      </InputRow>
      {isInDoubt && (
        <OneOfInput
          source="ifNameDiffers"
          label="Same person?"
          choices={WHO}
          helperText="A candidate with another name has this address."
        />
      )}
      <InputRow>
        <Input source="location" label="Location" />
        <WholeInput source="yearsExperience" label="Years of experience" min={0} />
      </InputRow>
      <ListInput source="skills" label="Skills" {...LIST} helperText="Separate them with commas." />
      <ListInput
        source="licences"
        label="Licences and tickets"
        {...LIST}
        helperText="They are added to the skills."
      />
    </FormDialog>
  );
}
