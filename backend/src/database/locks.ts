/** The keys of every advisory lock, in one place so that no two collide. */
export const LOCKS = {
  migrations: 7_101,
  embeddedOwner: 7_102,
  firstAccount: 7_103,
  clientBySignature: 7_104,
} as const;
