import { Complaint, withoutPasswords } from './complaint.ts';
import { createProgram } from './program.ts';

// As in `HUNCH_PORT= hunch serve`, or a compose file's blank: the variable is not set.
for (const [name, value] of Object.entries(process.env)) {
  if (name.startsWith('HUNCH_') && value?.trim() === '') delete process.env[name];
}

createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    const sentence = error instanceof Complaint ? error.message : `Hunch has stopped: ${String(error)}`;
    process.stderr.write(`${withoutPasswords(sentence)}\n`, () => process.exit(1));
  });
