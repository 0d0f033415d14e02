<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-puffergift">
    <comment>PufferPet gift</comment>
    <comment xml:lang="pt_BR">Presente do PufferPet</comment>
    <sub-class-of type="application/zip"/>
    <icon name="pufferpet"/>
    <glob pattern="*.puffergift"/>
  </mime-type>
</mime-info>
