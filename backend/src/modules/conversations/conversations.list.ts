import { MAIL } from '../../core/search/sources.js';
import { indexedSearch } from '../../platform/listing/indexed-search.js';
import {
  byChoice,
  byFlag,
  byInteger,
  type Filter,
  type ListSpec,
} from '../../platform/listing/list-spec.js';
import { DIRECTIONS } from './message.entity.js';

export const MESSAGE_SEARCH = ['subject', 'from_name', 'from_address', 'to_addresses:list', 'text'];

const linkedTo = (column: string) => (ids: string) => `link.${column} = ANY(${ids})`;

const LINKS = {
  leadId: linkedTo('lead_id'),
  // A client's mail takes in that of its leads, as its history does.
  clientCompanyId: (ids: string) => `link.client_company_id = ANY(${ids})
    OR link.lead_id = ANY(ARRAY(SELECT id FROM leads WHERE client_company_id = ANY(${ids})))`,
  candidateId: linkedTo('candidate_id'),
  proposalId: linkedTo('proposal_id'),
  invoiceId: linkedTo('invoice_id'),
};

/** `column` is the one of a linked message that the listed row's id is among. */
const byRecord = (column: string): Record<string, Filter> =>
  Object.fromEntries(
    Object.entries(LINKS).map(([name, isLinked]) => [
      name,
      {
        ...byInteger('row.id'),
        condition: (
          ids: string,
        ) => `row.id = ANY(ARRAY(SELECT message.${column} FROM message_links link
          JOIN messages message ON message.id = link.message_id WHERE ${isLinked(ids)}))`,
      },
    ]),
  );

export const MESSAGE_LIST: ListSpec = {
  name: 'messages',
  sort: [],
  filters: {
    ...byRecord('id'),
    conversationId: byInteger('row.conversation_id'),
    direction: byChoice('row.direction', DIRECTIONS),
  },
  search: { ...indexedSearch(MESSAGE_SEARCH), isSubstringOnly: true },
};

export const CONVERSATION_LIST: ListSpec = {
  name: 'conversations',
  sort: ['lastMessageAt', 'awaitingSince'],
  filters: {
    ...byRecord('conversation_id'),
    awaitsAnswer: byFlag('row.awaiting_since IS NOT NULL'),
    assignedTo: byInteger('row.assigned_to'),
    isOnRecord: byFlag('row.topic IS NOT NULL'),
  },
  search: {
    text: [],
    attached: [{ source: MAIL, owner: 'conversation_id', isOwn: true }],
    isSubstringOnly: true,
  },
};
