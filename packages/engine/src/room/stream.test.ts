import { describe, expect, it } from 'vitest';
import { readChannel } from '../basics/input/channel.ts';
import { Party, refused } from '../party.fixture.ts';
import type { Settings } from '../rounds/settings.ts';
import { SETUPS } from '../state/controls.ts';
import { viewerIdOf } from '../views/chat-view.ts';

function stream(settings: Partial<Settings> = {}): Party {
  const party = new Party({ kind: 'ballpark', source: 'pack', ...settings }, 'Bob', 'Cy');
  party.send('Ada', 'moderate', { controls: SETUPS.stream });
  return party;
}

describe('in a stream', () => {
  it.each([3, 60])('a turn of %i seconds stays open for 20 after everyone has guessed', (turnSeconds) => {
    const party = stream({ turnSeconds }).start().guesses({ Ada: 10, Bob: 20, Cy: 30 });
    expect(party.view.round?.endsAt).toBe(party.now + Math.max(20, turnSeconds) * 1000);
    expect(party.wait(19.9).view.round?.turn).toBe(1);
    expect(party.wait(0.1).view.round?.turn).toBe(2);
    // The landing takes four seconds to watch.
    expect(party.guesses({ Ada: 40, Bob: 50, Cy: 60 }).wait(23.9).view.round?.turn).toBe(2);
    expect(party.wait(0.1).view.round?.turn).toBe(3);
  });

  it('a pause takes none of that time', () => {
    const party = stream().start().guesses({ Ada: 10, Bob: 20, Cy: 30 });
    party.send('Ada', 'pause', { paused: true });
    party.wait(60).send('Ada', 'pause', { paused: false });
    expect(party.wait(19).view.round?.turn).toBe(1);
  });

  it('what viewers have no part in is not held up', () => {
    const race = stream({ kind: 'race', source: 'drawn', pace: 'turns' }).start();
    expect(race.guesses({ Ada: 10, Bob: 20, Cy: 30 }).view.round?.turn).toBe(2);

    const quick = stream({ quick: true }).start().guesses({ Ada: 10, Bob: 20, Cy: 30 }).wait(20);
    for (const [who, value] of Object.entries({ Ada: 20, Bob: 30, Cy: 10 }))
      quick.send(who, 'back', { round: 1, value });
    expect(quick.view.phase).toBe('reveal');
  });

  it('the ball does not say that nobody guessed, as the viewers may have', () => {
    const { view } = stream({ quick: true }).start().wait(20);
    expect([view.phase, view.remarks?.reveal]).toEqual(['reveal', undefined]);
  });

  it('the streamer alone keeps their name', () => {
    const party = stream();
    expect([party.view.players.Ada?.name, party.me('Ada').name]).toEqual(['Ada', 'Ada']);
    expect(party.view.players.Bob?.name).not.toBe('Bob');
  });

  it('the streamer has their name again on another device, with the key', () => {
    const party = stream();
    party.send('tablet', 'join', { holdsKey: true });
    party.send('tablet', 'join', { name: 'Ada Live' });
    expect(party.view.players.tablet?.name).toBe('Ada Live');
    expect(party.view.players.Bob?.name).not.toBe('Bob');
  });

  it("the chat's questions are held, even with no approval and a lock, and named only as the host allows", () => {
    const party = stream();
    const viewerId = viewerIdOf('Zed');
    party.send('Ada', 'moderate', { controls: { channel: 'ada', approval: false, gameNames: false } });
    party.send('Ada', 'lock', { locked: true });
    party.ask(viewerId, 'Will it snow?', { name: 'Zed', fromChat: true });
    expect(party.view.questions).toEqual({});
    party.send('Ada', 'approveQuestion', { number: 1 });

    const asker = () => party.view.questions[1]?.name;
    expect(asker()).toBe('A spectator');
    party.send('Ada', 'moderate', { controls: { nameViewers: true } });
    expect(asker()).toBe('Zed');
    expect(party.send('Bob', 'hideViewer', { viewerId, hidden: true })).toEqual(refused('not_host'));
    party.send('Ada', 'hideViewer', { viewerId, hidden: true });
    expect(asker()).toBe('A spectator');
  });
});

describe('a Twitch channel', () => {
  it.each([
    ' Some_One ',
    '@some_one',
    '#some_one',
    'ｓｏｍｅ_ｏｎｅ',
    'twitch.tv/some_one',
    'https://www.twitch.tv/Some_One/videos?filter=all',
    'https://m.twitch.tv/some_one?sr=a',
    'https://www.twitch.tv/popout/some_one/chat?popout=',
    'https://dashboard.twitch.tv/u/some_one/stream-manager',
  ])('is read from %s', (typed) => {
    expect(readChannel(typed)).toEqual({ ok: true, channel: 'some_one' });
  });

  it.each([
    'some one',
    'a\r\nJOIN #b',
    'a'.repeat(26),
    'https://twitch.tv/',
    'https://www.twitch.tv/videos/123',
    'https://clips.twitch.tv/Slug',
    'https://youtube.com/some_one',
  ])('is not read from %j', (typed) => {
    expect(readChannel(typed)).toMatchObject({ reason: 'not_a_channel' });
  });
});

it('puts no other player’s own name on air when the streamer hands the room over', () => {
  const party = new Party({}, 'Bob');
  party.send('Ada', 'moderate', { controls: SETUPS.stream });
  party.send('Ada', 'handOver', { playerId: 'Bob' });
  const { hostId, players } = party.view;
  expect([hostId, players.Ada.name, players.Bob.name]).toEqual(['Bob', 'Ada', 'Brave Octopus']);
});
