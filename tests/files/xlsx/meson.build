bare_table = executable('bare-table', 'bare-table.c', dependencies: layer['sheets'])

foreach name : ['formulas', 'values']
  test(
    'workbook-' + name,
    system_python,
    args: ['-B', files('test_@0@.py'.format(name)), '--verbose'],
    env: test_env + {'ODDSHEET_BARE_TABLE': bare_table.full_path()},
    depends: [cli, bare_table],
    suite: 'workbooks',
    timeout: 600,
  )
endforeach
