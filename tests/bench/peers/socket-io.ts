// The race on plain socket.io with its defaults: a verdict as the acknowledgement, and a try count to the room.

import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { drawSecret, verdictOn } from './game.ts';

interface Race {
  secret: number;
  players: Record<string, { name: string; tries: number }>;
}

const races = new Map<string, Race>();
const http = createServer();
const io = new Server(http);

io.on('connection', (socket) => {
  let joined = '';

  socket.on('join', ({ code = randomUUID(), name }: { code?: string; name?: string }, reply) => {
    const race = races.get(code) ?? { secret: drawSecret(), players: {} };
    races.set(code, race);
    joined = code;
    void socket.join(code);
    if (name) {
      race.players[socket.id] = { name, tries: 0 };
      socket.to(code).emit('joined', { playerId: socket.id, name });
    }
    reply({ ok: true, code, playerId: socket.id, players: race.players });
  });

  socket.on('guess', ({ text }: { text: string }, reply) => {
    const race = races.get(joined);
    const player = race?.players[socket.id];
    if (!race || !player) return;
    player.tries += 1;
    reply({ ok: true, verdict: verdictOn(text, race.secret), triesLeft: 30 - player.tries });
    io.to(joined).emit('tries', { playerId: socket.id, tries: player.tries });
  });

  socket.on('disconnect', () => delete races.get(joined)?.players[socket.id]);
});

http.listen(Number(process.argv[2]), '127.0.0.1');
