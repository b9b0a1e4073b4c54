/** The text in other tables by which a record is found. None is copied, so none outlives an erasure. */
import type { Attached, Source } from '../../platform/listing/search/search-spec.js';
import { spellingsOf } from '../../platform/listing/search/needles.js';
import { allOf, anyOf, within } from '../../platform/listing/search/statement.js';
import { isTopicVisible } from '../access/topic-permissions.js';
import { isActivityVisible } from '../activity/activity-visibility.js';
import type { ActivityKind } from '../activity/activity.entity.js';

/** The entries whose body a person wrote. Other bodies are such as a file's name or a subject line. */
const WRITTEN: Partial<Record<ActivityKind, string>> = {
  note: `CASE row.event WHEN 'application.noted' THEN 'Screening note' ELSE 'Note' END`,
  submission: `CASE WHEN row.lead_id IS NULL THEN 'Application' ELSE 'Form message' END`,
  call: `CASE row.event WHEN 'text.logged' THEN 'Text message' ELSE 'Call' END`,
  mail: `'Logged email'`,
  portal: `'Client’s note'`,
  follow_up: `'Follow-up'`,
  placement: `'Placement'`,
  status: `'Reason'`,
};

const SUBJECTS = ['lead_id', 'client_company_id', 'job_role_id', 'candidate_id', 'proposal_id'];

// What applicants say of themselves is filed under the role too, but does not describe it.
const OF_ENTRY = `row.id, row.lead_id, row.client_company_id, row.candidate_id, row.proposal_id,
  CASE WHEN row.kind <> 'submission' THEN row.job_role_id END AS job_role_id`;

const NOTES: Source = {
  owners: SUBJECTS,
  rows: (reader) => `
    SELECT ${OF_ENTRY}, row.body AS text, search_fold(row.body) AS folded,
      CASE row.kind ${Object.entries(WRITTEN)
        .map(([kind, label]) => `WHEN '${kind}' THEN ${label}`)
        .join(' ')} END AS label
    FROM activity row WHERE row.kind IN ('${Object.keys(WRITTEN).join("', '")}') AND row.body IS NOT NULL
      AND row.mail_id IS NULL AND row.conversation_id IS NULL AND row.event IS DISTINCT FROM 'mail.queued'
      AND ${isActivityVisible(reader)}`,
};

/** What a merge set aside, and a form's typed answers besides its message. */
const FACTS: Source = {
  owners: SUBJECTS,
  rows: (reader) => `
    SELECT ${OF_ENTRY}, search_facts(row.kind, row.facts) AS folded,
      CASE row.kind WHEN 'merged' THEN 'Set aside by a merge' ELSE 'Form answer' END AS label,
      (SELECT string_agg(fact ->> 'value', chr(1)) FROM jsonb_array_elements(row.facts) fact) AS text
    FROM activity row WHERE row.kind IN ('merged', 'submission') AND row.facts <> '[]' AND ${isActivityVisible(reader)}`,
};

/** A campaign or an out-of-office reply finds its conversation, but says nothing about the person. */
export const MAIL: Source = {
  owners: ['conversation_id', 'lead_id', 'client_company_id', 'candidate_id', 'proposal_id'],
  // The offset has each message's links looked up, where the planner would read every link.
  rows: (reader, isByWords) => `
    SELECT message.id, message.conversation_id, link.lead_id, link.client_company_id, link.candidate_id, link.proposal_id,
      'Email message'::text AS label, message.search_text AS folded, concat_ws(chr(1), message.text, message.subject,
        message.from_name, message.from_address, array_to_string(message.to_addresses, ', ')) AS text
    FROM messages message LEFT JOIN LATERAL (
      SELECT * FROM message_links WHERE message_id = message.id AND message.kind = 'personal' ${isByWords ? 'OFFSET 0' : ''}) link ON true
    WHERE ${isTopicVisible(reader, 'message.conversation_id')}`,
};

/** A resume has a word if it has one that starts so. Until it has been read again, it has only its words. */
export const RESUMES: Source = {
  owners: ['id', 'candidate_id'],
  rows: () => `
    SELECT id, candidate_id, words, text AS stored, 'Resume'::text AS label, coalesce(text,
      (SELECT string_agg(word.lexeme, ' ' ORDER BY place) FROM unnest(words) word, unnest(word.positions) place)) AS text
    FROM resumes`,
  has(needle, bind) {
    const prefixes = needle.digits.length === 9 ? ['0', '61', '61 '] : [];
    const phrases = spellingsOf(needle).flatMap((one) => [one, ...prefixes.map((at) => at + one)]);
    return allOf([
      anyOf(phrases.map((phrase) => `part.words @@ resume_phrase(${bind(phrase)})`)),
      // Its words have no punctuation, without which C# is any word that starts with c.
      /[a-z][#+]+$/.test(needle.folded) &&
        `(part.stored IS NULL OR search_fold(part.stored) LIKE ${bind(within(needle.folded))})`,
    ]);
  },
};

/** All that is filed under a kind of record, by the column that history and mail use for it. */
export const filedUnder = (owner: string, by?: string): Attached[] =>
  [NOTES, FACTS, RESUMES, MAIL]
    .filter(({ owners }) => owners.includes(owner))
    .map((source) => ({ source, owner, by }));
