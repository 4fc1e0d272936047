check = dependency('check', required: get_option('tests'), include_type: 'system')
if not check.found()
  subdir_done()
endif

# A sanitizer's finding gets a status of its own, so that no test takes it for a refusal.
test_env = {
  'ASAN_OPTIONS': 'exitcode=99',
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(
    meson.current_source_dir() / 'data' / 'leaks.supp',
  ),
  'ODDSHEET_CLI': cli.full_path(),
  'ODDSHEET_TEST_DATA': meson.current_source_dir() / 'data',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1:exitcode=99',
}

support = declare_dependency(
  link_with: static_library(
    'support',
    files(
      'support/command.c',
      'support/duel-twin.c',
      'support/fight-rules.c',
      'support/random-duel.c',
      'support/support.c',
    ),
    dependencies: [layer['files'], check],
  ),
  include_directories: '.',
  dependencies: [layer['files'], check],
)

# Each subject is a file test-SUBJECT.c that defines add_tests().
subjects = [
  'cases',
  'cli',
  'cover-article',
  'cover-volley',
  'disk',
  'dps-best-set',
  'dps-sheet',
  'duel-article',
  'duel-helps',
  'duel-properties',
  'duel-twin',
  'export',
  'fight-properties',
  'fight-sheet',
  'fight-simulation',
  'fight-twin',
  'handout',
  'import',
  'import-forms',
  'lessons',
  'matchups',
  'number-read',
  'number-text',
  'profile',
  'rolls',
  'setup',
  'setup-file',
  'sweep',
]

foreach subject : subjects
  test(
    subject,
    executable('test-' + subject, 'test-@0@.c'.format(subject), dependencies: support),
    env: test_env,
    depends: cli,
    suite: 'core',
    timeout: 600,
  )
endforeach
subdir('gui')
subdir('install')
subdir('workbooks')
subdir('bench')
subdir('project')
subdir('fuzz')
