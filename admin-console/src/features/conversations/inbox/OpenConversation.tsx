import type { ConversationDto } from '@firstday/backend/api';
import { sentenceCase } from '@firstday/backend/text';
import { Card, Stack, Typography } from '@mui/material';
import { useRecords } from '../../../api/records';
import { LoadFailure } from '../../../ui/LoadFailure';
import { Notice } from '../../../ui/Notice';
import { Placeholder } from '../../../ui/Placeholder';
import { RecordLink } from '../../../ui/RecordLink';
import { SecondaryText } from '../../../ui/SecondaryText';
import { useComposer } from '../../../ui/useComposer';
import { AddToRole } from '../../pipeline/AddToRole';
import { ABOUT_RESOURCES, subjectOf } from '../queries';
import { Thread } from '../thread/Thread';
import { ThreadActions } from '../thread/ThreadActions';
import { useDone } from '../useDone';
import { StrangerActions } from './StrangerActions';
import { useKeys } from '../../../ui/useKeys';

interface Props {
  id: number;
  onDone: (before: ConversationDto) => void;
  onDeleted: () => void;
}

export function OpenConversation({ id, ...props }: Props) {
  // As a list, since a colleague may delete it, and that is no error.
  const { data, error, refetch } = useRecords(
    'conversations',
    { filter: { id } },
    { placeholderData: undefined },
  );
  const conversation = data?.[0];
  const { open } = useComposer();
  const done = useDone(props.onDone);
  useKeys({
    r: () => conversation && open({ target: { type: 'conversation', id } }),
    e: () => conversation?.awaitingSince && done.mutate(conversation),
  });
  if (!data) return error ? <LoadFailure error={error} retry={refetch} /> : <Placeholder />;
  if (!conversation)
    return <Notice severity="info">That conversation does not exist or has been removed.</Notice>;
  const { about } = conversation;
  return (
    <Card component="section" aria-label="Conversation" sx={{ p: { xs: 1.5, md: 2.25 } }}>
      <Stack spacing={1.5}>
        <div>
          <Typography variant="h2" sx={{ fontSize: '1.0625rem' }}>
            {subjectOf(conversation)}
          </Typography>
          {about && (
            <SecondaryText>
              {sentenceCase(about.type)} ·{' '}
              <RecordLink resource={ABOUT_RESOURCES[about.type]} id={about.id}>
                {about.label}
              </RecordLink>{' '}
              {about.type === 'candidate' && <AddToRole candidateId={about.id} source="email" />}
            </SecondaryText>
          )}
        </div>
        <ThreadActions conversation={conversation} {...props} />
        {!about && <StrangerActions conversation={conversation} />}
        <Thread conversation={conversation} />
      </Stack>
    </Card>
  );
}
