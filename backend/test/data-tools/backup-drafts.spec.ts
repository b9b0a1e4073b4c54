import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { withDraft } from '../../src/data-tools/backup/drafts.js';
import { takeBackup } from '../../src/data-tools/backup/take-backup.js';
import { migrate } from '../../src/platform/database/migrate.js';
import { DAY } from '../../src/shared/dates.js';
import { createDatabase } from '../support/agency.js';

const folder = mkdtempSync(join(tmpdir(), 'firstday-'));
let database;
beforeAll(async () => {
  database = await createDatabase();
  await migrate(database.url);
});
afterAll(async () => {
  await database.drop();
  rmSync(folder, { recursive: true });
});

test('a backup removes what any killed backup left in its folder, and nothing else', async () => {
  await withDraft(join(folder, 'monday.backup'), async (path) => {
    const running = basename(path);
    const ofProcess = (pid) => running.replace(`-${process.pid}.`, `-${pid}.`);
    const ofAnotherMachine = (name) => `${name}.firstday-00000000-1.0123abcd.partial`;
    const dead = [
      ofProcess(spawnSync(process.execPath, ['--version']).pid),
      running.replace('monday', 'before-a-restart'),
      ofAnotherMachine('yesterday'),
      'first-release.backup.0123abcd.partial',
    ];
    const kept = [
      running,
      ofProcess(process.ppid),
      ofAnotherMachine('now'),
      'film.0123abcd.partial',
    ];
    for (const name of [...dead, ...kept]) writeFileSync(join(folder, name), 'half');
    const yesterday = new Date(Date.now() - DAY);
    utimesSync(join(folder, ofAnotherMachine('yesterday')), yesterday, yesterday);

    await takeBackup(database.url, join(folder, 'tuesday.backup'), { takenAt: new Date() });
    expect(readdirSync(folder).sort()).toEqual([...kept, 'tuesday.backup'].sort());
  });
});
