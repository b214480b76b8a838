import { DEFAULT_SETTINGS, type RoomView } from '@hunch/engine';

/** A match that is longer than its pack would ask a question twice. Nothing, if its length should stay. */
export function roundsToFit(
  { settings, playlist, nextRound, ownPack }: RoomView,
  count: number,
): number | undefined {
  if (playlist || settings.source !== 'pack' || nextRound?.ofMatch !== 1) return undefined;
  const wasShortened = settings.rounds === ownPack?.count && settings.rounds < DEFAULT_SETTINGS.rounds;
  const rounds = Math.min(count, wasShortened ? DEFAULT_SETTINGS.rounds : settings.rounds);
  return rounds === settings.rounds ? undefined : rounds;
}
