import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { SecretsService } from './secrets.js';

const CIPHER = 'aes-256-gcm';

/** Encrypts the passwords and tokens of outside services. */
@Injectable()
export class Encryption implements OnModuleInit {
  private key: Buffer;

  constructor(private readonly secrets: SecretsService) {}

  async onModuleInit(): Promise<void> {
    this.key = Buffer.from(await this.secrets.get('outside services'), 'base64url');
  }

  encrypt(text: string): string {
    const nonce = randomBytes(12);
    const cipher = createCipheriv(CIPHER, this.key, nonce);
    const body = Buffer.concat([cipher.update(text), cipher.final()]);
    return [nonce, cipher.getAuthTag(), body].map((part) => part.toString('base64url')).join('.');
  }

  decrypt(stored: string): string {
    const [nonce, tag, body] = stored.split('.').map((part) => Buffer.from(part, 'base64url')) as [
      Buffer,
      Buffer,
      Buffer,
    ];
    const decipher = createDecipheriv(CIPHER, this.key, nonce).setAuthTag(tag);
    return Buffer.concat([decipher.update(body), decipher.final()]).toString();
  }
}
