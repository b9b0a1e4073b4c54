import type { PlacementDto } from '@firstday/backend/api';
import { describeGuarantee, describePaymentTime } from '@firstday/backend/contract-terms';
import { Typography } from '@mui/material';
import { Page } from '../../ui/Page';
import { Facts } from '../../ui/record/Facts';
import { Panel } from '../../ui/record/Panel';
import { RecordColumns } from '../../ui/record/RecordColumns';
import { RecordPage } from '../../ui/record/RecordPage';
import { RecordLink } from '../../ui/RecordLink';
import { StatusTag } from '../../ui/StatusTag';
import { formatDate } from '../../ui/time';
import { RelatedInvoices } from '../invoices/RelatedInvoices';
import { nameOf } from './format';
import { PlacementActions } from './PlacementActions';
import { PlacementDetail } from './PlacementDetail';
import { PLACEMENT_STATUS } from './statuses';

export const PlacementShow = () => (
  <RecordPage resource="placements" noun="placement">
    {(placement) => <Placement placement={placement} />}
  </RecordPage>
);

function Placement({ placement }: { placement: PlacementDto }) {
  const { candidateId, jobRoleId, roleTitle, clientCompanyId, clientName } = placement;
  const details = (
    <Panel title="Details">
      <Facts
        facts={[
          [
            'Candidate',
            candidateId && (
              <RecordLink resource="candidates" id={candidateId}>
                {nameOf(placement)}
              </RecordLink>
            ),
          ],
          [
            'Role',
            <RecordLink resource="roles" id={jobRoleId}>
              {roleTitle}
            </RecordLink>,
          ],
          [
            'Client',
            <RecordLink resource="clients" id={clientCompanyId}>
              {clientName}
            </RecordLink>,
          ],
          ['Payment time', !placement.isReplacement && describePaymentTime(placement.paymentTime)],
          ['Guarantee', placement.guaranteeEndsOn && describeGuarantee(placement.guaranteeDays)],
          ['Confirmed on', formatDate(placement.createdAt)],
        ]}
      />
    </Panel>
  );
  return (
    <Page
      title={nameOf(placement)}
      subtitle={`${roleTitle} at ${clientName}`}
      badge={<StatusTag labels={PLACEMENT_STATUS} value={placement.status} />}
      back={{ to: '/placements', label: 'Placements' }}
      actions={<PlacementActions placement={placement} />}
    >
      <RecordColumns details={details}>
        <Panel title="Start and fee">
          <Typography component="div" variant="body2">
            <PlacementDetail placement={placement} />
          </Typography>
        </Panel>
        <RelatedInvoices title="This client’s invoices" filter={{ clientCompanyId }} />
      </RecordColumns>
    </Page>
  );
}
