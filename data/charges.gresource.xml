<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/chelebin/Chelebin/data">
    <file>charges.xml</file>
  </gresource>
</gresources>
