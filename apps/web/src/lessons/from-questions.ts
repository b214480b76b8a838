import { cutTo, LESSON_LIMITS, PRESETS, type Lesson, type LessonRound } from '@hunch/engine';
import { checkDraft, firstNames } from '@hunch/packs/own';
import type { Imported } from '../packs/question-import.ts';
import { list, t } from '../services/messages.ts';
import { newLesson } from './built-in.ts';

/** A round of Ballpark for each question that fits, with notes on the others. If none does, a sentence on why. */
export function roundsFrom(
  { rows, notes }: Imported,
  places: number,
): { rounds: LessonRound[]; notes: string[] } | string {
  const { questions, problems, size } = checkDraft(rows);
  if (size) return t(`pack.${size.cause}`, size);
  const rounds = questions.flatMap(({ answer, ...question }) =>
    answer === undefined ? [] : { settings: PRESETS.ballpark.settings, question: { ...question, answer } },
  );
  const names = list(firstNames([...new Set(problems.map(({ row }) => String(row)))]));
  const faulty = problems
    .slice(0, 1)
    .map((first) => t('lessons.rowsLeftOut', { names, why: t(`pack.${first.cause}`, first) }));
  if (rounds.length === 0) return faulty[0] ?? t('pack.no_numbers');
  const beyond =
    rounds.length > places
      ? [t('lessons.onlyFirst', { limit: LESSON_LIMITS.rounds, count: rounds.length - places })]
      : [];
  return { rounds: rounds.slice(0, places), notes: [...notes, ...faulty, ...beyond] };
}

export function lessonFrom(imported: Imported): { lesson: Lesson; notes: string[] } | string {
  const taken = roundsFrom(imported, LESSON_LIMITS.rounds);
  if (typeof taken === 'string') return taken;
  return {
    lesson: newLesson(cutTo(imported.name ?? '', LESSON_LIMITS.name), taken.rounds),
    notes: taken.notes,
  };
}
