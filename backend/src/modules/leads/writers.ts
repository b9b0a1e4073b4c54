/** The people who have written from a lead's address, which an office may share. */
import { isSameName } from '../../shared/names.js';

export interface Writer {
  fullName: string;
  companyName: string | null;
  phone: string | null;
  /** Their latest form, and their latest enquiry, as ISO times. */
  wroteAt: string;
  enquiredAt: string | null;
  /** Only the form that made the lead has this name, so it is the lead's before staff corrected it. */
  isOriginal: boolean;
}

interface WrittenTo {
  fullName: string;
  writers: Writer[];
  awaitingReplySince: Date | null;
}

const MOST_WRITERS = 10;

/** Each form names its fields in its own way. */
export const writerNameIn = (answers: string) =>
  `coalesce(${answers} ->> 'fullName', ${answers} ->> 'name', concat_ws(' ', ${answers} ->> 'firstName', ${answers} ->> 'lastName'))`;

const latest = (value: string) =>
  `(array_agg(${value} ORDER BY form.id DESC) FILTER (WHERE ${value} IS NOT NULL))[1]`;

/** SQL for a lead's writers as JSON, latest first. */
export const writersOf = (lead: string) => `
  SELECT coalesce(json_agg(writer), '[]') FROM (
    SELECT ${writerNameIn('form.answers')} AS "fullName",
           ${latest(`coalesce(form.answers ->> 'companyName', form.answers ->> 'company')`)} AS "companyName",
           ${latest(`form.answers ->> 'phone'`)} AS phone,
           max(form.created_at) AS "wroteAt",
           max(form.created_at) FILTER (WHERE form.kind = 'contact') AS "enquiredAt",
           bool_and(form.created_at = ${lead}.created_at) AS "isOriginal"
    FROM submissions form WHERE form.lead_id = ${lead}.id AND form.answers ->> 'email' = ${lead}.email
    GROUP BY 1 ORDER BY max(form.id) DESC LIMIT ${MOST_WRITERS}) writer`;

const isLead = (writer: Writer, fullName: string) =>
  writer.isOriginal || isSameName(writer.fullName, fullName);

/** Each person once, however they spelled their name, and not the lead themselves. */
export const otherWritersOf = ({ fullName, writers }: Omit<WrittenTo, 'awaitingReplySince'>) =>
  writers
    .filter((writer) => !isLead(writer, fullName))
    .filter(
      (one, at, all) => all.findIndex((two) => isSameName(one.fullName, two.fullName)) === at,
    );

/** Whoever awaits the reply, if that is not the lead themselves. */
export function waitingWriterOf({ fullName, writers, awaitingReplySince: since }: WrittenTo) {
  const waiting = writers.filter(
    ({ enquiredAt }) => since && enquiredAt && new Date(enquiredAt) >= since,
  );
  return waiting.some((one) => isLead(one, fullName)) ? undefined : waiting.at(-1);
}
