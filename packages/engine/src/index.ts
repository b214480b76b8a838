export * from './basics/answers.ts';
export * from './basics/audience.ts';
export * from './basics/badges.ts';
export * from './basics/bot-levels.ts';
export * from './basics/commitment.ts';
export * from './basics/hints.ts';
export * from './basics/input/code.ts';
export * from './basics/input/name.ts';
export * from './basics/input/number.ts';
export * from './basics/input/pack.ts';
export * from './basics/input/photo.ts';
export * from './basics/input/question.ts';
export type { QuestionPhrase } from './basics/input/set-question.ts';
export * from './basics/input/text.ts';
export * from './basics/numbers/index.ts';
export { mergeColumn } from './basics/merge.ts';
export type * from './basics/phrase.ts';
export * from './basics/random.ts';
export * from './basics/ranks.ts';
export * from './basics/refusal.ts';
export {
  countIn,
  huntRulesOf,
  possibleSecrets,
  sizeOf,
  type HuntRules,
  type Span,
} from './basics/search/candidates.ts';
export * from './basics/search/clues.ts';
export * from './basics/stats.ts';

export type { ChallengeStatus, ChallengeTerms } from './state/attempt.ts';
export * from './state/controls.ts';
export type { Context, Moment, Presence } from './state/decision.ts';
export { FORMAT, upgradeEvent, upgradeRoom } from './state/formats/upgrade.ts';
export { isInMatch } from './state/hunt.ts';
export { personIn, playerIn, ROWS_SHOWN } from './state/people.ts';
export * from './state/picture.ts';
export { hostsForTeacher } from './seats/hosting.ts';
export { isGivenInPrivate, KEY_HOLDER } from './state/private-names.ts';
export type { Landing } from './state/records.ts';
export {
  SLIDE_TOPICS,
  type Phase,
  type Match,
  type Role,
  type Room,
  type Round,
  type Slide,
  type SlideTopic,
} from './state/room.ts';
export * from './state/rules.ts';

export { BOT_LIMIT } from './seats/bots.ts';
export { isLockedOut } from './seats/decide.ts';

export { placesInQueue } from './ball/decide.ts';

export { shownQuestion } from './questions/details.ts';

export * from './rounds/bots/choose.ts';
export * from './rounds/bots/pace.ts';
export { definitionOf, KIND_NAMES, needsSetter, readerFor, type KindName } from './rounds/definitions.ts';
export { KINDS, MOVES, type AnyRefusal, type MoveName, type RoomEvent } from './rounds/kinds.ts';
export { hintsOf, LANDING_MS } from './rounds/landing/landing.ts';
export * from './rounds/presets.ts';
export * from './rounds/settings.ts';

export { forPlayingAlone } from './match/attempt.ts';
export type { AwardKey } from './match/awards.ts';
export * from './match/lessons/lesson.ts';
export { drawDecimalQuestions, drawNumberQuestions } from './match/lessons/number-questions.ts';
export { metBeyond, resultIdOf } from './match/library.ts';
export { PLAYLIST_LIMIT, type PlaylistEntry } from './match/playlist.ts';
export { LINES } from './match/remarks/lines.ts';

export * from './room/challenge.ts';
export { createRoom } from './room/create.ts';
export { evolve, replay } from './room/evolve.ts';
export { execute, type Command, type Execution } from './room/execute.ts';
export { nextDeadline, settle } from './room/settle.ts';

export { affectedBy } from './views/affected.ts';
export { audienceView, closedTurnTopics, topicsOf } from './views/audience-view.ts';
export * from './views/chat-view.ts';
export * from './views/class-types.ts';
export { classView } from './views/class-view.ts';
export * from './views/host-views.ts';
export { myView } from './views/my-view.ts';
export { judgePrediction, judgeTurnGuess, type Prediction } from './views/predictions.ts';
export { findRecord } from './views/record-view.ts';
export * from './views/results-view.ts';
export { roomView } from './views/room-view.ts';
export * from './views/selectors/fairness.ts';
export * from './views/selectors/seal.ts';
export * from './views/selectors/marks.ts';
export * from './views/selectors/players.ts';
export * from './views/selectors/predictions.ts';
export * from './views/selectors/questions.ts';
export * from './views/selectors/sentences.ts';
export * from './views/selectors/report.ts';
export * from './views/selectors/skill-points.ts';
export * from './views/selectors/standings.ts';
export * from './views/selectors/teams.ts';
export * from './views/sheet.ts';
export * from './views/types.ts';

export * from './solo/classics.ts';
export * from './solo/daily/calendar.ts';
export * from './solo/daily/figures.ts';
export * from './solo/daily/five.ts';
export * from './solo/daily/history.ts';
export * from './solo/daily/play.ts';
export * from './solo/daily/puzzle.ts';
export * from './solo/daily/share.ts';
export * from './solo/daily/storage.ts';
