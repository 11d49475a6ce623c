<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/chelebin/Chelebin/data">
    <file>tables.xml</file>
  </gresource>
</gresources>
