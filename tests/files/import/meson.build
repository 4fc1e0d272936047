test(
  'import-workbooks',
  system_python,
  args: ['-B', files('test_workbooks.py'), '--verbose'],
  env: test_env,
  depends: cli,
  suite: 'workbooks',
  timeout: 600,
)
