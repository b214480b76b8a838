import { expect, it } from 'vitest';
import { readOrder } from './orders.ts';

it.each([
  [' 50 ', { kind: 'guess', text: '50' }],
  ['fish', { kind: 'guess', text: 'fish' }],
  ['50?', { kind: 'guess', text: '50?' }],
  ['? Will it snow', { kind: 'ask', text: 'Will it snow' }],
  ['？雪', { kind: 'ask', text: '雪' }],
  ['Will it snow?', { kind: 'ask', text: 'Will it snow?' }],
  ['/START', { kind: 'start' }],
  ['start', { kind: 'start' }],
  ['Q', { kind: 'quit' }],
  ['/strat', { kind: 'help' }],
  ['?', { kind: 'help' }],
  ['  ', { kind: 'nothing' }],
])('reads %j', (typed, order) => {
  expect(readOrder(typed)).toEqual(order);
});
