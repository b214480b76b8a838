// The race on Colyseus with its defaults: a verdict to the guesser, and a try count in the synchronised state.

import { defineRoom, defineServer, Room, type Client } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { drawSecret, verdictOn } from './game.ts';

const Player = schema({ name: t.string(), tries: t.uint8() }, 'Player');
const RaceState = schema({ players: t.map(Player) }, 'RaceState');

class RaceRoom extends Room {
  override state = new RaceState();
  readonly #secret = drawSecret();

  override messages = {
    guess: (client: Client, { text }: { text: string }) => {
      const player = this.state.players.get(client.sessionId);
      if (!player) return;
      player.tries += 1;
      client.send('verdict', { verdict: verdictOn(text, this.#secret), triesLeft: 30 - player.tries });
    },
  };

  override onJoin(client: Client, { name }: { name?: string }): void {
    if (name) this.state.players.set(client.sessionId, new Player({ name, tries: 0 }));
  }

  override onLeave(client: Client): void {
    if (this.state.players.has(client.sessionId)) this.state.players.delete(client.sessionId);
  }
}

const server = defineServer({ transport: new WebSocketTransport(), rooms: { race: defineRoom(RaceRoom) } });
await server.listen(Number(process.argv[2]), '127.0.0.1');
