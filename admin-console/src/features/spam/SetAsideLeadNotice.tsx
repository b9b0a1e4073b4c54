import type { LeadDto } from '@firstday/backend/api';
import { Notice } from '../../ui/Notice';
import { KeepButton } from './KeepButton';

export const SetAsideLeadNotice = ({ lead }: { lead: LeadDto }) =>
  lead.setAsideAt && (
    <Notice severity="warning" action={<KeepButton lead={lead} />}>
      This lead came in a flood of forms, and is set aside as possible spam. Answering it keeps it
      too.
    </Notice>
  );
