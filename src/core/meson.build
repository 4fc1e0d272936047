sources = files(
  'arena.c',
  'die.c',
  'distribution.c',
  'exact.c',
  'job.c',
  'parallel.c',
)
