import { colours } from '@firstday/backend/brand';
import { Box, Button, ButtonBase, Card } from '@mui/material';
import { Link } from 'react-router-dom';
import { hairline } from '../../../ui/surfaces';
import { Tag } from '../../../ui/Tag';
import { ConversationSummary } from '../ConversationSummary';
import { correspondentOf, subjectOf } from '../queries';
import type { Inbox } from './useInbox';

interface Props {
  inbox: Inbox;
  openId?: number;
  /** A conversation opens beside the list, not in its place. */
  isBesideOpen: boolean;
}

export function InboxList({ inbox, openId, isBesideOpen }: Props) {
  const { view, query, list, showMore } = inbox;
  const { data = [], total = 0 } = list;
  return (
    <Card component="section" aria-label="Conversations">
      <Box
        component="ul"
        sx={{ m: 0, p: 0, listStyle: 'none', 'li + li': { borderTop: hairline } }}
      >
        {data.map((conversation) => {
          const { id, about, awaitingSince, assignedToName } = conversation;
          const tags = (
            <>
              {!about && <Tag tone="info">New contact</Tag>}
              {view === 'everything' && awaitingSince && <Tag tone="warning">Waiting</Tag>}
              {view === 'all' && assignedToName && <Tag>{assignedToName.split(/[ @]/)[0]}</Tag>}
            </>
          );
          return (
            <li key={id}>
              <ButtonBase
                component={Link}
                to={`/inbox/${id}/show${query}`}
                state={{ keepsPlace: isBesideOpen }}
                aria-current={id === openId}
                sx={{
                  display: 'flex',
                  px: 2,
                  py: 1.25,
                  ':hover': { bgcolor: colours.paper },
                  '&.Mui-focusVisible': { outlineOffset: -2 },
                  '&[aria-current=true]': {
                    bgcolor: colours.primarySoft,
                    boxShadow: `inset 3px 0 ${colours.primary}`,
                  },
                }}
              >
                <ConversationSummary
                  conversation={conversation}
                  title={correspondentOf(conversation)}
                  detail={subjectOf(conversation)}
                  tags={tags}
                />
              </ButtonBase>
            </li>
          );
        })}
      </Box>
      {total > data.length && (
        <Button
          variant="text"
          fullWidth
          onClick={showMore}
          sx={{ borderTop: hairline, borderRadius: 0 }}
        >
          Show more ({(total - data.length).toLocaleString('en-AU')})
        </Button>
      )}
    </Card>
  );
}
