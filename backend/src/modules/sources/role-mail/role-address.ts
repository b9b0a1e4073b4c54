/** A role's address is the shared mailbox's with a tag, as in `jobs+role-12@example.com`. */
import { LIMITS } from '../../../shared/limits.js';
import type { OwnAddresses } from '../../conversations/known-addresses.js';
import { isFromUs, type Origin, outsidersOn } from '../../conversations/receiving/filing.js';
import type { Heading } from '../../conversations/receiving/heading.js';

const TAG = /\+role-(\d+)(?=@[^@]*$)/;

export const roleAddressOf = (shared: string, roleId: number): string =>
  shared.replace(/@[^@]*$/, `+role-${roleId}$&`);

export function roleIdIn(address: string, own: OwnAddresses): number | undefined {
  const id = Number(TAG.exec(address)?.[1]);
  return id <= LIMITS.integerMax && own.get(address.replace(TAG, '')) === null ? id : undefined;
}

/** The role that a message applies for. Staff's mail to an outsider is only copied to it. */
export function roleAppliedTo(heading: Heading, origin: Origin): number | undefined {
  const { toAddresses, ccAddresses, bccAddresses, deliveredTo } = heading;
  if (heading.isDeliveryReport || heading.kind === 'auto_reply') return undefined;
  const isForRole = (address: string) => roleIdIn(address, origin.own) !== undefined;
  const isToOutsider = outsidersOn(heading, origin.own).some(
    (address) => address !== heading.fromAddress && !isForRole(address),
  );
  if (isFromUs(heading, origin) && isToOutsider) return undefined;
  const address = [...toAddresses, ...ccAddresses, ...bccAddresses, ...deliveredTo].find(isForRole);
  return address === undefined ? undefined : roleIdIn(address, origin.own);
}
