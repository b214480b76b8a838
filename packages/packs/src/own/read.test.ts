import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { checkDraft, readPackFile, readPackText } from './index.ts';
import { editedWorkbook, workbookOf } from './workbook.fixture.ts';

const PACK = [
  {
    question: 'How deep is the café’s well, in feet?',
    answer: 1250,
    min: 10,
    max: 5000,
    unit: 'ft',
    fact: 'It is "dry".',
  },
  { question: 'How many legs has a spider?', answer: 8 },
];
const HEADER = ['question', 'answer', 'min', 'max', 'unit', 'fact'];
const ROWS = PACK.map((question) => HEADER.map((field) => question[field] ?? ''));
const TABLE = [HEADER, ...ROWS];

const quote = (cell) => (/[",;\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
const csv = (rows, separator = ',', end = '\n') =>
  rows.map((row) => row.map(quote).join(separator) + end).join('');
const xlsx = (rows) => workbookOf({ Quiz: rows });
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

const editedXlsx = (from, to) => editedWorkbook(xlsx(TABLE), 'xl/worksheets/sheet1.xml', from, to);
const withAnswerCell = (xml) => editedXlsx(/<c r="B2".*?<\/c>/, xml);

const resultOf = (reading) => (reading.ok ? checkDraft(reading.rows) : reading.problem);
const read = async (contents) => resultOf(await readPackFile(new Blob([await contents])));
const paste = async (text, options) => resultOf(await readPackText(text, options));

it.each([
  ['commas', () => csv(TABLE)],
  ['semicolons', () => csv(TABLE, ';')],
  ['tabs', () => csv(TABLE, '\t')],
  ['a sep= line', () => `sep=|\r\n${csv(TABLE, '|')}`],
  ['a fenced block', () => `\`\`\`csv\n${csv(TABLE)}\`\`\`\n`],
  [
    'fenced JSON with a comment',
    () => `\`\`\`json\n// Week 3\n${JSON.stringify(PACK, undefined, 2)}\n\`\`\``,
  ],
  ['terminal colours', () => csv(TABLE, ';').replace(/^.+$/gm, '\u001b[1;32m$&\u001b[0m')],
  ['CR', () => csv(TABLE, ',', '\r')],
  ['mixed line ends', () => csv(TABLE).replace('\n', '\r\n').trimEnd()],
  ['a byte order mark', () => `\ufeff${csv(TABLE)}`],
  ['UTF-16LE', () => utf16(csv(TABLE, '\t'))],
  ['UTF-16BE', () => utf16(csv(TABLE, '\t')).swap16()],
  ['Windows-1252', () => createSinglebyteEncoder('windows-1252')(csv(TABLE, ';'))],
  ['a title and notes', () => csv([['Questions'], ['By Ms Li, week 3', '2'], [], ...TABLE], ';')],
  ['empty rows and columns', () => csv(TABLE.flatMap((row) => [[], ['', row[0], '', ...row.slice(1), '']]))],
  ['unknown columns', () => csv(TABLE.map((row, index) => [index || 'No.', ...row, index || 'Topic']))],
  ['columns in reverse', () => csv(TABLE.map((row) => row.toReversed()))],
  [
    'dressed headers',
    () => csv([[' QUESTION:', 'Answer *', 'Min.', 'Max (optional)', 'Unit', 'Fun fact'], ...ROWS]),
  ],
  ['French headers', () => csv([['Question', 'Reponse', 'Min', 'Max', 'Unité', 'Anecdote'], ...ROWS])],
  ['Japanese headers', () => csv([['問題', '答え', '最小', '最大', '単位', '豆知識'], ...ROWS])],
  [
    'Arabic headers',
    () => csv([['السؤال', 'الاجابة', 'الحد الأدنى', 'الحد الأقصى', 'الوحدة', 'معلومة'], ...ROWS]),
  ],
  ['no header', () => csv(ROWS)],
  [
    'no header, and empty columns',
    () =>
      csv(
        ROWS.map((row) => ['', row[0], '', row[1], '', ...row.slice(2)]),
        ';',
      ),
  ],
  ['spaces around cells', () => csv(TABLE, ' , ')],
  ['a line break and a tab in a cell', () => csv(TABLE).replace('deep is the', 'deep\r\nis\tthe')],
  ['a workbook', () => xlsx([['Week 3'], [], ...TABLE])],
  ['a formula', () => withAnswerCell('<c r="B2"><f>1.25*1000</f><v>1250.0000000000002</v></c>')],
])('reads the same pack from %s', async (_, contents) => {
  expect(await read(contents())).toEqual({ questions: PACK, problems: [] });
});

it('reads UTF-8 that is nearly all English', async () => {
  const question = 'What is the sum of the ages of all the people in the café and in the station?';
  expect((await read(`question,answer\n${question},3`)).questions).toEqual([{ question, answer: 3 }]);
});

describe('a number', () => {
  const answer = (text, separator) =>
    paste(
      csv(
        [
          ['question', 'answer'],
          ['A?', '1'],
          ['B?', text],
        ],
        separator,
      ),
    );

  it.each([
    '8,849',
    '8 849',
    '8\u202f849',
    "8'849",
    '8849.0',
    '8849,00',
    '8.849,00',
    '8.849E+03',
    '8,849E+03',
    '８８４９',
  ])('%s is 8849', async (text) => expect((await answer(text)).questions[1].answer).toBe(8849));

  it.each([
    [';', '8.849', 8849],
    [';', '42,195', 42.195],
    [',', '8.849', 8.849],
    [',', '42,195', 42_195],
    [',', '4.5 billion', 4.5e9],
    [',', '−40', -40],
  ])('between “%s”, %s is %d', async (separator, text, value) => {
    expect((await answer(text, separator)).questions[1].answer).toBe(value);
  });

  it.each([
    ['en', 42_195],
    ['de', 42.195],
  ])('goes by the language between tabs and in lines: %s', async (locale, value) => {
    for (const text of ['A?\t42,195', 'A? 42,195', 'Length of a marathon 42,195'])
      expect((await paste(text, { locale })).questions).toMatchObject([{ answer: value }]);
  });

  it.each([
    ['37.5%', 37.5, '%'],
    ['$3.99', 3.99, '$'],
    ['27 bones', 27, 'bones'],
  ])('%s keeps its unit', async (text, value, unit) => {
    expect((await answer(text)).questions[1]).toEqual({ question: 'B?', answer: value, unit });
  });

  it('is named if its unit is not that of its row', async () => {
    expect((await paste('question,answer,unit\nA?,5 km,m')).problems).toMatchObject([
      { cause: 'other_unit' },
    ]);
  });

  it("is named if it breaks its file's convention, until it is changed", async () => {
    const [row] = (await readPackText('A?;3.5')).rows;
    expect(checkDraft([row]).problems).toMatchObject([{ cause: 'other_marks', value: '3.5' }]);
    expect(checkDraft([{ ...row, cells: { ...row.cells, answer: '3.50' } }]).problems).toEqual([]);
  });

  it('is in doubt if others break the convention that it would be read by', async () => {
    const { problems } = await paste('A?;3.5\nB?;0.25\nC?;42.195');
    expect(problems.map(({ cause }) => cause)).toEqual(['other_marks', 'other_marks', 'ambiguous']);
  });

  it.each([
    ['27.000', 'ambiguous'],
    ['２７．０００', 'ambiguous'],
    ['n/a', 'not_a_number'],
    ['0x10', 'not_a_number'],
    ['3,5', 'other_marks'],
    ['3.14159265', 'too_precise'],
    ['1e16', 'out_of_bounds'],
    ['', 'no_answer'],
    ['9/11/1989', 'date'],
    ['09.11.1989', 'date'],
  ])('“%s” has its row named: %s', async (value, cause) => {
    expect(await answer(value)).toMatchObject({
      questions: [{ question: 'A?', answer: 1 }],
      problems: [{ row: 3, field: 'answer', cause }],
    });
  });
});

it.each([
  [
    'cells',
    'A?\t88\nB, C?\t1,440',
    [
      { question: 'A?', answer: 88 },
      { question: 'B, C?', answer: 1440 },
    ],
  ],
  [
    'lines',
    'A? 88\nB, C? 1,440',
    [
      { question: 'A?', answer: 88 },
      { question: 'B, C?', answer: 1440 },
    ],
  ],
  [
    'a line with no question mark',
    'Minutes in a day 1,440',
    [{ question: 'Minutes in a day', answer: 1440 }],
  ],
  [
    'a list',
    '1. Legs of a spider: 8\n2. 3 - 7 = -4',
    [
      { question: 'Legs of a spider', answer: 8 },
      { question: '3 - 7', answer: -4 },
    ],
  ],
  [
    'sums with commas',
    '100 + 20,120\n1 + 2,3',
    [
      { question: '100 + 20', answer: 120 },
      { question: '1 + 2', answer: 3 },
    ],
  ],
  [
    'prompts with numbers',
    'Rate today from 1 to 10\nHow tidy? (0-100)',
    [{ question: 'Rate today from 1 to 10' }, { question: 'How tidy? (0-100)' }],
  ],
  ['JSON keyed by question', '{"A?": 8}', [{ question: 'A?', answer: 8 }]],
  ['secrets', '7\n1,440', [{ answer: 7 }, { answer: 1440 }]],
  ['named secrets', 'Answer\n7\n1,440', [{ answer: 7 }, { answer: 1440 }]],
  [
    'prompts',
    'Out of 100, how tidy?\nHow brave?',
    [{ question: 'Out of 100, how tidy?' }, { question: 'How brave?' }],
  ],
  ['named prompts', 'question,max\nHow brave?,10', [{ question: 'How brave?', max: 10 }]],
  [
    'a quoted title',
    '"Jaws" is from?\t1975\nA?\t1',
    [
      { question: '"Jaws" is from?', answer: 1975 },
      { question: 'A?', answer: 1 },
    ],
  ],
  ['a unit with no range', 'A?,27,,,bones', [{ question: 'A?', answer: 27, unit: 'bones' }]],
  ['a question that is called like a header', 'Secret,42', [{ question: 'Secret', answer: 42 }]],
])('reads pasted %s', async (_, text, questions) => {
  expect(await paste(text)).toEqual({ questions, problems: [] });
});

it.each([
  [
    'a cell beyond the header',
    () => 'Week 3\n\nquestion,answer\nA?,1,440',
    { row: 4, cause: 'beyond_header', value: '440' },
  ],
  ['words after a question', () => 'A? about 8,849\nB? 2', { row: 1, value: 'about 8,849' }],
  ['an answer outside its range', () => 'A?,366,0,100', { row: 1, cause: 'outside_range' }],
  ['a pack whose only answer is unreadable', () => 'A?,n/a', { row: 1, cause: 'not_a_number' }],
  [
    "a formula's error",
    () => withAnswerCell('<c r="B2" t="e"><v>#DIV/0!</v></c>'),
    { row: 2, value: '#DIV/0!' },
  ],
  [
    "a workbook's date",
    () => xlsx([['A?', { value: 25_404, numFmt: 'yyyymmdd' }]]),
    { row: 1, cause: 'date' },
  ],
])('names %s', async (_, contents, problem) => {
  expect((await read(contents())).problems).toMatchObject([problem]);
});

describe('a workbook', () => {
  const QUIZ = [
    ['question', 'answer'],
    ['A?', 1],
  ];

  it('says what it passed over', async () => {
    const file = await workbookOf(
      {
        Old: [QUIZ[0], ['Z?', 9]],
        Notes: [['Questions'], ['For Friday']],
        Empty: [],
        Quiz: [
          [...QUIZ[0], 'Topic'],
          ['A?', 1, 'x'],
          ['B?', 2],
          ['Total', 3],
        ],
      },
      (book) => {
        book.getWorksheet('Old').state = 'hidden';
        book.getWorksheet('Quiz').getRow(3).hidden = true;
        book.getWorksheet('Notes').getCell('ZZ10000').value = 1;
      },
    );
    expect(await readPackFile(new Blob([file]))).toMatchObject({
      rows: [{ row: 2, cells: { question: 'A?' } }],
      notes: [
        { cause: 'unreadSheets', names: ['Old', 'Notes'] },
        { cause: 'unreadColumns', names: ['Topic'] },
        { cause: 'hiddenRows', names: ['3'] },
        { cause: 'totalRows', names: ['4'] },
      ],
    });
  });

  it.each([
    [
      { value: 0.71, numFmt: '0%' },
      { answer: 71, unit: '%' },
    ],
    [
      { value: 3.99, numFmt: '"$"#,##0.00' },
      { answer: 3.99, unit: '$' },
    ],
    [
      { value: 4, numFmt: '#,##0.00 [$€-407]' },
      { answer: 4, unit: '€' },
    ],
    [
      { value: 8849, numFmt: '0 "m"' },
      { answer: 8849, unit: 'm' },
    ],
    [{ value: 1 / 3, numFmt: '0.00' }, { answer: 0.33 }],
    [{ value: 8.849, numFmt: '0' }, { answer: 8.849 }],
    [{ value: { formula: '1-1', result: 0 } }, { answer: 0 }],
    [{ value: { richText: [{ text: '1' }, { text: '2' }] } }, { answer: 12 }],
  ])('reads %j alike in every language', async (cell, expected) => {
    const file = new Blob([await xlsx([['A?', cell]])]);
    for (const locale of ['en', 'de'])
      expect(resultOf(await readPackFile(file, { locale })).questions).toEqual([
        { question: 'A?', ...expected },
      ]);
  });

  it('knows the built-in dates of Japanese', async () => {
    const file = editedWorkbook(
      xlsx([['A?', { value: 45_000, numFmt: '0%' }]]),
      'xl/styles.xml',
      'numFmtId="9"',
      'numFmtId="56"',
    );
    expect((await read(file)).problems).toMatchObject([{ cause: 'date' }]);
  });

  it.each([
    ['a sheet called History', 'xl/workbook.xml', 'name="Quiz"', 'name="History"'],
    ['a huge sheet id', 'xl/workbook.xml', 'sheetId="1"', 'sheetId="4000000000"'],
    ['a chart tab', 'xl/workbook.xml', '<sheets>', '$&<sheet name="Chart" sheetId="7" r:id="rId99"/>'],
    [
      'a named range',
      'xl/workbook.xml',
      '</sheets>',
      '$&<definedNames><definedName name="all">Quiz!A1:XFD1048576</definedName></definedNames>',
    ],
    [
      'a huge merge',
      'xl/worksheets/sheet1.xml',
      '</sheetData>',
      '$&<mergeCells><mergeCell ref="D1:XFD1048576"/></mergeCells>',
    ],
    ['prefixed tags', 'xl/worksheets/sheet1.xml', /<\/?(?=\w)/g, '$&x:'],
  ])('opens with %s', async (_, ...edit) => {
    expect((await read(editedWorkbook(xlsx(QUIZ), ...edit))).questions).toEqual([
      { question: 'A?', answer: 1 },
    ]);
  });
});

describe('unclear columns', () => {
  it.each([
    ['unknown headers', 'Land,Inwoners,Oppervlakte\nMalta,563,316', 'Land', 'inwoners'],
    ['a running number', '1,Malta,563\n2,Malta,563', 'B', '3'],
    ['an unknown answer column', 'question,value\nMalta,563', undefined, 'value'],
    ['an unknown question column', 'country,answer\nMalta,563', 'a', undefined],
    ['two columns of answers', 'question,answer,Answer\nMalta,1,563', 'A', 'C'],
    ['options with no header', 'Malta,12,563,40,2', 'A', 'C'],
    ['JSON with unknown keys', '{"data":[{"name":"Malta","people":563}]}', 'name', 'people'],
  ])('are asked about, and then read as chosen: %s', async (_, text, question, answer) => {
    expect(await paste(text)).toEqual({ cause: 'unclear_columns' });
    const { questions, problems } = await paste(text, { columns: { question, answer } });
    expect({ first: questions[0], problems }).toEqual({
      first: { question: 'Malta', answer: 563 },
      problems: [],
    });
  });

  it('come with their first cells', async () => {
    expect((await readPackText('Land,,Inwoners\nMalta,,563')).columns).toEqual([
      { letter: 'A', cells: ['Land', 'Malta'] },
      { letter: 'C', cells: ['Inwoners', '563'] },
    ]);
  });

  it('may hold prompts', async () => {
    const columns = { question: 'A', answer: null };
    expect((await paste('question,topic\nHow brave?,me', { columns })).questions).toEqual([
      { question: 'How brave?' },
    ]);
  });

  it('are not those that only add text', async () => {
    expect(await readPackText('A?,24,https://example.org')).toMatchObject({
      rows: [{ cells: { answer: '24', min: '' } }],
      notes: [{ cause: 'unreadColumns', names: ['C'] }],
    });
  });
});

it.each([
  ['nothing', () => '', 'empty'],
  ['a header alone', () => csv([HEADER]), 'empty'],
  ['2,001 questions', () => 'A?,1\n'.repeat(2001), 'too_many'],
  ['over 2 MB', () => ' '.repeat(2 * 2 ** 20 + 1), 'too_large'],
  ['a million rows', () => 'a\n'.repeat(1e6), 'sheet_too_large'],
  ['a workbook of over 20 MB', () => zipSync({ 'a.xml': new Uint8Array(21 * 2 ** 20) }), 'unpacks_too_large'],
  [
    'a far cell',
    () => editedXlsx('</sheetData>', '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>$&'),
    'sheet_too_large',
  ],
  ['another zip', () => zipSync({ 'a.txt': strToU8('A?,1') }), 'bad_workbook'],
  ['a PNG', () => Buffer.from('89504e470d0a1a0a0000000d494844520000000100000001', 'hex'), 'not_a_table'],
  ['an SVG', () => '<svg xmlns="http://www.w3.org/2000/svg"/>', 'not_a_table'],
  ['an open quote', () => 'question,answer\n"A?,1\nB?,2', 'open_quote'],
  ['JSON after other text', () => 'Here it is:\n[\n"How brave?"\n]', 'unknown_layout'],
  [
    'what may be the numbers of options',
    () => 'question,un,deux,trois,correct\nA?,7,8,9,2',
    'unclear_columns',
  ],
  ['YAML', () => '- question: Legs\n  answer: 8', 'unknown_layout'],
  ['lettered options', () => 'Legs?\nA. 6\nB. 8\nANSWER: B', 'unknown_layout'],
  ['another separator', () => 'Legs?_8_1', 'unknown_layout'],
  ['answers under their questions', () => 'Legs?\n8\nArms?\n2', 'unknown_layout'],
  [
    'words for answers, with no header',
    () => 'Capital of Peru,Lima\nCapital of Mali,Bamako',
    'unclear_columns',
  ],
  ['half a JSON file', () => '{"questions":[{"question":"A?"', 'malformed'],
  ['half a Moodle file', () => '<quiz><question type="numerical">', 'malformed'],
])('refuses %s', async (_, contents, cause) => {
  expect(await read(contents())).toMatchObject({ cause });
});
