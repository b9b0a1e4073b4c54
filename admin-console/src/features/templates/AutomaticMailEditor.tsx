import type { AutomaticMailDto, WordsDto } from '@firstday/backend/api';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { ActionForm } from '../../ui/form/ActionForm';
import { BesidePreview } from '../../ui/form/BesidePreview';
import { UnsavedGuard } from '../../ui/form/UnsavedGuard';
import { requiredText } from '../../ui/form/validators';
import { LoadFailure } from '../../ui/LoadFailure';
import { Page } from '../../ui/Page';
import { Placeholder } from '../../ui/Placeholder';
import { SecondaryText } from '../../ui/SecondaryText';
import { Tag } from '../../ui/Tag';
import { useAction } from '../../ui/useAction';
import { useToast } from '../../ui/useToast';
import { AutomaticMailPreview } from './AutomaticMailPreview';
import { FieldedInput } from './FieldedInput';

const BACK = { to: '/settings?tab=wording', label: 'Automatic email' };

export function AutomaticMailEditor() {
  const { slug = '' } = useParams();
  const navigate = useNavigate();
  const toast = useToast();
  const queryClient = useQueryClient();
  const [restores, setRestores] = useState(0);
  const queryKey = ['automatic-mail', slug];
  const { data, error, refetch } = useQuery({
    queryKey,
    queryFn: () => api.get('/api/admin/automatic-mail/{slug}', { path: { slug } }),
  });
  if (!data) {
    return (
      <Page title="Automatic email" back={BACK}>
        {error ? <LoadFailure error={error} retry={refetch} /> : <Placeholder />}
      </Page>
    );
  }
  const { name, sentWhen, fields, isReworded, updatedAt } = data;
  const { subject, heading, opening, closing } = data;

  async function save(words: WordsDto) {
    const body = { ...words, updatedAt };
    await api.put('/api/admin/automatic-mail/{slug}', { path: { slug }, body });
    toast.success('Wording saved');
    void navigate(BACK.to, { replace: true });
  }
  // A fresh form, or what was typed would be merged into the original.
  function startAfresh(restored: AutomaticMailDto) {
    queryClient.setQueryData(queryKey, restored);
    setRestores(restores + 1);
  }

  return (
    <Page
      title={name}
      badge={isReworded && <Tag tone="info">Reworded</Tag>}
      subtitle={`Sent when ${sentWhen}`}
      back={BACK}
      actions={
        isReworded && (
          <DialogButton
            dialog={(close) => <Restore mail={data} onRestored={startAfresh} onClose={close} />}
          >
            <RotateCcw /> Restore original
          </DialogButton>
        )
      }
    >
      <ActionForm<WordsDto>
        key={restores}
        defaultValues={{ subject, heading, opening, closing }}
        submit={save}
        failure="Failed to save the wording"
        label="Save wording"
        onCancel={() => void navigate(BACK.to)}
        frame={(form) => (
          <BesidePreview form={form}>
            <AutomaticMailPreview slug={slug} />
          </BesidePreview>
        )}
      >
        <UnsavedGuard />
        <FieldedInput
          source="subject"
          label="Subject"
          fields={fields}
          validate={requiredText('Subject is required')}
        />
        <FieldedInput
          source="heading"
          label="Heading"
          fields={fields}
          validate={requiredText('Heading is required')}
        />
        <FieldedInput
          source="opening"
          label="Opening"
          multiline
          minRows={5}
          fields={fields}
          validate={requiredText('Opening is required')}
          helperText="A blank line starts a paragraph."
        />
        <FieldedInput source="closing" label="Closing" multiline minRows={3} fields={fields} />
        <SecondaryText>
          Firstday adds any button, table of details and small print. Email that is already in the
          Outbox keeps its words.
        </SecondaryText>
      </ActionForm>
    </Page>
  );
}

interface RestoreProps {
  mail: AutomaticMailDto;
  onRestored: (mail: AutomaticMailDto) => void;
  onClose: () => void;
}

function Restore({ mail: { id: slug, updatedAt }, onRestored, onClose }: RestoreProps) {
  const restore = useAction(
    () =>
      api.post('/api/admin/automatic-mail/{slug}/restore', { path: { slug }, body: { updatedAt } }),
    {
      failure: 'Failed to restore the wording',
      success: 'Original wording restored',
      onDone(restored) {
        onClose();
        onRestored(restored);
      },
    },
  );
  return (
    <ConfirmDialog
      title="Restore the original wording?"
      label="Restore"
      action={restore}
      onClose={onClose}
    >
      <p>This email goes back to Firstday’s words. Your saved wording stays in Activity.</p>
    </ConfirmDialog>
  );
}
