import type { About } from '@firstday/backend/about';
import type { BlankDraftDto, DraftDto } from '@firstday/backend/api';
import { Box, Button, IconButton } from '@mui/material';
import { Clock, Send, Trash2 } from 'lucide-react';
import { type KeyboardEvent, type RefObject, useImperativeHandle, useState } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';
import { messageOf } from '../../../api/http';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import { ActionForm } from '../../../ui/form/ActionForm';
import { useBusiness } from '../../../ui/lookups';
import { formatDateTime } from '../../../ui/time';
import { useAction, useReload } from '../../../ui/useAction';
import type { Leaving, Target } from '../../../ui/useComposer';
import { useToast } from '../../../ui/useToast';
import { fromWallTime } from '../../../ui/wall-time';
import { ComposerFields } from './ComposerFields';
import { ComposerWarnings } from './ComposerWarnings';
import { MailMeanwhile } from './MailMeanwhile';
import { nextMorning, SendLater } from './SendLater';
import { type Content, contentOf, type DraftKeeping, useDraft } from './useDraft';

export interface Start {
  blank: BlankDraftDto;
  draft?: DraftDto;
  about: About | null;
  initial: Content;
}

interface Props {
  target: Target;
  start: Start;
  /** Set to what closing the dialog must do. */
  leave: RefObject<(() => void) | null>;
  onClose: () => void;
  onSend: (leaving: Leaving) => void;
}

type Values = Content & { sendAt?: string };

/** However long the message grows. */
const BUTTONS_IN_VIEW = {
  'div:has(> [type=submit])': {
    position: 'sticky',
    zIndex: 1,
    bottom: 0,
    mt: -1,
    pt: 1.5,
    pb: 2,
    bgcolor: 'background.paper',
  },
  'input, button, [role=textbox]': { scrollMarginBottom: 80 },
};

/** Only Ctrl+Enter sends. Enter in the subject would send half a message. */
function onKeyDown(event: KeyboardEvent) {
  if (event.key !== 'Enter' || !(event.target instanceof HTMLElement)) return;
  const form = event.target.closest('form');
  if (event.ctrlKey || event.metaKey) {
    // An address that is still being typed is added on leaving its input.
    event.target.blur();
    setTimeout(() => form?.requestSubmit());
  }
  if (event.target instanceof HTMLInputElement) event.preventDefault();
}

export function ComposerForm({ target, start, leave, onClose, onSend }: Props) {
  const { blank, initial, about } = start;
  const toast = useToast();
  const keeping = useDraft(target, blank.replyToId, start.draft);
  const [isLater, setLater] = useState(false);

  async function send({ sendAt, ...values }: Values) {
    const time = isLater && sendAt ? fromWallTime(sendAt) : undefined;
    const draft = await keeping.send(contentOf(values), time);
    if (time) toast.success(`It will be sent on ${formatDateTime(time)}`);
    else onSend({ draft, isHeld: blank.isHeld });
    onClose();
  }

  return (
    <Box onKeyDown={onKeyDown} sx={BUTTONS_IN_VIEW}>
      <ActionForm<Values>
        defaultValues={initial}
        submit={send}
        failure="The email was not sent"
        buttons={<Buttons {...{ keeping, start, leave, isLater, setLater, onClose }} />}
      >
        <ComposerFields {...{ blank, initial, keeping, about }} />
        <ComposerWarnings blank={blank} />
        <MailMeanwhile target={target} />
        {isLater && <SendLater />}
      </ActionForm>
    </Box>
  );
}

interface ButtonsProps extends Pick<Props, 'start' | 'leave' | 'onClose'> {
  keeping: DraftKeeping;
  isLater: boolean;
  setLater: (isLater: boolean) => void;
}

function Buttons({ keeping, start, leave, isLater, setLater, onClose }: ButtonsProps) {
  const toast = useToast();
  const reload = useReload();
  const { getValues, setValue } = useFormContext<Values>();
  const { isSubmitting } = useFormState();
  const opensAt = useBusiness().data?.opensAt;
  const [isDiscarding, setDiscarding] = useState(false);
  const [unsaved, setUnsaved] = useState<Error>();
  const discard = useAction(() => keeping.discard(), {
    failure: 'Failed to discard the draft',
    onDone: onClose,
  });

  function isBlank() {
    const { subject, html } = contentOf(getValues());
    return (
      !html && ['', start.blank.subject].includes(subject) && !keeping.draft?.attachments.length
    );
  }

  useImperativeHandle(leave, () => () => {
    const isKept = !isBlank();
    void (isKept ? keeping.save(contentOf(getValues())) : keeping.discard()).then(
      () => {
        if (isKept) toast.success('Draft saved');
        onClose();
        return reload();
      },
      (error: unknown) => setUnsaved(new Error(messageOf(error))),
    );
  });

  function toggleLater() {
    if (!getValues('sendAt')) setValue('sendAt', nextMorning(opensAt));
    setLater(!isLater);
  }

  return (
    <>
      <IconButton
        aria-label="Discard draft"
        onClick={() => (isBlank() ? discard.mutate() : setDiscarding(true))}
        sx={{ mr: 'auto', ml: -1 }}
      >
        <Trash2 />
      </IconButton>
      <Button onClick={toggleLater}>
        {!isLater && <Clock />} {isLater ? 'Send now instead' : 'Send later'}
      </Button>
      <Button
        type="submit"
        variant="contained"
        color="secondary"
        disabled={isSubmitting}
        aria-keyshortcuts="Control+Enter Meta+Enter"
      >
        {isLater ? <Clock /> : <Send />} {isLater ? 'Schedule' : 'Send'}
      </Button>
      {unsaved && (
        <ConfirmDialog
          title="The draft was not saved"
          label="Close without saving"
          cancelLabel="Keep writing"
          isDestructive
          action={{ mutate: onClose, isPending: false, error: unsaved }}
          onClose={() => setUnsaved(undefined)}
        >
          <p>If you close now, your latest changes will be lost.</p>
        </ConfirmDialog>
      )}
      {isDiscarding && (
        <ConfirmDialog
          title="Discard this draft?"
          label="Discard"
          cancelLabel="Keep writing"
          isDestructive
          action={discard}
          onClose={() => setDiscarding(false)}
        >
          <p>What you have written will be lost.</p>
        </ConfirmDialog>
      )}
    </>
  );
}
