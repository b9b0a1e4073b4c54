import { In } from 'typeorm';
import * as column from '../../core/records/export-columns.js';
import { partOf, HELD, ERASED } from '../../core/records/personal-data.js';
import type { ExportedRecord, RecordDefinition } from '../../core/records/record-definition.js';
import { type MatchStatus, MATCH_STATUS } from '../../shared/shortlists.js';
import { ROLE_COLUMNS, CANDIDATE_COLUMN } from '../jobs/job-role.record.js';
import { withPair } from '../jobs/pairing.js';
import { toMatchDto } from './match.dto.js';
import { Match, MatchNote } from './match.entity.js';
import { RankingService } from './ranking.service.js';

/** SQL for the role of a row that belongs to a match. */
export const PART_OF_MATCH = partOf({
  job_role: 'SELECT job_role_id FROM matches WHERE id = row.match_id',
});

export const IS_OF_THEIR_MATCH =
  'row.match_id = ANY(ARRAY(SELECT id FROM matches WHERE candidate_id = ANY(:candidateIds)))';

export const MATCH_RECORD: ExportedRecord = {
  table: 'matches',
  noun: 'shortlist entry',
  export: {
    name: 'matches',
    columns: [
      column.ID,
      column.CREATED,
      ...ROLE_COLUMNS,
      CANDIDATE_COLUMN,
      column.text('Status', 'row.status', (status: MatchStatus) => MATCH_STATUS[status][0]),
      column.number('Score set by staff', 'row.score_override'),
      column.time('Shared', 'row.shared_at'),
      column.time('Viewed', 'row.viewed_at'),
      column.text('Why the client said no', 'row.rejection_reason'),
    ],
  },
  personalData: {
    columns: {
      status: 'generated',
      resume_url: 'text',
      rejection_reason: 'text',
    },

    partOf: partOf({ job_role: 'row.job_role_id' }),
    own: {
      where: 'row.candidate_id = ANY(:candidateIds)',
      summary: 'matches',
      async download({ tx, ids, get }) {
        const matches = await withPair(tx, Match).where(HELD, { ids }).getMany();
        const scored = await get(RankingService).score(matches, tx);
        return {
          matches: scored.map((match) => ({
            ...toMatchDto(match),
            candidate: undefined,
            notes: undefined,
          })),
        };
      },
    },
  },
};

const IS_AUTHOR =
  'row.author_email = ANY(:emails) AND row.author = ANY(:names) OR row.author_email = ANY(:ownEmails)';

export const MATCH_NOTE_RECORD: RecordDefinition = {
  table: 'match_notes',
  noun: 'portal note',
  personalData: {
    columns: {
      content: 'text',
      author: 'text',
      author_email: 'address',
    },
    staffColumns: ['author'],

    partOf: PART_OF_MATCH,
    // What they wrote for a client stays, without their name.
    own: {
      where: `${IS_OF_THEIR_MATCH} OR ${IS_AUTHOR}`,
      staysWhere: `NOT ${IS_OF_THEIR_MATCH}`,
      download: async ({ tx, ids }) => ({
        clientNotes: await tx.find(MatchNote, {
          select: { id: true, createdAt: true, author: true, content: true },
          where: { id: In(ids) },
        }),
      }),
    },
    clear: [
      { where: IS_AUTHOR, set: { author: ERASED } },
      { where: 'row.author_email = ANY(:emails)', set: { author_email: '' } },
    ],
  },
};
