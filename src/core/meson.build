sources = files(
  'arena.c',
  'die.c',
  'distribution.c',
  'exact.c',
  'job.c',
  'language.c',
  'packed-sum.c',
  'parallel.c',
  'platform.c',
  'shares.c',
  'sum.c',
)
