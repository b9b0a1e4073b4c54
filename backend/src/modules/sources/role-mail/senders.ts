/** Tells a job board's addresses from a person's. */
import { isEmailAddress } from '../../../platform/email-address.js';
import type { OwnAddresses } from '../../conversations/known-addresses.js';
import type { Heading } from '../../conversations/receiving/heading.js';
import { isNoReply } from '../../conversations/receiving/relayed.js';
import { roleIdIn } from './role-address.js';

const BOARDS = {
  seek: /[@.]seek\.(com|com\.au|co\.nz)$/,
  indeed: /[@.]indeed(email)?\.com$/,
  linkedin: /[@.]linkedin\.com$/,
};

export const boardOf = (address: string): string | undefined =>
  Object.entries(BOARDS).find(([, domain]) => domain.test(address))?.[0];

/** Indeed gives each applicant one of these in place of their own, and passes mail on. */
export const isAlias = (address: string): boolean => address.endsWith('@indeedemail.com');

export const isFromMachine = ({ fromAddress, kind }: Pick<Heading, 'fromAddress' | 'kind'>) =>
  kind !== 'personal' || isNoReply(fromAddress) || boardOf(fromAddress) !== undefined;

export const couldBeApplicants = (address: string, own: OwnAddresses): boolean =>
  isEmailAddress(address) &&
  !isNoReply(address) &&
  (!boardOf(address) || isAlias(address)) &&
  !own.has(address) &&
  roleIdIn(address, own) === undefined;
