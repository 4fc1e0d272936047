sources = files(
  'decode.c',
  'disk.c',
  'export.c',
  'header.c',
  'import.c',
  'rows.c',
  'setup-file.c',
  'write-csv.c',
  'write-json.c',
  'write-picture.c',
  'write-text.c',
)
