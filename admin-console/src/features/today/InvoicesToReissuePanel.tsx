import type { TodayDto } from '@firstday/backend/api';
import { formatMoney } from '@firstday/backend/money';
import { excerpt } from '@firstday/backend/text';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { IssueAnotherButton } from '../invoices/IssueAnotherButton';
import { WaiveFeeButton } from '../invoices/WaiveFeeButton';
import { SeeAllLink } from './SeeAllLink';
import { TotalTag } from './TotalTag';

export function InvoicesToReissuePanel({
  today: { toReissue, toReissueTotal },
}: {
  today: TodayDto;
}) {
  if (toReissueTotal === 0) return null;
  return (
    <Panel title="Voided, and not reissued" action={<TotalTag of={toReissueTotal} />}>
      {toReissue.map(({ id, number, clientName, totalCents, voidReason, placementId }) => (
        <RelatedLine
          key={id}
          resource="invoices"
          id={id}
          name={`${number} to ${clientName}`}
          detail={`${formatMoney(totalCents)} · ${excerpt(voidReason ?? '')}`}
          end={
            placementId !== null && (
              <>
                <IssueAnotherButton placementId={placementId} size="small" />
                <WaiveFeeButton {...{ placementId, clientName, totalCents }} />
              </>
            )
          }
        />
      ))}
      <SeeAllLink
        shown={toReissue}
        total={toReissueTotal}
        resource="invoices"
        filter={{ awaitsReissue: true }}
        sort="number"
      />
    </Panel>
  );
}
