import type { PresentationDto, SharedDto } from '@firstday/backend/api';
import { colours } from '@firstday/backend/brand';
import { CONSENT, CONSENTS } from '@firstday/backend/shortlists';
import { firstNameOf } from '@firstday/backend/text';
import { Box, Button } from '@mui/material';
import { useRef, useState } from 'react';
import { useFormState } from 'react-hook-form';
import { useLocation, useNavigate } from 'react-router-dom';
import { api } from '../../api/http';
import { ActionForm } from '../../ui/form/ActionForm';
import { BesidePreview } from '../../ui/form/BesidePreview';
import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { ListInput } from '../../ui/form/inputs/ListInput';
import { LongInput } from '../../ui/form/inputs/LongInput';
import { RadioInput } from '../../ui/form/inputs/RadioInput';
import { WholeInput } from '../../ui/form/inputs/WholeInput';
import { UnsavedGuard } from '../../ui/form/UnsavedGuard';
import { requiredText } from '../../ui/form/validators';
import { Facts } from '../../ui/record/Facts';
import { SecondaryText } from '../../ui/SecondaryText';
import { formatDateTime } from '../../ui/time';
import { useToast } from '../../ui/useToast';
import { rolePath } from '../roles/paths';
import { HeldLinks } from '../shortlists/HeldLinks';
import { ClientPreview } from './ClientPreview';
import { contentsOf, type PresentationPath, type PresentValues } from './contents';
import { Inclusions } from './Inclusions';

interface PresentFormProps {
  path: PresentationPath;
  presentation: PresentationDto;
  client: string;
}

export function PresentForm({ path, presentation, client }: PresentFormProps) {
  const toast = useToast();
  const navigate = useNavigate();
  const isDraft = useRef(false);
  const [held, setHeld] = useState<SharedDto['links']>();
  const { available, candidateName: name, sharedAt, updatedAt, consentedAt } = presentation;
  const { from, onward = from } = (useLocation().state ?? {}) as { from?: string; onward?: string };
  const leave = () =>
    void navigate((isDraft.current ? from : onward) ?? rolePath(path.id, 'shortlist'), {
      replace: true,
    });

  async function save(values: PresentValues) {
    const { shared } = await api.put('/api/admin/job-roles/{id}/presentations/{candidateId}', {
      path,
      body: { ...contentsOf(values), consent: values.consent, shares: !isDraft.current, updatedAt },
    });
    if (shared?.links[0]?.delivery === 'held') {
      setHeld(shared.links);
      return;
    }
    if (shared?.count) toast.success(`${name} presented`, `${client} is being emailed a link.`);
    else
      toast.success(isDraft.current ? 'Saved. Nothing was sent' : `Saved. ${client} sees it now`);
    leave();
  }

  return (
    <ActionForm<PresentValues>
      failure="Failed to save the presentation"
      defaultValues={{
        ...presentation,
        includesPay: presentation.payExpectation !== null,
        includesNotice: presentation.notice !== null,
        payExpectation: presentation.payExpectation ?? available.payExpectation,
        notice: presentation.notice ?? available.notice,
      }}
      submit={save}
      buttons={
        <Buttons
          label={sharedAt ? 'Update what the client sees' : 'Present to client'}
          hasDraft={!sharedAt}
          onPress={(draft) => (isDraft.current = draft)}
        />
      }
      frame={(form) => (
        <BesidePreview form={form}>
          <ClientPreview path={path} client={client} />
        </BesidePreview>
      )}
    >
      <UnsavedGuard />
      {held && <HeldLinks links={held} onClose={leave} />}
      <LongInput
        source="pitch"
        label="Why they are worth meeting"
        minRows={5}
        validate={requiredText('Say why they are worth meeting')}
        helperText={
          !updatedAt && presentation.pitch
            ? 'Started from your screening notes. Take out anything that the client should not read.'
            : false
        }
      />
      <ScreeningNotes notes={presentation.screeningNotes} />
      <InputRow>
        <Input source="location" label="Location" />
        <WholeInput source="yearsExperience" label="Years of experience" min={0} />
      </InputRow>
      <ListInput source="skills" separator="," label="Skills, separated by commas" />
      <Inclusions available={available} />
      <RadioInput
        source="consent"
        label={`How did ${firstNameOf(name)} agree to be put forward to ${client}?`}
        choices={CONSENTS.map((id) => ({ id, name: CONSENT[id] }))}
        sx={{ '.MuiFormGroup-root': { flexDirection: 'row' } }}
      />
      {consentedAt && (
        <SecondaryText>
          Recorded by {presentation.consentTakenByName} on {formatDateTime(consentedAt)}.
        </SecondaryText>
      )}
    </ActionForm>
  );
}

function Buttons({
  label,
  hasDraft,
  onPress,
}: {
  label: string;
  hasDraft: boolean;
  onPress: (isDraft: boolean) => unknown;
}) {
  const { isSubmitting } = useFormState();
  // Enter in a field presses the first, which must not be the one that sends.
  return (
    <>
      {hasDraft && (
        <Button type="submit" disabled={isSubmitting} onClick={() => onPress(true)}>
          Save for later
        </Button>
      )}
      <Button
        type="submit"
        variant="contained"
        color="secondary"
        disabled={isSubmitting}
        onClick={() => onPress(false)}
      >
        {label}
      </Button>
    </>
  );
}

function ScreeningNotes({ notes }: { notes: PresentationDto['screeningNotes'] }) {
  if (notes.length === 0) return null;
  return (
    <Box
      component="details"
      sx={{
        p: 1.25,
        borderRadius: 1,
        bgcolor: colours.sand,
        summary: { cursor: 'pointer', fontWeight: 600 },
      }}
    >
      <summary>Your screening notes, which the client does not see</summary>
      <Box sx={{ mt: 1 }}>
        <Facts facts={notes.map(({ label, value }) => [label, value])} />
      </Box>
    </Box>
  );
}
