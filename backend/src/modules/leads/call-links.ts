import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Config } from '../../platform/config/config.js';
import { SecretsService } from '../../platform/database/secrets.js';

const CIPHER = 'aes-256-gcm';
const [NONCE_BYTES, ID_BYTES] = [12, 4];

export const isCallToken = (text: string) => /^[0-9a-f]{64}$/.test(text);

/**
 * A link to the slot picker is a submission's id, encrypted afresh each time. So no two are alike,
 * none tells whether an address was known, and whoever repeats a form gets a link of their own.
 */
@Injectable()
export class CallLinks implements OnModuleInit {
  private key: Buffer;

  constructor(
    private readonly config: Config,
    private readonly secrets: SecretsService,
  ) {}

  async onModuleInit() {
    this.key = Buffer.from(await this.secrets.get('call links'), 'base64url');
  }

  /** With no submission, it is a token like any other, which names none. */
  tokenFor(submissionId = 0): string {
    const [nonce, id] = [randomBytes(NONCE_BYTES), Buffer.alloc(ID_BYTES)];
    id.writeInt32BE(submissionId);
    const cipher = createCipheriv(CIPHER, this.key, nonce);
    return Buffer.concat([nonce, cipher.update(id), cipher.final(), cipher.getAuthTag()]).toString(
      'hex',
    );
  }

  urlOf(token: string): string {
    return `${this.config.publicUrl}/call/${token}`;
  }

  submissionOf(token: string): number | undefined {
    const bytes = Buffer.from(token, 'hex');
    const idEnds = NONCE_BYTES + ID_BYTES;
    try {
      const decipher = createDecipheriv(CIPHER, this.key, bytes.subarray(0, NONCE_BYTES));
      decipher.setAuthTag(bytes.subarray(idEnds));
      const id = decipher.update(bytes.subarray(NONCE_BYTES, idEnds));
      decipher.final();
      return id.readInt32BE();
    } catch {
      return undefined;
    }
  }
}
