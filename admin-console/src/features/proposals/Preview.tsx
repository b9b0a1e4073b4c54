import type { ClauseDto, CreateProposalDto, ProposalDocumentDto } from '@firstday/backend/api';
import { colours, fonts } from '@firstday/backend/brand';
import { formatCalendarDate } from '@firstday/backend/dates';
import { formatMoney, formatMoneyExact } from '@firstday/backend/money';
import { clientLinesOf } from '@firstday/backend/parties';
import { Box, Button, Stack, Typography } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { api, messageOf } from '../../api/http';
import { Notice } from '../../ui/Notice';
import { Facts } from '../../ui/record/Facts';
import { Panel } from '../../ui/record/Panel';
import { SecondaryText } from '../../ui/SecondaryText';
import { useDebounced } from '../../ui/useDebounced';

/** What is in the form, once typing pauses. Half an address is left out, not refused. */
function useDebouncedValues() {
  const values = useWatch<CreateProposalDto>();
  const latest = JSON.stringify({
    clientCompanyId: values.clientCompanyId,
    clientName: values.clientName?.trim() ? values.clientName : 'your client',
    contactPerson: values.contactPerson,
    contactEmail: /^\S+@\S+\.\w\w+$/.test(values.contactEmail ?? '') ? values.contactEmail : null,
    roleTitle: values.roleTitle,
    investmentAmount: values.investmentAmount,
  });
  return useDebounced(latest);
}

/** The server drafts it, with the code that drafts the real one, so the two cannot differ. */
export function Preview({ isOpenAtFirst }: { isOpenAtFirst: boolean }) {
  const [isOpen, setOpen] = useState(isOpenAtFirst);
  const values = useDebouncedValues();
  const { data, error } = useQuery({
    queryKey: ['proposal-preview', values],
    queryFn: () =>
      api.post('/api/admin/proposals/preview', { body: JSON.parse(values) as CreateProposalDto }),
    placeholderData: keepPreviousData,
    enabled: isOpen,
  });
  const toggle = (
    <Button size="small" variant="text" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
      {isOpen ? 'Hide preview' : 'Show preview'}
    </Button>
  );
  return (
    <Panel title="What the client will read" action={toggle}>
      {isOpen && error && <Notice severity="info">No preview yet. {messageOf(error)}</Notice>}
      {isOpen && data && <Document document={data} />}
    </Panel>
  );
}

const DISPLAY = { fontFamily: fonts.display, fontWeight: 600, lineHeight: 1.2 };

function Document({ document }: { document: ProposalDocumentDto }) {
  const { clientName, contactPerson, contactEmail, feeCents, netCents, gstCents } = document;
  return (
    <Stack spacing={2.5} sx={{ pt: 1 }}>
      <Typography component="h3" color="primary" sx={{ ...DISPLAY, fontSize: '1.5rem' }}>
        Hiring proposal for {clientName}
      </Typography>
      <Facts
        facts={[
          [
            'Prepared for',
            [...clientLinesOf(document), contactPerson, contactEmail].filter(Boolean).join('\n'),
          ],
          ['Prepared by', document.agency.name],
          ['Position', document.roleTitle],
          ['Campaign start', formatCalendarDate(document.campaignStart)],
        ]}
      />
      <Box
        sx={{ p: 2.5, borderRadius: 1.5, bgcolor: 'primary.main', color: colours.onPrimaryMuted }}
      >
        <strong>Investment Summary</strong>
        <Typography sx={{ ...DISPLAY, my: 0.5, fontSize: '2.25rem', color: colours.surface }}>
          {formatMoney(feeCents)}
        </Typography>
        <div>GST Inclusive - Professional Hiring Fee</div>
        <div>{`${formatMoneyExact(netCents)} plus ${formatMoneyExact(gstCents)} GST, for each hire`}</div>
      </Box>
      <Clauses title="Why work with us" clauses={document.differentiators} />
      <Clauses title="Our process" clauses={document.process} />
      <Clauses title="Next steps" clauses={document.nextSteps} />
      <Clauses title="Terms and conditions" clauses={document.terms} />
    </Stack>
  );
}

function Clauses({ title, clauses }: { title: string; clauses: ClauseDto[] }) {
  return (
    <Stack spacing={1}>
      <Typography component="h4" color="primary" sx={{ ...DISPLAY, fontSize: '1.125rem' }}>
        {title}
      </Typography>
      {clauses.map(({ heading, text }, index) => (
        <Box key={index} sx={{ whiteSpace: 'pre-line' }}>
          <Typography variant="body2" sx={{ fontWeight: 600 }}>
            {heading}
          </Typography>
          <SecondaryText>{text}</SecondaryText>
        </Box>
      ))}
    </Stack>
  );
}
