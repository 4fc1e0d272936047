sources = files(
  'canvas.c',
  'handout.c',
  'paint-chart.c',
  'paint-contours.c',
  'paint-heat.c',
  'paint-mech.c',
  'paint-series.c',
  'paint-shares.c',
  'paint-table.c',
  'plot.c',
)
