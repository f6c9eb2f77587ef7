<?xml version="1.0"?>
<!-- No mouse bindings. With them, Openbox holds back each click, and a quick run of xdotool
     clicks then all land where the pointer was last put. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <mouse><context name="Root"/></mouse>
</openbox_config>
