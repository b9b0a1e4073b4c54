import { filedUnder } from '../../core/search/sources.js';
import { staffNameOf } from '../../core/staff/staff.entity.js';
import { BY_TAGS } from '../../core/tags/tags.js';
import { indexedSearch } from '../../platform/listing/indexed-search.js';
import {
  alphabetical,
  atOrAfter,
  atOrBefore,
  byChoice,
  byFlag,
  byInteger,
  byText,
  type ListSpec,
  onOrBefore,
} from '../../platform/listing/list-spec.js';
import { byBand } from '../../platform/listing/waits.js';
import { FIRST_REPLY, hasReached, STAGES } from './funnel.js';
import { LEAD_SOURCES, LEAD_STATUSES } from './lead.entity.js';
import { LEAD_RECORD } from './lead.record.js';
import { lastTouchOf } from './touches.js';

export const LEAD_LIST: ListSpec = {
  name: 'leads',
  sort: [
    alphabetical('fullName'),
    alphabetical('companyName'),
    'email',
    'status',
    'source',
    'urgencyScore',
    'awaitingReplySince',
    'followUpOn',
    'updatedAt',
  ],
  coarseSorts: ['source', 'urgencyScore', 'awaitingReplySince', 'followUpOn'],
  filters: {
    status: byChoice('row.status', LEAD_STATUSES),
    tags: BY_TAGS,
    source: byChoice('row.source', LEAD_SOURCES),
    urgencyScore: byInteger('row.urgency_score'),
    followUpBy: onOrBefore('row.follow_up_on'),
    assignedTo: byInteger('row.assigned_to'),
    clientCompanyId: byInteger('row.client_company_id'),
    uncontacted: byFlag(
      `row.awaiting_reply_since IS NOT NULL OR (row.status = 'new' AND row.contacted_at IS NULL)`,
    ),
    leadSource: byText('row.lead_source'),
    lastSource: byChoice(`(${lastTouchOf('row', 'touch.source')})`, LEAD_SOURCES),
    lastLeadSource: byText(`(${lastTouchOf('row', 'touch.lead_source')})`),
    createdSince: atOrAfter('row.created_at'),
    createdUntil: atOrBefore('row.created_at'),
    reached: { ...byChoice('row.status', STAGES), condition: hasReached },
    repliedSince: atOrAfter(FIRST_REPLY.to),
    repliedUntil: atOrBefore(FIRST_REPLY.to),
    repliedBy: byInteger('row.first_replied_by'),
    replyBand: byBand(FIRST_REPLY),
    awaitingReply: byFlag('row.awaiting_reply_since IS NOT NULL'),
    setAside: byFlag('row.set_aside_at IS NOT NULL'),
  },
  usual: { filter: { setAside: false }, unless: ['setAside', 'id', 'q'] },
  search: {
    ...indexedSearch(LEAD_RECORD.search, { long: ['notes'] }),
    attached: filedUnder('lead_id'),
    related: { id: 'row.assigned_to', table: 'staff', name: staffNameOf('other') },
  },
};
