sources = files(
  'arena.c',
  'die.c',
  'distribution.c',
  'exact.c',
  'job.c',
  'packed-sum.c',
  'parallel.c',
  'shares.c',
)
