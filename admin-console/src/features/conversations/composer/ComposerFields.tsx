import type { About } from '@firstday/backend/about';
import type { BlankDraftDto } from '@firstday/backend/api';
import { Box, Button, Link } from '@mui/material';
import { Paperclip } from 'lucide-react';
import { useRef, useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { Link as RouterLink } from 'react-router-dom';
import { messageOf } from '../../../api/http';
import { Input } from '../../../ui/form/inputs/Input';
import { RichTextInput } from '../../../ui/form/inputs/RichTextInput';
import { Notice } from '../../../ui/Notice';
import { Row } from '../../../ui/Row';
import { SecondaryText } from '../../../ui/SecondaryText';
import { type FilledTemplate, TemplatePicker } from '../../templates/TemplatePicker';
import { Attachments } from '../Attachments';
import { useFileDrop } from '../useFileDrop';
import { AddressesInput } from './AddressesInput';
import { AutoSave } from './AutoSave';
import { type Content, contentOf, type DraftKeeping } from './useDraft';

interface Props {
  blank: BlankDraftDto;
  initial: Content;
  keeping: DraftKeeping;
  /** The record that templates are filled from. A stranger has none. */
  about: About | null;
}

export function ComposerFields({ blank, initial, keeping, about }: Props) {
  const { getValues, setValue, setFocus } = useFormContext<Content>();
  const [hasCc, setHasCc] = useState(initial.cc.length > 0);
  const [uploads, setUploads] = useState(0);
  const [fileProblem, setFileProblem] = useState<string>();
  const chooser = useRef<HTMLInputElement>(null);
  const lastTemplate = useRef<Partial<Content>>(keeping.draft ? {} : initial);
  const { draft } = keeping;
  const focus = initial.to.length === 0 ? 'to' : initial.subject ? 'html' : 'subject';

  function attach(files: File[]) {
    setFileProblem(undefined);
    for (const file of files) {
      setUploads((count) => count + 1);
      void keeping
        .attach(contentOf(getValues()), file)
        .catch((error: unknown) => setFileProblem(messageOf(error)))
        .finally(() => setUploads((count) => count - 1));
    }
  }
  const drop = useFileDrop(attach);

  /** A template takes the place of an untouched one, but never of what was typed. */
  function applyTemplate(template: FilledTemplate) {
    const { subject, html } = contentOf(getValues());
    const options = { shouldDirty: true, shouldValidate: true };
    const isSubjectFree = ['', blank.subject, lastTemplate.current.subject].includes(subject);
    if (!blank.replyToId && isSubjectFree && template.subject)
      setValue('subject', template.subject, options);
    setValue('html', (html === lastTemplate.current.html ? '' : html) + template.body, options);
    lastTemplate.current = { subject: template.subject, html: template.body };
    setTimeout(() => setFocus('html'));
  }

  return (
    <Box
      {...drop.props}
      sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1.5, ...drop.style }}
    >
      <Box sx={{ position: 'relative' }}>
        <AddressesInput
          source="to"
          label="To"
          suggestions={blank.suggestions}
          autoFocus={focus === 'to'}
        />
        {!hasCc && (
          <Link
            component="button"
            type="button"
            variant="body2"
            onClick={() => setHasCc(true)}
            sx={{ position: 'absolute', top: -4, right: 0, minHeight: 24 }}
          >
            Add Cc
          </Link>
        )}
      </Box>
      {hasCc && (
        <AddressesInput
          source="cc"
          label="Cc"
          suggestions={blank.suggestions}
          autoFocus={initial.cc.length === 0}
        />
      )}
      <Input source="subject" label="Subject" autoComplete="off" autoFocus={focus === 'subject'} />
      <RichTextInput source="html" label="Message" autoFocus={focus === 'html'} minHeight={150} />
      <SecondaryText>
        Signed {blank.signature.split('\n').filter(Boolean).join(' · ')}{' '}
        <Link
          component={RouterLink}
          to="/account"
          target="_blank"
          underline="always"
          aria-label="Change your signature"
        >
          Change
        </Link>
      </SecondaryText>
      <Attachments
        files={draft?.attachments ?? []}
        path={`/api/admin/drafts/${draft?.id ?? ''}`}
        onRemove={(id) =>
          void keeping.detach(id).catch((error: unknown) => setFileProblem(messageOf(error)))
        }
      />
      <Row>
        {about && <TemplatePicker about={about} channel="email" onPick={applyTemplate} />}
        <Button size="small" onClick={() => chooser.current?.click()}>
          <Paperclip /> {uploads > 0 ? 'Attaching...' : 'Attach'}
        </Button>
        <input
          ref={chooser}
          type="file"
          multiple
          hidden
          onChange={({ target }) => {
            attach([...(target.files ?? [])]);
            target.value = '';
          }}
        />
        <Box sx={{ ml: 'auto' }}>
          <AutoSave keeping={keeping} initial={initial} />
        </Box>
      </Row>
      {fileProblem && <Notice severity="error">{fileProblem}</Notice>}
    </Box>
  );
}
