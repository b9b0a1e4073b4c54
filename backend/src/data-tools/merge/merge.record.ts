import { In } from 'typeorm';
import { partOf } from '../../core/records/personal-data.js';
import type { RecordDefinition } from '../../core/records/record-definition.js';
import { FormerIdentity } from './former-identity.entity.js';

export const DISTINCT_PAIR_RECORD: RecordDefinition = {
  table: 'distinct_pairs',
  noun: 'pair that is not the same',
  personalData: {
    columns: {
      kind: 'generated',
    },
  },
};

export const FORMER_IDENTITY_RECORD: RecordDefinition = {
  table: 'former_identities',
  noun: 'detail that a merge set aside',
  personalData: {
    columns: {
      kind: 'generated',
      value: 'name',
    },

    partOf: partOf({ lead: 'row.lead_id', candidate: 'row.candidate_id' }),
    own: {
      where: 'row.lead_id = ANY(:leadIds) OR row.candidate_id = ANY(:candidateIds)',
      download: async ({ tx, ids }) =>
        ids.length === 0
          ? {}
          : {
              formerIdentities: await tx.find(FormerIdentity, {
                select: { kind: true, value: true },
                where: { id: In(ids) },
              }),
            },
    },
  },
};
