import fc from 'fast-check';
import { Pairing } from './pairing.js';

const HEADINGS = ['Candidate ID', 'Name', 'Resume', 'Notes'];

/** The row, counted from 0, that each path goes to. */
function rowsOf(paths, rows) {
  const pairing = new Pairing(paths, HEADINGS);
  rows.forEach((cells, at) => pairing.add({ number: at, person: at, name: cells[1], cells }));
  return paths.map((path) => pairing.rowOf(path)?.row);
}

test.each([
  ['a.pdf', 'Export/Files/A.PDF'],
  ['C:\\Tracker\\Files\\a b.pdf', 'Files/a b.pdf'],
  ['https://tracker.example/files/a%20b.pdf?token=1', 'a b.pdf'],
  ['Rene\u0301e’s.docx', "Renée's.docx"],
  ['letter.pdf; Lee, A.pdf', 'Lee, A.pdf'],
  ['letter.pdf, a.pdf', 'a.pdf'],
  ['77f3', '77f3.rtf'],
])('the cell %s names %s', (cell, path) => {
  expect(rowsOf([path, 'other.pdf'], [['', 'Jo Citizen', cell]])).toEqual([0, undefined]);
});

const PEOPLE = [
  ['1', 'Nadia Louise Perrin'],
  ['2024', 'Seán O’Brien'],
  ['C-10417', 'Mary-Anne McKay'],
  ['31', 'Sam Lee'],
  ['32', 'Sam Lee'],
];

test.each([
  ['Perrin_Nadia CV.pdf', 0],
  ['NadiaPerrinResume.pdf', 0],
  ['Sean OBrien/resume.pdf', 1],
  ['maryanne.mckay.docx', 2],
  ['resume_c10417.pdf', 2],
  ['000031_cv.pdf', 3],
  ['Files/32/Resume.pdf', 4],
  ['32 Sam Lee.pdf', 4],
  ['Sam Lee.pdf', undefined],
  ['Resume (1).pdf', undefined],
  ['CV 2024.pdf', undefined],
  ['31 Nadia Perrin.pdf', undefined],
  ['Nadia.pdf', undefined],
])('by its own name, %s goes to row %s', (path, row) => {
  expect(rowsOf([path], PEOPLE)).toEqual([row]);
});

test('files of one name are told apart by their folders, or else not at all', () => {
  const rows = [
    ['7', 'Jo Citizen', 'Resume.pdf'],
    ['8', 'Ben Ng', 'b/Resume.pdf'],
  ];
  expect(rowsOf(['7/Resume.pdf', 'b/Resume.pdf', 'c/Resume.pdf'], rows)).toEqual([0, 1, undefined]);
});

test('each listed file goes to its row, whatever its folder, case and Unicode form', () => {
  const stem = fc.string({ unit: fc.constantFrom(...'abéñü李 _-(1)'), minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(fc.array(stem, { maxLength: 20 }), (stems) => {
      const names = stems.map((one, at) => `f${at}x${one}.pdf`);
      const paths = names.map((name, at) => `Export/${at % 3}/${name.normalize('NFD')}`);
      const rows = names.map((name) => ['', 'Jo Citizen', name.toUpperCase()]);
      expect(rowsOf(paths, rows)).toEqual([...names.keys()]);
    }),
    { seed: 1 },
  );
});
