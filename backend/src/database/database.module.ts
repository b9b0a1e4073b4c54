import { type DynamicModule, Global, Logger, Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import type { PoolClient } from 'pg';
import { DataSource, type DataSourceOptions } from 'typeorm';
import { messageOf } from '../common/startup-error.js';
import { migrate } from './migrate.js';
import { MIGRATIONS } from './migrations/index.js';
import { PostgresNaming } from './naming.js';
import { Secret, SecretsService } from './secrets.js';

@Global()
@Module({
  imports: [TypeOrmModule.forFeature([Secret])],
  providers: [SecretsService],
  exports: [SecretsService],
})
export class DatabaseModule {
  static forUrl(url: string): DynamicModule {
    const connection = TypeOrmModule.forRootAsync({
      useFactory: () => ({
        type: 'postgres',
        url,
        autoLoadEntities: true,
        migrations: MIGRATIONS,
        namingStrategy: new PostgresNaming(),
        installExtensions: false,
        // Compiling a search takes PostgreSQL several times longer than running it.
        extra: { onConnect: (client: PoolClient) => client.query('SET jit = off') },
        connectTimeoutMS: 10_000,
        toRetry: () => false,
        poolErrorHandler: (error: unknown) => {
          new Logger('Database').warn(`A connection was lost: ${messageOf(error)}`);
        },
      }),
      dataSourceFactory: async (options) => {
        const dataSource = await new DataSource(options as DataSourceOptions).initialize();
        await migrate(dataSource);
        return dataSource;
      },
    });
    return { module: DatabaseModule, imports: [connection] };
  }
}
