check = dependency('check', required: get_option('tests'), include_type: 'system')
if not check.found()
  subdir_done()
endif

# Meson remembers a header that it did not find, so this is sought only once Check is installed.
csv = cc.find_library('csv', has_headers: 'csv.h', required: get_option('tests'))
if not csv.found()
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
      'support/combat-twin-outcome.c',
      'support/combat-twin-rules.c',
      'support/combat-twin-strikes.c',
      'support/combat-twin.c',
      'support/command.c',
      'support/duel-twin.c',
      'support/fight-rules.c',
      'support/fight-twin.c',
      'support/formula-twin.c',
      'support/random-combat.c',
      'support/random-duel.c',
      'support/support.c',
    ),
    dependencies: [layer['sheets'], check, csv],
  ),
  include_directories: '.',
  dependencies: [layer['sheets'], check, csv],
)

# The subject FOLDER/NAME is the file FOLDER/test-NAME.c, which defines add_tests().
subjects = [
  'chart/diagrams',
  'chart/handout',
  'chart/label-room',
  'chart/paint-dice',
  'chart/poster',
  'chart/table-layout',
  'cli/cases',
  'cli/cell-option',
  'cli/cli',
  'cli/document-commands',
  'cli/help',
  'cli/lesson-command',
  'cli/outputs',
  'files/disk',
  'files/document-file',
  'files/export/export',
  'files/export/noncharacters',
  'files/export/output',
  'files/export/shown',
  'files/import/decode',
  'files/import/import',
  'files/import/import-forms',
  'files/import/own-labels',
  'files/import/real-rosters',
  'files/import/rows',
  'files/setup-file',
  'games/middle-earth/combat-advice',
  'games/middle-earth/combat-cases',
  'games/middle-earth/combat-properties',
  'games/middle-earth/combat-twin',
  'games/middle-earth/duel-properties',
  'games/middle-earth/duel-twin',
  'games/middle-earth/fight-properties',
  'games/middle-earth/fight-simulation',
  'games/middle-earth/fight-twin',
  'games/middle-earth/melee-properties',
  'games/middle-earth/melee-twin',
  'games/middle-earth/shooting',
  'games/rpg/dps-best-set',
  'games/rpg/dps-worn',
  'frame/cells',
  'formula/formula-large',
  'formula/formula-meaning',
  'formula/formula-notation',
  'formula/formula-twin',
  'frame/derived-keys',
  'frame/document',
  'frame/comparison',
  'frame/focal-cell',
  'frame/lesson',
  'frame/matchups',
  'frame/name-search',
  'frame/reuse',
  'frame/rolls',
  'frame/setup',
  'frame/sweep',
  'frame/tallies',
  'frame/tabs',
  'report/number-read',
  'report/number-text',
  'report/time-left',
  'sheets/built-in-lessons',
  'sheets/middle-earth/combat/combat-rolls',
  'sheets/middle-earth/combat/combat-sheet',
  'sheets/middle-earth/combat/combat-choices',
  'sheets/cover/cover-article',
  'sheets/cover/cover-loadout',
  'sheets/cover/cover-volley',
  'sheets/describe',
  'sheets/dice/dice-pictures',
  'sheets/dice/dice-formulas',
  'sheets/dice/dice-sheet',
  'sheets/dps/dps-sheet',
  'sheets/dps/dps-swaps',
  'sheets/dps/item-form',
  'sheets/middle-earth/duel/duel-article',
  'sheets/middle-earth/duel/duel-helps',
  'sheets/middle-earth/fight/fight-groups',
  'sheets/middle-earth/fight/fight-sheet',
  'sheets/middle-earth/cards',
  'sheets/middle-earth/one-setup',
  'sheets/spreads',
  'sheets/wording',
]

fs = import('fs')
foreach subject : subjects
  name = fs.name(subject)
  test(
    name,
    executable('test-' + name, fs.parent(subject) / 'test-@0@.c'.format(name), dependencies: support),
    env: test_env,
    depends: cli,
    suite: 'core',
    timeout: 600,
  )
endforeach
subdir('ui')
subdir('install')
subdir('files/export')
subdir('files/import')
subdir('files/xlsx')
foreach name, path : {'json': 'files/export/test_json.py', 'progress': 'cli/test_progress.py'}
  test(
    name,
    system_python,
    args: ['-B', files(path), '--verbose'],
    env: test_env,
    depends: cli,
    suite: 'core',
    timeout: 600,
  )
endforeach
subdir('bench')
subdir('project')
subdir('fuzz')
