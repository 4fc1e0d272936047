sources = files(
  'cell-text.c',
  'cell.c',
  'chart.c',
  'error.c',
  'number-read.c',
  'number-text.c',
  'presentation.c',
  'report.c',
  'spread.c',
  'table.c',
  'text.c',
  'time-left.c',
)
