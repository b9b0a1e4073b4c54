import { ABOUT_TYPES } from '@firstday/backend/about';
import type { TemplateDto } from '@firstday/backend/api';
import { LIMITS } from '@firstday/backend/limits';
import { TEMPLATE_FIELDS, type TemplateChannel } from '@firstday/backend/template-fields';
import { useState } from 'react';
import { CheckboxGroupInput } from 'react-admin';
import { useNavigate, useParams, useSearchParams } from 'react-router-dom';
import { api } from '../../api/http';
import { ActionForm } from '../../ui/form/ActionForm';
import { BesidePreview } from '../../ui/form/BesidePreview';
import { Input } from '../../ui/form/inputs/Input';
import { RichTextInput } from '../../ui/form/inputs/RichTextInput';
import { UnsavedGuard } from '../../ui/form/UnsavedGuard';
import { requiredText } from '../../ui/form/validators';
import { LoadFailure } from '../../ui/LoadFailure';
import { Notice } from '../../ui/Notice';
import { Page } from '../../ui/Page';
import { Placeholder } from '../../ui/Placeholder';
import { useCan } from '../../ui/useCan';
import { useToast } from '../../ui/useToast';
import { FieldedInput } from './FieldedInput';
import { InsertField } from './InsertField';
import { RECORD_KINDS } from './record-kinds';
import { TemplatePreview } from './TemplatePreview';
import { useTemplates } from './useTemplates';

type Values = Pick<TemplateDto, 'name' | 'subject' | 'body' | 'suits'>;

const BACK = { to: '/templates', label: 'Templates' };
const BLANK: Values = { name: '', subject: '', body: '', suits: [] };
const FIELDS = Object.entries(TEMPLATE_FIELDS).map(([name, label]) => ({ name, label }));
const KINDS = ABOUT_TYPES.map((id) => ({ id, name: `${RECORD_KINDS[id].label}s` }));
const LIKE_A_LABEL = {
  transform: 'none',
  color: 'text.primary',
  fontSize: '0.8125rem',
  fontWeight: 600,
};

/** At `new` it writes a template: for a `channel`, or as a copy `from` another. */
export function TemplateEditor() {
  const { id } = useParams();
  const [search] = useSearchParams();
  const { data, isFetching, error, refetch } = useTemplates();
  const sourceId = id === 'new' ? search.get('from') : id;
  const listed = data?.find((template) => String(template.id) === sourceId);
  // Kept, so that a colleague's deleting it does not take away what is typed here.
  const [source, setSource] = useState(listed);
  if (listed && listed !== source) setSource(listed);

  if (sourceId === null) {
    const channel = search.get('channel') === 'text' ? 'text' : 'email';
    const title = channel === 'text' ? 'New text template' : 'New email template';
    return <Editor title={title} channel={channel} values={BLANK} />;
  }
  if (!source) {
    return (
      <Page title="Template" back={BACK}>
        {isFetching && <Placeholder />}
        {!isFetching && error && <LoadFailure error={error} retry={refetch} />}
        {!isFetching && !error && (
          <Notice severity="error">That template does not exist or has been removed.</Notice>
        )}
      </Page>
    );
  }
  const { name, channel, subject, body, suits } = source;
  const values = { name, subject, body, suits };
  if (id !== 'new') {
    return (
      <Editor title={name} channel={channel} values={values} saved={listed} isGone={!listed} />
    );
  }
  const copy = { ...values, name: `Copy of ${name}`.slice(0, LIMITS.shortText) };
  return <Editor title="New template" channel={channel} values={copy} />;
}

interface EditorProps {
  title: string;
  channel: TemplateChannel;
  values: Values;
  saved?: TemplateDto;
  isGone?: boolean;
}

function Editor({ title, channel, values, saved, isGone }: EditorProps) {
  const navigate = useNavigate();
  const toast = useToast();
  const mayEditSequences = useCan('edit', 'sequences');
  const hasMessage = requiredText('Message is required');

  async function save(typed: Values) {
    await (saved
      ? api.put('/api/admin/templates/{id}', {
          path: { id: saved.id },
          body: { ...typed, updatedAt: saved.updatedAt },
        })
      : api.post('/api/admin/templates', { body: { ...typed, channel } }));
    toast.success('Template saved');
    void navigate(BACK.to, { replace: true });
  }

  return (
    <Page title={title} back={BACK}>
      <ActionForm<Values>
        defaultValues={values}
        submit={save}
        failure="Failed to save the template"
        label="Save template"
        onCancel={() => void navigate(BACK.to)}
        frame={(form) => (
          <BesidePreview form={form}>
            <TemplatePreview channel={channel} />
          </BesidePreview>
        )}
      >
        <UnsavedGuard />
        {isGone && (
          <Notice severity="warning" role="status">
            Someone has deleted this template. Saving adds it again.
          </Notice>
        )}
        {saved?.isInSequence && (
          <Notice severity="info">
            A sequence sends this template,{' '}
            {!mayEditSequences
              ? 'so only an admin or a recruiter can change it.'
              : 'so a change reaches everyone who is still to get it. A field with no value holds their email.'}
          </Notice>
        )}
        <Input source="name" label="Name" validate={requiredText('Name is required')} />
        {channel === 'email' ? (
          <>
            <FieldedInput
              source="subject"
              label="Subject"
              fields={FIELDS}
              validate={requiredText('Subject is required')}
            />
            <RichTextInput
              source="body"
              label="Message"
              minHeight={220}
              validate={hasMessage}
              tools={(insert) => <InsertField fields={FIELDS} into="Message" insert={insert} />}
            />
          </>
        ) : (
          <FieldedInput
            source="body"
            label="Message"
            multiline
            minRows={4}
            fields={FIELDS}
            validate={hasMessage}
          />
        )}
        <CheckboxGroupInput
          source="suits"
          label="Offer it first on"
          choices={KINDS}
          sx={{ '& .MuiFormLabel-root': LIKE_A_LABEL }}
          helperText="With none ticked, it suits every kind of record."
        />
      </ActionForm>
    </Page>
  );
}
