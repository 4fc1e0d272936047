<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/oddsheet/Oddsheet">
    <file>example-roster.csv</file>
    <file alias="icons/scalable/apps/app.oddsheet.Oddsheet.svg">icons/app.oddsheet.Oddsheet.svg</file>
    <file alias="styles/cells.css">style-cells.css</file>
    <file alias="styles/dark.css">style-dark.css</file>
    <file alias="styles/high-contrast.css">style-hc.css</file>
    <file alias="styles/document.css">style-document.css</file>
    <file alias="styles/stage.css">style-stage.css</file>
    <file>style.css</file>
    <file preprocess="xml-stripblanks">ui/cover-form.ui</file>
    <file preprocess="xml-stripblanks">ui/dice-form.ui</file>
    <file preprocess="xml-stripblanks">ui/dps-form.ui</file>
    <file preprocess="xml-stripblanks">ui/duel-form.ui</file>
    <file preprocess="xml-stripblanks">ui/entry-popover.ui</file>
    <file preprocess="xml-stripblanks">ui/matchups-form.ui</file>
    <file preprocess="xml-stripblanks">ui/notice-bar.ui</file>
    <file preprocess="xml-stripblanks">ui/page.ui</file>
    <file preprocess="xml-stripblanks">ui/roll-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/shoot-form.ui</file>
    <file preprocess="xml-stripblanks">ui/setup-tabs.ui</file>
    <file preprocess="xml-stripblanks">ui/stage.ui</file>
    <file preprocess="xml-stripblanks">ui/record-table.ui</file>
    <file preprocess="xml-stripblanks">ui/roster-editor.ui</file>
    <file preprocess="xml-stripblanks" alias="gtk/help-overlay.ui">ui/shortcuts.ui</file>
    <file preprocess="xml-stripblanks">ui/step-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/window.ui</file>
  </gresource>
</gresources>
