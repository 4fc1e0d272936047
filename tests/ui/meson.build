# Debian's own Python is the one that has pyatspi.
system_python = find_program('/usr/bin/python3', 'python3')
desktop = files('desktop.py')
drag_source = executable('drag-source', 'drag-source.c', dependencies: gtk)

window_tests = [
  'access',
  'choices',
  'combat',
  'diagrams',
  'dice',
  'drafts',
  'duel',
  'exports',
  'fight',
  'files',
  'formulas',
  'item_table',
  'keyboard',
  'lesson_step',
  'long_work',
  'one_setup',
  'roster_editor',
  'preview',
  'saving',
  'setups',
  'sheets',
  'shoot',
  'teaching',
  'walk',
  'widgets',
  'worksheets',
]
foreach name : window_tests
  screen = name in ['dice', 'teaching'] ? {'ODDSHEET_SCREEN': '1920x1080'} : {}
  test(
    'window-' + name,
    system_python,
    args: [
      desktop,
      '--full',
      system_python.full_path(),
      files('test_@0@.py'.format(name)),
      '--verbose',
    ],
    env: test_env + screen + {'ODDSHEET': gui.full_path(), 'DRAG_SOURCE': drag_source.full_path()},
    depends: [gui, cli, drag_source, manual],
    suite: 'ui',
    priority: 1,
    timeout: 600,
  )
endforeach

test(
  'monkey',
  system_python,
  args: ['-B', files('monkey.py'), '--steps=24', '2', '3', '4'],
  env: test_env + {'ODDSHEET': gui.full_path()},
  depends: gui,
  suite: 'ui',
  priority: 1,
  timeout: 600,
)
test('confine', system_python, args: ['-B', files('test_confine.py'), '--verbose'], suite: 'ui')

soak = executable('soak', ['soak.c', resources], dependencies: layer['ui'])
test(
  'soak',
  system_python,
  args: [desktop, soak, '400'],
  env: test_env,
  suite: 'ui',
  timeout: 600,
)

# These need no display.
foreach name : ['life', 'open-document', 'plain', 'roster-store', 'runner']
  test(
    name,
    executable(
      'test-' + name,
      ['state/test-@0@.c'.format(name), resources],
      dependencies: [support, layer['ui']],
    ),
    env: test_env,
    suite: 'ui',
    timeout: 600,
  )
endforeach
