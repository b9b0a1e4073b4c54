/** What a record definition tells privacy requests. */
import type { Type } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { SubjectType } from './subject.js';

export const ERASED = '[erased]';

/** What a text, array or JSON column holds. An address and a phone are erased from all but the last three. */
export type Content =
  /** Anything that someone typed. */
  | 'text'
  /** The name of whoever the row is about. It is erased only if staff choose that. */
  | 'name'
  /** One email address, or one phone number. */
  | 'address'
  | 'phone'
  /** A copy of other text as HTML, as iCalendar, or as the `tsvector` of a file. */
  | 'html'
  | 'calendar'
  | 'words'
  /** Made by Firstday, such as a status or a hash, so it is not searched for names. */
  | 'generated'
  /** A trigger rewrites it from the row's other columns. */
  | 'derived'
  /** Part of the bin's copy of a deleted row, which a request reads as a row of its own table. */
  | 'binned'
  /** Part of a signed agreement or an invoice. */
  | 'kept';

/** Whoever a privacy request is about. Conditions can use each property as a parameter: `:leadIds`. */
export interface Person {
  fullName: string;
  names: string[];
  phones: string[];
  emails: string[];
  /** Without any that someone else, or a staff account, also has. */
  ownEmails: string[];
  leadIds: number[];
  candidateIds: number[];
  proposalIds: number[];
  /** The referee whom the request is about, who may have no address or phone to be found by. */
  refereeIds: number[];
  /** The clients whom they work for, were shortlisted for or were placed with. */
  clientIds: number[];
  /** The roles that they were shortlisted for or placed in. */
  roleIds: number[];
}

/** A person's own rows in one table. */
export interface Holding {
  tx: EntityManager;
  ids: number[];
  person: Person;
  now: Date;
  get: <Service>(service: Type<Service>) => Service;
}

export type SqlFor = (emails: string) => string;

export interface PersonalData {
  /** By column name. The record's `fields` need no entry, as their types say what they hold. */
  columns: Record<string, Content>;
  /** Columns in which a staff member's own name and sign-in address stay. */
  staffColumns?: string[];
  /** Columns that are part of a signed agreement in the rows that meet a condition. */
  kept?: { where: string; columns: string[] };
  /** SQL for the record on whose page a row shows, made with `partOf`. */
  partOf?: string;
  /** The column that tells staff which row is meant, when it is on no record's page. */
  titleColumn?: string;
  /** The person's own rows. The summary, the download and the erasure all go by this. */
  own?: {
    where: string;
    /** Returns the ids of any more of them, which SQL cannot pick out. */
    findMore?: (tx: EntityManager, person: Person) => Promise<number[]>;
    /** The summary's field that counts them, or a function that returns its fields. */
    summary?: string | ((holding: Holding) => Promise<object>);
    /** Returns parts of the download. */
    download?: (holding: Holding) => Promise<object>;
    /** A condition on those that outlive the erasure. The rest are deleted. */
    staysWhere?: string;
  };
  /** Values to overwrite, by column, in rows that stay. A function makes SQL from that for their addresses. */
  clear?: { where: string; set: Record<string, string | boolean | null | SqlFor> }[];
}

/** SQL for a key such as `lead:42`, from the first of the given ids that is not null. */
export const partOf = (ids: Partial<Record<SubjectType, string>>): string =>
  `coalesce(${Object.entries(ids)
    .map(([type, id]) => `'${type}:' || (${id})`)
    .join(', ')})`;

/** For history, alerts and mail. */
export const PART_OF_SUBJECT = partOf({
  proposal: 'row.proposal_id',
  job_role: 'row.job_role_id',
  candidate: 'row.candidate_id',
  lead: 'row.lead_id',
  client: 'row.client_company_id',
});

export const IS_ABOUT_PERSON = `row.lead_id = ANY(:leadIds) OR row.candidate_id = ANY(:candidateIds)
  OR row.proposal_id = ANY(:proposalIds)`;

/** A condition for a query builder, for the rows of a `Holding`. */
export const HELD = 'row.id = ANY(:ids)';
