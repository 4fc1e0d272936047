foreach name : ['completion', 'metadata']
  test(
    name,
    system_python,
    args: [files('test_@0@.py'.format(name)), '--verbose'],
    env: test_env + {
      'ODDSHEET_BUILT_DATA': meson.project_build_root() / 'data',
      'ODDSHEET_DATA': meson.project_source_root() / 'data',
    },
    depends: [cli, catalogues, desktop_entry, metainfo, mime_type],
    suite: 'install',
    timeout: 600,
  )
endforeach
