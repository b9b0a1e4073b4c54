import { In } from 'typeorm';
import * as column from '../../../core/records/export-columns.js';
import { ERASED, HELD } from '../../../core/records/personal-data.js';
import type { ExportedRecord } from '../../../core/records/record-definition.js';
import { type Verdict, VERDICT } from '../../../shared/shortlists.js';
import { CANDIDATE_COLUMN, ROLE_COLUMNS } from '../../jobs/job-role.record.js';
import { IS_OF_THEIR_MATCH, PART_OF_MATCH } from '../match.record.js';
import { STATUS_SQL, toInterviewTimesDto } from './interview.dto.js';
import { Interview } from './interview.entity.js';
import { withMatch } from './interviews.list.js';

const IS_INTERVIEWER =
  'row.contact_email = ANY(:emails) AND row.contact_name = ANY(:names) OR row.contact_email = ANY(:ownEmails)';

export const INTERVIEW_RECORD: ExportedRecord = {
  table: 'interviews',
  noun: 'interview',
  export: {
    name: 'interviews',
    columns: [
      column.ID,
      ...ROLE_COLUMNS,
      CANDIDATE_COLUMN,
      column.words('Status', STATUS_SQL),
      column.time('Starts', 'row.starts_at'),
      column.number('Minutes', 'row.minutes'),
      column.text('Where', 'row.place'),
      column.text('Interviewer', 'row.contact_name'),
      column.text('Verdict', 'row.verdict', (verdict: Verdict) => VERDICT[verdict][0]),
    ],
  },
  personalData: {
    columns: {
      proposed_place: 'text',
      message: 'text',
      place: 'text',
      contact_name: 'text',
      contact_email: 'address',
      uid: 'generated',
      proposed_times: 'generated',
      candidate_time_zone: 'generated',
      verdict: 'generated',
    },

    partOf: PART_OF_MATCH,
    own: {
      where: `${IS_OF_THEIR_MATCH} OR ${IS_INTERVIEWER}`,
      staysWhere: `NOT ${IS_OF_THEIR_MATCH}`,
      summary: async ({ tx, person }) => ({
        interviews: await tx.countBy(Interview, {
          match: { candidateId: In(person.candidateIds) },
        }),
      }),
      download: async ({ tx, ids }) => ({
        interviews: (await withMatch(tx).where(HELD, { ids }).getMany()).map((interview) => ({
          ...toInterviewTimesDto(interview),
          roleTitle: interview.match.jobRole.title,
          message: interview.message,
        })),
      }),
    },
    clear: [
      { where: IS_INTERVIEWER, set: { contact_name: ERASED } },
      { where: 'row.contact_email = ANY(:emails)', set: { contact_email: '' } },
    ],
  },
};
