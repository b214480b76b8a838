import { expect, it } from 'vitest';
import { joined, likenessesIn, separated, withNames } from './class-list.ts';

it("adds each pasted name once, whatever its case or spacing, and keeps a listed pupil's aliases", () => {
  const amelia = { name: 'Amelia Khan', aliases: ['Amy'] };
  expect(withNames([amelia], ' amelia  KHAN\r\n\r\nBo\tLi\r\nbo li\n')).toEqual([amelia, { name: 'Bo Li' }]);
});

it('joins a name and its own aliases to another, who need not be listed yet', () => {
  const pupils = joined([{ name: 'Amelia K', aliases: ['Amy'] }], 'Amelia K', 'Amelia Khan');
  expect(pupils).toEqual([{ name: 'Amelia Khan', aliases: ['Amelia K', 'Amy'] }]);
  expect(separated(pupils, 'Amy')).toEqual([{ name: 'Amelia Khan', aliases: ['Amelia K'] }]);
});

it('finds the one pupil whom a typed name could stand for, unless they played beside it', () => {
  const row = (listed, marks) => (name) => ({ name, listed, cells: [marks] });
  const rows = [
    ...['Amelia Khan', 'Chloé Martin', 'Patel, Dev', 'Sam Evans', 'Sam Jones'].map(row(true, [])),
    ...['amelia k.', 'Amelia A', 'Chloe', 'Dev Patel', 'Sam', 'Bo'].map(row(false, [{}])),
    row(true, [{}])('Bo Li'),
  ];
  expect(likenessesIn(rows)).toEqual([
    { name: 'amelia k.', pupil: 'Amelia Khan' },
    { name: 'Chloe', pupil: 'Chloé Martin' },
    { name: 'Dev Patel', pupil: 'Patel, Dev' },
  ]);
});
