import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Column, Entity, EntityManager, PrimaryColumn } from 'typeorm';

@Entity('secrets')
export class Secret {
  @PrimaryColumn('text') name: string;
  @Column('text') value: string;
}

const randomKey = (): Promise<string> | string => randomBytes(32).toString('base64url');

/** Keys that are generated on first use. They are in the database so that processes share them. */
@Injectable()
export class SecretsService {
  constructor(private readonly db: EntityManager) {}

  /** Of processes that generate one at once, all get the first to be stored. */
  async get(
    name: 'session' | 'seal' | 'call links' | 'outside services',
    generate = randomKey,
  ): Promise<string> {
    const stored = await this.db.findOneBy(Secret, { name });
    if (stored) return stored.value;
    const value = await generate();
    await this.db
      .createQueryBuilder()
      .insert()
      .into(Secret)
      .values({ name, value })
      .orIgnore()
      .execute();
    return (await this.db.findOneByOrFail(Secret, { name })).value;
  }
}
