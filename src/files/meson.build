sources = files(
  'disk.c',
  'export.c',
  'write-csv.c',
  'write-json.c',
  'write-picture.c',
  'write-text.c',
)
