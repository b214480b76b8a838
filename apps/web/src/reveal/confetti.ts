import { motionIsWelcome } from '../ui/motion.ts';

export async function celebrate(): Promise<void> {
  if (!motionIsWelcome()) return;
  // Confetti that cannot be fetched is not missed.
  const confetti = await import('canvas-confetti').catch(() => undefined);
  // The content security policy allows no worker from a blob.
  const fire = confetti?.default.create(undefined, { resize: true, useWorker: false });
  const colors = ['#ffb93b', '#5a4fff', '#b0abff', '#62e6ac', '#ff97aa'];
  for (const x of [0, 1])
    void fire?.({
      colors,
      particleCount: 45,
      angle: 60 + 60 * x,
      spread: 60,
      ticks: 130,
      origin: { x, y: 0.6 },
    });
}
