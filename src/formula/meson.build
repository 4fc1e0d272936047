sources = files(
  'notation.c',
  'read/ambiguity.c',
  'read/functions.c',
  'read/parser.c',
  'read/scanner.c',
)
