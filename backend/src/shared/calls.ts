/** The calls that a visitor can book. */
export const CALLS = {
  hiring: { name: 'Hiring call', minutes: 15 },
  discovery: { name: 'Discovery call', minutes: 30 },
} as const;

export type CallKind = keyof typeof CALLS;
export const CALL_KINDS = Object.keys(CALLS) as CallKind[];

/** Such as "15-minute hiring call". */
export const describeCall = (kind: CallKind) =>
  `${CALLS[kind].minutes}-minute ${CALLS[kind].name.toLowerCase()}`;
