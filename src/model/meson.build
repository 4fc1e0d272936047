sources = files(
  'field.c',
  'key.c',
  'lesson.c',
  'setup.c',
  'sweep-axis.c',
  'sweep.c',
  'trial.c',
)
