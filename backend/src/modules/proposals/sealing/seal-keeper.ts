import { readFileSync } from 'node:fs';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import { messageOf, StartupError } from '../../../platform/config/startup-error.js';
import { SecretsService } from '../../../platform/database/secrets.js';
import { generateIdentity, SealIdentity } from '../../../platform/pdf/seal/seal-identity.js';
import { trySeal } from '../../../platform/pdf/seal/seal.js';

/** A generated certificate bears the agency's name. The operator's is the same for any name. */
export type IdentityFor = (agencyName: string) => SealIdentity;

/** Holds the operator's certificate, or else the key that was generated for this database. */
@Injectable()
export class SealKeeper implements OnModuleInit {
  private identityFor?: IdentityFor;

  constructor(
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly secrets: SecretsService,
  ) {}

  async onModuleInit() {
    if (!this.config.sealCertificate) return;
    const { file, password } = this.config.sealCertificate;
    let identity: SealIdentity;
    try {
      identity = SealIdentity.fromP12(readFileSync(file), password);
    } catch (error) {
      throw new StartupError(
        `SEAL_P12_FILE must be a P12 file with an RSA key, and SEAL_P12_PASSWORD its password: ${messageOf(error)}`,
      );
    }
    await trySeal(identity, this.clock.now()).catch((error: unknown) => {
      throw new StartupError(`A trial seal with SEAL_P12_FILE failed: ${messageOf(error)}`);
    });
    this.identityFor = () => identity;
  }

  /** May use a connection of its own, so call it before opening a transaction. */
  async load(): Promise<IdentityFor> {
    this.identityFor ??= remembering(
      await this.secrets.get('seal', () => generateIdentity(this.clock.now())),
    );
    return this.identityFor;
  }
}

/** Signing a certificate is slow, so each name's is kept. */
function remembering(pem: string): IdentityFor {
  const known = new Map<string, SealIdentity>();
  return (agencyName) => {
    const identity = known.get(agencyName) ?? SealIdentity.named(pem, agencyName);
    known.set(agencyName, identity);
    return identity;
  };
}
