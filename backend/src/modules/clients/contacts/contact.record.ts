import { In } from 'typeorm';
import { partOf } from '../../../core/records/personal-data.js';
import type { RecordDefinition } from '../../../core/records/record-definition.js';
import { PortalContact } from './contact.entities.js';

const PART_OF_CLIENT = partOf({ client: 'row.client_company_id' });

export const PORTAL_CONTACT_RECORD: RecordDefinition = {
  table: 'portal_contacts',
  noun: 'portal contact',
  personalData: {
    columns: { email: 'address', full_name: 'name' },
    partOf: PART_OF_CLIENT,
    own: {
      where: 'row.email = ANY(:emails) AND (row.full_name IS NULL OR row.full_name = ANY(:names))',
      download: async ({ tx, ids }) => ({
        portalAccess: await tx.findBy(PortalContact, { id: In(ids) }),
      }),
    },
  },
};

export const PORTAL_SESSION_RECORD: RecordDefinition = {
  table: 'portal_sessions',
  noun: 'portal session',
  personalData: {
    columns: { email: 'address', secret_hash: 'generated' },
    partOf: PART_OF_CLIENT,
    own: { where: 'row.email = ANY(:emails)' },
  },
};
