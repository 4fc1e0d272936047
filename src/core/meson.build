sources = files(
  'arena.c',
  'distribution.c',
  'exact.c',
  'job.c',
  'parallel.c',
)
