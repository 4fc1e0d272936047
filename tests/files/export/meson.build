test(
  'exports-in-calc',
  system_python,
  args: ['-B', files('test_calc.py'), '--verbose'],
  env: test_env,
  depends: cli,
  suite: 'workbooks',
  timeout: 600,
)
