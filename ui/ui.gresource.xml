<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/chelebin/Chelebin">
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/chelebin/Chelebin/ui">
    <file preprocess="xml-stripblanks">actor-chooser.ui</file>
    <file preprocess="xml-stripblanks">answer-box.ui</file>
    <file preprocess="xml-stripblanks">arms-editor.ui</file>
    <file preprocess="xml-stripblanks">bout-sheet.ui</file>
    <file preprocess="xml-stripblanks">challenge-panel.ui</file>
    <file preprocess="xml-stripblanks">chronicle-page.ui</file>
    <file preprocess="xml-stripblanks">entries-view.ui</file>
    <file preprocess="xml-stripblanks">exchequer-ledger.ui</file>
    <file preprocess="xml-stripblanks">battle-page.ui</file>
    <file preprocess="xml-stripblanks">form.ui</file>
    <file preprocess="xml-stripblanks">hit-row.ui</file>
    <file preprocess="xml-stripblanks">horse-sheet.ui</file>
    <file preprocess="xml-stripblanks">import-preview.ui</file>
    <file preprocess="xml-stripblanks">handout-dialog.ui</file>
    <file preprocess="xml-stripblanks">injury-ledger.ui</file>
    <file preprocess="xml-stripblanks">journal-view.ui</file>
    <file preprocess="xml-stripblanks">ledgers-page.ui</file>
    <file preprocess="xml-stripblanks">melee-teams.ui</file>
    <file preprocess="xml-stripblanks">melee-view.ui</file>
    <file preprocess="xml-stripblanks">month-view.ui</file>
    <file preprocess="xml-stripblanks">news-dialog.ui</file>
    <file preprocess="xml-stripblanks">odds-view.ui</file>
    <file preprocess="xml-stripblanks">advance-dialog.ui</file>
    <file preprocess="xml-stripblanks">annals-view.ui</file>
    <file preprocess="xml-stripblanks">picker-row.ui</file>
    <file preprocess="xml-stripblanks">picker.ui</file>
    <file preprocess="xml-stripblanks">simulation-progress.ui</file>
    <file preprocess="xml-stripblanks">realm-sheet.ui</file>
    <file preprocess="xml-stripblanks">record-view.ui</file>
    <file preprocess="xml-stripblanks">reports-page.ui</file>
    <file preprocess="xml-stripblanks">roster-page.ui</file>
    <file preprocess="xml-stripblanks">rules-page.ui</file>
    <file preprocess="xml-stripblanks">screen-panel.ui</file>
    <file preprocess="xml-stripblanks">search-dialog.ui</file>
    <file preprocess="xml-stripblanks">sheet.ui</file>
    <file preprocess="xml-stripblanks">shortcuts.ui</file>
    <file preprocess="xml-stripblanks">toast-bar.ui</file>
    <file preprocess="xml-stripblanks">today-page.ui</file>
    <file preprocess="xml-stripblanks">tournament-page.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
  </gresource>
  <gresource prefix="/org/chelebin/Chelebin/icons/scalable/actions">
    <file>chb-banner-symbolic.svg</file>
    <file>chb-swords-symbolic.svg</file>
    <file>chb-coins-symbolic.svg</file>
    <file>chb-die-symbolic.svg</file>
    <file>chb-trophy-symbolic.svg</file>
    <file>org.chelebin.Chelebin-symbolic.svg</file>
    <file>org.chelebin.Chelebin.svg</file>
  </gresource>
</gresources>
