# These link only with clang; build-aux/fuzz builds and runs them.
foreach reader : ['formula', 'number', 'setup', 'table']
  executable(
    'fuzz-' + reader,
    ['fuzz-@0@.c'.format(reader), 'fuzz.c'],
    link_args: '-fsanitize=fuzzer',
    dependencies: layer['sheets'],
    build_by_default: false,
  )
endforeach
