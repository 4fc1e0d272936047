foreach name : ['docs', 'layers', 'translations']
  test(
    name,
    system_python,
    args: [files('test_@0@.py'.format(name)), '--verbose'],
    env: test_env + {'PYTHONDONTWRITEBYTECODE': '1'},
    depends: [cli, gui, catalogues],
    workdir: meson.project_source_root(),
    suite: 'project',
    timeout: 600,
  )
endforeach
