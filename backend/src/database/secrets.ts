import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Column, Entity, EntityManager, PrimaryColumn } from 'typeorm';

@Entity('secrets')
export class Secret {
  @PrimaryColumn('text') name: string;
  @Column('text') value: string;
}

/** Keys that are generated on first use. They are in the database so that processes share them. */
@Injectable()
export class SecretsService {
  constructor(private readonly db: EntityManager) {}

  async get(name: 'session' | 'setup'): Promise<string> {
    const value = randomBytes(32).toString('base64url');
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
