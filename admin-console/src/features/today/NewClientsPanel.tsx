import type { TodayDto } from '@firstday/backend/api';
import { colours } from '@firstday/backend/brand';
import { Box, Typography } from '@mui/material';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { SecondaryText } from '../../ui/SecondaryText';
import { Tag } from '../../ui/Tag';
import { ActiveRoles } from '../clients/ActiveRoles';
import { CreateProposalButton } from '../proposals/CreateProposalButton';
import { useTodayScope } from './scope';

interface Props {
  today: TodayDto;
}

export function NewClientsPanel({
  today: { newClients, newClientsTotal: total, newClientsLimit: limit },
}: Props) {
  const { scope } = useTodayScope();
  const room =
    total < limit
      ? `Room for ${limit - total} more`
      : total === limit
        ? 'The week is full'
        : `${total - limit} over the limit`;
  return (
    <Panel
      title="New clients this week"
      action={<Tag tone={total >= limit ? 'warning' : 'neutral'}>{room}</Tag>}
    >
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          gap: 0.5,
          mb: newClients.length > 0 ? 1.5 : 0,
        }}
      >
        <Typography
          variant="h4"
          component="p"
          sx={{ mr: 1.5 }}
        >{`${total.toLocaleString('en-AU')} of ${limit}`}</Typography>
        {Array.from({ length: limit }, (_, place) => (
          <Box
            key={place}
            sx={{
              flex: 1,
              height: 8,
              borderRadius: 4,
              bgcolor: place < total ? colours.primaryBright : colours.line,
            }}
          />
        ))}
      </Box>
      {scope !== 'everyone' && total > newClients.length && (
        <Box sx={{ mt: 1, mb: newClients.length > 0 ? 1 : 0 }}>
          <SecondaryText>The count is the whole agency’s.</SecondaryText>
        </Box>
      )}
      {newClients.map((client) => (
        <RelatedLine
          key={client.id}
          resource="clients"
          id={client.id}
          name={client.companyName}
          detail={client.roleTitle ?? client.contactName}
          end={
            client.activeRoles > 0 ? (
              <ActiveRoles client={client} />
            ) : (
              <CreateProposalButton client={client} size="small" />
            )
          }
        />
      ))}
    </Panel>
  );
}
