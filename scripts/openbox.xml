<?xml version="1.0" encoding="UTF-8"?>
<!-- For on-desktop.sh: click to focus and Alt+F4, but no menu from which a stray click could start
     a program. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard>
    <keybind key="A-F4"><action name="Close"/></keybind>
  </keyboard>
  <mouse>
    <context name="Client">
      <mousebind button="Left" action="Press"><action name="Focus"/><action name="Raise"/></mousebind>
    </context>
  </mouse>
</openbox_config>
