benchmark('sweep', system_python, args: [files('sweep.py'), cli], verbose: true, timeout: 300)
foreach name : ['largest-fight', 'largest-combat', 'workbook', 'importing']
  benchmark(name, system_python, args: ['-B', files(name + '.py'), cli], verbose: true, timeout: 900)
endforeach
benchmark('full-size', system_python, args: [files('full-size.py'), cli], verbose: true, timeout: 600)

window_benchmark = executable(
  'bench-window',
  ['stopwatch.c', 'window.c', resources],
  dependencies: layer['ui'],
)
benchmark('window', system_python, args: [desktop, window_benchmark], verbose: true, timeout: 900)
gear_benchmark = executable(
  'bench-gear',
  ['stopwatch.c', 'gear.c', resources],
  dependencies: layer['ui'],
)
benchmark('gear', system_python, args: [desktop, gear_benchmark], verbose: true, timeout: 900)
benchmark(
  'start',
  system_python,
  args: [desktop, system_python.full_path(), files('start.py'), gui, cli],
  verbose: true,
  timeout: 600,
)
benchmark(
  'matchups-memory',
  system_python,
  args: [desktop, system_python.full_path(), files('matchups-memory.py'), gui],
  env: {'PYTHONPATH': meson.project_source_root() / 'tests' / 'ui'},
  verbose: true,
  timeout: 900,
)
benchmark('soak', system_python, args: [desktop, soak, '10000', '5'], verbose: true, timeout: 900)
