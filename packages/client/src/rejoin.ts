import type { Role } from '@hunch/engine';
import type { ErrorCode, Failure } from '@hunch/protocol';
import type { Line } from './line.ts';
import type { Letter } from './outbox.ts';

/** The place that a client had when the server lost sight of it. */
export interface Claim {
  code: string;
  role: Role;
  name: string | undefined;
}

const SEAT_REFUSALS: ErrorCode[] = ['room_locked', 'room_full'];

/** Resolves to the server's word on the claim, or to nothing if the line dropped first. */
export async function rejoin(
  line: Line,
  claim: Claim,
  next: Letter | undefined,
): Promise<{ ok: true; alreadyLeft?: true } | Failure | undefined> {
  // The next letter may have been stored and not answered, and then coming back in must not undo it.
  if (next?.name === 'leave') {
    const door = await line.request('peek', { code: claim.code });
    if (!door?.ok) return door;
    if (!door.known) return { ok: true, alreadyLeft: true };
  }
  // Whoever still has a seat gets it in either role.
  const givingUpSeat = next?.name === 'leave' || next?.name === 'standUp';
  const role = givingUpSeat ? 'spectator' : claim.role;
  const reply = await line.request('join', { ...claim, role });
  const mayStillWatch = role === 'player' && reply?.ok === false && SEAT_REFUSALS.includes(reply.error);
  return mayStillWatch ? line.request('join', { ...claim, role: 'spectator' }) : reply;
}
