import type { CreateProposalDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { useRef } from 'react';
import { useFormState, useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { messageOf } from '../../api/http';
import { useResource } from '../../api/records';
import { useToast } from '../../ui/useToast';
import { useSendProposal } from './useSendProposal';

type Intent = 'draft' | 'send';

/** The properties of an `ActionForm` that writes a proposal, and sends it if that was asked. */
export function useCreateProposal() {
  const toast = useToast();
  const send = useSendProposal();
  const navigate = useNavigate();
  const { create } = useResource('proposals');
  const intent = useRef<Intent>('draft');
  const isWritten = useRef(false);

  async function submit(values: CreateProposalDto) {
    // The form stays on screen until the next page has loaded.
    if (isWritten.current) return;
    const proposal = await create(values);
    isWritten.current = true;
    if (intent.current === 'draft') {
      toast.success('Proposal saved as draft');
      return navigate('/proposals');
    }
    try {
      if ((await send(proposal)) === 'queued') await navigate('/proposals');
    } catch (error) {
      toast.failure('Proposal saved but email failed to send', messageOf(error));
      await navigate(`/proposals/${proposal.id}/show`);
    }
  }

  return {
    submit,
    failure: 'Failed to create proposal',
    buttons: <Buttons onChoose={(chosen) => (intent.current = chosen)} />,
  };
}

/** The draft comes first, so that Enter in a field never mails the client by accident. */
function Buttons({ onChoose }: { onChoose: (intent: Intent) => void }) {
  const { isSubmitting } = useFormState();
  const [email, roleTitle] = useWatch<CreateProposalDto, ['contactEmail', 'roleTitle']>({
    name: ['contactEmail', 'roleTitle'],
  });
  return (
    <>
      <Button type="submit" disabled={isSubmitting} onClick={() => onChoose('draft')}>
        Save as Draft
      </Button>
      <Button
        type="submit"
        variant="contained"
        color="secondary"
        disabled={isSubmitting || !email || !roleTitle}
        onClick={() => onChoose('send')}
      >
        Send Proposal
      </Button>
    </>
  );
}
