import { DEFAULT_SITE } from '../../src/core/settings/site.defaults.js';
import { useAgency } from '../support/agency.js';

const agency = useAgency();

async function outcomeOf(area, entry) {
  await agency.staff.put('/api/admin/settings/site', { [area]: [entry] });
  const [{ isSample }] = (await agency.stranger.get('/api/site-content')).body[area];
  const tasks = (await agency.staff.get('/api/admin/go-live')).body;
  return [isSample, ...tasks.filter((task) => task.area === area).map(({ text }) => text)];
}

test('a rewritten case study stays marked until its headline and results go too', async () => {
  const study = {
    ...DEFAULT_SITE.caseStudies[0],
    challenge: 'They needed a bookkeeper.',
    solution: 'We rang around.',
    quote: 'Very happy.',
  };
  const withChanges = (changes) => outcomeOf('caseStudies', Object.assign(study, changes));
  expect(await withChanges({})).toEqual([
    true,
    'Replace the sample headline and results of case study 1',
  ]);
  const results = [true, 'Replace the sample results of case study 1'];
  expect(await withChanges({ headline: 'A bookkeeper by June' })).toEqual(results);
  expect(await withChanges({ costSaved: '$6,200' })).toEqual(results);
  expect(await withChanges({ costSaved: '$21500', timeToHire: '3 weeks' })).toEqual(results);
  expect(await withChanges({ costSaved: '$6,200', candidatesDelivered: '3' })).toEqual([false]);
});

test('a founder stays marked while the name is a sample’s', async () => {
  const founder = { ...DEFAULT_SITE.founders[1], bio: 'Mia started the agency.' };
  expect(await outcomeOf('founders', founder)).toEqual([
    true,
    'Replace the sample name of founder 1',
  ]);
  expect(await outcomeOf('founders', { ...founder, name: 'Mia Tran' })).toEqual([false]);
});

test('a testimonial stays marked while it has one made-up sentence', async () => {
  const quote =
    'We needed two electricians before winter and had no time to look for them ourselves. Our last recruiter’s invoice was bigger than our ute. Both are still with us a year on.';
  expect(await outcomeOf('testimonials', { quote, author: 'Kim Ng' })).toEqual([
    true,
    'Replace or remove 1 sample testimonial',
  ]);
});
