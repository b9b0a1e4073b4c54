import { readFileSync } from 'node:fs';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Clock } from '../../common/clock.js';
import { Config } from '../../common/config.js';
import { messageOf, StartupError } from '../../common/startup-error.js';
import { SecretsService } from '../../database/secrets.js';
import { generateIdentity, SealIdentity } from '../../pdf/seal/seal-identity.js';

/** Holds the operator's certificate, or else the one that was generated for this database. */
@Injectable()
export class SealKeeper implements OnModuleInit {
  private known?: SealIdentity;

  constructor(
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly secrets: SecretsService,
  ) {}

  onModuleInit() {
    if (!this.config.sealCertificate) return;
    const { file, password } = this.config.sealCertificate;
    try {
      this.known = SealIdentity.fromP12(readFileSync(file), password);
    } catch (error) {
      throw new StartupError(
        `SEAL_P12_FILE must be a P12 file with an RSA key, and SEAL_P12_PASSWORD its password: ${messageOf(error)}`,
      );
    }
  }

  async identity(): Promise<SealIdentity> {
    this.known ??= SealIdentity.fromPem(
      await this.secrets.get('seal', () => generateIdentity(this.clock.now())),
    );
    return this.known;
  }
}
