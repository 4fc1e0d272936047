sources = files(
  'distribution.c',
  'duel.c',
  'exact.c',
  'hands.c',
  'job.c',
  'pool.c',
  'reroll-game.c',
  'side.c',
  'ties.c',
)
