import { fieldsIn } from '@firstday/backend/template-fields';
import { Button } from '@mui/material';
import { useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { type Callee, dialled } from '../../ui/callee';
import { FormDialog } from '../../ui/form/FormDialog';
import { LongInput } from '../../ui/form/inputs/LongInput';
import { Notice } from '../../ui/Notice';
import { unlogged } from '../../ui/unlogged';
import { TemplatePicker } from '../templates/TemplatePicker';

interface Props {
  callee: Callee;
  /** What the message starts as. */
  text?: string;
  onClose: () => void;
}

/** Android reads the body after `?`, and iOS after `&`. */
const smsLink = (phone: string, body: string) =>
  `sms:${dialled(phone)}?&${String(new URLSearchParams({ body })).replaceAll('+', '%20')}`;

const useText = () => ((useWatch({ name: 'text' }) as string | null) ?? '').trim();

export function TextDialog({ callee: given, text, onClose }: Props) {
  // The button that opened it may go on to stand for someone else.
  const [callee] = useState(given);
  return (
    <FormDialog
      title={`Text ${callee.name}`}
      intro={`This opens your phone’s messages, for you to send to ${callee.phone ?? ''}.`}
      defaultValues={{ text }}
      failure="Failed to open the message"
      buttons={<OpenButton callee={callee} onClose={onClose} />}
      // Its button is a link, which is all that a phone lets open another app.
      submit={() => Promise.resolve()}
      onClose={onClose}
    >
      <TextInputs callee={callee} />
    </FormDialog>
  );
}

function TextInputs({ callee: { type, id } }: { callee: Callee }) {
  const { setValue } = useFormContext();
  const missing = fieldsIn(useText());
  return (
    <>
      <div>
        <TemplatePicker
          about={{ type, id }}
          channel="text"
          onPick={({ body }) => setValue('text', body, { shouldDirty: true })}
        />
      </div>
      <LongInput source="text" label="Message" minRows={4} />
      {missing.length > 0 && (
        <Notice severity="warning" role="status">
          There is no value for {missing.map((field) => `{{${field}}}`).join(' or ')}. Type over it
          or delete it first.
        </Notice>
      )}
    </>
  );
}

function OpenButton({ callee, onClose }: Props) {
  const text = useText();
  const isReady = text !== '' && fieldsIn(text).length === 0;
  return (
    <Button
      variant="contained"
      color="secondary"
      disabled={!isReady}
      href={isReady ? smsLink(callee.phone ?? '', text) : undefined}
      onClick={() => {
        unlogged.add({ callee, text });
        onClose();
      }}
    >
      Open in Messages
    </Button>
  );
}
