<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="chelebin">
  <schema id="org.chelebin.Chelebin" path="/org/chelebin/Chelebin/">
    <key name="window-width" type="i">
      <range min="1" max="32767"/>
      <default>1180</default>
      <summary>The window’s width when it is not maximised</summary>
    </key>
    <key name="window-height" type="i">
      <range min="1" max="32767"/>
      <default>760</default>
      <summary>The window’s height when it is not maximised</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
    <key name="screen-wait" type="i">
      <range min="-1" max="600"/>
      <default>4</default>
      <summary>Seconds before the players’ screen shows a change, or -1 until play goes on</summary>
    </key>
  </schema>
</schemalist>
